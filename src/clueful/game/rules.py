"""The options that change how a game is played and advised."""

from dataclasses import dataclass, replace
from typing import Any, Self, TypedDict, Unpack

from clueful import limits

DEFAULT_TURNS = 6


class RuleKeywords(TypedDict, total=False):
    """The fields of `Rules`, for whatever takes them one by one."""

    hard: bool
    turns: int
    only_candidates: bool


@dataclass(frozen=True, kw_only=True)
class Rules:
    hard: bool = False
    turns: int = DEFAULT_TURNS
    #: Whether advice may use possible answers only.
    only_candidates: bool = False

    def __post_init__(self) -> None:
        limits.check_turns(self.turns)

    def changed(self, **changes: Unpack[RuleKeywords]) -> Self:
        return replace(self, **changes) if changes else self

    @property
    def unusual(self) -> dict[str, Any]:
        """The fields that are not as in the usual game."""
        return {
            name: value for name, value in vars(self).items() if value != vars(USUAL_RULES)[name]
        }


USUAL_RULES = Rules()
