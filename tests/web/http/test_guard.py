import os

import httpx
import pytest

from clueful import limits
from clueful.web.http.owner import Owner

PATHS = ["/", "/js/main.js", "/api/stats", "/api/openapi.json", "/nowhere"]


@pytest.fixture
def site(window, owners):
    with httpx.Client(base_url=window.url, headers=owners, trust_env=False) as client:
        yield client


def has_policy(reply):
    policy = reply.headers["Content-Security-Policy"]
    return "default-src 'self'" in policy and "frame-ancestors 'none'" in policy


def test_it_listens_on_loopback_only(window):
    assert window.listener.getsockname()[0] == "127.0.0.1"


def test_its_own_names_are_served(site):
    for name in ("127.0.0.1", "localhost"):
        host = f"{name}:{site.base_url.port}"
        replies = [site.get(p, headers={"Host": host, "Origin": f"http://{host}"}) for p in PATHS]
        assert [reply.status_code for reply in replies] == [200, 200, 200, 200, 404]
        assert all(map(has_policy, replies))


def test_a_foreign_host_is_refused_on_every_path(site):
    for host in ("other.example", "127.0.0.1.other.example", "localhost@other.example", ""):
        for path in PATHS:
            reply = site.get(path, headers={"Host": host})
            assert (reply.status_code, has_policy(reply)) == (400, True), (host, path)


def test_a_foreign_origin_is_refused_on_every_path(site):
    port = site.base_url.port
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{port + 1}", ""):
        for path in PATHS:
            reply = site.get(path, headers={"Origin": origin})
            assert (reply.status_code, has_policy(reply)) == (403, True), (origin, path)


def test_a_refused_request_does_nothing(site, journal):
    reply = site.post("/api/games", json={}, headers={"Origin": "http://other.example"})
    assert reply.status_code == 403
    assert not journal.path.exists()


def test_another_site_may_link_to_the_page_and_no_more(site):
    replies = [site.get(path, headers={"Sec-Fetch-Site": "cross-site"}) for path in PATHS]
    assert [reply.status_code for reply in replies] == [200, 403, 403, 403, 403]


def test_a_request_is_limited_in_size_whether_or_not_it_declares_it(site):
    def send(size, *, chunked):
        body = b'{"text": "' + b" " * (size - 12) + b'"}'
        content = iter([body]) if chunked else body
        return site.post(
            "/api/imports", content=content, headers={"Content-Type": "application/json"}
        )

    for chunked in (False, True):
        assert send(limits.MAX_REQUEST_BYTES, chunked=chunked).status_code == 200
        refused = send(limits.MAX_REQUEST_BYTES + 1, chunked=chunked)
        assert (refused.status_code, has_policy(refused)) == (413, True)


def test_no_path_is_taken_from_a_request(site, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("crane\nmoist\n")
    for route, body in [("games", {}), ("reviews", {"guesses": "crane"})]:
        reply = site.post(f"/api/{route}", json=body | {"list": str(words)})
        assert reply.status_code == 422
        assert "the lists are nyt," in reply.json()["detail"]
    assert site.post("/api/games", json={"guesses": str(words)}).status_code == 422
    assert site.post("/api/games", json={}, params={"path": str(tmp_path / "other")}).is_success
    assert not (tmp_path / "other").exists()
    assert site.get("/%2e%2e/__init__.py").status_code == 404


def test_a_damaged_journal_is_named_and_left_alone(site, journal):
    journal.path.write_text("not a database" * 20)
    reply = site.post("/api/games", json={})
    assert (reply.status_code, has_policy(reply)) == (500, True)
    assert str(journal.path) in reply.json()["error"]
    assert journal.path.read_text() == "not a database" * 20


def test_every_route_needs_the_owners_secret(window, api, journal):
    paths = api.get("openapi.json").json()["paths"]
    routes = [(m, path.replace("{id}", "1")) for path in paths for m in paths[path]]
    with httpx.Client(base_url=window.url, trust_env=False) as stranger:
        assert stranger.get("/").is_success and stranger.get("/js/main.js").is_success
        assert window.owner.secret not in stranger.get("/").text
        for headers in {}, {"Authorization": "Bearer"}, {"Authorization": b"Bearer \xe9"}:
            for method, path in [*routes, ("get", "/api/openapi.json"), ("get", "/%61pi/stats")]:
                reply = stranger.request(method, path, headers=headers, json={})
                assert (reply.status_code, has_policy(reply)) == (401, True), path
    assert len(routes) > 20 and not journal.path.exists()


def test_a_ticket_gets_the_secret_once(window):
    url = window.url_for_once()
    first, second = (httpx.get(url, trust_env=False) for _ in range(2))
    assert first.headers["Location"] == f"/?key={window.owner.secret}"
    assert "Location" not in second.headers


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_the_secret_lasts_while_only_its_owner_can_read_it(tmp_path, journal, home):
    secret = Owner(tmp_path).secret
    assert Owner(tmp_path).secret == secret
    (tmp_path / "window-secret").chmod(0o644)
    assert Owner(tmp_path).secret != secret
    home.mkdir(mode=0o755)
    journal.add_words(["capon"])
    assert [path.stat().st_mode & 0o77 for path in (tmp_path / "window-secret", journal.path)] == [
        0,
        0,
    ]
