"""Every command, route and library call, on a small input and a large one, as tables.

    python benchmarks/everything.py [commands] [library] [routes] [--site SITE]

Times are wall times of one run. `routes` needs Chromium, and times the site too if it is given.
The syncs are left out, since the network sets their time, and so is the state of the compiler.
"""

import argparse
import base64
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
import zlib
from collections import defaultdict
from contextlib import chdir, contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import inputs
from processes import CLUEFUL, run

import clueful


class Size(NamedTuple):
    days: int
    players: int
    words: int
    #: Of a screenshot.
    scale: int
    #: A first row, which leaves few words or many.
    clue: str


SIZES = {
    "small": Size(10, 2, 300, 1, "crane=bygbb"),
    "large": Size(1800, 20, 60_000, 3, "adieu=bbbbb"),
}
#: In an order in which each has what it needs. After `<` comes what is typed.
COMMANDS = [
    "history import answers.csv",
    "import games.csv --all-mine",
    "export -o backup.json",
    "stats",
    "stats --games",
    "stats --versus",
    "edit 1 --practice",
    "undo",
    "league chat.txt",
    "read board.png",
    "words {clue}",
    "words --list words.txt {clue}",
    "hint",
    "hint {clue}",
    "hint --hard {clue}",
    "hint --list words.txt",
    "hint --list words.txt --seconds 0.1",
    "assist --practice < {clue} /words /hint /hint /hint",
    "play --secret hoist < crane moist hoist",
    "review",
    "habits --last 10",
    "habits --last 10 --json",
    "drill --json",
    "solve hoist",
    "solve hoist --list words.txt --opener salet --strategy entropy",
    "backtest --from {first} --to 1900",
    "bench --list {named} --strategy entropy",
    "bench --list {named} --strategy minimax",
    "bench --list {named}",
    "openers --list {named}",
    "openers --pairs --list {named}",
    "openers --pairs crane --list {named}",
    "tree --list {named} --opener salet --loss-price inf -o salet.tree",
    "verify salet.tree --list {named}",
]
#: Expressions, with `clueful`'s names and those that `library` adds.
CALLS = [
    "score('geese', 'those')",
    "load_list(words)",
    "load_list(history=History(answers))",
    "filter_words(words, pattern='s...e', at_least={'a': 1})",
    "Position(given, Rules(hard=True)).after(Clue.of('crane', Tiles('bbbby'))).probabilities",
    "Position(given).outcomes('crane')",
    "Game(given, seed=1).guess('abbey')",
    "Helper(given).update('crane', 'bbbby')",
    "advise(Position().after(clue))",
    "review(Position(), ['adieu', 'moist', 'hoist'])",
    "strategies.entropy(Position(given).after('crane=bbbby'))",
    "bench(named, 'entropy')",
    "backtest('nyt', 'entropy', answers=latest, history=History(answers))",
    "best_tree(named, Effort(60), ['salet'])",
]


def write_inputs(size: Size) -> None:
    words = inputs.invented(size.words)[: size.words]
    texts = {
        "answers.csv": inputs.answers_table(size.days),
        "games.csv": inputs.games_table(size.days),
        "chat.txt": inputs.chat(size.days, size.players),
        "words.txt": "\n".join([*words, "crane", "salet", "hoist"]),
    }
    for name, text in texts.items():
        Path(name).write_text(text, "utf-8")
    inputs.screenshot(size.scale).save("board.png")


def named_list(size: Size) -> str:
    return "nyt" if size is SIZES["large"] else "words.txt"


def commands(size: Size, _: str | None) -> dict[str, str]:
    found, most = {}, 0.0
    for command in COMMANDS:
        terms = {"clue": size.clue, "named": named_list(size), "first": 1901 - min(size.days, 200)}
        arguments, _, typed = command.format(**terms).partition("<")
        done = run([*CLUEFUL, *arguments.split()], typed="\n".join(typed.split()) + "\n")
        found[command.partition(" <")[0]], most = f"{done.wall:.2f} s", max(most, done.megabytes)
    began = time.perf_counter()
    with served():
        found["serve"] = f"{time.perf_counter() - began:.2f} s"
    return found | {"the most memory": f"{most:.0f} MB"}


def library(size: Size, _: str | None) -> dict[str, str]:
    names = {name: getattr(clueful, name) for name in clueful.__all__}
    words = Path("words.txt").read_text().split()
    names |= {"words": words, "given": clueful.load_list(words), "named": named_list(size)}
    names |= {"answers": inputs.answers(size.days), "clue": size.clue}
    names |= {"latest": inputs.answers(min(size.days, 50))}
    clueful.advise(clueful.Position().after("crane=ggbgg"))  # loads the search
    return {call: milliseconds(partial(eval, call, names))[0] for call in CALLS}


def milliseconds(job):
    began = time.perf_counter()
    result = job()
    return f"{(time.perf_counter() - began) * 1000:,.0f} ms", result


def visit(call, size: Size) -> None:
    """Each route, in the order of a player's day."""

    def encoded(data: bytes) -> str:
        return base64.b64encode(data).decode()

    def upload(name: str) -> dict[str, object]:
        return {"files": [{"name": name, "data": encoded(Path(name).read_bytes())}]}

    call("post", "imports/files", upload("games.csv") | {"all_mine": True})
    call("post", "imports", {"text": Path("games.csv").read_text(), "all_mine": True})
    for path in "choices", "stats", "backup", "history":
        call("get", path)
    game = call("post", "games", {"kind": "elsewhere"})
    at, row = (
        f"games/{game['id']}",
        dict(zip(["guess", "tiles"], size.clue.split("="), strict=True)),
    )
    rows = {"rows": [row], "revision": game["revision"]}
    call("post", f"{at}/preview", rows)
    call("put", f"{at}/rows", rows)
    call("get", at)
    call("post", f"{at}/words")
    for path, body in ("warning", {}), ("hint", {"step": 3}), ("advice", {"patient": True}):
        call("post", f"{at}/{path}", body)
    game = call("post", "games", {"kind": "practice"})
    call("post", f"games/{game['id']}/guesses", {"word": "crane", "revision": game["revision"]})
    past = [f"games/{game['id']}" for game in call("get", "games?daily=true")["games"]]
    call("post", f"{past[0]}/review", {})
    call("post", "reviews", {"guesses": "adieu moist hoist"})
    for path in "habits/reviews", "habits":
        call("post", path, {})
    drill = call("post", "drills", {})[0]["drill"]
    call("post", "drills/tries", {"drill": drill, "guess": None})
    call("post", "league", upload("chat.txt"))
    picture = inputs.screenshot(size.scale).convert("RGBA")
    pixels = encoded(zlib.compress(picture.tobytes()))
    call(
        "post", "screenshots", {"width": picture.width, "height": picture.height, "pixels": pixels}
    )
    revision = call("get", f"{past[1]}/record")["revision"]
    call("put", f"{past[1]}/record", {"revision": revision, "daily": False})
    revision = call("get", f"{past[2]}/record")["revision"]
    call("post", f"{past[2]}/reopen", {"revision": revision})
    call("remove", past[3])
    call("put", f"changes/{call('get', 'changes')[0]['id']}", {"undone": True})


@contextmanager
def served():
    """The window's address."""
    command = [*CLUEFUL, "serve", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@contextmanager
def hosted(site: str):
    from phone import Quiet

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def routes(size: Size, site: str | None) -> dict[str, str]:
    from phone import CALL
    from playwright.sync_api import sync_playwright

    found = defaultdict(list)
    run([*CLUEFUL, "history", "import", "answers.csv"])
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium) as browser,
    ):
        for host in [served(), *([hosted(site)] if site else [])]:
            with host as address, browser.new_page() as page:
                page.goto(address)
                page.get_by_role("link", name="Stats").click()
                page.get_by_text("Your record").wait_for()
                times = {}

                def call(method, path, body=None, page=page, times=times):
                    took, reply = milliseconds(partial(page.evaluate, CALL, [method, path, body]))
                    verb = "DELETE" if method == "remove" else method.upper()
                    route = re.sub("/[0-9]+", "/{id}", path.partition("?")[0])
                    times[f"{verb} /{route}"] = took
                    return reply

                visit(call, size)
                for route, took in times.items():
                    found[route].append(took)
    return {route: "; ".join(times) for route, times in found.items()}


def main() -> None:
    every = {each.__name__: each for each in (commands, library, routes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(every))
    parser.add_argument("--site", type=os.path.abspath)
    options = parser.parse_args()
    for part in options.parts:
        columns = []
        for size in SIZES.values():
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                os.environ["CLUEFUL_HOME"] = str(Path(folder, "home"))
                write_inputs(size)
                columns.append(every[part](size, options.site))
        print(f"\n| {part.capitalize()} | Small | Large |\n| --- | --- | --- |")
        for name in columns[0]:
            print(f"| `{name}` | {' | '.join(column[name] for column in columns)} |", flush=True)


if __name__ == "__main__":
    main()
