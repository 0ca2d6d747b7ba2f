"""The threads of one search, and the kernel as each of them calls it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from clueful.search.budget import Budget
from clueful.search.layout import FOUND, INFINITY, LANES, NODE_LIMIT, NODES, STOP, WIDTH
from clueful.search.machine_code import kernel
from clueful.search.memory import Array, Record, Words, address, workspace
from clueful.search.threads import side_by_side


class Group(NamedTuple):
    """A position, as `layout.Node` describes it."""

    members: Array
    turns: int
    after: int


class Contest:
    """A group's guesses, to be tried by one thread or by several at once."""

    def __init__(self, group: Group, limit: int, width: int, *, keep_ties: bool = False) -> None:
        self.group, self.limit, self.width, self.margin = group, limit, width, int(keep_ties)
        self.shared = np.array([0, limit], np.int64)
        #: The guesses that came under the limit as it stood, with their values.
        self.found: dict[int, int] = {}
        self.has_guesses_left = True


class Worker:
    """One thread's view of the kernel."""

    def __init__(self, words: Words, level: Record, shared: Mapping[str, Any]) -> None:
        self._kernel = kernel(8 * words.lane.itemsize)
        self._workspace, self._level = workspace(words, shared), level
        self.arrays = self._workspace.values
        self.tally = self.arrays["tally"]

    @property
    def is_halted(self) -> bool:
        return bool(self.arrays["shared"][STOP] or self.tally[NODES] > self.tally[NODE_LIMIT])

    def solve(self, group: Group, limit: int, *, deep: bool = True) -> int:
        """The value under the contract of `kernel.solver`; unless `deep`, just a lower bound."""
        return self._kernel.solve(*self._node(group), group.turns, group.after, limit, deep)

    def join(self, contest: Contest) -> None:
        group, self.tally[FOUND] = contest.group, 0
        terms = address(contest.shared), contest.limit, contest.width or INFINITY, contest.margin
        self._kernel.contest(*self._node(group), group.turns, group.after, *terms)
        contest.has_guesses_left = False
        found = self.arrays["found"][: 2 * self.tally[FOUND]].tolist()
        contest.found.update(zip(found[::2], found[1::2], strict=True))

    def patterns(self, group: Group, word: int) -> Array:
        self._kernel.score_word(*self._node(group), word)
        patterns: Array = self.arrays["tile"][::LANES][group.members]
        return patterns

    def survey(self, group: Group, total: int) -> Array:
        out = np.empty((self._level.values["columns"], 3))
        self._kernel.survey(*self._node(group), total, address(out))
        return out

    def _node(self, group: Group) -> tuple[int, int, int, int]:
        members = group.members
        return self._workspace.address, self._level.address, address(members), len(members)


class Crew:
    def __init__(self, words: Words, level: Record, shared: Mapping[str, Any], size: int) -> None:
        self.workers = [Worker(words, level, shared) for _ in range(size)]
        self._shared = shared["shared"]
        self.nodes = 0

    def run(self, job: Callable[[Worker], None], budget: Budget, width: int = 0) -> bool:
        """Run `job` in every thread, and say whether they finished within the budget."""
        if budget.is_spent:
            return False
        self._shared[STOP] = 0
        for worker in self.workers:
            worker.tally[[NODES, NODE_LIMIT, WIDTH]] = 0, budget.nodes or INFINITY, width
        side_by_side(job, self.workers, len(self.workers), budget, self._stop)
        nodes = sum(int(worker.tally[NODES]) for worker in self.workers)
        self.nodes += nodes
        budget.spend(nodes)
        return not any(worker.is_halted for worker in self.workers)

    def _stop(self) -> None:
        self._shared[STOP] = 1
