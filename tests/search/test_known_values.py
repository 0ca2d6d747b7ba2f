"""Values that other solvers have computed."""

import json
import random
from pathlib import Path

import pytest

from clueful.coach.advisor import advise
from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.rules.clue import parse_clues
from clueful.search.values import LOST

DATA = Path(__file__).parent.parent / "data"


def cases(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def rate(name, opener, *, hard=False, turns=6, threads=1):
    analysis = Analysis(
        Position(catalogue.load(name), hard=hard, turns=turns), Effort(None, threads=threads)
    )
    evaluation = analysis.rate(opener, analysis.budget)
    assert evaluation.proven
    return evaluation


@pytest.mark.parametrize("case", cases("positions.jsonl"), ids=lambda case: str(case["clues"]))
def test_positions(case):
    position = Position(catalogue.load(case["list"]), hard=case["hard"]).after(
        *parse_clues(case["clues"])
    )
    advice = advise(position, Effort(None), alternatives=0)
    assert advice.proven
    assert advice.candidates == case["candidates"]
    if case["total"] is None:
        assert advice.loss > 0
    else:
        assert (advice.loss, advice.expected) == (0, case["total"] / case["candidates"])


@pytest.mark.parametrize("case", cases("weighted.jsonl"), ids=lambda case: str(case["total"]))
def test_weighted_games(case):
    word_list = catalogue.load(case["answers"], guesses=case["guesses"] or None)
    advice = advise(Position(word_list, hard=case["hard"], turns=case["turns"]))
    weight = sum(case["answers"].values())
    assert advice.proven
    assert (advice.loss, advice.expected) == (case["lost"] / weight, case["total"] / weight)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    ("name", "opener", "hard", "turns", "total"),
    [
        ("classic", "salet", False, 6, 7920),
        ("classic", "salet", True, 6, 8122),
        ("classic", "palet", True, 5, 8206),
        ("nyt-2023", "tarse", False, 6, 11219),
        ("nyt-2023", "tarse", True, 6, 11627),
    ],
)
def test_famous_openers(name, opener, hard, turns, total, threads):
    evaluation = rate(name, opener, hard=hard, turns=turns, threads=threads)
    assert (evaluation.lost, evaluation.guesses) == (0, total)


@pytest.mark.parametrize("opener", ["slate", "crane"])
def test_openers_that_cannot_guarantee_a_win(opener):
    assert rate("nyt-2023", opener, hard=True).lost > 0


def check_totals(name, hard, lines):
    analysis = Analysis(Position(catalogue.load(name), hard=hard), Effort(None))
    for word, *figures in map(str.split, lines):
        if "Infinity" in figures:
            assert analysis.rate_under(word, LOST, analysis.budget) is None
        else:
            evaluation = analysis.rate(word, analysis.budget)
            assert (word, evaluation.lost, evaluation.guesses) == (word, 0, int(figures[-1]))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(("name", "sample"), [("classic", 30), ("nyt-2023", 8)])
def test_good_openers_against_the_reference_solver(published, name, sample, hard):
    check_totals(name, hard, random.Random(0).sample(published(name, hard)[:100], sample))


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_any_openers_against_the_reference_solver(published, hard):
    check_totals("nyt-2023", hard, random.Random(0).sample(published("nyt-2023", hard), 30))
