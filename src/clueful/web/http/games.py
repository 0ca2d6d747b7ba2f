"""Routes that start a game and make its moves. The journal holds all the state."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from clueful import limits
from clueful.app import games, moves
from clueful.lexicon.named_lists import WORDLE_LENGTH
from clueful.rules.clue import Clue
from clueful.rules.puzzles import parse_puzzle
from clueful.web.http.asking import Asked, GameChoice, Typed, UserJournal
from clueful.web.views.games import Choices, GameState, Preview, words_left

router = APIRouter()


class NewGame(GameChoice):
    #: The first three are played here. The day's Wordle, or another game, is played elsewhere.
    kind: Literal["practice", "daily", "replay", "wordle", "elsewhere"] = "practice"
    length: int = WORDLE_LENGTH
    #: A number or a date, for a replay or a Wordle.
    puzzle: Typed = "today"


class Guess(Asked):
    word: Typed
    revision: int


class Row(Asked):
    guess: Typed
    tiles: Typed


class Rows(Asked):
    rows: Annotated[list[Row], Field(max_length=limits.MAX_TURNS)]
    revision: int

    @property
    def clues(self) -> list[Clue]:
        return [Clue.of(row.guess, row.tiles) for row in self.rows]


@router.get("/choices")
def choices(journal: UserJournal) -> Choices:
    return Choices.of(games.left_off(journal))


@router.post("/games")
def start(asked: NewGame, journal: UserJournal) -> GameState:
    kind, number = asked.kind, parse_puzzle(asked.puzzle)
    setup = asked.setup(None if kind in ("practice", "daily") else str(number), asked.length)
    if kind in ("wordle", "elsewhere"):
        game = games.assist(journal, setup, practice=kind == "elsewhere")
    else:
        game = games.play(journal, setup, daily=kind == "daily")
    game.save()
    return GameState.now(game)


@router.get("/games/{id}")
def state(id: int, journal: UserJournal) -> GameState:
    return GameState.now(games.resume(journal, id))


@router.post("/games/{id}/guesses")
def guess(id: int, asked: Guess, journal: UserJournal) -> GameState:
    game = games.resume(journal, id, asked.revision)
    moves.guess(game, asked.word)
    return GameState.now(game)


@router.put("/games/{id}/rows")
def set_rows(id: int, asked: Rows, journal: UserJournal) -> GameState:
    game = games.resume(journal, id, asked.revision)
    moves.set_rows(game, asked.clues)
    return GameState.now(game)


@router.post("/games/{id}/preview")
def preview(id: int, asked: Rows, journal: UserJournal) -> Preview:
    """The words that these rows would leave. Nothing is saved."""
    game = games.resume(journal, id, asked.revision)
    return Preview(words_left(moves.preview(game, asked.clues)))
