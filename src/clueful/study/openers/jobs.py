"""The work of a ranking, in pieces that any thread or machine can do."""

import hashlib
import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self, TypeVar

from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.coach.opening import BEAM
from clueful.coach.whole_weights import whole_weights
from clueful.game.position import Position
from clueful.game.rules import Rules
from clueful.lexicon.named_lists import NamedList
from clueful.lexicon.word_list import WordList
from clueful.study import strategies
from clueful.study.bench import bench

#: One first guess, or two.
Opening = tuple[str, ...]
Kept = TypeVar("Kept")


class Entry(NamedTuple):
    """An opening that may belong in the top."""

    #: Less is better.
    score: float
    words: Opening
    evaluation: Evaluation | None = None

    @property
    def proven(self) -> bool:
        """A score with no evaluation only picks what to value, and leaves nothing to prove."""
        return self.evaluation is None or self.evaluation.proven


#: Given a job, a task and the highest score that can still matter, the entries that it finds.
Work = Callable[["Job", Opening, float], list[Entry]]
#: A task's number, and its entries.
Finding = tuple[int, list[Entry]]

_worker = threading.local()


def fingerprint(*terms: object) -> str:
    return hashlib.sha256(repr(terms).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Job:
    """A game, a strategy and an effort, in a form that travels to another machine."""

    answers: tuple[tuple[str, float], ...]
    long_shots: tuple[tuple[str, float], ...]
    accepted: tuple[str, ...]
    avoided: tuple[str, ...]
    named: NamedList | None
    rules: Rules
    strategy: str
    effort: Effort = field(repr=False)

    @classmethod
    def of(cls, start: Position, strategy: str, effort: Effort) -> Self:
        words = start.word_list
        weights = tuple(words.answers.items()), tuple(words.long_shots.items())
        avoided = tuple(sorted(words.avoided))
        return cls(*weights, words.guesses, avoided, words.named, start.rules, strategy, effort)

    @cached_property
    def name(self) -> str:
        """The same for any two jobs whose results are the same."""
        return fingerprint(self, self.effort.seconds, self.effort.nodes)

    @property
    def is_exact(self) -> bool:
        return self.strategy == strategies.OPTIMAL and self.effort.is_exact

    @property
    def start(self) -> Position:
        return self.kept(_start)

    @property
    def analysis(self) -> Analysis:
        """For exact searches, whose table is worth keeping from word to word."""
        return self.kept(_analysis)

    def kept(self, make: Callable[["Job"], Kept]) -> Kept:
        """What a worker makes once for a job, however many tasks bring it a copy of that."""
        if getattr(_worker, "name", None) != self.name:
            _worker.name, _worker.made = self.name, {}
        if make not in _worker.made:
            _worker.made[make] = make(self)
        made: Kept = _worker.made[make]
        return made


def _start(job: Job) -> Position:
    accepted, avoided = frozenset(job.accepted), frozenset(job.avoided)
    words = WordList("", dict(job.answers), accepted, job.named, dict(job.long_shots), avoided)
    return Position(words, job.rules)


def _likely(job: Job) -> Position:
    return job.start.without_long_shots()


def _analysis(job: Job) -> Analysis:
    return Analysis(job.start, job.effort)


def do(work: Work, job: Job, tasks: Sequence[tuple[int, Opening]], limit: float) -> list[Finding]:
    """Some numbered tasks, in a worker."""
    findings: list[Finding] = []
    for number, task in tasks:
        entries = work(job, task, limit)
        if job.effort.cancel.is_set():
            break
        # Only a proof puts an entry past the limit: without one, the ranking is not proven.
        findings.append((number, [e for e in entries if e.score <= limit or not e.proven]))
    return findings


def judge(job: Job, words: Opening, limit: float) -> list[Entry]:
    """Value an opening. An exact search gives up on a word that is past `limit`."""
    first, *then = words
    evaluation: Evaluation | None
    if job.strategy != strategies.OPTIMAL:
        evaluation = _played_out(job, words)
    elif not job.is_exact:
        # It starts afresh, or its result would depend on what the worker did before.
        analysis = Analysis(job.start, job.effort)
        is_quick = job.start.word_list.changes_daily  # and so likely to be proven in the time
        evaluation = analysis.prove(first, analysis.budget.part(0.6), then) if is_quick else None
        evaluation = evaluation or analysis.rate(first, analysis.budget, then)
    elif then:
        evaluation = job.analysis.rate(first, job.effort.budget(), then)
    else:
        under = None if limit == math.inf else int(limit) + 1
        evaluation = job.analysis.rate_under(first, under, job.effort.budget())
    return [Entry(evaluation.value, words, evaluation)] if evaluation else []


def estimate(job: Job, words: Opening, limit: float) -> list[Entry]:
    """Score an opening on the likely words, in a tenth of the time. The others add much alike."""
    analysis = Analysis(job.kept(_likely), job.effort)
    return [Entry(analysis.estimate(words[0], analysis.budget, BEAM, words[1:]).value, words)]


def _played_out(job: Job, words: Opening) -> Evaluation:
    start, strategy = job.start, strategies.named(job.strategy)

    def choose(position: Position) -> str:
        # Once cancelled, any quick way to the end will do: the result is dropped.
        return position.candidates[0] if job.effort.cancel.is_set() else strategy(position)

    results = bench(start, strategies.opening_with(start, words, choose)).results
    weights = whole_weights(start.candidate_weights)
    lost = sum(weights[r.answer] for r in results if r.guesses > start.rules.turns)
    guesses = sum(weights[r.answer] * min(r.guesses, start.rules.turns + 1) for r in results)
    return Evaluation(words[0], lost, guesses, sum(weights.values()), False, start.loss_price)
