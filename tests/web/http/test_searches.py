"""The runner of searches, given searches that last until they are cancelled."""

import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import cycle, islice
from queue import Queue

import psutil
import pytest

from clueful.app import hints as app_hints
from clueful.web.http import searches
from clueful.web.routes import hints

PATIENCE = 600


@pytest.fixture
def efforts(monkeypatch):
    """The `Effort` of each search as it begins. None ends until it is cancelled."""
    begun, advise = Queue(), app_hints.advise

    def endless(position, effort, **options):
        begun.put(effort)
        effort.cancel.wait(PATIENCE)
        return advise(position, effort, **options)

    monkeypatch.setattr(app_hints, "advise", endless)
    return begun


@pytest.fixture
def ask(window, assisting, owners):
    """Ask for advice without reading the reply, and return the open connection."""
    id, connections = assisting("salet=bbbbb").id, []

    def ask():
        connections.append(connection := HTTPConnection(*window.listener.getsockname()))
        headers = {"Content-Type": "application/json"} | owners
        connection.request("POST", f"/api/games/{id}/advice", '{"patient": true}', headers)
        return connection

    yield ask
    for connection in connections:
        connection.close()


def test_a_search_is_bounded_and_is_cancelled_when_its_client_leaves(ask, efforts, api):
    connection = ask()
    effort = efforts.get(timeout=PATIENCE)
    assert effort.seconds == hints.PATIENT_SECONDS
    assert api.get("stats").is_success
    assert not effort.cancel.is_set()
    connection.close()
    assert effort.cancel.wait(PATIENCE)


def test_searches_take_turns_and_hold_up_no_move(ask, efforts, api, playing):
    first = ask()
    efforts.get(timeout=PATIENCE)
    for _ in range(searches.AT_ONCE):
        ask()
    for _ in range(searches.AT_ONCE - 1):
        efforts.get(timeout=PATIENCE)
    game = playing("those")
    move = {"word": "those", "revision": game.revision}
    assert api.post(f"games/{game.id}/guesses", json=move).json()["won"]
    assert api.post(f"games/{playing('those').id}/hint", json={"step": 2}).is_success
    assert efforts.empty()
    first.close()
    assert not efforts.get(timeout=PATIENCE).cancel.is_set()


def test_stopping_the_server_ends_its_searches(ask, efforts, window):
    connection = ask()
    effort = efforts.get(timeout=PATIENCE)
    window.should_exit = True
    assert connection.getresponse().status == 503
    assert effort.cancel.wait(PATIENCE)


def test_moves_are_made_while_the_search_compiles(monkeypatch, request, playing):
    compiled = threading.Event()
    monkeypatch.setattr(searches, "warm_up", lambda: compiled.wait(PATIENCE))
    api, game = request.getfixturevalue("api"), playing("those", "crane", "geese")
    with ThreadPoolExecutor() as pool:
        hint = pool.submit(api.post, f"games/{game.id}/hint", json={"step": 3})
        words = api.post(f"games/{game.id}/words").json()["words"]
        waited = not hint.done() and api.get("search").json() == {"ready": False}
        compiled.set()
    assert waited
    assert "those" in [each["word"] for each in words]
    assert hint.result().json()["hint"].startswith("A good guess is")


def test_memory_stays_flat_over_a_thousand_hints(api, assisting):
    clues = ["salet=bbgbg", "crane=bgbbg", "moist=bgbgg", "build=bbggb", "least=bbbbb crony=bbygb"]
    ids = [assisting(each, hard=True).id for each in clues]

    def memory_after(count):
        for id in islice(cycle(ids), count):
            assert api.post(f"games/{id}/advice", json={"patient": True}).json()["proven"]
        return psutil.Process().memory_info().rss

    settled = memory_after(50)
    assert memory_after(1000) - settled < 20_000_000
