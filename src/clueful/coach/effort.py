"""How long and how wide a search may run."""

import os
import threading
from dataclasses import dataclass, field

from clueful import limits
from clueful.errors import BadInput

DEFAULT_SECONDS = 2.0
DEFAULT_TABLE_MEGABYTES = 256
REPEATABLE_NODES = 2_000_000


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
        return 1 if self.nodes else self.threads or os.cpu_count() or 1
