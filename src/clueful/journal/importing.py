"""From the games in a text to the player's own, merged into the journal."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from clueful.errors import BadInput, SeveralPlayers
from clueful.journal.reading import Found, Reading, read_games
from clueful.journal.saved_game import SavedGame
from clueful.journal.store import Journal
from clueful.rules.phrasing import counted
from clueful.rules.spelling import fold
from clueful.text.quoting import quoted

_MOST_SENDERS_NAMED = 12


@dataclass
class Imported:
    """What an import did. Each message names the source and the line."""

    #: Every game that was read, stored or not.
    games: list[SavedGame]
    #: Who sent them, if the text is a chat.
    senders: list[str]
    #: What could not be read.
    problems: list[str]
    #: What was passed over on purpose.
    notes: list[str]
    #: Results that differ from another for the same puzzle. They are not stored.
    conflicts: list[str] = field(default_factory=list)
    added: int = 0
    #: Stored games that gained their words, or more rows.
    updated: int = 0
    known: int = 0

    def __str__(self) -> str:
        """One sentence for the player."""
        if not self.games:
            return "No Wordle results were found."
        line = f"Added {counted(self.added, 'game')}"
        line += f" from {_named(self.senders)}" if self.senders else ""
        line += f", updated {self.updated:,}" if self.updated else ""
        return line + (f"; the journal had {self.known:,} already." if self.known else ".")


def import_games(
    journal: Journal,
    text: str,
    source: str = "the text",
    *,
    player: str | None = None,
    list_files: bool = False,
) -> Imported:
    """Store the games in `text` that the journal lacks, all in one transaction.

    A chat with the results of several senders raises `SeveralPlayers`, whose `senders` are the
    choices for `player`. A record may name a list file only with `list_files`, so that text from a
    browser never makes the program open a path.
    """
    reading = read_games(text, source)
    reading.found = _sent_by(player, reading.found) if player else reading.found
    if not player and _is_a_group(reading.found):
        senders = _senders(reading.found)
        raise SeveralPlayers(
            f"This chat has different results from {_named(senders)}, so nothing was imported."
            " Say which sender you are with --player NAME.",
            senders,
        )
    imported = Imported(reading.games, _senders(reading.found), reading.problems, reading.notes)
    if not list_files:
        cause = "The game uses a list file. Import it with `clueful import`."
        imported.problems += [
            reading.at(f.place, cause) for f in reading.found if f.game.settings.files
        ]
        reading.found = [found for found in reading.found if not found.game.settings.files]
    if agreed := _agreed(reading, imported):
        journal.merge(lambda stored: _changes(stored, agreed, reading, imported))
    return imported


def _senders(found: list[Found]) -> list[str]:
    return [sender for sender, _ in Counter(f.sender for f in found).most_common() if sender]


def _named(senders: list[str]) -> str:
    more = len(senders) - _MOST_SENDERS_NAMED
    names = ", ".join(map(quoted, senders[:_MOST_SENDERS_NAMED]))
    return f"{names} and {more:,} more" if more > 0 else names


def _sent_by(player: str, found: list[Found]) -> list[Found]:
    """The results of the one sender who has this name, or has it as part of theirs."""
    senders, name = _senders(found), fold(player.strip())
    if not senders:
        raise BadInput("No result in the text has a sender, so there is no player to pick.")
    matches = (
        [sender for sender in senders if sender == player]
        or [sender for sender in senders if fold(sender) == name]
        or [sender for sender in senders if name in fold(sender).split()]
    )
    if len(matches) != 1:
        raise SeveralPlayers(
            f"{quoted(player)} is not one sender of results. They are {_named(senders)}.", senders
        )
    return [each for each in found if each.sender == matches[0]]


def _is_a_group(found: list[Found]) -> bool:
    if len(_senders([each for each in found if each.signed])) > 1:
        return True
    first: dict[int | None, Found] = {}
    return any(
        (other := first.setdefault(each.game.number, each)).sender != each.sender
        and other.game.rows != each.game.rows
        for each in found
        if each.sender and each.game.daily
    )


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


def _agreed(reading: Reading, imported: Imported) -> list[Found]:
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
            imported.conflicts.append(reading.at(found.place, f"{cause} Neither is imported."))
    return [found for slot, found in entries.items() if slot not in disputed]


def _changes(
    stored: list[SavedGame], agreed: list[Found], reading: Reading, imported: Imported
) -> Iterator[SavedGame]:
    held = {identity: game for game in stored for identity in _identities(game)}
    for game, place, *_ in agreed:
        old = next((held[key] for key in _identities(game) if key in held), None)
        fuller = old and _fuller(old, game)
        if old is None:
            imported.added += 1
            yield game
        elif fuller is None:
            cause = (
                f"{_title(game)} has another result in the journal (game {old.id}), which stays."
            )
            imported.conflicts.append(reading.at(place, cause))
        elif fuller is old:
            imported.known += 1
        else:
            imported.updated += 1
            yield replace(fuller, id=old.id, revision=old.revision)


def _title(game: SavedGame) -> str:
    return f"Puzzle {game.number:,}" if game.daily else "This game"
