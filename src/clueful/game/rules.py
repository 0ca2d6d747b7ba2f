"""The options that change how a game is played and advised."""

from dataclasses import dataclass, replace
from typing import Any, Self, TypedDict, Unpack

from clueful import limits
from clueful.errors import BadInput

DEFAULT_TURNS = 6


class RuleKeywords(TypedDict, total=False):
    """The fields of `Rules`, for whatever takes them one by one."""

    hard: bool
    turns: int
    only_candidates: bool
    loss_price: float | None
    familiar: bool | None


@dataclass(frozen=True, kw_only=True)
class Rules:
    hard: bool = False
    turns: int = DEFAULT_TURNS
    #: Whether advice may use possible answers only.
    only_candidates: bool = False
    #: What a lost game costs, in guesses, on top of counting one more than the turns. None leaves
    #: it to the list.
    loss_price: float | None = None
    #: Whether advice keeps to familiar words. None leaves it to whoever gives the advice.
    familiar: bool | None = None

    def __post_init__(self) -> None:
        limits.check_turns(self.turns)
        if self.loss_price is not None and not self.loss_price >= 0:
            raise BadInput(f"The price of a loss is 0 or more, or inf, not {self.loss_price:g}.")

    def changed(self, **changes: Unpack[RuleKeywords]) -> Self:
        return replace(self, **changes) if changes else self

    @property
    def of_the_game(self) -> Self:
        """Without the wishes about advice."""
        return self if self.loss_price is self.familiar is None else self.advised_as(USUAL_RULES)

    def advised_as(self, other: "Rules") -> Self:
        """The same game, with the wishes about advice that `other` has."""
        return replace(self, loss_price=other.loss_price, familiar=other.familiar)

    @property
    def unusual(self) -> dict[str, Any]:
        """The fields that are not as in the usual game."""
        return {
            name: value for name, value in vars(self).items() if value != vars(USUAL_RULES)[name]
        }


USUAL_RULES = Rules()
#: The rules that a game keeps. The others say what advice a person wants, and may change any time.
GAME_RULES = "hard", "turns", "only_candidates"
