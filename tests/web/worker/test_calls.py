"""The worker's Python, run here: it answers as the server does."""

import gc
import json
from itertools import repeat

import pytest

from clueful.app import past_answers
from clueful.rules.puzzles import today
from clueful.search.interface import Record
from clueful.web.worker import calls

ROWS = [{"guess": "salet", "tiles": "bbbbb"}]


def call(method, path, body=None, is_wanted=lambda: True):
    answered = json.loads(calls.answer(method, path, json.dumps(body) if body else "", is_wanted))
    return answered["status"], answered["reply"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "choices", None),
        ("GET", "games/1", None),
        ("GET", "games/-7", None),
        ("GET", "games?daily=false&skip=0&count=1", None),
        ("GET", "games?daily=false&skip=1", None),
        ("GET", "stats", None),
        ("GET", "backup", None),
        ("GET", "games/2/record", None),
        ("POST", "games/1/words", None),
        ("POST", "games/1/advice", {"patient": True, "rate": "crony"}),
        ("POST", "games/1/hint", {"step": 4}),
        ("POST", "games/1/warning", {"rate": "x" * 401}),
        ("POST", "games/1/preview", {"rows": ROWS, "revision": 1}),
        ("POST", "games/1/preview", {"rows": ROWS * 31, "revision": 1}),
        ("POST", "games/2/review", None),
        ("POST", "games", {"list": "words.txt"}),
        ("POST", "games", {"lsit": "nyt"}),
        ("POST", "imports/files", {"files": [{"name": "a", "data": "?"}]}),
        ("POST", "screenshots", {"width": 2, "height": 2, "pixels": "AAAA"}),
        ("POST", "screenshots", {"width": 9000, "height": 9000, "pixels": ""}),
    ],
)
def test_it_answers_as_the_server_does(api, assisting, playing, method, path, body):
    assisting("salet=bbbbb")
    playing("those", "salet", "those")
    served = api.request(method, path, json=body)
    expected = {key: value for key, value in served.json().items() if key != "detail"}
    assert call(method, path, body) == (served.status_code, expected)


def test_a_search_waits_its_turn_and_one_that_is_stopped_counts_no_hint(
    assisting, journal, monkeypatch
):
    game = assisting("salet=bbbbb")
    monkeypatch.setattr(calls, "ASK_SECONDS", -1)
    for is_wanted in None, lambda: False:
        assert call("POST", "games/1/hint", {"step": 3}, is_wanted) == (calls.PUT_OFF, 2)
    assert journal.game(game.id).hints == 0


def test_a_paste_past_the_limit_is_refused():
    assert call("POST", "imports", {"text": " " * 2_000_000})[0] == 413


def test_a_site_publishes_nothing_of_its_builders_own(journal, assisting):
    journal.save_answers({5: "cigar", today(): "rebut"})
    journal.add_words(["capon"])
    assisting("grout=ggggg", source="nyt", puzzle="700")
    assert past_answers.to_publish(journal) == {5: "cigar"}


def test_a_search_frees_its_memory_at_once_whether_it_ends_or_is_stopped(assisting, monkeypatch):
    """A browser never gives memory back, and the collector does not see how large an array is."""
    assisting("salet=bbbbb")
    monkeypatch.setattr(calls, "ASK_SECONDS", -1)

    def held():
        return sum(type(each) is Record for each in gc.get_objects())

    gc.collect()
    gc.disable()
    before = held()
    try:
        for wanted in repeat(True), iter([True] * 3 + [False]):
            call("POST", "games/1/advice", {"patient": True}, wanted.__next__)
            assert held() == before
    finally:
        gc.enable()
