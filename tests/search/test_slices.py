"""A search on the caller's thread."""

import signal
import threading

import pytest

from clueful import Effort, Position, advise, bench, load_list, review, strategies
from clueful.coach.analysis import Analysis
from clueful.rules.clue import parse_clues
from clueful.search import thresholds
from clueful.search.layout import NODES


def position(name, clues="", **rules):
    return Position(load_list(name, puzzle=2000), **rules).after(*parse_clues(clues))


def nothing():
    pass


@pytest.fixture
def no_threads(monkeypatch):
    """Call it to make the start of a thread fail from then on, as it does in a browser."""
    return lambda: monkeypatch.delattr(threading.Thread, "start")


@pytest.mark.parametrize("nodes", [None, 15_000])
@pytest.mark.parametrize("hard", [False, True])
def test_results_and_nodes_are_those_of_one_thread(hard, nodes, no_threads):
    def search(**how):
        analysis = Analysis(position("nyt", "audio=ybbbb", hard=hard), Effort(None, nodes, **how))
        return analysis.best(analysis.budget), analysis.nodes

    expected, slices = search(threads=1), []
    assert expected[0][0].proven == (nodes is None)
    no_threads()
    assert search(between_slices=lambda: slices.append(1)) == expected
    assert len(slices) >= expected[1] // thresholds.SLICE_NODES - 1 > 1


def test_advice_a_review_and_a_bench_are_the_same_with_no_thread(no_threads, some_answers):
    def work(effort):
        return (
            advise(position("nyt", "crane=bbbbb"), effort, rate="moist"),
            review(position("classic"), ["crane", "moist", "hoist"], effort=effort),
            bench(position(some_answers), strategies.optimal(effort), effort=effort),
        )

    expected = work(Effort(None, 50_000))
    no_threads()
    assert work(Effort(None, 50_000, between_slices=nothing)) == expected


def endless(effort):
    """A search that would take hours."""
    return advise(position("nyt-all"), effort, rate="fuzzy").rated


def at_the_fiftieth(action):
    slices = iter(range(1, 1_000_000))
    return lambda: next(slices) == 50 and action()


def test_it_ends_at_its_deadline():
    assert not endless(Effort(0.05, between_slices=nothing)).proven


def test_it_is_cancelled_between_slices():
    effort = Effort(None, between_slices=at_the_fiftieth(lambda: effort.cancel.set()))
    assert not endless(effort).proven


@pytest.mark.parametrize(
    ("action", "error"),
    [
        (lambda: 1 / 0, ZeroDivisionError),
        (lambda: signal.raise_signal(signal.SIGINT), KeyboardInterrupt),
    ],
)
def test_an_error_or_ctrl_c_between_slices_reaches_the_caller(action, error):
    with pytest.raises(error):
        endless(Effort(None, between_slices=at_the_fiftieth(action)))


def test_one_long_scan_is_sliced_too():
    """The first scan of this list counts for many slices. No guess is tried until it ends."""
    counts = []

    def note():
        counts.append(analysis._search._pool.workers[0].counters[NODES])
        if len(counts) == 10:
            effort.cancel.set()

    effort = Effort(None, between_slices=note)
    analysis = Analysis(position("nyt-all"), effort)
    analysis.best(analysis.budget)
    assert counts[1] == counts[9] > 10 * thresholds.SLICE_NODES
