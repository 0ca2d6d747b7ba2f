"""The site in Chromium, beside bare Pyodide and the native build.

    python benchmarks/phone.py SITE PYODIDE [start_up] [proofs] [memory]

SITE is what `scripts/build_site.py` wrote, and PYODIDE is npm's package as it comes.
"""

import json
import shutil
import statistics
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle, islice
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from clueful.lexicon.installed import words_in
from clueful.rules.clue import Clue

ROUNDS, HINTS = 7, 200
PROOFS = [("classic", "salet", False), ("nyt-2023", "tarse", False), ("nyt-2023", "tarse", True)]
#: The same text runs in both.
PROOF = """
import json, time
from clueful import Effort, Position, load_list
from clueful.coach.analysis import Analysis

def prove(name, word, hard):
    start, began = Position(load_list(name), hard=hard), time.perf_counter()
    analysis = Analysis(start, Effort(None, table_megabytes=64, between_slices=lambda: None))
    value = analysis.rate(word, analysis.budget).value
    return json.dumps([time.perf_counter() - began, f'{value} in {analysis.nodes} nodes'])
"""
BARE = b"""<script type="module">
const code = `import { loadPyodide } from "${location.origin}/pyodide/pyodide.mjs";
  postMessage(!!(await loadPyodide({ indexURL: "${location.origin}/pyodide/" })));`;
new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" })
  .onmessage = () => (window.took = performance.now());
</script>"""
#: Enters a row as soon as there is a board, and notes when that and its count are shown.
FIRST_COUNT = """new MutationObserver(() => {
    if (!window.board && document.querySelector(".board")) {
        window.board = performance.now();
        for (const key of [..."crane2", "Enter"]) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        }
    }
    if (document.querySelector(".gutter small")) window.took ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
CALL = """async ([method, path, body]) => {
    const main = document.querySelector("[src$='main.js']").src;
    return (await import(new URL("api.js", main)))[method](path, body);
}"""
IN_PYTHON = """async ([code, given]) => {
    const { start } = await import(new URL("python.js", location));
    return (self.python ??= await start()).runPython(code + "prove")(...given);
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def main():
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        for name, source in zip(("site", "pyodide"), sys.argv[1:3], strict=True):
            Path(work, name).symlink_to(Path(source).resolve())
        Path(work, "bare.html").write_bytes(BARE)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=work))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        every = {each.__name__: each for each in (start_up, proofs, memory)}
        for measure in map(every.__getitem__, sys.argv[3:] or every):
            with playwright.chromium.launch_persistent_context(
                Path(work, measure.__name__),
                executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
                base_url=f"http://127.0.0.1:{server.server_port}",
            ) as browser:
                opened(browser).close()  # the first visit
                measure(browser)


def opened(browser):
    page = browser.new_page()
    page.goto("/site/#/stats")
    page.get_by_text("Your record").wait_for()
    return page


def call(page, *parts):
    return page.evaluate(CALL, parts)


def start_up(browser):
    def timed(address, script=""):
        with browser.new_page() as page:
            page.add_init_script(script)
            page.goto(address)
            took = page.wait_for_function("() => window.took", polling=200).json_value()
            if script:  # so that the next round has a blank board again
                call(
                    page, "remove", f"games/{call(page, 'post', 'games', {'kind': 'today'})['id']}"
                )
                page.evaluate("localStorage.clear()")
            return took, page.evaluate("window.board")

    rounds = [
        (timed("/bare.html")[0], *timed("/site/#/assist", FIRST_COUNT)) for _ in range(ROUNDS + 1)
    ]
    bare, count, board = (statistics.median(each) / 1000 for each in zip(*rounds[1:], strict=True))
    print(
        f"Bare Pyodide {bare:.2f} s; the board {board:.2f} s; the first count {count:.2f} s:",
        end=" ",
    )
    print(f"{count / bare:.2f} times")


def proofs(browser):
    exec(PROOF, native := {})
    [worker] = opened(browser).workers
    for given in PROOFS:
        runs = [
            (
                *json.loads(native["prove"](*given)),
                *json.loads(worker.evaluate(IN_PYTHON, [PROOF, given])),
            )
            for _ in range(ROUNDS)
        ]
        here, values, there, others = zip(*runs, strict=True)
        assert len({*values, *others}) == 1, "the values differ"
        here, there = statistics.median(here), statistics.median(there)
        print(f"{given}: native {here:.2f} s, site {there:.2f} s: {there / here:.1f} times")


def memory(browser):
    page, answers = opened(browser), sorted(words_in("classic-answers"))
    openers, used = cycle(["crane", "adieu", "house", "stare"]), []
    began = time.perf_counter()
    for number, answer in enumerate(islice(answers[::11], HINTS), 1):
        game = call(page, "post", "games", {"kind": "elsewhere", "hard": number % 3 == 0})
        rows = [Clue.scored(next(openers), answer)._asdict()]
        call(page, "put", f"games/{game['id']}/rows", {"rows": rows, "revision": game["revision"]})
        call(page, "post", f"games/{game['id']}/advice", {"patient": True})
        if number in (10, HINTS // 4, HINTS // 2, HINTS):
            used.append(f"{tab_megabytes():.0f} MB after {number}")
    seconds = (time.perf_counter() - began) / HINTS
    print(f"The tab's own memory: {', '.join(used)}; {seconds:.2f} s a hint")
    call(page, "post", "reviews", {"guesses": "adieu story chunk"})
    print(f"After a review: {tab_megabytes():.0f} MB")


def tab_megabytes():
    """What the largest renderer holds and shares with no other process."""
    sizes = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes.append(process.memory_full_info().uss / 1e6)
    return max(sizes)


if __name__ == "__main__":
    main()
