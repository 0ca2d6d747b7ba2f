"""The threads of one search, and the kernel as each of them calls it."""

import threading
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from clueful.search.budget import Budget
from clueful.search.interface import Record
from clueful.search.layout import (
    BEAM,
    FIGURES,
    FOUND,
    NODE_LIMIT,
    NODES,
    SLICE_END,
    STOP,
    Matrix,
    Node,
    Parts,
)
from clueful.search.loading import kernel
from clueful.search.memory import Array, Words, workspace
from clueful.search.values import INFINITY


class Group(NamedTuple):
    """A position, as `layout.Node` describes it."""

    members: Array
    turns: int
    last_guess: int

    @property
    def node(self) -> Node:
        return Node(self.members, len(self.members), self.turns, self.last_guess)


class RootSearch:
    """A group's guesses, to be tried by one thread or by several at once."""

    def __init__(self, group: Group, limit: int, beam: int, *, keep_ties: bool = False) -> None:
        self.group, self.limit, self.beam, self.margin = group, limit, beam, int(keep_ties)
        self.shared = np.array([0, limit], np.int64)  # TICKET and LIMIT
        #: The guesses that came under the limit as it stood, with their values.
        self.found: dict[int, int] = {}
        self.has_guesses_left = True


class Worker:
    """One thread's view of the kernel."""

    def __init__(self, words: Words, matrix: Record[Matrix], shared: Mapping[str, Any]) -> None:
        self._words, self._kernel = words, kernel(8 * words.lane.itemsize)
        self._workspace, self._matrix = workspace(words, shared), matrix
        self.arrays = self._workspace.values
        self.counters = self.arrays["counters"]

    @property
    def is_stopped(self) -> bool:
        return bool(self.arrays["shared"][STOP] or self.counters[NODES] > self.counters[NODE_LIMIT])

    def solve(self, group: Group, limit: int) -> int:
        """The value, under the contract of `kernel.solver`."""
        return self._kernel.solve(self._workspace, self._matrix, group.node, limit)

    def value_guess(self, group: Group, column: int, limit: int, *, deep: bool = True) -> int:
        terms = group.node, column, limit, deep
        return self._kernel.value_guess(self._workspace, self._matrix, *terms)

    def join(self, root: RootSearch) -> None:
        self.counters[FOUND] = 0
        terms = root.shared, root.limit, root.beam or INFINITY, root.margin
        self._kernel.root_search(self._workspace, self._matrix, root.group.node, *terms)
        root.has_guesses_left = False
        found = self.arrays["root_results"][: 2 * self.counters[FOUND]].tolist()
        root.found.update(zip(found[::2], found[1::2], strict=True))

    def plain_value(self, group: Group) -> int:
        return self._kernel.plain_value(self._workspace, self._matrix, group.node)

    def patterns(self, group: Group, word: int) -> Array:
        out, words = np.empty(len(group.members), self._words.lane), np.array([word], np.int32)
        self._kernel.score_word(self._workspace, self._matrix, group.node, words, out)
        return out

    def parts(self, group: Group, word: int) -> Parts:
        """The groups that `word` makes, largest first, without the word itself."""
        patterns = self.patterns(group, word)
        unsolved = patterns != self._words.winning
        members, patterns = group.members[unsolved], patterns[unsolved]
        sizes = np.bincount(patterns)
        members = members[np.lexsort((patterns, -sizes[patterns]))]
        starts = np.cumsum([0, *np.sort(sizes[sizes > 0])[::-1].tolist()], dtype=np.int64)
        return Parts(Group(members, group.turns - 1, -1).node, starts, len(starts) - 1)

    def bound_partners(self, parts: Parts, columns: Array, limit: int, bounds: Array) -> None:
        terms = parts, columns.astype(np.int32), len(columns), limit, bounds
        self._kernel.bound_partners(self._workspace, self._matrix, *terms)

    def measure_splits(self, parts: Parts, words: Array, most_doubt: int) -> Array:
        out = np.zeros((len(words), FIGURES))
        terms = parts, words.astype(np.int32), len(words), most_doubt, out
        self._kernel.measure_splits(self._workspace, self._matrix, *terms)
        return out

    def most_informative(self, group: Group, words: Array) -> int:
        terms = group.node, words.astype(np.int32), len(words)
        return self._kernel.most_informative(self._workspace, self._matrix, *terms)

    def call_between_slices(self, function: int) -> None:
        """Have the kernel call the `function` at this address, for the rest of this job."""
        self._workspace.struct.end_slice, self.counters[SLICE_END] = function, 0


class WorkerPool:
    def __init__(
        self, words: Words, matrix: Record[Matrix], shared: Mapping[str, Any], size: int
    ) -> None:
        self.workers = [Worker(words, matrix, shared) for _ in range(size)]
        self._shared = shared["shared"]
        self.nodes = 0

    def run(self, job: Callable[[Worker], None], budget: Budget, beam: int = 0) -> bool:
        """Run `job` in every thread, and say whether they finished within the budget."""
        if budget.is_spent:
            return False
        self._shared[STOP] = 0
        for worker in self.workers:
            counters = 0, budget.nodes or INFINITY, INFINITY, beam
            worker.counters[[NODES, NODE_LIMIT, SLICE_END, BEAM]] = counters
        # Elsewhere than on the main thread, each slice might wait for another thread's GIL.
        is_alone = len(self.workers) == 1 and threading.current_thread() is threading.main_thread()
        if budget.between_slices or is_alone:
            self._run_here(job, budget)
        else:
            from clueful.search.threads import side_by_side

            side_by_side(job, self.workers, len(self.workers), budget, self._stop)
        nodes = sum(int(worker.counters[NODES]) for worker in self.workers)
        self.nodes += nodes
        budget.spend(nodes)
        return not any(worker.is_stopped for worker in self.workers)

    def run_alone(self, job: Callable[[Worker], None], budget: Budget) -> bool:
        """`run`, in one thread: a ranking has one for each guess."""
        return self.run(lambda worker: job(worker) if worker is self.workers[0] else None, budget)

    def _run_here(self, job: Callable[[Worker], None], budget: Budget) -> None:
        from clueful.search.slices import in_slices

        def work(end_slice: int) -> None:
            self.workers[0].call_between_slices(end_slice)
            job(self.workers[0])

        in_slices(work, budget, self._stop)

    def _stop(self) -> None:
        self._shared[STOP] = 1
