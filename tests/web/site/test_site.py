"""The site as it is built, with its own storage and service worker, in Chromium."""

import gzip
import json

import browsers
import pytest
from playwright.sync_api import expect
from web.page.steps import button, enter, expect_board, open_assist, row
from web.site.engines import until

from clueful.rules.puzzles import today

#: Run in the worker.
FILL_UP = """() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
#: The worker's next change waits, between its reading and its writing, until `carryOn()`.
HOLD_A_CHANGE = """() => {
    const [open, compare] = [indexedDB.open.bind(indexedDB), indexedDB.cmp.bind(indexedDB)];
    indexedDB.cmp = (...pair) => {
        const difference = compare(...pair);
        if (difference && !self.carryOn) indexedDB.open = (name) => {
            const held = {};
            indexedDB.open = open;
            self.carryOn = () => (open(name).onsuccess = ({ target }) => {
                held.result = target.result;
                held.onsuccess();
            });
            return held;
        };
        return difference;
    };
}"""
#: Notes each search that is sent to the worker, and how it ends.
WATCH_SEARCHES = """
const send = Worker.prototype.postMessage;
window.searches = [];
Worker.prototype.postMessage = function (call) {
    const note = ({ data }) => (call.status = JSON.parse(data.text).status);
    if (call.ticket) searches.push(call) && this.addEventListener("message", note, { once: true });
    send.call(this, call);
};"""


@pytest.fixture
def page(browser, host):
    with browsers.watched(browser, host.url) as page:
        yield page


def start(page, hard=False, **selected):
    button(page, "New game").click()
    page.get_by_role("radio", name="Another game").check()
    for name, value in selected.items():
        page.locator(f"[name={name}]").select_option(value)
    page.get_by_role("switch", name="Hard mode").set_checked(hard)
    old = page.locator(".board").element_handle()
    button(page, "Start").click()
    old.wait_for_element_state("hidden")
    expect_board(page)


def test_it_is_small(built):
    files = [path.read_bytes() for path in built.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(data, 6)) for data in files) <= 12_000_000


def test_the_board_takes_typing_during_the_download_and_keeps_it(page, host):
    wasm = host.hold_up("pyodide.asm.wasm")
    page.goto("./#/assist")
    expect(page.get_by_text("Downloading clueful")).to_be_visible()
    page.keyboard.type("crane2")
    for _ in range(2):
        row(page, 1).locator(".tile").nth(2).click()
    page.keyboard.type("\nsta")
    browsers.audit(page)
    page.reload()
    expect(row(page, 2)).to_have_text("sta")
    wasm.set()
    expect(row(page, 1)).to_contain_text("left")
    expect(row(page, 1).get_by_role("button", name="A green")).to_be_visible()
    expect(row(page, 2)).to_have_text("sta")
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert "script-src 'self'" in page.reload().headers["content-security-policy"]


def test_early_typing_plays_no_word_in_a_game_that_has_moved_on(page):
    page.goto("./#/play")
    page.keyboard.type("aahed\n")
    expect(row(page, 1).locator("[data-tile]")).to_have_count(5)
    page.evaluate("localStorage.clear()")
    page.add_init_script("""addEventListener("DOMContentLoaded", () => {
        for (const key of [..."moist", "Enter"]) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        }
    })""")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("what you typed is not entered")
    expect(row(page, 2)).to_have_text("moist")
    expect(row(page, 2).locator("[data-tile]")).to_have_count(0)


def test_a_change_that_another_tab_overtakes_is_made_anew(page):
    open_assist(page)
    [worker], other = page.workers, page.context.new_page()
    other.goto("./#/play")
    expect_board(other)
    worker.evaluate(HOLD_A_CHANGE)
    enter(page, "crane", "")
    until(lambda: worker.evaluate("'carryOn' in self"))
    other.keyboard.type("aahed\n")
    expect(row(other, 1).locator("[data-tile]")).to_have_count(5)
    expect(page.get_by_role("log")).not_to_contain_text("left")
    worker.evaluate("void carryOn()")
    expect(page.get_by_role("log")).to_contain_text("left")
    other.get_by_role("link", name="Stats").click()
    with other.expect_download() as download:
        button(other, "Back up").click()
    games = json.loads(download.value.path().read_text())["games"]
    assert [game["words"] for game in games] == [["crane"], ["aahed"]]


def test_a_full_storage_is_named_and_shows_no_move_that_it_lacks(page):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto("./#/play")
    expect_board(page)
    page.workers[0].evaluate(FILL_UP)
    page.keyboard.type("aahed\n")
    expect(page.get_by_role("status")).to_contain_text("no room")
    expect(page.locator(".board [data-tile]")).to_have_count(0)
    page.workers[0].evaluate("void (IDBObjectStore.prototype.put = put)")
    page.keyboard.press("Enter")
    expect(page.locator(".board [data-tile]")).to_have_count(5)
    assert page.evaluate("asked")


def test_a_browser_that_stores_nothing_is_told_so(page, host):
    def refusing(owner, name):
        refuse = "get() { throw new DOMException('', 'SecurityError') }"
        return f"Object.defineProperty({owner}, '{name}', {{ {refuse} }});"

    page.add_init_script(refusing("window", "localStorage") + refusing("window", "sessionStorage"))
    page.add_init_script(refusing("navigator", "serviceWorker"))
    host.files[f"{host.version}/worker/storage.js"] += refusing("indexedDB", "open").encode()
    page.goto("./")
    expect(page.get_by_text("does not let clueful keep your games")).to_be_visible()


def test_a_version_with_a_bad_file_does_not_take_over(page, host):
    open_assist(page)
    host.release("2")
    host.files[f"{host.version}/js/main.js"] += b"// cut"
    ending = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }"""
    assert page.evaluate(ending) == "redundant"
    host.is_offline = True
    page.reload()
    expect_board(page)
    expect(page.locator("[data-release]")).to_have_count(0)


def test_newer_answers_come_from_the_site_and_never_todays(page, host):
    host.publish({today() - 2: "rebut"})
    page.goto("./#/stats")
    expect(page.get_by_text(f"1 of {today():,} days")).to_be_visible()
    host.publish({today() - 2: "rebut", today() - 1: "cigar", today(): "sissy"})
    button(page, "Sync history").click()
    expect(page.get_by_text(f"2 of {today():,} days")).to_be_visible()
    host.is_offline = True
    button(page, "Sync history").click()
    expect(page.get_by_text("The site cannot be reached")).to_be_visible()
    browsers.audit(page)


def test_a_row_stops_a_search_and_so_does_closing_its_panel(page):
    page.add_init_script(WATCH_SEARCHES)
    start(open_assist(page), hard=True)
    patient = "searches.findLast(({ body }) => body.includes('\"patient\":true'))"
    for ending in lambda: button(page, "Close the panel").click(), lambda: enter(page, "crane", ""):
        page.evaluate("searches.length = 0")
        button(page, "Advice").click()
        page.wait_for_function(f"() => {patient}")
        page.evaluate(f"window.stopped = {patient}")
        ending()
        page.wait_for_function("() => stopped.status")
        assert page.evaluate("stopped.status") == 202
    expect(row(page, 1)).to_contain_text("left")


def test_both_kernels_prove_what_the_native_one_does(page, ask):
    open_assist(page)
    for source, length, word, tiles in (
        ("classic", "5", "salet", "bbbbb"),
        ("english", "7", "nastier", "bbbbbyy"),
    ):
        start(page, list=source, **{"length": length} if source == "english" else {})
        enter(page, word, tiles)
        expect(row(page, 1)).to_contain_text("left")
        question = """async () => {
            const { post } = await import(document.querySelector("[href$='/api.js']").href);
            return post(`games/${location.hash.split("/")[2]}/advice`, { patient: true });
        }"""
        best = page.evaluate(question)["best"]
        native = ask("hint", "--list", source, f"{word}={tiles}", "--exact")
        keys = "guess", "expected", "proven"
        assert [best[key] for key in keys] == [native[key] for key in keys]


def test_sharing_opens_the_share_sheet(page):
    page.add_init_script("navigator.share = async ({ text }) => (window.shared = text)")
    enter(open_assist(page), "crane", "ggggg")
    button(page, "Share").click()
    assert page.evaluate("shared") == f"Wordle {today():,} 1/6\n\n🟩🟩🟩🟩🟩"


def test_a_backup_with_a_language_that_the_site_lacks_restores_the_rest(
    page, playing, tmp_path, run
):
    (words := tmp_path / "words.txt").write_text("வணக்கம்", encoding="utf-8")
    playing("வணக்கம்", "வணக்கம்", source=str(words), language="ta")
    playing("those", "those")
    (backup := tmp_path / "backup.json").write_text(run("export", "--format", "json").stdout)
    page.goto("./#/stats")
    page.get_by_label("Restore").set_input_files(backup)
    expect(page.get_by_text("Added 1 game.")).to_be_visible()
    expect(page.get_by_text("cannot read this language")).to_be_visible()
