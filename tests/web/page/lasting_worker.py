"""The site's real worker, started once for all of the page's tests, since that takes seconds.

Its storage is the test's own journal, and its date is the test's. `tests/web/site` has the real
storage and service worker, and a worker for each tab.
"""

import base64
import json
from contextlib import contextmanager, suppress
from datetime import date

from web.hosting import FOLDER

from clueful.rules import puzzles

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
START = """path => {
    const worker = new Worker(path, { type: "module" });
    const answered = (call) => new Promise((resolve, reject) => {
        Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject });
        worker.postMessage(call);
    });
    let last = Promise.resolve();
    window.ask = (call) => (last = last.then(() => call && answered(call)));
}"""
IN_A_TAB = """
window.Worker = class {
    postMessage = (call) => askWorker(call).then((data) => this.onmessage({ data }));
};
const controller = { postMessage: ({ stop }) => fetch("stop", { method: "POST", body: stop }) };
const serviceWorker = { controller, register: () => new Promise(() => {}) };
Object.defineProperty(navigator, "serviceWorker", {
    value: Object.assign(new EventTarget(), serviceWorker),
});
"""


class LastingWorker:
    def __init__(self, browser, host):
        self.host, self.path, self.is_serving, self.stops = host, None, False, []
        folder = f"{host.version}/worker"
        host.files |= {f"{folder}/storage.js": STORAGE, "blank.html": b"<title></title>"}
        host.routes = {
            f"{FOLDER}journal": self._storage,
            f"{FOLDER}stop": lambda ticket: self.stops.append(ticket) or b"",
            f"{FOLDER}{folder}/is-wanted": lambda _: b"no" if self.stops else b"yes",
        }
        self.page = browser.new_page()
        self.page.goto(f"{host.url}blank.html")
        self.page.evaluate(START, f"{folder}/worker.js")

    @contextmanager
    def serving(self, context, journal):
        self.path, self.is_serving = journal.path, True
        context.expose_function("askWorker", self._ask)
        context.add_init_script(IN_A_TAB)
        yield
        self.is_serving = False
        self.stops.append(b"")
        self.page.evaluate("ask()")

    def _ask(self, call):
        if not self.is_serving:
            return {"text": '{"status": 503, "reply": {}}'}
        self.stops.clear()
        return self.page.evaluate("call => ask(call)", call)

    def _storage(self, change):
        stamp, (known, newer) = "", json.loads(change or "[null, null]")
        with suppress(FileNotFoundError):
            stamp = base64.b64encode(self.path.read_bytes()).decode()
        if known == stamp:
            self.path.parent.mkdir(exist_ok=True)
            (draft := self.path.with_suffix(".new")).write_bytes(base64.b64decode(newer))
            draft.replace(self.path)
        ahead = (puzzles.date.today() - date.today()).days
        return json.dumps({"stamp": stamp, "ahead": ahead, "saved": known == stamp}).encode()
