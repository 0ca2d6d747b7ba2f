import os
import re
import signal
import subprocess
import sys
import threading
import webbrowser

import httpx
import pytest

from clueful.cli import serve
from clueful.web.http.server import Window, listen


@pytest.fixture
def busy_port():
    with listen(0) as other:
        yield other.getsockname()[1]


@pytest.fixture
def not_serving(monkeypatch):
    monkeypatch.setattr(Window, "open", lambda window: window.listener.close())


def test_a_busy_port_that_was_asked_for_is_an_error(run, busy_port):
    result = run("serve", "--port", busy_port, "--no-browser", status=2)
    assert f"port {busy_port}: another program is using it" in result.stderr


def test_a_busy_default_port_gives_way_to_the_next(run, busy_port, monkeypatch, not_serving):
    monkeypatch.setattr(serve, "DEFAULT_PORT", busy_port)
    port = re.search(r"http://127\.0\.0\.1:(\d+)/", run("serve", "--no-browser").stdout)[1]
    assert int(port) > busy_port


def test_it_opens_the_browser_at_its_address(run, monkeypatch, not_serving):
    opened, done = [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), done.set()))
    output = run("serve", "--port", 0).stdout
    assert done.wait(60)
    address, secret = re.search(r"(http\S+)\?key=(\S+)", output).groups()
    assert opened[0].startswith(f"{address}?ticket=") and secret not in opened[0]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_it_serves_the_page_until_ctrl_c():
    command = [sys.executable, "-m", "clueful", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            assert "<title>clueful</title>" in httpx.get(url, trust_env=False, timeout=60).text
            server.send_signal(signal.SIGINT)
            _, errors = server.communicate(timeout=60)
        finally:
            server.kill()
    assert server.returncode == 0
    assert "Traceback" not in errors
