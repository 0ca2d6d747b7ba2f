"""The questions that can be asked of one position: the best guess, and a given guess's value."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from clueful import limits
from clueful.search.budget import Budget
from clueful.search.crew import Contest, Crew, Group, Worker
from clueful.search.layout import BARRED, FREE, INFINITY, INVITED, LOST
from clueful.search.memory import Array, Words, root_level, shared_memory

_FEW = 40  # candidates that one thread settles faster than several, and without a warm-up
_MANY = 700  # candidates that a bounded search is unlikely to prove


class Rules(NamedTuple):
    turns: int
    hard: bool = False
    only_candidates: bool = False


class Best(NamedTuple):
    value: int
    #: The guesses that have it. Others may too, if one of these could be the answer.
    guesses: list[int]
    proven: bool


class Search:
    """A position, and the table of what has been learnt about it.

    `candidates` and `guesses` are numbers of `words`. The candidates come by falling weight, and
    the weights are whole numbers with a sum of at most `MAX_WEIGHT`. Values are as in
    `kernel.solver`.
    """

    def __init__(
        self,
        words: Words,
        candidates: Sequence[int] | Array,
        weights: Sequence[int],
        guesses: Sequence[int] | Array,
        rules: Rules,
        *,
        threads: int = 1,
        table_megabytes: int = 1,
    ) -> None:
        pairs = len(candidates) * len(guesses)
        limits.check(pairs, limits.MAX_PAIRS, "pairs of a candidate and a guess to search")
        others = np.zeros(len(words), bool)
        others[guesses], others[candidates] = True, False
        self._words, self._rules, self._candidates = words, rules, np.array(candidates)
        self._columns = np.concatenate([self._candidates, np.flatnonzero(others)])
        self._weights = np.array(weights, np.int64)
        level = root_level(words, self._columns, self._weights)
        shared = shared_memory(words, level, rules.turns, table_megabytes)
        shared.update(hard=int(rules.hard), only_candidates=int(rules.only_candidates))
        self._root = Group(shared["counting"], rules.turns, -1)
        self._crew = Crew(words, level, shared, threads if len(candidates) >= _FEW else 1)

    @property
    def nodes(self) -> int:
        return self._crew.nodes

    def best(self, budget: Budget, barred: Array, *, quickly: bool = False) -> Best | None:
        """The best guess that is not `barred`, which is a flag for each word.

        None if no such guess tells anything, or if the budget ran out before one was valued.
        `quickly` makes only the first passes, which prove nothing.
        """
        standing = np.where(barred, BARRED, FREE)
        if self._rules.turns == 1 or len(self._candidates) == 1:
            return self._last_guess(barred)
        value, guesses = INFINITY, []
        for width, ceiling in _passes(len(self._candidates), quickly):
            if value < LOST < ceiling:
                continue  # a sure win is in hand
            limit = min(value + (width == 0), ceiling)
            contest = Contest(self._root, limit, width, keep_ties=width == 0)
            finished = self._hold(contest, standing, budget)
            if contest.found:
                value = min(contest.found.values())
                guesses = sorted(word for word, found in contest.found.items() if found == value)
            if not finished:
                break
        proven = finished and width == 0
        if proven and guesses and not np.isin(guesses, self._candidates, kind="table").any():
            guesses += self._stood_in_ties(guesses, value, budget)
        return Best(value, guesses, proven) if guesses else None

    def rate(self, guess: int, budget: Budget) -> tuple[int, bool]:
        """The value of the best strategy found that begins with `guess`, and if it is proven."""
        settled, groups = self._split(self._root, guess)
        values, finished = [INFINITY] * len(groups), True
        largest = len(groups[0].members) if groups and not budget.is_unbounded else 0
        for width, ceiling in _passes(largest):
            finished = finished and self._improve(groups, values, ceiling, width, budget)
        for index, group in enumerate(groups):
            if values[index] == INFINITY:
                values[index] = self._plain_value(group)
        return settled + sum(values), finished

    def value_under(self, guess: int, limit: int, budget: Budget) -> int | None:
        """The value of `guess` if it is under `limit`, else a lower bound that is not.

        None if the budget ran out. It uses one thread: a ranking has a thread for each guess.
        """
        settled, groups = self._split(self._root, guess)
        bounds = [2 * self._weight(g) - int(self._weights[g.members[0]]) for g in groups]
        value = settled + sum(bounds)

        def raise_bounds(worker: Worker) -> None:
            nonlocal value
            # Small groups first: they are cheap, and leave less to be shown of the large ones.
            for deep, index in product((False, True), reversed(range(len(groups)))):
                for ceiling in LOST, INFINITY:
                    rest = value - bounds[index]
                    if value >= limit or worker is not self._crew.workers[0]:
                        return
                    found = worker.solve(groups[index], min(limit - rest, ceiling), deep=deep)
                    bounds[index] = max(bounds[index], found)
                    value = rest + bounds[index]
                    if found < ceiling:
                        break

        return value if self._crew.run(raise_bounds, budget) else None

    def survey(self) -> tuple[Array, Array]:
        """The guesses; and for each its bits, words left on average, and largest group."""
        return self._columns, self._crew.workers[0].survey(self._root, self._weight(self._root))

    def _hold(self, contest: Contest, standing: Array, budget: Budget) -> bool:
        for worker in self._crew.workers:
            worker.arrays["standing"][:], worker.arrays["stand_ins"][:] = standing, -1
        return self._crew.run(lambda worker: worker.join(contest), budget, contest.width)

    def _stood_in_ties(self, winners: list[int], value: int, budget: Budget) -> list[int]:
        """A guess is never better than its stand-in, so only those of the winners can tie."""
        arrays = self._crew.workers[0].arrays
        invited = np.isin(arrays["stand_ins"], winners, kind="table") & (arrays["standing"] == FREE)
        contest = Contest(self._root, value + 1, 0, keep_ties=True)
        if invited.any():
            self._hold(contest, np.where(invited, INVITED, BARRED), budget)
        return sorted(contest.found)

    def _improve(
        self, groups: list[Group], values: list[int], ceiling: int, width: int, budget: Budget
    ) -> bool:
        """Lower `values` where a search can. Each thread takes groups, then helps with others'."""
        todo = [i for i, value in enumerate(values) if ceiling == LOST or value >= LOST]
        shared = len(self._crew.workers) > 1
        contests = {
            i: Contest(groups[i], min(values[i], ceiling), width)
            for i in todo
            if shared and len(groups[i].members) >= _FEW
        }
        waiting = iter(todo)

        def work(worker: Worker) -> None:
            worker.arrays["standing"][:] = FREE
            for i in chain(waiting, contests):
                if worker.is_halted:
                    return
                if i not in contests:
                    limit = min(values[i], ceiling)
                    if (value := worker.solve(groups[i], limit)) < limit:
                        values[i] = value
                elif contests[i].has_guesses_left:
                    worker.join(contests[i])

        finished = not todo or self._crew.run(work, budget, width)
        for i, contest in contests.items():
            values[i] = min([values[i], *contest.found.values()])
        return finished

    def _split(self, group: Group, guess: int) -> tuple[int, list[Group]]:
        """What `guess` and its groups of one or two cost; and its other groups, largest first."""
        patterns = self._crew.workers[0].patterns(group, guess)
        order = np.argsort(patterns, kind="stable")
        members, patterns = group.members[order], patterns[order]
        weights = self._weights[members]
        unsolved = int(weights[patterns != 3**self._words.length - 1].sum())
        cost = int(weights.sum())
        if group.turns == 1:
            return cost + LOST * unsolved, []
        starts = np.flatnonzero(np.concatenate([[True], patterns[1:] != patterns[:-1]]))
        sizes = np.diff(starts, append=len(members))
        if group.turns == 2:
            return cost + unsolved + LOST * (cost - int(weights[starts].sum())), []
        groups = [
            Group(members[start : start + size], group.turns - 1, guess if self._rules.hard else -1)
            for start, size in zip(starts.tolist(), sizes.tolist(), strict=True)
            if size > 2
        ]
        in_large = int(weights[np.repeat(sizes > 2, sizes)].sum())
        cost += unsolved - in_large + int(weights[starts[sizes == 2] + 1].sum())
        return cost, sorted(groups, key=lambda part: -len(part.members))

    def _plain_value(self, group: Group) -> int:
        """The value of always guessing the likeliest word: the answer when there is no time."""
        settled, groups = self._split(group, int(self._candidates[group.members[0]]))
        return settled + sum(map(self._plain_value, groups))

    def _last_guess(self, barred: Array) -> Best | None:
        free = ~barred[self._candidates]
        if not free.any():
            return None
        total, heaviest = self._weight(self._root), int(self._weights[free][0])
        guesses = self._candidates[free & (self._weights == heaviest)].tolist()
        return Best(total + LOST * (total - heaviest), guesses, True)

    def _weight(self, group: Group) -> int:
        return int(self._weights[group.members].sum())


def _passes(candidates: int, quickly: bool = False) -> Iterator[tuple[int, int]]:
    """For each pass, how many guesses to try at a node, and a ceiling on the value.

    Narrow passes give an answer early, and a limit that speeds up the rest. Width 0 tries all.
    Each width looks for a sure win first, since one lost word then refutes a guess.
    """
    if candidates >= _FEW:
        yield 1, INFINITY
        for width in (4, 16, 64) if candidates >= _MANY else (8, 64):
            if quickly and (candidates >= _MANY or width > 8):
                return
            yield from ((width, LOST), (width, INFINITY))
    yield from ((0, LOST), (0, INFINITY))
