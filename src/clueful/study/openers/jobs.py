"""The work of a ranking, in pieces that any thread or machine can do."""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.coach.whole_weights import whole_weights
from clueful.game.position import Position
from clueful.game.rules import Rules
from clueful.lexicon.named_lists import NamedList
from clueful.lexicon.word_list import WordList
from clueful.study import strategies
from clueful.study.bench import bench

#: A word, and its evaluation; or None once it is proven to be outside the top.
Finding = tuple[str, Evaluation | None]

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

    def start(self) -> Position:
        accepted, avoided = frozenset(self.accepted), frozenset(self.avoided)
        words = WordList(
            "", dict(self.answers), accepted, self.named, dict(self.long_shots), avoided
        )
        return Position(words, self.rules)


def judge(job: Job, words: Sequence[str], limit: int | None) -> list[Finding]:
    """Value some openers, in a worker. An exact search gives up on one that reaches `limit`."""
    findings: list[Finding] = []
    for word in words:
        evaluation = _evaluate(job, word, limit)
        if job.effort.cancel.is_set():
            break
        findings.append((word, evaluation))
    return findings


def _evaluate(job: Job, word: str, limit: int | None) -> Evaluation | None:
    if job.strategy != strategies.OPTIMAL:
        return _played_out(job, word)
    if not job.is_exact:
        # It starts afresh, or its result would depend on what the worker did before.
        analysis = Analysis(job.start(), job.effort)
        return analysis.rate(word, analysis.budget)
    if getattr(_worker, "name", None) != job.name:  # keep the table from word to word
        _worker.analysis, _worker.name = Analysis(job.start(), job.effort), job.name
    kept: Analysis = _worker.analysis
    return kept.rate_under(word, limit, job.effort.budget())


def _played_out(job: Job, word: str) -> Evaluation:
    start, strategy = job.start(), strategies.named(job.strategy)

    def choose(position: Position) -> str:
        # Once cancelled, any quick way to the end will do: the result is dropped.
        return position.candidates[0] if job.effort.cancel.is_set() else strategy(position)

    results = bench(start, strategies.opening_with(start, [word], choose)).results
    weights = whole_weights(start.candidate_weights)
    lost = sum(weights[r.answer] for r in results if r.guesses > start.rules.turns)
    guesses = sum(weights[r.answer] * min(r.guesses, start.rules.turns + 1) for r in results)
    return Evaluation(word, lost, guesses, sum(weights.values()), False, start.loss_price)
