"""Two first guesses that are played whatever the first one shows, ranked."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.coach.splits import measure_splits
from clueful.errors import BadInput
from clueful.game.position import Position
from clueful.progress import Progress
from clueful.rules.phrasing import listed
from clueful.rules.spelling import capitals
from clueful.study.openers.contest import Contest
from clueful.study.openers.jobs import Entry, Opening
from clueful.study.openers.partners import Partners, by_promise, by_tiles, by_value
from clueful.study.openers.ranking import SHORTLIST
from clueful.study.strategies import MEASURES, OPTIMAL

FIRST_WORDS = 800  # whose pairs are measured for the shortlist
FEWEST_SEARCHED = 60  # pairs: each takes little time, and their tiles alone rank them poorly


class Pair(NamedTuple):
    guesses: Opening
    #: What the two tell together, and their figure under the quick strategy's measure.
    bits: float
    figure: float
    evaluation: Evaluation


class PairRanking(NamedTuple):
    #: Best first.
    pairs: list[Pair]
    #: Whether each is proven, and no pair that was left out does better.
    proven: bool

    def __repr__(self) -> str:
        pairs = listed(" ".join(pair.guesses) for pair in self.pairs)
        return f"<PairRanking: {pairs}, {'proven' if self.proven else 'best found'}>"


def rank_pairs(
    start: Position,
    effort: Effort,
    executor: Executor,
    workers: int,
    *,
    top: int,
    openings: Sequence[Sequence[str]] = (),
    strategy: str = OPTIMAL,
    folder: Path | None = None,
    progress: Progress | None = None,
) -> PairRanking:
    """The best `top` pairs of all. The rest is as in `rank`.

    Or else `openings`: each of two words as it is, and each of one with its `top` best partners.
    """
    _check_rules(start)
    given = list(dict.fromkeys(_accepted(start, opening) for opening in openings))
    whole = [opening for opening in given if len(opening) == 2]
    firsts = [opening[0] for opening in given if len(opening) == 1] if given else [None]
    with Contest(start, strategy, effort, executor, workers, folder, progress) as contest:
        entries = contest.value(whole, len(whole)) if whole else []
        for first in firsts:
            entries += _best_pairs(contest, first, top)
    figure, sign = MEASURES.get(strategy, MEASURES["entropy"])
    pairs = []
    for _, words, evaluation in sorted(set(entries)):
        assert evaluation
        figures = measure_splits(start, words[1:], after=words[0]).figures
        pairs.append(
            Pair(words, float(figures.bits[0]), float(getattr(figures, figure)[0]), evaluation)
        )
    if strategy != OPTIMAL:
        pairs.sort(key=lambda pair: (sign * pair.figure, pair.guesses))
    return PairRanking(pairs, contest.proven and (effort.is_exact or not firsts))


def _best_pairs(contest: Contest, first: str | None, top: int) -> list[Entry]:
    """Those that begin with `first`, or else of all."""
    given = first is not None
    tasks: list[Opening]
    if first is not None:
        tasks = [(first,)]
        some = tasks
    else:
        partners = Partners(contest.start)
        tasks = [(word,) for word in partners.words]
        some = [tasks[i] for i in partners.promise.argsort(kind="stable")[:FIRST_WORDS]]
    if contest.job.strategy != OPTIMAL:
        best = contest.round(partial(by_tiles, top=top, given=given), tasks, top, batches=True)
        return contest.value([entry.words for entry in best], top)
    count = max(SHORTLIST * top, FEWEST_SEARCHED)
    shortlist = contest.round(
        partial(by_promise, top=count, given=given), some, count, batches=True
    )
    best = contest.value([entry.words for entry in shortlist], top, sift=True)
    if not contest.job.is_exact:
        return best
    limit = best[-1].score if len(best) == top else math.inf
    swept = contest.round(partial(by_value, given=given), tasks, top, limit, batches=True)
    return sorted({*best, *swept})[:top]


def _check_rules(start: Position) -> None:
    if start.hard:
        raise BadInput(
            "Hard mode has no fixed pair: the second guess must use what the first revealed."
        )
    if start.turns_left < 3:
        raise BadInput("A fixed pair needs a game of at least 3 turns.")


def _accepted(start: Position, opening: Sequence[str]) -> Opening:
    words = tuple(map(start.accept, [opening] if isinstance(opening, str) else opening))
    if not 0 < len(set(words)) == len(words) <= 2:
        raise BadInput(
            f"{','.join(map(capitals, words))} is no pair: it takes two different words."
        )
    return words
