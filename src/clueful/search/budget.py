"""How much a search may still spend."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(eq=False, repr=False)
class Budget:
    """With neither a deadline nor nodes, a search runs until it is done or cancelled."""

    deadline: float | None  # by `time.monotonic`
    nodes: int | None
    cancel: threading.Event
    #: With it the search runs on the caller's thread, and calls it after each slice of nodes.
    between_slices: Callable[[], None] | None = None
    parent: Budget | None = None

    @property
    def is_unbounded(self) -> bool:
        return self.deadline is None and self.nodes is None

    @property
    def seconds(self) -> float | None:
        return None if self.deadline is None else max(self.deadline - time.monotonic(), 0)

    @property
    def is_spent(self) -> bool:
        return self.cancel.is_set() or self.seconds == 0 or self.nodes == 0

    def part(self, fraction: float) -> Budget:
        """A fraction of what is left. What the part spends, the whole spends too."""
        seconds = self.seconds
        deadline = None if seconds is None else time.monotonic() + fraction * seconds
        nodes = None if self.nodes is None else int(fraction * self.nodes)
        return Budget(deadline, nodes, self.cancel, self.between_slices, self)

    def spend(self, nodes: int) -> None:
        if self.nodes is not None:
            self.nodes = max(self.nodes - nodes, 0)
        if self.parent:
            self.parent.spend(nodes)
