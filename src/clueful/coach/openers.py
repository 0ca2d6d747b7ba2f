"""First guesses, ranked, and the best reply to each of an opener's patterns."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from clueful.coach import strategies
from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
from clueful.coach.notebook import Notebook
from clueful.coach.opener_jobs import Finding, Job, fingerprint, judge
from clueful.coach.position import Position
from clueful.coach.strategies import OPTIMAL
from clueful.coach.trees import Progress
from clueful.coach.worth import Worth
from clueful.rules.tiles import Tiles
from clueful.search.threads import deferred_ctrl_c

SHORTLIST = 4  # words searched for each one asked for, when not all are
LARGEST_BATCH = 32
_POLL_SECONDS = 0.2


class Ranking(NamedTuple):
    worths: list[Worth]
    #: Whether every worth is proven, and no word that was left out does better than the last.
    proven: bool
    #: Each guess's figure under the quick strategy's measure; for a search, its bits.
    figures: Mapping[str, float]


class Reply(NamedTuple):
    """A second guess. A quick strategy's has no value."""

    tiles: Tiles
    candidates: int
    guess: str
    expected: float | None = None
    loss: float | None = None
    proven: bool = False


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
    notebook = Notebook(folder and folder / f"openers-{fingerprint(job.name, top, order)}.jsonl")
    try:
        with deferred_ctrl_c() as check_ctrl_c:
            for judged in _judging(job, order, top, executor, workers, notebook):
                if progress:
                    progress(judged, len(order))
                check_ctrl_c()
                if effort.cancel.is_set():
                    break
    finally:
        each.cancel.set()  # or leaving the executor would wait for whole searches
    finished = len(notebook.findings) == len(order)
    if finished:
        notebook.discard()
    worths = _leaders(notebook, top)
    if not searched:
        worths.sort(key=lambda worth: order.index(worth.guess))
    all_proven = all(worth is None or worth.proven for worth in notebook.findings.values())
    return Ranking(worths, finished and all_proven and len(order) == len(figures), figures)


def total_of(worth: Worth, start: Position) -> float:
    """The weighted guesses. Weights that are not whole are scaled to one game for each answer."""
    if worth.weight == sum(start.weights.values()):
        return worth.guesses
    return worth.expected * len(start.weights)


def replies(
    start: Position,
    opener: str,
    effort: Effort,
    strategy: str = OPTIMAL,
    progress: Progress | None = None,
) -> list[Reply]:
    """The second guess after each row of tiles that `opener` can earn, most words first."""
    outcomes = [after for after in start.outcomes(opener) if not after.won and after.turns_left]
    found: list[Reply] = []
    for after in sorted(outcomes, key=lambda after: -len(after.candidates)):
        if progress:
            progress(len(found), len(outcomes))
        pattern = after.clues[-1].tiles, len(after.candidates)
        if strategy == OPTIMAL:
            best = advise(after, effort, alternatives=0)
            found.append(Reply(*pattern, best.guess, best.expected, best.loss, best.proven))
        else:
            found.append(Reply(*pattern, strategies.named(strategy)(after)))
    return found


def _measured(start: Position, wanted: set[str], measure: str) -> dict[str, float]:
    """The `wanted` words, or else all that may be advised, best first."""
    if wanted:
        start = Position(replace(start.word_list, avoided=frozenset()))
    return {w: x for w, x in strategies.by_measure(start, measure) if w in wanted or not wanted}


def _judging(
    job: Job, order: list[str], top: int, executor: Executor, workers: int, notebook: Notebook
) -> Iterator[int]:
    """Keep the workers busy, and say several times a second how many words are judged."""
    waiting = iter([word for word in order if word not in notebook.findings])
    running: set[Future[list[Finding]]] = set()
    while True:
        leaders = _leaders(notebook, top)
        limit = leaders[-1].value + 1 if len(leaders) == top else None  # a tie must get through
        # Later words are refuted so quickly that it pays to send several at once.
        size = min(1 + len(notebook.findings) // 50, LARGEST_BATCH) if job.is_exact else 1
        while len(running) < workers and (batch := list(islice(waiting, size))):
            running.add(executor.submit(judge, job, batch, limit))
        yield len(notebook.findings)
        if not running:
            return
        done, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
        for future in done:
            notebook.add(future.result())


def _leaders(notebook: Notebook, top: int) -> list[Worth]:
    found = filter(None, notebook.findings.values())
    return sorted(found, key=lambda worth: (worth.value, worth.guess))[:top]
