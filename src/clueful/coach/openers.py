"""First guesses, ranked by search."""

import hashlib
import json
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self

from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.coach.position import Position
from clueful.coach.strategies import by_measure
from clueful.coach.trees import Progress
from clueful.coach.worth import Worth
from clueful.errors import BadInput
from clueful.lexicon.word_list import WordList

SHORTLIST = 4  # words searched for each one asked for, when not all are
LARGEST_BATCH = 32

#: A word, and its worth; or None once it is proven to be outside the top.
Verdict = tuple[str, Worth | None]


class Ranking(NamedTuple):
    worths: list[Worth]
    #: Whether no word that was left out does better than the last.
    proven: bool


@dataclass(frozen=True)
class Job:
    """A game and an effort, in a form that travels to another machine."""

    answers: tuple[tuple[str, float], ...]
    accepted: tuple[str, ...]
    avoided: tuple[str, ...]
    rules: tuple[bool, int, bool]
    effort: Effort = field(repr=False)

    @classmethod
    def of(cls, start: Position, effort: Effort) -> Self:
        words, rules = start.word_list, (start.hard, start.turns, start.only_candidates)
        answers, avoided = tuple(words.answers.items()), tuple(sorted(words.avoided))
        return cls(answers, words.guesses, avoided, rules, effort)

    @cached_property
    def name(self) -> str:
        """The same for any two jobs whose results are the same."""
        terms = self, self.effort.seconds, self.effort.nodes
        return hashlib.sha256(repr(terms).encode()).hexdigest()[:24]

    def start(self) -> Position:
        accepted, avoided = frozenset(self.accepted), frozenset(self.avoided)
        return Position(WordList("", dict(self.answers), accepted, avoided=avoided), *self.rules)


_worker = threading.local()


def judge(job: Job, words: Sequence[str], limit: int | None) -> list[Verdict]:
    """Search some openers, in a worker.

    An exact search keeps its table from batch to batch. A bounded one starts afresh, or its result
    would depend on what the worker did before.
    """
    if getattr(_worker, "name", None) != job.name or not job.effort.is_exact:
        _worker.analysis, _worker.name = Analysis(job.start(), job.effort), job.name
    analysis: Analysis = _worker.analysis
    verdicts: list[Verdict] = []
    for word in words:
        budget = job.effort.budget()
        exact = job.effort.is_exact
        worth = analysis.rate_under(word, limit, budget) if exact else analysis.rate(word, budget)
        if job.effort.cancel.is_set():
            break
        verdicts.append((word, worth))
    return verdicts


class Notebook:
    """The verdicts so far, on disk, so that an interrupted ranking resumes."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.verdicts = dict(self._read()) if path and path.exists() else {}

    def add(self, verdicts: list[Verdict]) -> None:
        self.verdicts.update(verdicts)
        if self.path:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with self.path.open("a", encoding="ascii") as file:
                    file.write("\n" + json.dumps(verdicts))
            except OSError as error:
                raise BadInput(f"Cannot keep progress in {self.path}: {error.strerror}.") from None

    def discard(self) -> None:
        if self.path:
            self.path.unlink(missing_ok=True)

    def _read(self) -> Iterator[Verdict]:
        assert self.path
        for line in self.path.read_bytes().splitlines():
            try:
                batch: list[list[Any]] = json.loads(line)
                yield from [(word, worth and Worth(*worth)) for word, worth in batch]
            except (ValueError, TypeError):
                continue  # cut short by a kill: those words are searched again


def rank(
    start: Position,
    effort: Effort,
    executor: Executor,
    workers: int,
    *,
    top: int,
    words: Sequence[str] = (),
    folder: Path | None = None,
    progress: Progress | None = None,
) -> Ranking:
    """The best `top` of `words`. With none given: of all if the effort is exact, else of the most
    informative. Each of the executor's `workers` searches one word at a time.

    Progress is kept in `folder` until the ranking is done.
    """
    wanted = {start.accept(word) for word in words}
    # Good openers first: the sooner the top is tight, the sooner the others are refuted.
    order = [word for word, _ in by_measure(start, "entropy")]
    if wanted:
        order = [word for word in order if word in wanted] + sorted(wanted.difference(order))
    elif not effort.is_exact:
        order = order[: SHORTLIST * top]
    job = Job.of(start, replace(effort, threads=1, table_megabytes=_share(effort, workers)))
    name = hashlib.sha256(repr((job.name, top, order)).encode()).hexdigest()[:24]
    notebook = Notebook(folder and folder / f"{name}.jsonl")

    def leaders() -> list[Worth]:
        found = filter(None, notebook.verdicts.values())
        return sorted(found, key=lambda worth: (worth.value, worth.guess))[:top]

    waiting = iter([word for word in order if word not in notebook.verdicts])
    running: set[Future[list[Verdict]]] = set()
    try:
        while True:
            best = leaders()
            limit = best[-1].value + 1 if len(best) == top else None
            size = 1 + min(len(notebook.verdicts) // 50, LARGEST_BATCH - 1) * effort.is_exact
            while len(running) < workers and (batch := list(islice(waiting, size))):
                running.add(executor.submit(judge, job, batch, limit))
            if progress:
                progress(len(notebook.verdicts), len(order))
            if not running:
                break
            done, running = wait(running, 0.2, FIRST_COMPLETED)
            for future in done:
                notebook.add(future.result())
    except BaseException:
        effort.cancel.set()
        raise
    finished = len(notebook.verdicts) == len(order)
    if finished:
        notebook.discard()
    return Ranking(best, finished and effort.is_exact)


def _share(effort: Effort, workers: int) -> int:
    return max(effort.table_megabytes // workers, 1)
