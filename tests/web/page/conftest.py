"""The page in Chromium, over each carrier. Every test also checks its errors and its requests."""

import browsers
import pytest
from web.hosting import Host
from web.page.lasting_worker import LastingWorker


@pytest.fixture(params=["http", "worker"])
def carrier(request):
    return request.param


@pytest.fixture(scope="session")
def worker(browser, built):
    with Host(built) as host:
        yield LastingWorker(browser, host)


@pytest.fixture
def page(browser, carrier, journal, request):
    if carrier == "http":
        window = request.getfixturevalue("window")
        window.searches.ready.wait()
        key = {"name": "secret", "value": window.owner.secret}
        state = {"origins": [{"origin": window.url.rstrip("/"), "localStorage": [key]}]}
        with browsers.watched(browser, window.url, storage_state=state) as page:
            yield page
    else:
        worker = request.getfixturevalue("worker")
        with (
            browsers.watched(browser, worker.host.url) as page,
            worker.serving(page.context, journal),
        ):
            yield page


@pytest.fixture
def audit(page, carrier):
    """A view is the same over either carrier, so once is enough."""
    return lambda: carrier == "http" and browsers.audit(page)
