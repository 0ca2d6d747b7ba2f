"""First guesses, ranked."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.game.position import Position
from clueful.progress import Progress
from clueful.rules.phrasing import listed
from clueful.search.ctrl_c import deferred_ctrl_c
from clueful.study import strategies
from clueful.study.openers.checkpoint import Checkpoint
from clueful.study.openers.jobs import Finding, Job, fingerprint, judge
from clueful.study.strategies import OPTIMAL

SHORTLIST = 4  # words searched for each one asked for, when not all are
LARGEST_BATCH = 32
_POLL_SECONDS = 0.2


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
    wanted, searched = {start.accept(word) for word in words}, strategy == OPTIMAL
    figures = _measured(start, wanted, "entropy" if searched else strategy)
    # Good openers first: the sooner the top is tight, the sooner the others are refuted.
    order = list(figures)
    if not searched:
        order = order[:top]
    elif not (wanted or effort.is_exact):
        order = order[: SHORTLIST * top]
    table = max(effort.table_megabytes // effort.cores, 1)
    each = replace(effort, threads=1, table_megabytes=table, cancel=threading.Event())
    job = Job.of(start, strategy, each)
    checkpoint = Checkpoint(
        folder and folder / f"openers-{fingerprint(job.name, top, order)}.jsonl"
    )
    try:
        with deferred_ctrl_c() as check_ctrl_c:
            for judged in _judging(job, order, top, executor, workers, checkpoint):
                if progress:
                    progress(judged, len(order))
                check_ctrl_c()
                if effort.cancel.is_set():
                    break
    finally:
        each.cancel.set()  # or leaving the executor would wait for whole searches
    finished = len(checkpoint.findings) == len(order)
    if finished:
        checkpoint.discard()
    # The checkpoint's JSON keeps a word's characters, and not its letters.
    evaluations = [
        each._replace(guess=start.accept(each.guess)) for each in _leaders(checkpoint, top)
    ]
    if not searched:
        evaluations.sort(key=lambda evaluation: order.index(evaluation.guess))
    all_proven = all(each is None or each.proven for each in checkpoint.findings.values())
    return Ranking(evaluations, finished and all_proven and len(order) == len(figures), figures)


def total_of(evaluation: Evaluation, start: Position) -> float:
    """The weighted guesses. Weights that are not whole are scaled to one game for each answer."""
    if evaluation.weight == sum(start.weights.values()):
        return evaluation.guesses
    return evaluation.expected * len(start.candidates)


def _measured(start: Position, wanted: set[str], measure: str) -> dict[str, float]:
    """The `wanted` words, or else all that may be advised, best first."""
    if wanted:
        start = Position(replace(start.word_list, avoided=frozenset()))
    return {w: x for w, x in strategies.by_measure(start, measure) if w in wanted or not wanted}


def _judging(
    job: Job, order: list[str], top: int, executor: Executor, workers: int, checkpoint: Checkpoint
) -> Iterator[int]:
    """Keep the workers busy, and say several times a second how many words are judged."""
    waiting = iter([word for word in order if word not in checkpoint.findings])
    running: set[Future[list[Finding]]] = set()
    while True:
        leaders = _leaders(checkpoint, top)
        limit = leaders[-1].value + 1 if len(leaders) == top else None  # a tie must get through
        # Later words are refuted so quickly that it pays to send several at once.
        size = min(1 + len(checkpoint.findings) // 50, LARGEST_BATCH) if job.is_exact else 1
        while len(running) < workers and (batch := list(islice(waiting, size))):
            running.add(executor.submit(judge, job, batch, limit))
        yield len(checkpoint.findings)
        if not running:
            return
        done, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
        for future in done:
            checkpoint.add(future.result())


def _leaders(checkpoint: Checkpoint, top: int) -> list[Evaluation]:
    found = filter(None, checkpoint.findings.values())
    return sorted(found, key=lambda evaluation: (evaluation.value, evaluation.guess))[:top]
