"""A strategy's record: against every answer of a list, or against real days."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from clueful.coach.effort import Effort, repeatable
from clueful.coach.self_play import Strategy, play_out
from clueful.errors import BadInput, MissingAnswers
from clueful.game import contradictions
from clueful.game.position import Position, Startable, position_of
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.progress import Progress
from clueful.rules import drawing
from clueful.rules.phrasing import counted
from clueful.rules.spelling import capitals
from clueful.study import strategies
from clueful.study.shortfalls import Shortfall, costliest
from clueful.study.trees.building import tree_of
from clueful.study.trees.tree import Tree
from clueful.study.trees.writing import route

WORST_SHOWN = 6


class Result(NamedTuple):
    answer: str
    guesses: int
    weight: float = 1.0


@dataclass(frozen=True, repr=False)
class Scorecard:
    """A lost game is played on until the word is found, and counts all of its guesses."""

    results: tuple[Result, ...]
    turns: int
    #: Where `bench` started, and how the strategy played from there.
    played: tuple[Position, Tree] | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Scorecard: {self._summary}>"

    def _repr_html_(self) -> str:
        bars = drawing.histogram(self.distribution)
        return drawing.lines(f"{self._summary}.") + bars + drawing.lines(f"{self.on_worst}.")

    @property
    def on_worst(self) -> str:
        worst = (f"{capitals(r.answer)} {r.guesses}" for r in self.worst[:WORST_SHOWN])
        return f"Worst: {', '.join(worst)}"

    @property
    def _summary(self) -> str:
        figures = f"average {self.average:.4f}, total {self.total:,}, {self.losses:,} lost"
        return f"{counted(self.games, 'game')}, {figures}"

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def total(self) -> int:
        return sum(result.guesses for result in self.results)

    @property
    def average(self) -> float:
        """Weighted by how likely each answer is."""
        whole = sum(result.weight for result in self.results)
        return sum(result.guesses * result.weight for result in self.results) / whole

    @property
    def losses(self) -> int:
        return sum(result.guesses > self.turns for result in self.results)

    @property
    def distribution(self) -> dict[int, int]:
        return dict(sorted(Counter(result.guesses for result in self.results).items()))

    @property
    def worst(self) -> list[Result]:
        """The results, longest game first."""
        return sorted(self.results, key=lambda result: (-result.guesses, result.answer))

    def costliest(self, count: int = 5, effort: Effort | None = None) -> list[Shortfall]:
        """The positions where the strategy loses most to the optimum. It takes some searches."""
        if not self.played:
            raise BadInput("Each day of a backtest has positions of its own. Ask this of a bench.")
        return costliest(*self.played, count, effort or repeatable()) if count > 0 else []


def bench(
    start: Startable,
    strategy: Strategy | str,
    progress: Progress | None = None,
    effort: Effort | None = None,
) -> Scorecard:
    """Play every candidate. The strategy is asked once for each position that it meets.

    With an `effort`, the strategy is called from that one's threads.
    """
    start = contradictions.check(position_of(start))
    tree = tree_of(start, strategies.given(strategy, start), progress, effort)
    weights = start.candidate_weights
    heaviest = max(weights.values())
    results = (Result(w, len(route(tree, w)), x / heaviest) for w, x in weights.items())
    return Scorecard(tuple(results), start.rules.turns, (start, tree))


def real_answers(history: History, first: int, last: int) -> dict[int, str]:
    """The answers of puzzles `first` to `last`, all of which `history` must hold."""
    if first > last:
        raise BadInput(f"The first puzzle, {first}, comes after the last, {last}.")
    numbers = range(first, last + 1)
    if missing := [number for number in numbers if number not in history.answers]:
        raise MissingAnswers(
            f"The history lacks {counted(len(missing), 'puzzle')} of these, from {missing[0]} on."
        )
    return {number: history.answers[number] for number in numbers}


def backtest(
    start: Startable,
    strategy: Strategy | str,
    progress: Progress | None = None,
    effort: Effort | None = None,
    *,
    answers: Mapping[int, str],
    history: History,
) -> Scorecard:
    """Play `answers`, by puzzle number, under the rules of `start`. The rest is as in `bench`.

    On the default list, each day's weights come from what `history` holds of earlier days.
    """
    first = position_of(start)
    words, done, choose = first.word_list, count(1), strategies.given(strategy, first)
    if any(len(answer) != words.length for answer in answers.values()):
        raise BadInput(f"These puzzles' answers do not have the list's {words.length} letters.")

    def play(number: int) -> Result:
        day = first
        if words.changes_daily:
            day = first.on(catalogue.load(words.name, history=history, puzzle=number))
        end = play_out(day, answers[number], choose)
        if progress:
            progress(next(done), len(answers))
        return Result(answers[number], len(end.clues))

    results = effort.each(play, answers) if effort else map(play, answers)
    return Scorecard(tuple(results), first.rules.turns)
