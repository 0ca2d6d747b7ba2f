"""The site's main paths, in each kind of browser."""

import base64

import pytest
from drawn_boards import draw
from web.site import engines

from clueful.rules.puzzles import today

BOARD = ".table:not(.stand-in) .board"


@pytest.fixture
def picture(browser):
    with browser.new_page(viewport={"width": 390, "height": 700}) as page:
        draw(page, "crane=bygbb stair=gbgby sharp=ggggb", theme="dark")
        return base64.b64encode(page.screenshot()).decode()


@pytest.mark.parametrize("engine", [engines.chromium, engines.webkit, engines.firefox])
def test_a_first_visit_two_tabs_an_update_and_a_restart_with_no_network(
    engine, host, tmp_path, deaf_port, picture, run, ask
):
    answers = {today() - 1: "shard", today(): "shark"}
    host.publish(answers)
    session = engine, tmp_path / "profile", host, deaf_port
    with engines.two_tabs(*session) as (first, second):
        first.open(f"{host.url}#/assist")
        first.shows(".keyboard")
        first.press("crane233\n")
        first.shows(BOARD, "left")

        second.open(f"{host.url}#/assist")
        second.shows(BOARD, "left")
        second.press("stair11335\n")
        second.shows("[data-key=s][data-tile=g]")
        first.press("moist\n")
        first.shows(BOARD, "stair")  # it was behind, and has overwritten nothing

        first.click("Advice")
        first.shows(".advised", "Proven best")
        assert not any("is-wanted" in name for name in host.asked), "the service worker answers"

        host.release("2")
        host.asked.clear()
        second.open(f"{host.url}#/stats")
        second.shows("#toast", "A new version is ready.")
        assert not second.text("[data-release]")
        assert [name for name in host.asked if host.version in name] == [
            f"{host.version}/js/main.js"
        ]
        second.shows("main", "Your record")  # it began as the old version, and stays whole
        first.pick([".picker input", "board.png", picture])  # the old version carries on
        first.shows("[data-key=h][data-tile=g]")
        second.open(f"{host.url}#/stats")
        second.shows("[data-release='2']", f"1 of {today():,} days")

    host.is_offline = True
    with engines.two_tabs(*session) as (tab, _):
        tab.open(f"{host.url}#/assist")
        tab.shows(f"[data-release='2'] {BOARD}", "sharp")
        tab.click("Advice")
        tab.shows(".advised", "Proven best")
        (past := tmp_path / "past.txt").write_text(f"{today() - 1},shard")
        run("history", "import", past)
        native = ask("hint", "crane=bygbb", "stair=gbgby", "sharp=ggggb", "--familiar")
        assert tab.text(".advised .word") == native["guess"]
        tab.shows(".panel", f"{native['expected']:.2f} more guesses")
