from concurrent.futures import CancelledError

import pytest

from clueful import Effort, History, Position, backtest, bench, best_tree, load_list, strategies
from clueful.coach.self_play import opening_with, play_out
from clueful.errors import BadInput
from clueful.study.trees.building import tree_of


def test_the_bench_agrees_with_playing_each_game(some_answers):
    start, reports = Position(load_list(some_answers), hard=True), []
    card = bench(start, strategies.letters, lambda *report: reports.append(report))
    assert {result.answer: result.guesses for result in card.results} == {
        word: len(play_out(start, word, strategies.letters).clues) for word in start.candidates
    }
    assert reports == [(done, 97) for done in range(98)]


def test_a_cancelled_bench_asks_for_no_more_guesses(some_answers):
    effort, asked = Effort(), []

    def cancel_at_the_third(position):
        asked.append(position)
        if len(asked) == 3:
            effort.cancel.set()
        return position.candidates[0]

    with pytest.raises(CancelledError):
        bench(Position(load_list(some_answers)), cancel_at_the_third, effort=effort)
    assert len(asked) == 3
    assert effort.cancel.is_set()


def test_an_effort_can_be_used_again_after_a_bench_that_failed(some_answers):
    start, effort = Position(load_list(some_answers)), Effort(None)
    with pytest.raises(BadInput, match="refused"):
        bench(start, lambda here: "?" if here.clues else here.candidates[0], effort=effort)
    assert best_tree(start, effort)[1]


def test_changing_the_answers_from_a_puzzle_on_changes_no_advice_for_it():
    start, earlier = Position(load_list()), {1697: "guano", 1698: "cigar", 1699: "snafu"}
    optimal = opening_with(start, ["tarse"], strategies.optimal())

    def advice(answers):
        """The day's weights, and the whole strategy after one row."""
        seen = []

        def spy(position):
            if len(position.clues) == 1:
                seen.append((position.word_list.answers, tree_of(position, optimal)))
            return optimal(position)

        backtest(start, spy, answers={1700: answers[1700]}, history=History(answers))
        return seen

    # TARSE gives the same tiles to each of these days' answers.
    first = advice(earlier | {1700: "hoist", 1701: "capon"})
    assert first == advice(earlier | {1700: "ghost", 1701: "loris", 1702: "moist"})
    assert first != advice(earlier | {1699: "roses", 1700: "hoist"})


def test_a_real_answer_that_the_list_lacks_is_still_found(some_answers):
    start = Position(load_list(some_answers))
    card = backtest(start, strategies.first, answers={1: "guano"}, history=History())
    assert card.games == 1
    assert card.total > 1
