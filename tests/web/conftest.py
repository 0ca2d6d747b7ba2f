import os
import threading
from pathlib import Path

import httpx
import pytest
from browsers import lacking
from web.hosting import Host

from clueful.web.http.server import Window, listen


class Program:
    """The real server, on a free port. It can be stopped, and started there again."""

    def __init__(self, answers_url):
        self.answers_url, self.port = answers_url, 0
        self.start()

    def start(self):
        listener = listen(self.port)
        self.port, self.window = listener.getsockname()[1], Window(listener, self.answers_url)
        self.serving = threading.Thread(target=self.window.open)
        self.serving.start()

    def stop(self):
        self.window.should_exit = True
        self.serving.join()


@pytest.fixture
def program(home, service):
    program = Program(service.url)
    yield program
    program.stop()


@pytest.fixture
def window(program):
    return program.window


@pytest.fixture
def owners(window):
    return {"Authorization": f"Bearer {window.owner.secret}"}


@pytest.fixture
def api(window, owners):
    # The time-out allows for a first compilation of the search.
    with httpx.Client(
        base_url=f"{window.url}api", headers=owners, trust_env=False, timeout=600
    ) as client:
        yield client


@pytest.fixture(scope="session")
def built():
    """The folder that `scripts/build_site.py` wrote."""
    return Path(os.environ.get("CLUEFUL_TEST_SITE") or lacking("site in CLUEFUL_TEST_SITE"))


@pytest.fixture
def host(built):
    with Host(built) as host:
        yield host
