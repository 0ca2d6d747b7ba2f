"""From the games in a text to the player's own, merged into the journal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from clueful.app import truth
from clueful.errors import BadInput, BreaksHardMode, CheckFailed, SeveralPlayers, UnlistedWord
from clueful.journal import changes
from clueful.journal.changes import Change
from clueful.journal.merging import Merged, merge
from clueful.journal.reading import Found, Reading, read_games
from clueful.journal.saved_game import Origin, SavedGame
from clueful.journal.store import Journal
from clueful.rules.phrasing import counted
from clueful.rules.spelling import fold
from clueful.text.quoting import quoted

_MOST_SENDERS_NAMED = 12


@dataclass(frozen=True)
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
    #: The games that were left out because they name a list file.
    with_list_files: list[str]
    merged: Merged
    #: What undoes it, unless it changed nothing.
    change: Change | None

    def __str__(self) -> str:
        """One sentence for the player."""
        if not self.games:
            return "Nothing was imported." if self.problems else "No Wordle results were found."
        merged = self.merged
        line = f"Added {counted(merged.added, 'game')}"
        line += f" from {_named(self.senders)}" if self.senders else ""
        line += f", updated {merged.updated:,}" if merged.updated else ""
        return line + (f"; the journal had {merged.known:,} already." if merged.known else ".")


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
            f"This chat has different results from {_named(senders)}, so nothing was imported.",
            senders,
        )
    reading.found = list((_restored if reading.is_export else _true)(reading, journal))
    games, senders, refused = reading.games, _senders(reading.found), []
    if not list_files:
        cause = "The game uses a list file."
        refused = [reading.at(f.place, cause) for f in reading.found if f.game.settings.files]
        reading.found = [found for found in reading.found if not found.game.settings.files]
    merged, change = Merged(), None
    if reading.found:
        with journal.table() as table:
            merged = merge(table, reading)
            title = f"Imported {counted(merged.added + merged.updated, 'game')}"
            change = changes.note(table, f"{title} from {_named(senders)}" if senders else title)
    return Imported(games, senders, reading.problems, reading.notes, refused, merged, change)


def _restored(reading: Reading, journal: Journal) -> Iterator[Found]:
    """A backup comes back whole, though format 1 let in games that are now refused."""
    stored = set(journal.games() if any(map(truth.is_ahead, reading.games)) else ())
    for found in reading.found:
        if truth.is_ahead(game := found.game) and game not in stored:
            cause = f"Puzzle {game.number:,} is not out yet, so the game is kept as practice."
            reading.notes.append(reading.at(found.place, cause))
            game = replace(game, daily=False)
        yield found._replace(game=game)


def _true(reading: Reading, journal: Journal) -> Iterator[Found]:
    """As much of each game as may be stored. The `reading` is told of the rest."""
    history = journal.history()
    for found in reading.found:
        game = found.game
        foreign = () if game.daily else (*game.words, game.answer or "")  # in any language
        try:
            truth.checked(game, history, trusted=foreign)
        except (UnlistedWord, BreaksHardMode) as error:
            cause = f"{error} The game is kept without its words."
            reading.problems.append(reading.at(found.place, cause))
            yield found._replace(game=replace(game, origin=Origin.IMPORT, words=(), answer=None))
        except (BadInput, CheckFailed) as error:
            reading.problems.append(reading.at(found.place, error))
        else:
            yield found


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
