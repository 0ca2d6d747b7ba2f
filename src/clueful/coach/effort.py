"""How long and how wide a search may run."""

import math
import os
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from clueful import limits
from clueful.errors import BadInput
from clueful.search.budget import Budget

DEFAULT_SECONDS = 2.0
DEFAULT_TABLE_MEGABYTES = 256
REPEATABLE_NODES = 4_000_000
NODES_A_SECOND, REPEATING_MEGABYTES = 3_000_000, 64

Item = TypeVar("Item")
Result = TypeVar("Result")


def count_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))  # a container may have fewer than its host
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Effort:
    """The bounds on one search. With neither `seconds` nor `nodes` it runs until it is proven."""

    seconds: float | None = DEFAULT_SECONDS
    #: A bound on work and not on time, so that the result is the same on every run.
    nodes: int | None = None
    #: None uses every core.
    threads: int | None = None
    table_megabytes: int = DEFAULT_TABLE_MEGABYTES
    #: Set it from any thread to end the search with the best found so far.
    cancel: threading.Event = field(default_factory=threading.Event, repr=False, compare=False)
    #: With it searches start no thread. They run on the caller's, and call it after each slice of
    #: nodes, with the results that one thread gives. It may set `cancel`.
    between_slices: Callable[[], None] | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        for name in ("seconds", "nodes", "threads", "table_megabytes"):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise BadInput(f"{name} must be more than 0, not {value}.")
        limits.check(self.threads or 1, limits.MAX_THREADS, "threads")
        limits.check(self.table_megabytes, limits.MAX_TABLE_MEGABYTES, "megabytes of table")

    @property
    def is_exact(self) -> bool:
        return self.seconds is None and self.nodes is None

    @property
    def workers(self) -> int:
        """Threads race, so a search that must repeat exactly has one."""
        return 1 if self.nodes or self.between_slices else self.cores

    @property
    def cores(self) -> int:
        return self.threads or count_cores()

    def repeating(self) -> Self:
        """About the same effort, but with results that are the same everywhere.

        Its time becomes nodes, and its table has one size, since a table that fills forgets.
        """
        if self.is_exact:
            return self
        nodes = self.nodes or math.ceil(min((self.seconds or 0) * NODES_A_SECOND, 1e15))
        return replace(self, seconds=None, nodes=nodes, table_megabytes=REPEATING_MEGABYTES)

    def budget(self) -> Budget:
        """The bounds of a search that starts now."""
        deadline = None if self.seconds is None else time.monotonic() + self.seconds
        return Budget(deadline, self.nodes, self.cancel, self.between_slices)

    def check_not_cancelled(self) -> None:
        """For a result that must not be kept if its searches were cut short."""
        if self.cancel.is_set():
            from concurrent.futures import CancelledError

            raise CancelledError

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """A copy in another process has a `cancel` of its own."""
        return type(self), (self.seconds, self.nodes, self.threads, self.table_megabytes)

    def each(self, job: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """Do jobs that search, side by side if each search has only one thread."""
        if self.between_slices:
            return list(map(job, items))
        from clueful.search.threads import side_by_side

        halted = False

        def halt() -> None:
            nonlocal halted
            halted = halted or not self.cancel.is_set()
            self.cancel.set()

        unbounded = Budget(None, None, self.cancel)  # the bounds are for each search
        try:
            return side_by_side(job, items, self.cores // self.workers, unbounded, halt)
        finally:
            if halted:  # by Ctrl-C or an error, and not by the caller, who may use it again
                self.cancel.clear()


def given(effort: Effort | None, seconds: float = DEFAULT_SECONDS) -> Effort:
    """A caller's effort, or else one of `seconds`."""
    if not isinstance(effort, Effort | None):
        raise BadInput(f"{effort!r:.40} is no Effort. Give one as in Effort(seconds=5).")
    return effort or Effort(seconds)


def repeatable() -> Effort:
    """An effort whose results are the same on any machine, and under any load."""
    return Effort(seconds=None, nodes=REPEATABLE_NODES)
