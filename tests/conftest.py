import json
import os
import signal
import socket
import threading
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from clueful.app import games, moves
from clueful.app.setup import Setup
from clueful.cli.commands import app
from clueful.game.rules import Rules
from clueful.journal import Journal, Playing, Settings
from clueful.lexicon import catalogue
from clueful.rules import puzzles
from clueful.rules.clue import parse_clues

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A background job starts with Ctrl-C ignored, which the programs under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own journal, nor another test's."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CLUEFUL_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def deaf_port():
    """A port on loopback that is held, so that no program can listen on it."""
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield deaf.getsockname()[1]


@pytest.fixture(autouse=True)
def offline(deaf_port, monkeypatch):
    """No test reaches the real answer service, nor does any program that it starts."""
    monkeypatch.setenv("CLUEFUL_ANSWERS_URL", f"http://127.0.0.1:{deaf_port}")


@pytest.fixture
def days_pass(monkeypatch):
    """Move the date on, for this process."""
    ahead = [0]
    today = classmethod(lambda cls: date.today() + timedelta(ahead[0]))
    monkeypatch.setattr(puzzles, "date", type("Later", (date,), {"today": today}))

    def days_pass(days=1):
        ahead[0] += days

    return days_pass


@pytest.fixture(scope="session")
def outside():
    """The folder of data that the project may not hold: `peer/`, `history/` and `human/`."""
    folder = os.environ.get("CLUEFUL_TEST_DATA")
    if not folder:
        pytest.skip("CLUEFUL_TEST_DATA does not name a folder with peer/, history/ and human/")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def published(outside):
    """The lines of the reference solver's ranking of a list's openers, best first."""

    def published(name, hard):
        [file] = (outside / "peer").glob(f"{name}-{'hard' if hard else 'normal'}*.txt")
        return file.read_text().splitlines()

    return published


@pytest.fixture
def run():
    """Run a command in this process, check its exit status, and return Click's result."""

    def run(*arguments, input=None, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def ask(run):
    """Run a command with `--json`, and return its document."""
    return lambda *arguments, **how: json.loads(run(*arguments, "--json", **how).stdout)


@pytest.fixture
def some_answers(tmp_path):
    """A list file of 97 classic answers, on which every search is quick."""
    path = tmp_path / "some-answers.txt"
    path.write_text("\n".join(list(catalogue.load("classic").answers)[::24]))
    return path


@pytest.fixture
def journal(home):
    return Journal()


@pytest.fixture
def playing(journal):
    """Save a practice game with this secret and these guesses, and return it as saved."""

    def playing(secret, *guesses, **settings):
        game = Playing.start(journal, Settings(**{"source": "classic"} | settings), secret=secret)
        game.save()
        for guess in guesses:
            game.guess(guess)
        return game.saved

    return playing


@pytest.fixture
def assisting(journal):
    """Save an assisted game with these clues, and return it as saved."""

    def assisting(clues="", source="classic", puzzle=None, trusted=(), length=None, **rules):
        setup = Setup(source, length=length, rules=Rules(**rules), puzzle=puzzle)
        game = games.assist(journal, setup)
        moves.set_rows(game, parse_clues(clues), trusted)
        return game.saved

    return assisting


class AnswerService(BaseHTTPRequestHandler):
    """Every day's answer is CIGAR."""

    def do_GET(self):
        self.server.open.wait()
        day = date.fromisoformat(self.path.strip("/").removesuffix(".json"))
        self.server.asked.append(day)
        self.send_response(self.server.status)
        self.send_header("Retry-After", "50")
        self.end_headers()
        self.wfile.write(json.dumps({"solution": "cigar", "print_date": str(day)}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch, offline):
    """A stand-in for the answer service, on loopback. Clear `open` to hold up its replies."""
    with ThreadingHTTPServer(("127.0.0.1", 0), AnswerService) as server:
        server.asked, server.status, server.open = [], 200, threading.Event()
        server.url, server.handle_error = f"http://127.0.0.1:{server.server_port}", lambda *_: None
        monkeypatch.setenv("CLUEFUL_ANSWERS_URL", server.url)
        server.open.set()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.open.set()
        server.shutdown()


def pytest_collection_modifyitems(items):
    """Playwright keeps an event loop running in its thread, so the tests that use it come last."""
    items.sort(key=lambda item: "browser" in item.fixturenames)


@pytest.fixture(scope="session")
def browser():
    from browsers import chromium

    yield from chromium()
