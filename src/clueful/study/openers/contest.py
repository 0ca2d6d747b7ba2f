"""The rounds of a ranking: each spreads some tasks over the workers, and keeps the best entries."""

import math
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.progress import Progress
from clueful.search.ctrl_c import deferred_ctrl_c
from clueful.study.openers.checkpoint import Checkpoint
from clueful.study.openers.jobs import (
    Entry,
    Finding,
    Job,
    Opening,
    Work,
    do,
    estimate,
    fingerprint,
    judge,
)
from clueful.study.strategies import OPTIMAL

LARGEST_BATCH = 32
_POLL_SECONDS = 0.2


class Contest:
    """Progress is kept in `folder`, until the `with` block is left with every round ended."""

    def __init__(
        self,
        start: Position,
        strategy: str,
        effort: Effort,
        executor: Executor,
        workers: int,
        folder: Path | None,
        progress: Progress | None,
    ) -> None:
        table = max(effort.table_megabytes // effort.cores, 1)
        each = replace(effort, threads=1, table_megabytes=table, cancel=threading.Event())
        self.start, self.job, self._cancel = start, Job.of(start, strategy, each), effort.cancel
        self._executor, self._workers, self._folder, self._progress = (
            executor,
            workers,
            folder,
            progress,
        )
        self._checkpoints: list[Checkpoint] = []
        #: Whether every round so far has ended, and every value in them is proven.
        self.finished = self.proven = True

    def __enter__(self) -> "Contest":
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self.job.effort.cancel.set()  # or leaving the executor would wait for whole searches
        for checkpoint in self._checkpoints if self.finished and not error else ():
            checkpoint.discard()

    def value(self, openings: Sequence[Opening], top: int, *, sift: bool = False) -> list[Entry]:
        """The best `top` of some openings. With `sift`, one may be dropped on an estimate."""
        searched = self.job.strategy == OPTIMAL
        if sift and searched and self.start.long_shots and len(openings) > top:
            openings = [entry.words for entry in self.round(estimate, openings, top)]
        return self.round(judge, openings, top, batches=searched and self.job.is_exact)

    def round(
        self,
        work: Work,
        tasks: Sequence[Opening],
        top: int,
        limit: float = math.inf,
        *,
        batches: bool = False,
    ) -> list[Entry]:
        """The best `top` entries up to `limit`. With `batches`, the later tasks are short."""
        name = fingerprint(self.job.name, _name_of(work), tasks, top, limit)
        checkpoint = Checkpoint(self._folder and self._folder / f"openers-{name}.jsonl")
        self._checkpoints.append(checkpoint)
        done: set[int] = set()
        leaders: list[Entry] = []

        def note(findings: list[Finding]) -> None:
            nonlocal limit
            done.update(number for number, _ in findings)
            entries = [entry for _, found in findings for entry in found]
            self.proven &= all(entry.proven for entry in entries)
            leaders[:] = sorted({*leaders, *map(self._spelt, entries)})[:top]
            limit = leaders[-1].score if len(leaders) == top else limit

        note(list(checkpoint.read()))
        waiting: Iterator[tuple[int, Opening]] = iter(
            [t for t in enumerate(tasks) if t[0] not in done]
        )
        running: set[Future[list[Finding]]] = set()
        with deferred_ctrl_c() as check_ctrl_c:
            while not self._cancel.is_set():
                size = min(1 + len(done) // 50, LARGEST_BATCH) if batches else 1
                while len(running) < self._workers and (batch := list(islice(waiting, size))):
                    running.add(self._executor.submit(do, work, self.job, batch, limit))
                if self._progress:
                    self._progress(len(done), len(tasks))
                check_ctrl_c()
                if not running:
                    break
                ended, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
                for future in ended:
                    checkpoint.add(future.result())
                    note(future.result())
        self.finished &= len(done) == len(tasks)
        self.proven &= self.finished
        return leaders

    def _spelt(self, entry: Entry) -> Entry:
        """A checkpoint keeps a word's characters, and not its letters."""
        words, evaluation = tuple(map(self.start.accept, entry.words)), entry.evaluation
        return Entry(entry.score, words, evaluation and evaluation._replace(guess=words[0]))


def _name_of(work: Work) -> object:
    """One that is the same in the next run, as a function's `repr` is not."""
    return (work.func.__name__, work.keywords) if isinstance(work, partial) else work.__name__
