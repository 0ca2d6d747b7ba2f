"""Routes that start a game and make its moves. The journal holds all the state."""

from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter
from pydantic import BaseModel, Field

from clueful import limits
from clueful.errors import BadInput, NoSuchGame, StaleGame
from clueful.journal import Assisting, Journal, Origin, Playing, Settings, resume
from clueful.lexicon.named_lists import NAMED, WORDLE_LENGTH
from clueful.rules import puzzles
from clueful.rules.clue import Clue
from clueful.web.game_state import GameState, words_left
from clueful.web.models import Asked, Choice, Typed, UserJournal

router = APIRouter()
Live = TypeVar("Live", Playing, Assisting)


class Choices(BaseModel):
    #: The word lengths of each named list.
    lists: dict[str, list[int]]
    today: int
    #: The games to open when none is named: for each view, the last that was left off.
    play: int | None
    assist: int | None
    review: int | None


class NewGame(Choice):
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


class Preview(BaseModel):
    left: tuple[int, ...]


@router.get("/choices")
def choices(journal: UserJournal) -> Choices:
    today = puzzles.today()
    # Many never enter the winning row, so an earlier day's game is not taken up again unasked.
    assisted = (game for game in journal.unfinished(assisted=True) if game.number == today)
    try:
        finished = journal.last_game().id
    except NoSuchGame:
        finished = None
    return Choices(
        lists={name: list(named.lengths) for name, named in NAMED.items()},
        today=today,
        play=next((game.id for game in journal.unfinished(assisted=False)), None),
        assist=next((game.id for game in assisted), None),
        review=finished,
    )


@router.post("/games")
def start(asked: NewGame, journal: UserJournal) -> GameState:
    settings, number = asked.settings(asked.length), puzzles.parse_puzzle(asked.puzzle)
    game: Playing | Assisting
    match asked.kind:
        case "practice":
            game = Playing.start(journal, settings)
        case "daily":
            game = _daily_word(journal, settings)
        case "replay":
            game = Playing.start(journal, settings, number=number)
        case "wordle" | "elsewhere":
            game = Assisting.start(journal, settings, number, daily=asked.kind == "wordle")
    game.save()
    return GameState.now(game)


@router.get("/games/{id}")
def state(id: int, journal: UserJournal) -> GameState:
    return GameState.now(resume(journal, id))


@router.post("/games/{id}/guesses")
def guess(id: int, asked: Guess, journal: UserJournal) -> GameState:
    game = _to_move(Playing, journal, id, asked.revision)
    game.guess(asked.word)
    return GameState.now(game)


@router.put("/games/{id}/rows")
def set_rows(id: int, asked: Rows, journal: UserJournal) -> GameState:
    game = _to_move(Assisting, journal, id, asked.revision)
    game.set_rows(asked.clues)
    return GameState.now(game)


@router.post("/games/{id}/preview")
def preview(id: int, asked: Rows, journal: UserJournal) -> Preview:
    """The words that these rows would leave. Nothing is saved."""
    game = _to_move(Assisting, journal, id, asked.revision)
    return Preview(left=words_left(game.preview(asked.clues)))


def _daily_word(journal: Journal, settings: Settings) -> Playing:
    """Today's game as the player left it, since its word would be the same again."""
    wanted = (Origin.PLAY_DAILY, puzzles.today(), settings)
    for game in journal.games():
        if (game.origin, game.number, game.settings) == wanted:
            return Playing(journal, game)
    return Playing.start(journal, settings, daily=True)


def _to_move(kind: type[Live], journal: Journal, id: int, revision: int) -> Live:
    game = resume(journal, id)
    if not isinstance(game, kind):
        raise BadInput(f"Game {id} does not take that kind of move.")
    if game.saved.revision != revision:
        raise StaleGame("This game has moved on in another window or terminal.")
    return game
