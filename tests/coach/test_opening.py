from concurrent.futures import ThreadPoolExecutor

import pytest

from clueful import Effort, History, Position, advise, load_list
from clueful.coach.opening import contenders
from clueful.coach.self_play import OPENER_DAYS, keeping_openers
from clueful.journal.answers.file import read_answers
from clueful.study.openers.ranking import rank
from clueful.text.files import File

EXACT = Effort(None)


def test_the_best_opener_is_valued_like_a_rated_one():
    start = Position(load_list(puzzle=1600))
    advice = advise(start, EXACT, rate="stare", alternatives=0)
    assert advice.best.proven and advice.rated.proven and not advice.proven
    assert (
        advice.guess != "stare" and advice.expected < advice.rated.expected < advice.expected + 0.1
    )


def test_it_is_the_one_that_a_ranking_puts_first_on_the_days_weights(outside):
    answers = read_answers([File.read(outside / "history" / "answers.csv")]).answers
    start = Position(load_list(history=History(answers), puzzle=1921))
    with ThreadPoolExecutor(2) as pool:
        first = rank(start, EXACT, pool, 2, top=1, words=["tarse", "sater", "salet"]).worths[0]
    advice = advise(start, EXACT, alternatives=1)
    assert first.guess != "tarse"
    assert (advice.guess, advice.expected) == (first.guess, first.expected)
    assert advice.best_familiar.familiar


@pytest.mark.parametrize("rules", [{"familiar": True}, {"only_candidates": True, "hard": True}])
@pytest.mark.parametrize("nodes", [1, 1_000_000])
def test_contenders_obey_the_rules_however_little_time_there_is(rules, nodes):
    start, effort = Position(load_list(puzzle=1900), **rules), Effort(None, nodes)
    words = contenders(start, effort, effort.budget())
    assert len(words) > 6 and all(map(start.is_advisable, words))


def test_over_many_days_an_opener_is_chosen_once_a_month():
    asked = []

    def strategy(position):
        asked.append(position.word_list.puzzle)
        return "crane"

    keeping = keeping_openers(strategy, History(), 1700)
    for day in 1701, 1700, 1700 + OPENER_DAYS + 5:
        assert keeping(Position(load_list(puzzle=day))) == "crane"
    assert asked == [1700, 1700 + OPENER_DAYS]
