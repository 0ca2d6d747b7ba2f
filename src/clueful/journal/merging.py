"""Adding the games in a text to the journal, so that no game is there twice."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

from clueful.journal.games_table import GamesTable
from clueful.journal.reading import Found
from clueful.journal.saved_game import Origin, SavedGame
from clueful.rules import hard_mode


@dataclass
class Merged:
    added: int = 0
    #: Stored games that gained their words, or more rows.
    updated: int = 0
    known: int = 0
    #: A line for each result that differs from another for the same puzzle. They are not stored.
    conflicts: list[str] = field(default_factory=list)


def merge(games: GamesTable, found: list[Found]) -> Merged:
    """Store the games that the journal lacks."""
    merged = Merged()
    for game in _changes(games.select(), _agreed(found, merged), merged):
        games.save(game)
    return merged


def share_a_game(some: list[SavedGame], others: list[SavedGame]) -> bool:
    identities = {identity for game in some for identity in _identities(game)}
    return any(identity in identities for game in others for identity in _identities(game))


def _identities(game: SavedGame) -> list[Hashable]:
    """What makes two entries the same game: when it began, or its puzzle, or all of it."""
    identities: list[Hashable] = [game.started] if game.started else []
    if game.daily and game.over:
        identities.append(game.number)
    return identities or [game]


def _fuller(old: SavedGame, new: SavedGame) -> SavedGame | None:
    """Of two entries for one game, the one that says more. None if they disagree."""
    is_one_sitting = old.started and old.started == new.started
    if not (agree(old, new) and (is_one_sitting or old.rows == new.rows)):
        return None
    best = max(old, new, key=lambda game: (len(game.rows), len(game.words), bool(game.answer)))
    if old.started:
        return _carried_on(old, new) if best is new else old
    # A table says nothing of the mode unless it is told, so a mark from either is kept.
    marked = next((game for game in (best, old, new) if game.settings.rules.hard), best)
    if marked is best or hard_mode.first_violation(best.clues):
        return best
    return replace(best, settings=replace(best.settings, rules=marked.settings.rules))


def agree(old: SavedGame, new: SavedGame) -> bool:
    """As far as both go."""
    pairs = chain(zip(old.rows, new.rows, strict=False), zip(old.words, new.words, strict=False))
    return all(one == other for one, other in pairs)


def _carried_on(old: SavedGame, new: SavedGame) -> SavedGame:
    """`old` was played with clueful, which knows its settings."""
    words = max(old.words, new.words, key=len)
    origin = old.origin if len(words) == len(new.rows) else Origin.IMPORT
    hints = max(old.hints, new.hints)
    return replace(old, origin=origin, rows=new.rows, words=words, answer=new.answer, hints=hints)


def _finished_by(begun: SavedGame, result: SavedGame) -> SavedGame | None:
    """Many never enter their last row, and paste the result later. That knows the mode best."""
    hard = result.settings.rules.hard
    if not agree(begun, result) or (hard and hard_mode.first_violation(begun.clues)):
        return None
    settings = replace(begun.settings, rules=begun.settings.rules.changed(hard=hard))
    return replace(_carried_on(begun, result), settings=settings)


def _agreed(results: list[Found], merged: Merged) -> list[Found]:
    """One entry for each game. Where the text gives two results for one, it gives none."""
    entries: dict[int, Found] = {}
    slots: dict[Hashable, int] = {}
    disputed = set()
    for found in results:
        identities = _identities(found.game)
        slot = next((slots[key] for key in identities if key in slots), len(entries))
        slots.update(dict.fromkeys(identities, slot))
        first = entries.setdefault(slot, found)
        if fuller := _fuller(first.game, found.game):
            entries[slot] = first._replace(game=fuller)
        else:
            disputed.add(slot)
            cause = (
                f"{_title(found.game)} has another result at {first.place.seen_from(found.place)}."
            )
            merged.conflicts.append(found.place.says(f"{cause} Neither is imported."))
    return [found for slot, found in entries.items() if slot not in disputed]


def _changes(stored: list[SavedGame], agreed: list[Found], merged: Merged) -> Iterator[SavedGame]:
    held = {identity: game for game in stored for identity in _identities(game)}
    begun = {g.number: g for g in stored if g.daily and not g.over and (g.rows or g.hints)}
    for game, place, *_ in agreed:
        old = next((held[key] for key in _identities(game) if key in held), None)
        fuller = old and _fuller(old, game)
        if old is None:
            if game.daily and game.over and (unfinished := begun.pop(game.number, None)):
                if finished := _finished_by(unfinished, game):
                    merged.updated += 1
                    yield finished
                    continue
                yield replace(unfinished, daily=False)  # a day has one game
            merged.added += 1
            yield game
        elif fuller is None:
            cause = (
                f"{_title(game)} has another result in the journal (game {old.id}), which stays."
            )
            merged.conflicts.append(place.says(cause))
        elif fuller is old:
            merged.known += 1
        else:
            merged.updated += 1
            yield replace(fuller, id=old.id, revision=old.revision)


def _title(game: SavedGame) -> str:
    return f"Puzzle {game.number:,}" if game.daily else "This game"
