"""Adding the games in a text to the journal, so that no game is there twice."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from clueful.journal.reading import Found, Reading
from clueful.journal.saved_game import SavedGame
from clueful.journal.store import Journal


@dataclass
class Merged:
    added: int = 0
    #: Stored games that gained their words, or more rows.
    updated: int = 0
    known: int = 0
    #: A line for each result that differs from another for the same puzzle. They are not stored.
    conflicts: list[str] = field(default_factory=list)


def merge(journal: Journal, reading: Reading) -> Merged:
    """Store the games that the journal lacks, all in one transaction."""
    merged = Merged()
    if agreed := _agreed(reading, merged):
        journal.merge(lambda stored: _changes(stored, agreed, reading, merged))
    return merged


def _identities(game: SavedGame) -> list[Hashable]:
    """What makes two entries the same game: when it began, or its puzzle, or all of it."""
    identities: list[Hashable] = [game.started] if game.started else []
    if game.daily and game.over:
        identities.append(game.number)
    return identities or [game]


def _fuller(old: SavedGame, new: SavedGame) -> SavedGame | None:
    """Of two entries for one game, the one that says more. None if they disagree."""
    if old.started and old.started == new.started:
        rows = min(len(old.rows), len(new.rows))
        agree = (old.rows[:rows], old.words[:rows]) == (new.rows[:rows], new.words[:rows])
    else:
        agree = old.rows == new.rows and (old.words == new.words or not (old.words and new.words))
    if not agree:
        return None
    best = max(old, new, key=lambda game: (len(game.rows), len(game.words), bool(game.answer)))
    if best is new and old.started:  # it was played with clueful, which knows its settings
        return replace(old.with_clues(new.clues, new.answer), hints=max(old.hints, new.hints))
    return best


def _agreed(reading: Reading, merged: Merged) -> list[Found]:
    """One entry for each game. Where the text gives two results for one, it gives none."""
    entries: dict[int, Found] = {}
    slots: dict[Hashable, int] = {}
    disputed = set()
    for found in reading.found:
        identities = _identities(found.game)
        slot = next((slots[key] for key in identities if key in slots), len(entries))
        slots.update(dict.fromkeys(identities, slot))
        first = entries.setdefault(slot, found)
        if fuller := _fuller(first.game, found.game):
            entries[slot] = first._replace(game=fuller)
        else:
            disputed.add(slot)
            cause = f"{_title(found.game)} has another result at {first.place}."
            merged.conflicts.append(reading.at(found.place, f"{cause} Neither is imported."))
    return [found for slot, found in entries.items() if slot not in disputed]


def _changes(
    stored: list[SavedGame], agreed: list[Found], reading: Reading, merged: Merged
) -> Iterator[SavedGame]:
    held = {identity: game for game in stored for identity in _identities(game)}
    for game, place, *_ in agreed:
        old = next((held[key] for key in _identities(game) if key in held), None)
        fuller = old and _fuller(old, game)
        if old is None:
            merged.added += 1
            yield game
        elif fuller is None:
            cause = (
                f"{_title(game)} has another result in the journal (game {old.id}), which stays."
            )
            merged.conflicts.append(reading.at(place, cause))
        elif fuller is old:
            merged.known += 1
        else:
            merged.updated += 1
            yield replace(fuller, id=old.id, revision=old.revision)


def _title(game: SavedGame) -> str:
    return f"Puzzle {game.number:,}" if game.daily else "This game"
