"""A game as the page sees it. The secret is left out while the game lasts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Self

from clueful.app import hints
from clueful.app.games import LeftOff
from clueful.errors import BadInput
from clueful.game.position import Position
from clueful.journal import LiveGame, SavedGame
from clueful.lexicon.history import History
from clueful.lexicon.named_lists import DEFAULT, NAMED, WORDLE_LENGTH
from clueful.rules.clue import keyboard
from clueful.rules.puzzles import date_of, today
from clueful.web.views.refusals import offered

MOST_KEYS = 70  # a script of thousands of letters has no keyboard to draw


@dataclass(frozen=True)
class Share:
    plain: str
    high_contrast: str

    @classmethod
    def of(cls, share: Callable[..., str]) -> Self:
        return cls(plain=share(high_contrast=False), high_contrast=share(high_contrast=True))


@dataclass(frozen=True)
class ListChoice:
    title: str
    lengths: list[int]


@dataclass(frozen=True)
class Choices:
    lists: dict[str, ListChoice]
    today: int
    #: The games that Play and Review open when none is named.
    play: int | None
    review: int | None

    @classmethod
    def of(cls, left_off: LeftOff) -> Self:
        lists = {name: ListChoice(each.title, list(each.lengths)) for name, each in NAMED.items()}
        return cls(lists, today(), *left_off)


@dataclass(frozen=True)
class GameEntry:
    """What can be told of a game without loading its list."""

    id: int
    title: str
    day: date | None
    #: Whether it is played elsewhere, so that the player supplies the tiles.
    assisted: bool
    #: Whether it is the player's result for the Times' puzzle.
    daily: bool
    number: int | None
    #: The list's id unless it is a file, and what a player calls it unless it is the usual one.
    list: str | None
    list_title: str | None
    length: int
    #: The code of a list file's language.
    language: str | None
    turns: int
    hard: bool
    tiles: tuple[str, ...]
    #: Fewer than the rows for a share text whose words are unknown.
    guesses: tuple[str, ...]
    has_words: bool
    over: bool
    won: bool
    result: str
    answer: str | None
    hints: int
    #: Send it with a change, so that one made from a stale page is refused.
    revision: int

    @classmethod
    def of(cls, saved: SavedGame, **more: object) -> Self:
        settings = saved.settings
        day = saved.started and saved.started.astimezone().date()
        day = day if saved.number is None else date_of(saved.number)
        return cls(
            id=saved.id,
            title=saved.title,
            day=day,
            assisted=not saved.origin.is_played_here,
            daily=saved.daily,
            number=saved.number,
            list=settings.source if settings.source in NAMED else None,
            list_title=list_title(settings.source),
            length=settings.length,
            language=settings.language,
            turns=settings.rules.turns,
            hard=settings.rules.hard,
            tiles=saved.rows,
            guesses=saved.words,
            has_words=saved.has_words,
            over=saved.over,
            won=saved.won,
            result=saved.result,
            answer=saved.answer if saved.over else None,
            hints=saved.hints,
            revision=saved.shown_revision,
            **more,
        )


@dataclass(frozen=True)
class Editable(GameEntry):
    #: Whether its puzzle's answer is known, so that the player need not give it.
    knows_answer: bool
    could_be_daily: bool

    @classmethod
    def now(cls, saved: SavedGame, history: History) -> Self:
        known = saved.days_answer(history)
        return cls.of(
            saved,
            knows_answer=bool(known) and saved.answer in (None, known),
            could_be_daily=saved.settings.suit_wordle,
        )


@dataclass(frozen=True)
class Doubted:
    """The rows are saved, but a tile is probably wrong."""

    warning: str
    fixes: list[dict[str, int | str]]


@dataclass(frozen=True)
class GameState(GameEntry):
    #: Today's number, by which a tab that was left open knows that the day has changed.
    today: int
    alphabet: str
    #: The best tile that each guessed letter has earned.
    keyboard: dict[str, str]
    #: The words left after each row of an assisted game. In play, that would be a hint.
    left: tuple[int, ...]
    #: Explains the last row, if it has the game's first gray duplicate.
    note: str | None
    doubt: Doubted | None
    share: Share | None
    #: Whether a screenshot's rows, which are English words of five letters, could be its own.
    could_be_pictured: bool

    @classmethod
    def now(cls, game: LiveGame) -> Self:
        saved, position = check_drawable(game.saved), game.position
        notes = [clue.gray_duplicate() for clue in position.clues]
        letters = sorted(position.word_list.letters)
        doubt = hints.doubt(game)
        if saved.over and not saved.answer:
            saved = replace(saved, answer=saved.answer_in(game.journal.history()))
        return cls.of(
            saved,
            today=today(),
            alphabet="".join(letters) if len(letters) <= MOST_KEYS else "",
            keyboard=keyboard(position.clues),
            left=() if saved.origin.is_played_here else words_left(position),
            note=notes[-1] if notes and not any(notes[:-1]) else None,
            doubt=Doubted(doubt.headline, offered(doubt.fixes)) if doubt else None,
            share=Share.of(saved.share) if saved.over else None,
            could_be_pictured=saved.settings.length == WORDLE_LENGTH
            and not saved.settings.language,
        )


@dataclass(frozen=True)
class Preview:
    left: tuple[int, ...]


def check_drawable(saved: SavedGame) -> SavedGame:
    if not saved.settings.has_plain_letters:
        raise BadInput("The window has one character to a tile. Open this game in the terminal.")
    return saved


def words_left(position: Position) -> tuple[int, ...]:
    """The number of candidates after each row but a winning one."""
    if position.previous is None:
        return ()
    earlier = words_left(position.previous)
    return earlier if position.won else (*earlier, len(position.candidates))


def list_title(source: str) -> str | None:
    """What a player calls a list. The usual one goes without saying."""
    if source == DEFAULT:
        return None
    return NAMED[source].title if source in NAMED else Path(source).name
