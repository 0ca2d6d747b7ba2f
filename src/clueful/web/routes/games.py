"""Routes that start a game and make its moves. The journal holds all the state."""

from typing import Annotated, Literal

from annotated_types import Ge, Le, MaxLen

from clueful import limits
from clueful.app import games, moves
from clueful.journal import Journal, LiveGame
from clueful.lexicon.named_lists import WORDLE_LENGTH
from clueful.rules.clue import Clue
from clueful.rules.puzzles import parse_puzzle
from clueful.web.routes.asking import Asked, GameChoice, Seen, Typed, TypedWords
from clueful.web.routes.route import Routes
from clueful.web.views.games import Choices, GameState, Preview, words_left

routes = Routes()


class NewGame(GameChoice):
    #: The first three are played here, and the others elsewhere. `today` is the day's Wordle as it
    #: stands, and takes only a mode, for a board that is not yet open.
    kind: Literal["practice", "daily", "replay", "today", "wordle", "elsewhere"] = "practice"
    length: int = WORDLE_LENGTH
    #: A number or a date, for a replay or a Wordle.
    puzzle: Typed = "today"


class Move(Seen):
    #: How many days it has waited for the program to run again.
    days_ago: Annotated[int, Ge(0), Le(1000)] = 0

    def game(self, journal: Journal, id: int) -> LiveGame:
        return games.resume(journal, id, self.revision, days_ago=self.days_ago)


class Guess(Move):
    word: Typed


class Row(Asked):
    guess: Typed
    tiles: Typed


class Rows(Move):
    rows: Annotated[list[Row], MaxLen(limits.MAX_TURNS)]
    #: Words on no list that the player has confirmed.
    trusted: TypedWords = ()

    @property
    def clues(self) -> list[Clue]:
        return [Clue.of(row.guess, row.tiles) for row in self.rows]


@routes.at("GET", "/choices")
def choices(journal: Journal) -> Choices:
    return Choices.of(games.left_off(journal))


@routes.at("POST", "/games")
def start(asked: NewGame, journal: Journal) -> GameState:
    kind, number = asked.kind, parse_puzzle(asked.puzzle)
    setup = asked.setup(None if kind in ("practice", "daily") else str(number), asked.length)
    if kind == "today":
        game = games.open_today(journal, hard=asked.hard)
    elif kind in ("wordle", "elsewhere"):
        game = games.assist(journal, setup, practice=kind == "elsewhere")
    else:
        game = games.play(journal, setup, daily=kind == "daily")
    games.keep(game)
    return GameState.now(game)


@routes.at("GET", "/games/{id}")
def state(id: int, journal: Journal) -> GameState:
    return GameState.now(games.resume(journal, id))


@routes.at("POST", "/games/{id}/guesses")
def guess(id: int, asked: Guess, journal: Journal) -> GameState:
    game = asked.game(journal, id)
    moves.guess(game, asked.word)
    return GameState.now(game)


@routes.at("PUT", "/games/{id}/rows")
def set_rows(id: int, asked: Rows, journal: Journal) -> GameState:
    game = asked.game(journal, id)
    moves.set_rows(game, asked.clues, asked.trusted)
    return GameState.now(game)


@routes.at("POST", "/games/{id}/preview")
def preview(id: int, asked: Rows, journal: Journal) -> Preview:
    """The words that these rows would leave. Nothing is saved."""
    game = asked.game(journal, id)
    return Preview(words_left(moves.preview(game, asked.clues)))
