"""Routes that review a game: one from the journal, or one that is typed in."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Self

from fastapi import APIRouter, Request
from pydantic import BaseModel

from clueful.coach.effort import Effort
from clueful.coach.review import REVIEW_SECONDS, Review, Row, review
from clueful.errors import BadInput
from clueful.journal import Origin, SavedGame
from clueful.rules.puzzles import parse_puzzle
from clueful.rules.spelling import typed_words
from clueful.rules.tiles import mark
from clueful.web.game_state import GameEntry
from clueful.web.models import Asked, Choice, Share, Typed, UserJournal
from clueful.web.searches import Searcher

router = APIRouter()

WORDS_A_GROUP = 18


class Words(Asked):
    #: The guesses, with spaces or commas between them.
    guesses: Typed
    #: Needed only if the game was lost.
    answer: Typed = ""

    @property
    def words(self) -> list[str]:
        if words := typed_words(self.guesses):
            return words
        raise BadInput("Type the guesses, in the order that you played them.")


class TypedGame(Words, Choice):
    puzzle: Typed | None = None


class Group(BaseModel):
    """The words that give one row of tiles."""

    tiles: str
    size: int
    #: The likeliest few.
    words: Sequence[str]
    has_answer: bool


class Played(BaseModel):
    guess: str
    tiles: str


class ReviewedRow(Played):
    before: int
    after: int
    best: str
    familiar: str | None
    cost: float
    luck: float
    risk: float
    proven: bool
    verdict: str
    remarks: tuple[str, ...]
    #: Largest first.
    split: list[Group]
    best_split: list[Group]

    @classmethod
    def of(cls, row: Row, answer: str) -> Self:
        splits: dict[str, Any] = {
            "split": _groups(row.split, mark(row.clue.guess, answer)),
            "best_split": _groups(row.best_split, mark(row.best, answer)),
        }
        return cls(**row.clue._asdict(), **vars(row) | splits)


class Reviewed(BaseModel):
    answer: str
    won: bool
    guesses: int
    par: float
    cost: float
    luck: float
    rows: list[ReviewedRow]
    #: The game that the program would have played.
    program: list[Played]
    share: Share

    @classmethod
    def of(cls, found: Review, game: SavedGame) -> Self:
        return cls(
            answer=found.answer,
            won=found.won,
            guesses=found.guesses,
            par=found.par,
            cost=found.cost,
            luck=found.luck,
            rows=[ReviewedRow.of(row, found.answer) for row in found.rows],
            program=[Played(**clue._asdict()) for clue in found.program],
            share=Share.of(partial(found.share, number=game.number, name=game.name)),
        )


class Subject(BaseModel):
    """A saved game, with its review unless its words or its answer are still to be given."""

    game: GameEntry
    review: Reviewed | None


@router.post("/games/{id}/review")
async def review_saved(
    id: int, journal: UserJournal, request: Request, searches: Searcher
) -> Subject:
    def search(effort: Effort) -> Subject:
        game, history = journal.game(id), journal.history()
        if not game.over:  # a review would give the secret away
            raise BadInput("Finish the game first: a review shows the answer.")
        if not (game.words and (answer := game.answer_in(history))):
            return Subject(game=GameEntry.of(game), review=None)
        found = review(game.start(history), game.words, answer, effort)
        return Subject(game=GameEntry.of(game), review=Reviewed.of(found, game))

    return await searches.run(request, REVIEW_SECONDS, search)


@router.put("/games/{id}/words")
def supply_words(id: int, asked: Words, journal: UserJournal) -> GameEntry:
    """Give a share text its words, or a lost game its answer. They must give its squares."""
    game = journal.game(id)
    if game.origin.is_played_here or not game.over:
        raise BadInput(f"Game {id} does not take words.")
    return GameEntry.of(journal.supply_words(game, asked.words, asked.answer.strip() or None))


@router.post("/reviews")
async def review_typed(
    asked: TypedGame, journal: UserJournal, request: Request, searches: Searcher
) -> Reviewed:
    def search(effort: Effort) -> Reviewed:
        words, history = asked.words, journal.history()
        number = parse_puzzle(asked.puzzle) if asked.puzzle else None
        game = SavedGame(Origin.IMPORT, asked.settings(len(words[0])), number)
        answer = asked.answer.strip() or words[-1]
        return Reviewed.of(review(game.start(history), words, answer, effort), game)

    return await searches.run(request, REVIEW_SECONDS, search)


def _groups(split: Mapping[str, Sequence[str]], answers_tiles: str) -> list[Group]:
    return [
        Group(
            tiles=tiles,
            size=len(words),
            words=words[:WORDS_A_GROUP],
            has_answer=tiles == answers_tiles,
        )
        for tiles, words in sorted(split.items(), key=lambda group: -len(group[1]))
    ]
