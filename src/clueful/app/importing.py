"""From the games in a text to the player's own, merged into the journal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from clueful.app import truth
from clueful.errors import BadInput, BreaksHardMode, CheckFailed, UnlistedWord
from clueful.journal import changes, players
from clueful.journal.changes import Change
from clueful.journal.merging import Merged, merge
from clueful.journal.reading import Found, Reading, read_files
from clueful.journal.saved_game import Origin, SavedGame
from clueful.journal.store import Journal
from clueful.lexicon.history import History
from clueful.rules.phrasing import counted
from clueful.text.files import PASTED, File


@dataclass(frozen=True)
class Imported:
    """What an import did. Each message names the source and the line."""

    #: Every game that was read, stored or not, and what was not read.
    reading: Reading
    #: Who sent them, if the text is a chat.
    senders: list[str]
    #: The games that were left out because they name a list file.
    with_list_files: list[str]
    merged: Merged
    #: What undoes it, unless it changed nothing.
    change: Change | None

    def __str__(self) -> str:
        """What the player is told."""
        if not self.reading.found:
            return self.reading.why_none or "Nothing was imported."
        merged = self.merged
        line = f"Added {counted(merged.added, 'game')}"
        line += _from(self.senders)
        line += f", updated {merged.updated:,}" if merged.updated else ""
        return line + (f"; the journal had {merged.known:,} already." if merged.known else ".")


def import_games(
    journal: Journal,
    files: str | Iterable[File],
    *,
    player: str | None = None,
    all_mine: bool = False,
    hard: bool = False,
    list_files: bool = False,
) -> Imported:
    """Store the games in `files`, or in a pasted text, that the journal lacks, in one transaction.

    Unless they are `all_mine`, results from several senders raise `SeveralPlayers`, whose `senders`
    are the choices for `player`, and two for one puzzle raise `TwoResults`. `hard` is the mode of
    games that state none. A record may name a list file only with `list_files`, so that text from a
    browser never makes the program open a path.
    """
    history = journal.history()
    files = [File(PASTED, files)] if isinstance(files, str) else files
    reading = read_files(files, history.answers, hard=hard)
    found = players.with_senders(reading.found)
    if player and found:
        found = players.sent_by(player, found)
    elif not all_mine:
        players.check_are_one_players(found)
    is_ahead = any(each.is_exported and truth.is_ahead(each.game) for each in found)
    stored = set(journal.games() if is_ahead else ())
    kept = (
        _restored(f, stored, reading) if f.is_exported else _true(f, history, reading)
        for f in found
    )
    reading.found = found = list(filter(None, kept))
    senders, refused = players.senders(found), []
    if not list_files:
        refused = [
            f.place.says("The game uses a list file.") for f in found if f.game.settings.files
        ]
        found = [each for each in found if not each.game.settings.files]
    merged, change = Merged(), None
    if found:
        with journal.table() as table:
            merged = merge(table, found)
            title = f"Imported {counted(merged.added + merged.updated, 'game')}"
            change = changes.note(table, title + _from(senders))
    return Imported(reading, senders, refused, merged, change)


def _restored(found: Found, stored: set[SavedGame], reading: Reading) -> Found:
    """A backup comes back whole, though format 1 let in games that are now refused."""
    if not truth.is_ahead(game := found.game) or game in stored:
        return found
    cause = f"Puzzle {game.number:,} is not out yet, so the game is kept as practice."
    reading.notes.append(found.place.says(cause))
    return found._replace(game=replace(game, daily=False))


def _true(found: Found, history: History, reading: Reading) -> Found | None:
    """As much of a game as may be stored. The `reading` is told of the rest."""
    game = found.game
    foreign = () if game.daily else (*game.words, game.answer or "")  # in any language
    try:
        truth.checked(game, history, trusted=foreign)
    except (UnlistedWord, BreaksHardMode) as error:
        reading.problems.append(found.place.says(f"{error} The game is kept without its words."))
        return found._replace(game=replace(game, origin=Origin.IMPORT, words=(), answer=None))
    except (BadInput, CheckFailed) as error:
        reading.problems.append(found.place.says(error))
        return None
    return found


def _from(senders: list[str]) -> str:
    return f" from {players.named(senders)}" if senders else ""
