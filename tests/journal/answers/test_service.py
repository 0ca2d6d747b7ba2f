import json
import socket
import ssl
import sys
import threading
import time
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import trustme

from clueful.errors import BadInput, SyncFailed
from clueful.journal import Journal
from clueful.journal.answers import service as answer_service
from clueful.journal.answers.service import sync
from clueful.lexicon import history
from clueful.rules.puzzles import date_of, number_on

TODAY = 24


def good(number, **changes):
    reply = {"id": 999, "solution": "GROUT", "print_date": str(date_of(number))}
    return 200, json.dumps(reply | changes).encode(), {}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        number = number_on(date.fromisoformat(self.path.removeprefix("/v2/")[:-5]))
        self.server.asked.append(number)
        status, body, headers = self.server.reply(number)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(history, "today", lambda: TODAY)
    monkeypatch.setattr(answer_service, "PAUSES", (0.001, 0.002, 0.004))


@pytest.fixture
def service():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.reply, server.handle_error = [], good, lambda *_: None
        server.url = f"http://127.0.0.1:{server.server_port}/v2/"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def known():
    return sorted(Journal().history().answers)


def test_the_missing_days_before_today_are_fetched_newest_first(service, monkeypatch):
    monkeypatch.setattr(answer_service, "AT_A_TIME", 1)
    Journal().save_answers({20: "trout"})
    steps = []
    assert sync(Journal(), service.url, lambda *step: steps.append(step)).fetched == TODAY - 1
    assert service.asked == [n for n in reversed(range(TODAY)) if n != 20]
    assert Journal().history().answers == dict.fromkeys(range(TODAY), "grout") | {20: "trout"}
    assert steps == [(done, TODAY - 1) for done in range(1, TODAY)]
    assert str(sync(Journal(), service.url)) == "The history is up to date."
    assert len(service.asked) == TODAY - 1


def test_the_real_replies(service, outside, run, monkeypatch):
    monkeypatch.setattr(history, "today", lambda: 507)
    Journal().save_answers(dict.fromkeys(range(3, 500), "grout"))
    folder = outside / "history" / "api"

    def reply(number):
        if service.asked.count(number) == 1:
            return 504, (folder / "timeout.txt").read_bytes(), {}
        if (file := folder / f"{date_of(number)}.json").exists():
            return 200, file.read_bytes(), {}
        return 404, (folder / "404.json").read_bytes(), {}

    service.reply = reply
    output = run("history", "sync", "--url", service.url).stdout
    assert output == "Fetched 2 answers. The service has none for 8 days.\n"
    answers = Journal().history().answers
    assert (answers[0], answers[505]) == ("cigar", "stale")


@pytest.mark.parametrize(
    "bad",
    [
        good(8),
        good(7, days_since_launch=8),
        good(7, solution="gr\x1bout"),
        good(7, solution="grouts"),
        good(7, solution=None),
        (200, b"upstream request timeout", {}),
        (200, b"[]", {}),
        (200, b"[" * 1_000_000, {}),
        (200, b"\xff\xfe\xfd", {}),
        (200, b"not gzip", {"Content-Encoding": "gzip"}),
        (302, b"", {"Location": f"/v2/{date_of(TODAY)}.json"}),
        (500, b"", {}),
    ],
    ids=range(12),
)
def test_a_bad_reply_is_reported_and_the_rest_kept(service, run, bad):
    service.reply = lambda number: bad if number == 7 else good(number)
    assert f"{date_of(7)}: " in run("history", "sync", "--url", service.url, status=1).stderr
    assert known() == [n for n in range(TODAY) if n != 7] and max(service.asked) < TODAY


def test_it_pauses_for_as_long_as_it_is_asked_to(service, monkeypatch):
    monkeypatch.setattr(answer_service, "AT_A_TIME", 1)
    times = []

    def reply(number):
        times.append(time.monotonic())
        return good(number) if len(times) > 1 else (429, b"", {"Retry-After": "1"})

    service.reply = reply
    assert sync(Journal(), service.url).fetched == TODAY
    assert times[1] - times[0] >= 0.99


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((503, b"", {}), "keeps failing: the reply is HTTP 503"),
        ((403, b"", {}), "keeps failing: the reply is HTTP 403"),
        ((429, b"", {"Retry-After": "3600"}), "pause of 3,600 seconds"),
        ((429, b"", {"Retry-After": "Fri, 01 Jan 2300 00:00:00 GMT"}), "asks for a pause"),
    ],
)
def test_it_gives_up_on_a_failing_service_and_keeps_what_it_got(service, monkeypatch, reply, cause):
    monkeypatch.setattr(answer_service, "AT_A_TIME", 1)
    service.reply = lambda number: good(number) if number >= 20 else reply
    with pytest.raises(SyncFailed, match=f"{cause}.*Kept 4 answers"):
        sync(Journal(), service.url)
    assert known() == [20, 21, 22, 23] and min(service.asked) > 10


def test_a_service_that_never_replies_times_out(monkeypatch):
    monkeypatch.setattr(answer_service, "REPLY_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(SyncFailed, match="in time"):
        sync(Journal(), f"http://127.0.0.1:{mute.getsockname()[1]}")


def test_no_network_is_a_clear_failure(run, home, deaf_port):
    url = f"http://127.0.0.1:{deaf_port}"
    assert "cannot be reached" in run("history", "sync", "--url", url, status=1).stderr
    assert not home.exists()


def test_a_stopped_sync_keeps_what_it_got_and_the_next_goes_on(service):
    cancel = threading.Event()
    first = sync(Journal(), service.url, lambda done, _: done < 5 or cancel.set(), cancel.is_set)
    assert 5 <= first.fetched == len(known()) < TODAY
    sync(Journal(), service.url)
    assert known() == list(range(TODAY)) and len(service.asked) <= TODAY + answer_service.AT_A_TIME


@pytest.mark.parametrize(
    "url", ["", "answers", "file:///answers", "http://", "http://[", "http://:x"]
)
def test_a_bad_address_is_refused(url):
    with pytest.raises(BadInput, match="is not an address"):
        answer_service.service_address(url)


def test_a_pause_is_told_and_a_cancel_ends_it(service):
    service.reply = lambda number: (429, b"", {"Retry-After": "50"})
    waits = []
    synced = sync(Journal(), service.url, is_cancelled=lambda: bool(waits), on_wait=waits.append)
    assert (set(waits), str(synced)) == ({50}, "Stopped after 0 answers.")
    assert len(service.asked) <= answer_service.AT_A_TIME


def test_the_terminal_says_once_that_it_waits(service, run):
    busy = 429, b"", {"Retry-After": "2"}
    service.reply = lambda n: busy if n >= TODAY - 2 and service.asked.count(n) == 1 else good(n)
    assert run("history", "sync", "--url", service.url).stderr.count("waiting 2 seconds") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's store is no file")
def test_a_certificate_is_checked_against_the_systems(monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "system.pem")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(
            server.socket, server_side=True, do_handshake_on_connect=False
        )
        server.asked, server.reply, server.handle_error = [], good, lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            url = f"https://127.0.0.1:{server.server_port}/v2"
            with pytest.raises(SyncFailed, match="certificate"):
                sync(Journal(), url)
            # On loopback httpx ignores this variable, so only OpenSSL's own store can heed it.
            monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
            assert sync(Journal(), url).fetched == TODAY
        finally:
            server.shutdown()
