"""The likeliest reading of each row, given that all of them fit one answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clueful.rules.clue import Clue
from clueful.screenshot.readings import Reading, accepted

_RIVAL = 1.0  # a whole board that costs less than this more leaves a doubt
_STRAINED = 2.0  # and so does a row that costs this much

Place = tuple[int, int]


class _Options(NamedTuple):
    #: For each answer, and each row, the readings that fit it, the best first.
    fitting: dict[str, list[list[Reading]]]
    #: The rows that fit no answer of the others. They keep their best reading.
    misfits: set[int]


def likeliest(rows: Sequence[list[Reading]]) -> tuple[list[Clue], list[Place]]:
    """The clues, and the tiles that are in doubt."""
    options = _options(rows)
    best = min(options.fitting.values(), key=lambda board: sum(row[0].rank for row in board))
    chosen = [row[0] for row in best]
    doubts = set(_rivalled(chosen, options))
    for row, reading in enumerate(chosen):
        is_listed = reading.clue.guess in accepted()
        if row in options.misfits or not is_listed or reading.cost > _STRAINED:
            plainest = min(rows[row], key=lambda each: each.cost)
            places = _differences(plainest.clue, reading.clue) or range(len(reading.clue.guess))
            doubts |= {(row, place) for place in places}
    return [each.clue for each in chosen], sorted(doubts)


def _options(rows: Sequence[list[Reading]]) -> _Options:
    answers = sorted(accepted().union(reading.clue.guess for reading in rows[-1]))
    by_row: dict[int, dict[str, list[Reading]]] = {}
    # The last row leaves the fewest answers. The plainest rows come next, as the most trusted.
    for row in sorted(range(len(rows)), key=lambda row: (row < len(rows) - 1, len(rows[row]))):
        fits: dict[str, list[Reading]] = {}
        for reading in rows[row]:
            for answer in _fitting(reading.clue, answers):
                fits.setdefault(answer, []).append(reading)
        if fits:
            answers, by_row[row] = sorted(fits), fits
    fitting = {
        answer: [by_row[n][answer] if n in by_row else row[:1] for n, row in enumerate(rows)]
        for answer in answers
    }
    return _Options(fitting, set(range(len(rows))) - by_row.keys())


def _rivalled(chosen: list[Reading], options: _Options) -> Iterator[Place]:
    """The tiles that differ on any board which looks nearly as likely."""
    allowance = sum(each.cost for each in chosen) + _RIVAL
    for board in options.fitting.values():
        cheapest = [min(each.cost for each in row) for row in board]
        spare = allowance - sum(cheapest)
        for row, rivals in enumerate(board):
            for rival in rivals:
                if rival is not chosen[row] and rival.cost - cheapest[row] < spare:
                    yield from ((row, p) for p in _differences(rival.clue, chosen[row].clue))


def _fitting(clue: Clue, answers: list[str]) -> list[str]:
    return [clue.guess] * (clue.guess in answers) if clue.tiles.won else clue.filter(answers)


def _differences(one: Clue, other: Clue) -> list[int]:
    pairs = zip(zip(*one, strict=True), zip(*other, strict=True), strict=True)
    return [place for place, (a, b) in enumerate(pairs) if a != b]
