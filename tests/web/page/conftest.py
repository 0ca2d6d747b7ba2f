"""The page in Chromium, over each carrier. Every test also checks its errors and its requests."""

import base64
import json
from contextlib import suppress
from datetime import date
from functools import partial

import browsers
import pytest
from web.hosting import FOLDER

from clueful.rules import puzzles

# The site's storage is the test's own journal, and its date is the test's. tests/web/site has the
# real storage and the real service worker.
STORAGE = b"""
const [now, ask] = [Date.now, (body) => fetch("../../journal", { method: "POST", body })];
export async function read() {
  const { stamp, ahead } = await (await ask("")).json();
  Date.now = () => now() + ahead * 86400e3;
  return { stamp, bytes: Uint8Array.fromBase64(stamp) };
}
export const replace = async ({ stamp }, bytes) =>
  (await (await ask(JSON.stringify([stamp, bytes.toBase64()]))).json()).saved && { bytes };
"""
SERVICE_WORKER = """
const postMessage = ({ stop }) => stop && fetch("stop", { method: "POST" });
const serviceWorker = { controller: { postMessage }, register: () => new Promise(() => {}) };
Object.defineProperty(navigator, "serviceWorker", {
  value: Object.assign(new EventTarget(), serviceWorker),
});
"""


@pytest.fixture(params=["http", "worker"])
def carrier(request):
    return request.param


@pytest.fixture
def page(browser, carrier, request):
    if carrier == "http":
        window = request.getfixturevalue("window")
        window.searches.ready.wait()
        key = {"name": "secret", "value": window.owner.secret}
        origins = [{"origin": window.url.rstrip("/"), "localStorage": [key]}]
        yield from browsers.watched(browser, window.url, storage_state={"origins": origins})
        return
    host, stops = request.getfixturevalue("host"), []
    host.files[f"{host.version}/worker/storage.js"] = STORAGE
    host.routes = {
        f"{FOLDER}journal": partial(storage, request.getfixturevalue("journal").path),
        f"{FOLDER}stop": lambda _: stops.append(b"no") or b"",
        f"{FOLDER}{host.version}/worker/is-wanted": lambda _: stops.pop() if stops else b"yes",
    }
    for page in browsers.watched(browser, host.url):
        page.context.add_init_script(SERVICE_WORKER)
        yield page


def storage(path, change):
    stamp = ""
    with suppress(FileNotFoundError):
        stamp = base64.b64encode(path.read_bytes()).decode()
    known, newer = json.loads(change or "[null, null]")
    if known == stamp:
        path.parent.mkdir(exist_ok=True)
        path.with_suffix(".new").write_bytes(base64.b64decode(newer))
        path.with_suffix(".new").replace(path)
    ahead = (puzzles.date.today() - date.today()).days
    return json.dumps({"stamp": stamp, "ahead": ahead, "saved": known == stamp}).encode()


@pytest.fixture
def audit(page, carrier):
    """A view is the same over either carrier, so once is enough."""
    return lambda: carrier == "http" and browsers.audit(page)
