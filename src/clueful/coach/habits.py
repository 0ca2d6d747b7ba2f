"""What many reviews add up to. Every cost and every luck here is a sum of theirs."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self, TypeVar

from clueful.coach.reasons import Reason
from clueful.coach.summary import Summary

EXAMPLES, WORST, STRETCHES = 2, 10, 10
USUAL_OPENERS = 8  # those that are shown first, and compared
FEWEST_PATTERNS = 3  # that one second guess has followed, for it to be a habit and not a reply
#: What each reason is called, as a habit.
TITLES = {
    Reason.IGNORED_CLUE: "Ignoring a clue",
    Reason.PAST_ANSWER: "Past answers",
    Reason.UNLIKELY_WORD: "Unlikely words",
    Reason.RISK: "Risking a loss",
    Reason.SHOULD_PROBE: "Guessing too soon",
    Reason.SHOULD_GUESS: "Passing up a win",
    Reason.WEAK_SPLIT: "Narrowing too little",
}

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Example:
    """One of the player's guesses, and where its review is."""

    game: int
    title: str
    #: From 1.
    row: int
    guess: str
    tiles: str
    best: str
    cost: float
    reason: str | None
    remark: str | None


@dataclass(frozen=True)
class Totals:
    games: int
    lost: int
    guesses: int
    par: float
    cost: float
    luck: float

    @classmethod
    def of(cls, games: Sequence[Summary]) -> Self:
        return cls(
            games=len(games),
            lost=sum(not game.won for game in games),
            guesses=sum(game.guesses for game in games),
            par=math.fsum(game.par for game in games),
            cost=math.fsum(game.cost for game in games),
            luck=math.fsum(game.luck for game in games),
        )


@dataclass(frozen=True)
class Tally:
    """Some rows: how many, in how many games, their cost, and the costliest."""

    rows: int
    games: int
    cost: float
    examples: list[Example]


@dataclass(frozen=True)
class ByTurn(Tally):
    turn: int


@dataclass(frozen=True)
class ByReason(Tally):
    reason: str
    title: str


@dataclass(frozen=True)
class Opener:
    guess: str
    games: int
    #: The guesses that its games took, and that best play after it would take, on average.
    average: float
    expected: float
    #: Of the word itself, and of its games as a whole.
    cost: float
    luck: float


@dataclass(frozen=True)
class Pair:
    """Two first guesses that the player keeps to, whatever the first one shows."""

    guesses: tuple[str, str]
    games: int
    average: float
    #: Of the two together, and of the second alone.
    cost: float
    second_cost: float


@dataclass(frozen=True)
class Stretch(Totals):
    """Some games in a row."""

    last_day: date | None = None


@dataclass(frozen=True)
class Habits:
    totals: Totals
    turns: list[ByTurn]
    #: The costliest first. A guess that was good or better has no reason.
    reasons: list[ByReason]
    #: The most played first.
    openers: list[Opener]
    pairs: list[Pair]
    worst: list[Example]
    #: Oldest first.
    course: list[Stretch]

    @classmethod
    def of(cls, games: Sequence[Summary]) -> Self:
        """`games` come oldest first."""
        rows = [
            Example(g.game, g.title, row, m.guess, m.tiles, m.best, m.cost, m.reason, m.remark)
            for g in reversed(games)  # of two equal mistakes, the later is the better example
            for row, m in enumerate(g.moves, 1)
        ]
        reasons = [
            ByReason(*_tally(some), reason, TITLES[Reason(reason)])
            for reason, some in _grouped(rows, lambda row: row.reason).items()
            if reason
        ]
        turns = _grouped(rows, lambda row: row.row)
        openers = map(_opener, _grouped(games, lambda game: game.moves[0].guess).values())
        return cls(
            totals=Totals.of(games),
            turns=[ByTurn(*_tally(turns[turn]), turn) for turn in sorted(turns)],
            reasons=sorted(reasons, key=lambda each: -each.cost),
            openers=sorted(openers, key=lambda each: (-each.games, each.cost, each.guess)),
            pairs=_pairs(games),
            worst=_costliest(rows, WORST),
            course=_course(games),
        )


def _grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def _tally(rows: list[Example]) -> tuple[int, int, float, list[Example]]:
    games, cost = {row.game for row in rows}, math.fsum(row.cost for row in rows)
    return len(rows), len(games), cost, _costliest(rows, EXAMPLES)


def _costliest(rows: list[Example], count: int) -> list[Example]:
    worse = (row for row in rows if row.guess != row.best and (row.cost > 0 or row.reason))
    return sorted(worse, key=lambda row: -row.cost)[:count]


def _opener(games: list[Summary]) -> Opener:
    totals, cost = Totals.of(games), math.fsum(game.moves[0].cost for game in games)
    average, expected = totals.guesses / totals.games, (totals.par + cost) / totals.games
    return Opener(games[0].moves[0].guess, totals.games, average, expected, cost, totals.luck)


def _pairs(games: Sequence[Summary]) -> list[Pair]:
    longer = (game for game in games if len(game.moves) > 1)
    pairs = []
    for words, some in _grouped(longer, lambda g: (g.moves[0].guess, g.moves[1].guess)).items():
        if len({game.moves[0].tiles for game in some}) >= FEWEST_PATTERNS:
            first, second = (math.fsum(game.moves[row].cost for game in some) for row in (0, 1))
            average = sum(game.guesses for game in some) / len(some)
            pairs.append(Pair(words, len(some), average, first + second, second))
    return sorted(pairs, key=lambda pair: (-pair.games, pair.cost, pair.guesses))


def _course(games: Sequence[Summary]) -> list[Stretch]:
    """Stretches of nearly equal length, so that none stands out by being short."""
    count = min(len(games), STRETCHES)
    parts = (games[len(games) * i // count : len(games) * (i + 1) // count] for i in range(count))
    return [Stretch(**vars(Totals.of(part)), last_day=part[-1].day) for part in parts]
