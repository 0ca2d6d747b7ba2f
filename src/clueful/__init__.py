"""clueful: a Wordle companion whose advice is computed exactly."""

from clueful.coach.advice import Advice, Rating
from clueful.coach.contradictions import Contradiction
from clueful.coach.game import Game
from clueful.coach.helper import Helper
from clueful.coach.position import Position
from clueful.errors import (
    BadInput,
    CluefulError,
    GameOver,
    HardModeViolation,
    NotInWordList,
    RefusedGuess,
    WrongLength,
)
from clueful.lexicon.history import History
from clueful.rules.clue import Clue
from clueful.rules.constraints import filter_words
from clueful.rules.tiles import Tiles, score

__all__ = [
    "Advice",
    "BadInput",
    "Clue",
    "CluefulError",
    "Contradiction",
    "Game",
    "GameOver",
    "HardModeViolation",
    "Helper",
    "History",
    "NotInWordList",
    "Position",
    "Rating",
    "RefusedGuess",
    "Tiles",
    "WrongLength",
    "filter_words",
    "score",
]
