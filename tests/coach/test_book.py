import json
import subprocess
import sys

import pytest

from clueful.coach import book
from clueful.coach.advisor import advise
from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.coach.self_play import optimal
from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.lexicon.named_lists import DEFAULT, NAMED
from clueful.rules.clue import Clue
from clueful.study.trees.building import tree_of
from clueful.study.trees.writing import route

PAGES = [
    (name, length, hard)
    for name in NAMED
    if name != DEFAULT
    for length in NAMED[name].lengths
    for hard in (False, True)
]


def start_of(name, length=5, hard=False):
    return Position(catalogue.load(name, length=length, puzzle=2022), hard=hard)


def play(start, line):
    """Play a line by the game's own rules, and give the weight lost and the weighted guesses."""
    guess, branches = line if isinstance(line, list) else (line, {})
    assert start.is_advisable(start.accept(guess))
    lost, total = 0, sum(start.weights.values())
    for after in start.outcomes(guess):
        if not after.won and not after.turns_left:
            lost, total = (x + sum(after.weights.values()) for x in (lost, total))
        elif not after.won:
            first = next(filter(after.is_advisable, after.candidates))
            more_lost, more = play(after, branches.get(after.clues[-1].tiles, first))
            lost, total = lost + more_lost, total + more
    return lost, total


@pytest.mark.parametrize(("name", "length", "hard"), PAGES)
def test_every_figure_is_that_of_a_legal_strategy(name, length, hard):
    start = start_of(name, length, hard)
    entries = json.loads(book.path_for(start.word_list, hard).read_text())["openings"]
    evaluations = {evaluation.guess: evaluation for evaluation in book.openings(start).evaluations}
    assert len(evaluations) == len(entries) > 1
    assert evaluations.keys() & start.weights.keys()
    assert not evaluations.keys() & start.word_list.avoided
    whole = sum(start.weights.values())
    for entry in entries:
        lost, total = play(start, entry["line"])
        evaluation = evaluations[entry["worth"][0]]
        assert (evaluation.loss, evaluation.expected) == pytest.approx(
            (lost / whole, total / whole)
        )


@pytest.mark.parametrize(("name", "length", "hard"), PAGES)
def test_a_proven_opening_is_what_the_search_gives(name, length, hard):
    start = start_of(name, length, hard)
    openings = book.openings(start)
    assert openings.evaluations[0].proven or not openings.proven
    for evaluation in openings.evaluations:
        if evaluation.proven:
            analysis = Analysis(start, Effort(None))
            assert analysis.rate(evaluation.guess, analysis.budget) == evaluation


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", ["classic", "nyt-2023"])
def test_the_first_guesses_are_the_published_optima(published, name, hard):
    word, *_, total = published(name, hard)[0].split()
    start = start_of(name, hard=hard)
    openings = book.openings(start)
    assert openings.proven
    assert openings.evaluations[0] == Evaluation(word, 0, int(total), len(start.weights), True)


def test_every_word_of_classic_all_is_won_however_little_time_there_is():
    start = start_of("classic-all")
    assert book.openings(start).evaluations[0].guesses <= 52_896 * 1.01
    tree = tree_of(start, optimal(Effort(None, 300)))
    lengths = [len(route(tree, word)) for word in start.candidates]
    assert max(lengths) == 6
    assert sum(lengths) <= 52_896 * 1.01


def test_a_rated_opener_is_searched_and_never_read_from_the_book(monkeypatch):
    wrong = book.Openings([Evaluation("salet", 0, 7000, 2315, True)], True)
    monkeypatch.setattr(book, "openings", lambda _: wrong)
    assert advise(start_of("classic"), Effort(None), rate="salet").rated.expected == 7920 / 2315


def test_other_games_have_no_book():
    words = catalogue.load("classic")
    assert book.openings(Position(words, turns=5)) is None
    assert book.openings(Position(words, only_candidates=True)) is None
    assert book.openings(Position(words, familiar=True)) is None
    assert book.openings(Position(words, loss_price=30)) is None
    assert book.continuation(Position(words).after(Clue.of("fuzzy", "bbbbb"))) is None


def test_the_first_hint_needs_no_search():
    code = "import clueful, sys; clueful.Helper('classic').hint(); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
