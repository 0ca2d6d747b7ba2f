import json
import threading
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from clueful.web.http.server import Window, listen


class AnswerService(BaseHTTPRequestHandler):
    """Every day's answer is CIGAR."""

    def do_GET(self):
        self.server.open.wait()
        day = date.fromisoformat(self.path.strip("/").removesuffix(".json"))
        self.server.asked.append(day)
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(json.dumps({"solution": "cigar", "print_date": str(day)}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service():
    """A stand-in for the answer service, on loopback. Clear `open` to hold up its replies."""
    with ThreadingHTTPServer(("127.0.0.1", 0), AnswerService) as server:
        server.asked, server.status, server.open = [], 200, threading.Event()
        server.open.set()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.open.set()
        server.shutdown()


@pytest.fixture
def window(home, service):
    """The real server, on a free port. Its sync button reaches the stand-in alone."""
    window = Window(listen(0), f"http://127.0.0.1:{service.server_port}")
    serving = threading.Thread(target=window.open)
    serving.start()
    yield window
    window.should_exit = True
    serving.join()


@pytest.fixture
def api(window):
    # The time-out allows for a first compilation of the search.
    with httpx.Client(base_url=f"{window.url}api", trust_env=False, timeout=600) as client:
        yield client
