"""clueful: a Wordle companion whose advice is computed exactly."""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from clueful.coach.advice import Advice, Rating
    from clueful.coach.advisor import advise
    from clueful.coach.effort import Effort
    from clueful.coach.helper import Helper
    from clueful.coach.review import Review, review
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
    from clueful.study import strategies
    from clueful.study.bench import Scorecard, backtest, bench
    from clueful.study.trees.building import best_tree
    from clueful.study.trees.tree import Tree

#: Where the other names are. Each loads on first use, since every command imports this file.
_HOMES = {
    "coach.advice": ["Advice", "Rating"],
    "coach.advisor": ["advise"],
    "coach.effort": ["Effort"],
    "coach.helper": ["Helper"],
    "coach.review": ["Review", "review"],
    "game.contradictions": ["Contradiction"],
    "game.game": ["Game"],
    "game.position": ["Position"],
    "game.rules": ["Rules"],
    "lexicon.catalogue": ["load_list"],
    "lexicon.history": ["History"],
    "lexicon.word_list": ["WordList"],
    "rules.clue": ["Clue"],
    "rules.constraints": ["filter_words"],
    "rules.tiles": ["Tiles", "score"],
    "study.bench": ["Scorecard", "backtest", "bench"],
    "study.strategies": ["strategies"],
    "study.trees.building": ["best_tree"],
    "study.trees.tree": ["Tree"],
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
        for home, names in _HOMES.items():
            if name in names:
                module = import_module(f"clueful.{home}")
                own_name = "load" if name == "load_list" else name
                globals()[name] = module if name == "strategies" else getattr(module, own_name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
