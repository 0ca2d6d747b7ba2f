"""Nothing is stuck: correcting, reopening and removing a game, and undoing any such change."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from typing import NamedTuple

from clueful.app import days, truth
from clueful.app.setup import lasting
from clueful.errors import BadInput, DayTaken, SquaresOnly
from clueful.game.follower import Follower
from clueful.journal import Journal, SavedGame, changes
from clueful.journal.changes import Change
from clueful.journal.saved_game import miscounted
from clueful.lexicon.history import History
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import parse_puzzle
from clueful.rules.tiles import Tiles


@dataclass(frozen=True, kw_only=True)
class Correction:
    """What is to change in a game. Whatever is None stays as it is."""

    words: Sequence[str] | None = None
    rows: Sequence[Tiles] | None = None
    #: Of a lost game. Empty if it is not known after all.
    answer: str | None = None
    #: A number or a date, as it was typed.
    puzzle: str | None = None
    daily: bool | None = None
    hard: bool | None = None
    #: A list's name, or a file.
    source: str | None = None
    language: str | None = None
    #: Words on no list that the player has confirmed.
    trusted: Collection[str] = ()


class Changed(NamedTuple):
    game: SavedGame
    #: None if the game was so already.
    change: Change | None


class Swapped(NamedTuple):
    change: Change
    #: The games that came back as practice, since their puzzles have other results by now.
    displaced: int

    def __str__(self) -> str:
        line = f"{'Undone' if self.change.undone else 'Done again'}: {self.change.title}."
        if self.displaced:
            games = counted(self.displaced, "game")
            line += f" {games} came back as practice, since a puzzle has one result."
        return line


def correct(journal: Journal, game: SavedGame, correction: Correction) -> Changed:
    return store(journal, game, corrected(game, correction, journal.history()))


def corrected(game: SavedGame, correction: Correction, history: History) -> SavedGame:
    """The game as it would be, if that could be true. Nothing is saved."""
    new = _refiled(_with_rows(_relisted(game, correction), correction, history), correction)
    if game.origin.is_played_here:
        if new != game:
            raise BadInput("That game was played here, so it can be removed but not changed.")
        return game
    if (new.settings.source, new.settings.language) != (
        game.settings.source,
        game.settings.language,
    ):
        new.start(history)  # the list must have words of this length
    new = truth.checked(new, history, game, correction.trusted)
    if new.words and not new.answer and new.clues != game.clues:
        Follower.resumed(new.start(history)).set_rows(new.clues)  # some word must fit
    return new


def store(journal: Journal, old: SavedGame, new: SavedGame, verb: str = "Edited") -> Changed:
    if new == old:
        return Changed(old, None)
    with journal.table() as games:
        if new.daily and (new.number, new.daily) != (old.number, old.daily):
            other = days.held_in(games, new)
            if other and other.rows:
                raise DayTaken(f"Puzzle {new.number:,} has a game already.")
        new = games.save(new.dated())
        return Changed(new, changes.note(games, f"{verb} {_named(new)}"))


def reopen(journal: Journal, game: SavedGame) -> Changed:
    """Take back the last row of a finished game, so that it can go on."""
    if game.origin.is_played_here:
        raise BadInput("That game was played here, so its rows cannot be taken back.")
    if not game.has_words:
        raise SquaresOnly(f"{game.title} has squares only.")
    new = game.with_clues(game.clues[:-1], None) if game.over else game
    return store(journal, game, new, "Reopened")


def remove(journal: Journal, id: int) -> Changed:
    game = journal.game(id)
    with journal.table() as games:
        games.remove(id)
        return Changed(game, changes.note(games, f"Removed {_named(game)}"))


def recent(journal: Journal) -> list[Change]:
    """The imports, corrections and removals that can be undone or done again, latest first."""
    with journal.table(write=False) as games:
        return changes.kept(games)


def undo(journal: Journal, id: int | None = None, *, redo: bool = False) -> Swapped:
    """Undo one change, or else the latest. With `redo`, do one again, or else the last undone."""
    if id is None:
        run = list(dropwhile(lambda change: change.undone != redo, recent(journal)))
        if not run:
            raise BadInput(f"There is nothing to {'do again' if redo else 'undo'}.")
        # Undos in a row go back in time, so the last of them is the earliest.
        id = list(takewhile(lambda change: change.undone, run))[-1].id if redo else run[0].id
    with journal.table() as games:
        return Swapped(*changes.swap(games, id, undone=not redo))


def _relisted(game: SavedGame, correction: Correction) -> SavedGame:
    """On its new list, if it has one, and with its words as that spells them."""
    settings = game.settings
    if correction.source is not None and lasting(correction.source) != settings.source:
        settings = replace(settings, source=lasting(correction.source), guesses=None, language=None)
    if correction.language is not None:
        settings = replace(settings, language=correction.language)
    words, answer = (
        tuple(map(settings.word, game.words)),
        game.answer and settings.word(game.answer),
    )
    return replace(game, settings=settings, words=words, answer=answer)


def _with_rows(game: SavedGame, correction: Correction, history: History) -> SavedGame:
    # An answer that came from the last row or from the day follows them when they change.
    is_derived = (game.won and game.has_words) or game.answer == game.days_answer(history)
    answer = None if is_derived and not game.origin.is_played_here else game.answer
    if correction.answer is not None:
        answer = game.settings.word(correction.answer) if correction.answer.strip() else None
    rows = game.rows if correction.rows is None else tuple(correction.rows)
    words = (
        game.words if correction.words is None else tuple(map(game.settings.word, correction.words))
    )
    if words and len(words) != len(rows) and (words, rows) != (game.words, game.rows):
        raise miscounted(rows, words)
    new = replace(game, rows=rows, words=words, answer=answer)
    if not (new.over or new.has_words):
        raise BadInput("With these squares the game is not over, so it needs its words.")
    return new if new.over or game.origin.is_played_here else replace(new, answer=None)


def _refiled(game: SavedGame, correction: Correction) -> SavedGame:
    settings = game.settings
    if correction.hard is not None:
        settings = replace(settings, rules=settings.rules.changed(hard=correction.hard))
    number = game.number if correction.puzzle is None else parse_puzzle(correction.puzzle)
    daily = game.daily if correction.daily is None else correction.daily
    if daily and not settings.suit_wordle:
        raise BadInput("A daily game has five letters, six turns and one of clueful's own lists.")
    if daily and number is None:
        raise BadInput("A daily game needs its puzzle's number or date.")
    return replace(game, settings=settings, number=number, daily=daily)


def _named(game: SavedGame) -> str:
    name = f"puzzle {game.number:,}" if game.daily else "a practice game"
    return f"{name} ({game.result})" if game.over else name
