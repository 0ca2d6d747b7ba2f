"""First guesses, ranked."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.coach.opening import promise
from clueful.coach.splits import measure_splits
from clueful.game.position import Position
from clueful.progress import Progress
from clueful.rules.phrasing import listed
from clueful.study import strategies
from clueful.study.openers.contest import Contest
from clueful.study.openers.jobs import Opening
from clueful.study.strategies import OPTIMAL

SHORTLIST, FEWEST_SHORTLISTED = 3, 20  # words searched for each one asked for, when not all are


class Ranking(NamedTuple):
    #: Best first.
    worths: list[Evaluation]
    #: Whether each is proven, and no word that was left out does better than the last.
    proven: bool
    #: Each guess's figure under the quick strategy's measure; for a search, its bits.
    figures: Mapping[str, float]

    def __repr__(self) -> str:
        words = listed(worth.guess for worth in self.worths)
        return f"<Ranking: {words}, {'proven' if self.proven else 'best found'}>"


def rank(
    start: Position,
    effort: Effort,
    executor: Executor,
    workers: int,
    *,
    top: int,
    words: Sequence[str] = (),
    strategy: str = OPTIMAL,
    folder: Path | None = None,
    progress: Progress | None = None,
) -> Ranking:
    """The best `top` of `words`. Each of the executor's `workers` values one word at a time.

    With no words given, an exact effort tries them all, and a bounded one the most informative.
    A `strategy` in `MEASURES` orders the words by its measure, and values them by playing on.
    Progress is kept in `folder` until the ranking is done.
    """
    wanted, searched = sorted({start.accept(word) for word in words}), strategy == OPTIMAL
    splits = measure_splits(start, wanted)
    figures = dict(strategies.in_order(splits, "entropy" if searched else strategy))
    order: list[Opening] = [(word,) for word in islice(figures, None if searched else top)]
    shortlisted = searched and not (wanted or effort.is_exact)
    if searched and not wanted:  # the sooner the top is tight, the sooner the others are refuted
        order = [(word,) for word, _ in splits.by(promise(splits.figures))]
        order = order[: max(SHORTLIST * top, FEWEST_SHORTLISTED) if shortlisted else None]
    with Contest(start, strategy, effort, executor, workers, folder, progress) as contest:
        entries = contest.value(order, top, sift=shortlisted and len(order) < len(figures))
    if not searched:
        entries.sort(key=lambda entry: order.index(entry.words))
    worths = [entry.evaluation for entry in entries if entry.evaluation]
    return Ranking(worths, contest.proven and len(order) == len(figures), figures)


def total_of(evaluation: Evaluation, start: Position) -> float:
    """The weighted guesses. Weights that are not whole are scaled to one game for each answer."""
    if evaluation.weight == sum(start.weights.values()):
        return evaluation.guesses
    return evaluation.expected * len(start.candidates)
