"""clueful: a Wordle companion whose advice is computed exactly."""

from importlib import import_module
from typing import TYPE_CHECKING

from clueful.coach.advice import Advice, Rating
from clueful.coach.effort import Effort
from clueful.coach.helper import Helper
from clueful.errors import (
    BadInput,
    CheckFailed,
    CluefulError,
    GameOver,
    HardModeViolation,
    NotInWordList,
    RefusedGuess,
    WrongLength,
)
from clueful.game.contradictions import Contradiction
from clueful.game.game import Game
from clueful.game.position import Position
from clueful.game.rules import Rules
from clueful.lexicon.catalogue import load as load_list
from clueful.lexicon.history import History
from clueful.lexicon.word_list import WordList
from clueful.rules.clue import Clue
from clueful.rules.constraints import filter_words
from clueful.rules.tiles import Tiles, score
from clueful.study.trees.tree import Tree

if TYPE_CHECKING:
    from clueful.coach.advisor import advise
    from clueful.coach.review import Review, review
    from clueful.study import strategies
    from clueful.study.bench import Scorecard, backtest, bench
    from clueful.study.trees.building import best_tree

#: The module of each name that loads on first use, since every command imports this.
_LATER = {
    "advise": "coach.advisor",
    "Scorecard": "study.bench",
    "backtest": "study.bench",
    "bench": "study.bench",
    "Review": "coach.review",
    "review": "coach.review",
    "strategies": "study.strategies",
    "best_tree": "study.trees.building",
}

__all__ = [
    "Advice",
    "BadInput",
    "CheckFailed",
    "Clue",
    "CluefulError",
    "Contradiction",
    "Effort",
    "Game",
    "GameOver",
    "HardModeViolation",
    "Helper",
    "History",
    "NotInWordList",
    "Position",
    "Rating",
    "RefusedGuess",
    "Review",
    "Rules",
    "Scorecard",
    "Tiles",
    "Tree",
    "WordList",
    "WrongLength",
    "advise",
    "backtest",
    "bench",
    "best_tree",
    "filter_words",
    "load_list",
    "review",
    "score",
    "strategies",
]


if not TYPE_CHECKING:  # or a type checker would pass any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(f"clueful.{_LATER[name]}")
        return module if name == "strategies" else getattr(module, name)

    def __dir__() -> list[str]:
        return __all__
