"""The questions that can be asked of one position: the best guess, and a given guess's value."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from clueful import limits
from clueful.search import thresholds
from clueful.search.budget import Budget
from clueful.search.layout import ALLOWED, EXCLUDED, FORCED
from clueful.search.memory import Array, Words, root_matrix, shared_memory
from clueful.search.values import FAR, INFINITY, LOST, Tariff
from clueful.search.workers import Group, RootSearch, Worker, WorkerPool


class Best(NamedTuple):
    value: int
    #: The guesses that have it. Others may too, if one of these could be the answer.
    guesses: list[int]
    proven: bool


class Search:
    """A position, and the table of what has been learnt about it.

    `candidates` and `guesses` are numbers of `words`. The candidates come in the order of a
    matrix's rows, with whole weights whose sum the `tariff` admits, and with `tiers` if any is
    reserved: see `layout`. Values are as in `kernel.solver`.
    """

    def __init__(
        self,
        words: Words,
        candidates: Sequence[int] | Array,
        weights: Sequence[int],
        guesses: Sequence[int] | Array,
        *,
        turns: int,
        tariff: Tariff,
        tiers: Sequence[int] | int = 0,
        hard: bool = False,
        only_candidates: bool = False,
        threads: int = 1,
        table_megabytes: int = 1,
    ) -> None:
        limits.check_pairs(len(candidates), len(guesses))
        others = np.zeros(len(words), bool)
        others[guesses], others[candidates] = True, False
        self._words, self._hard, self._candidates = words, hard, np.array(candidates)
        self._columns = np.concatenate([self._candidates, np.flatnonzero(others)])
        self._weights = np.array(weights, np.int64)
        assert 1 <= turns <= limits.MAX_TURNS and words.length <= limits.MAX_LENGTH
        self._tariff, self._tiers = tariff, np.zeros(len(words), np.int32)
        self._tiers[self._candidates] = tiers
        assert self._weights.min() >= 1 and self._weights.sum() <= tariff.most_weight
        matrix = root_matrix(words, self._columns, self._weights, self._tiers)
        shared = shared_memory(words, matrix, turns, table_megabytes)
        shared.update(hard=int(hard), only_candidates=int(only_candidates), tiers=self._tiers)
        shared.update(guess_bits=tariff.guess_bits, loss=tariff.loss)
        # With an infinite price a sure win is sought first, since one lost word refutes a guess.
        self._ceilings = (LOST, INFINITY) if tariff.is_infinite else (INFINITY,)
        self._root = Group(shared["counting"], turns, -1)
        self._pool = WorkerPool(
            words, matrix, shared, threads if len(candidates) >= thresholds.FEW else 1
        )

    @property
    def nodes(self) -> int:
        return self._pool.nodes

    def best(self, budget: Budget, excluded: Array, *, quickly: bool = False) -> Best | None:
        """The best guess that is not `excluded`, which is a flag for each word.

        None if no such guess tells anything, or if the budget ran out before one was valued.
        `quickly` makes only the first passes, which prove nothing.
        """
        flags = np.where(excluded, EXCLUDED, ALLOWED)
        if self._root.turns == 1 or len(self._candidates) == 1:
            return self._last_guess(excluded)
        value, guesses = INFINITY, []
        for beam, ceiling in self._passes(self._root, quickly):
            if value < self._ceilings[0] < ceiling:
                continue  # a sure win is in hand
            limit = min(value + (beam == 0), ceiling)
            root = RootSearch(self._root, limit, beam, keep_ties=beam == 0)
            finished = self._search_root(root, flags, budget)
            if root.found:
                value = min(root.found.values())
                guesses = sorted(word for word, found in root.found.items() if found == value)
            if not finished:
                break
        proven = finished and beam == 0
        if proven and guesses and not np.isin(guesses, self._candidates, kind="table").any():
            guesses += self._dominated_ties(guesses, value, budget)
        return Best(value, guesses, proven) if guesses else None

    def rate(
        self, guesses: Sequence[int], budget: Budget, *, at_once: bool = False
    ) -> tuple[int, bool]:
        """The value of the best strategy found that begins with `guesses`, and if it is proven.

        `at_once` skips the narrow passes: a proof comes sooner, and without one the value is poor.
        """
        settled, groups = self._split(guesses)
        values, finished = [INFINITY] * len(groups), True
        largest = groups[0] if groups and not (at_once or budget.is_unbounded) else None
        for beam, ceiling in self._passes(largest):
            finished = finished and self._improve(groups, values, ceiling, beam, budget)
        return settled + self._sum(groups, values), finished

    def estimate(self, guesses: Sequence[int], budget: Budget, beam: int) -> int:
        """The value of the strategy that one pass finds, trying `beam` guesses at each node."""
        settled, groups = self._split(guesses)
        values = [INFINITY] * len(groups)
        for ceiling in self._ceilings:
            self._improve(groups, values, ceiling, beam, budget)
        return settled + self._sum(groups, values)

    def value_under(self, guess: int, limit: int, budget: Budget) -> int | None:
        """The value of `guess` if it is under `limit`, else a lower bound that is not.

        None if the budget ran out.
        """
        for ceiling in self._ceilings if limit < INFINITY else ():
            value = self._value_guess(guess, min(limit, ceiling), budget, deep=True)
            if value is None or value < ceiling or limit <= value < FAR:
                return value
        value, proven = self.rate([guess], budget, at_once=True)
        return value if proven else None

    def bound(self, guess: int, budget: Budget) -> int:
        """A lower bound on a guess worth making, from two plies. INFINITY if there was no time."""
        most = self._tariff.value(4 * self._weight(self._root))
        return self._value_guess(guess, most, budget, deep=False) or INFINITY

    def _value_guess(self, guess: int, limit: int, budget: Budget, *, deep: bool) -> int | None:
        """INFINITY if the kernel cannot say."""
        columns, value = np.flatnonzero(self._columns == guess), INFINITY

        def work(worker: Worker) -> None:
            nonlocal value
            value = worker.value_guess(self._root, int(columns[0]), limit, deep=deep)

        if not len(columns) or self._root.turns == 1:
            return INFINITY
        return value if self._pool.run_alone(work, budget) else None

    def bound_partners(
        self, first: int, seconds: Array, limit: int, budget: Budget
    ) -> Array | None:
        """For each of `seconds`, a lower bound on playing it and `first`, in either order.

        Each is raised only until it reaches `limit`. None if the budget ran out.
        """
        assert self._root.turns > 2 and not self._hard
        columns, weights = np.zeros((2, len(self._words)), np.int64)
        columns[self._columns], weights[self._candidates] = range(len(self._columns)), self._weights
        # The words that are neither of the two cost the same in each order.
        saved = np.maximum(2 * weights[seconds] - weights[first], weights[seconds])
        bounds = (self._weight(self._root) - saved) << self._tariff.guess_bits

        def work(worker: Worker) -> None:
            worker.bound_partners(worker.parts(self._root, first), columns[seconds], limit, bounds)

        return bounds if self._pool.run_alone(work, budget) else None

    def _search_root(self, root: RootSearch, flags: Array, budget: Budget) -> bool:
        for worker in self._pool.workers:
            worker.arrays["root_flags"][:], worker.arrays["dominators"][:] = flags, -1
        return self._pool.run(lambda worker: worker.join(root), budget, root.beam)

    def _dominated_ties(self, winners: list[int], value: int, budget: Budget) -> list[int]:
        """A guess is never better than its dominator, so only those of the winners can tie."""
        arrays = self._pool.workers[0].arrays
        forced = np.isin(arrays["dominators"], winners, kind="table") & (
            arrays["root_flags"] == ALLOWED
        )
        root = RootSearch(self._root, value + 1, 0, keep_ties=True)
        if forced.any():
            self._search_root(root, np.where(forced, FORCED, EXCLUDED), budget)
        return sorted(root.found)

    def _improve(
        self, groups: list[Group], values: list[int], ceiling: int, beam: int, budget: Budget
    ) -> bool:
        """Lower `values` where a search can. Each thread takes groups, then helps with others'."""
        todo = [
            i for i, value in enumerate(values) if ceiling == self._ceilings[0] or value >= LOST
        ]
        shared = len(self._pool.workers) > 1
        roots = {
            i: RootSearch(groups[i], min(values[i], ceiling), beam)
            for i in todo
            if shared and len(groups[i].members) >= thresholds.FEW
        }
        waiting = iter(todo)

        def work(worker: Worker) -> None:
            worker.arrays["root_flags"][:] = ALLOWED
            for i in chain(waiting, roots):
                if worker.is_stopped:
                    return
                if i not in roots:
                    limit = min(values[i], ceiling)
                    if (value := worker.solve(groups[i], limit)) < limit:
                        values[i] = value
                elif roots[i].has_guesses_left:
                    worker.join(roots[i])

        finished = not todo or self._pool.run(work, budget, beam)
        for i, root in roots.items():
            values[i] = min([values[i], *root.found.values()])
        return finished

    def _split(self, guesses: Sequence[int]) -> tuple[int, list[Group]]:
        """What `guesses` and their groups of one or two cost; and the others, largest first."""
        group, earlier, played = self._root, np.zeros(len(self._candidates), np.int64), 0
        *firsts, guess = guesses
        for first in firsts:
            assert group.turns > 1 and not self._hard
            patterns = self._pool.workers[0].patterns(group, first)
            going_on, played = patterns != self._words.winning, played + self._weight(group)
            earlier = ((earlier + patterns) * (self._words.winning + 1))[going_on]
            group = Group(group.members[going_on], group.turns - 1, -1)
        if not len(group.members):
            return self._tariff.value(played), []
        patterns = earlier + self._pool.workers[0].patterns(group, guess)
        order = np.argsort(patterns, kind="stable")
        members, patterns = group.members[order], patterns[order]
        weights = self._weights[members]
        # The sums of `kernel.bounds`, which are exact for small groups and for the last two turns.
        unsolved = int(weights[self._candidates[members] != guess].sum())
        cost = played + int(weights.sum())
        if group.turns == 1:
            return self._tariff.value(cost, unsolved), []
        starts = np.flatnonzero(np.concatenate([[True], patterns[1:] != patterns[:-1]]))
        sizes = np.diff(starts, append=len(members))
        if group.turns == 2:
            return self._tariff.value(
                cost + unsolved, int(weights.sum() - weights[starts].sum())
            ), []
        groups = [
            Group(members[start : start + size], group.turns - 1, guess if self._hard else -1)
            for start, size in zip(starts.tolist(), sizes.tolist(), strict=True)
            if size > 2
        ]
        in_large = int(weights[np.repeat(sizes > 2, sizes)].sum())
        cost += unsolved - in_large + int(weights[starts[sizes == 2] + 1].sum())
        return self._tariff.value(cost), sorted(groups, key=lambda part: -len(part.members))

    def _sum(self, groups: list[Group], values: list[int]) -> int:
        pairs, plain = zip(groups, values, strict=True), self._pool.workers[0].plain_value
        return sum(plain(group) if value == INFINITY else value for group, value in pairs)

    def _last_guess(self, excluded: Array) -> Best | None:
        tiers = self._tiers[self._candidates]
        allowed = ~excluded[self._candidates] & ((tiers == 0) | (tiers == tiers[0]))
        if not allowed.any():
            return None
        total, heaviest = self._weight(self._root), int(self._weights[allowed][0])
        guesses = self._candidates[allowed & (self._weights == heaviest)].tolist()
        return Best(self._tariff.value(total, total - heaviest), guesses, True)

    def _weight(self, group: Group) -> int:
        return int(self._weights[group.members].sum())

    def _passes(self, group: Group | None, quickly: bool = False) -> Iterator[tuple[int, int]]:
        """For each pass, how many guesses to try at a node, and a ceiling on the value.

        Narrow passes give an answer early, and a limit that speeds up the rest. Beam 0 tries all.
        """
        if group and len(group.members) >= thresholds.FEW:
            yield 1, INFINITY
            weights = self._weights[group.members]
            # As many equal words would be as hard to tell apart. Light ones count for little.
            if int(weights.sum()) ** 2 >= thresholds.MANY * int(weights @ weights):
                beams: tuple[int, ...] = () if quickly else (4, 16, 64)
            elif self._tariff.is_infinite:  # a sure win can be hard to find
                beams = (8,) if quickly else (8, 64)
            else:
                beams = (16,) if group is self._root else ()
            yield from product(beams, self._ceilings)
            if quickly:
                return
        yield from product([0], self._ceilings)
