"""A route is a plain function, which a carrier calls by its parameters' names.

`journal` is the player's, `asked` is the request's body, and the others come from its address.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from clueful import limits
from clueful.coach.effort import Effort

Function = TypeVar("Function", bound=Callable[..., Any])
Result = TypeVar("Result")

TABLE_MEGABYTES = 64


class Route(NamedTuple):
    method: str
    path: str
    function: Callable[..., Any]
    #: The limit on its body.
    most_bytes: int


class Routes(list[Route]):
    def at(
        self, method: str, path: str, most_bytes: int = limits.MAX_REQUEST_BYTES
    ) -> Callable[[Function], Function]:
        def add(function: Function) -> Function:
            self.append(Route(method, path, function, most_bytes))
            return function

        return add


@dataclass(frozen=True)
class Search(Generic[Result]):
    """A reply that takes a search. The carrier runs it, and stops it once nobody waits for it."""

    seconds: float
    run: Callable[[Effort], Result]
    #: Whether it is work in the background, which any other search goes before.
    can_wait: bool = False
