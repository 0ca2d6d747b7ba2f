"""Lost replies, double taps and a stopped server."""

from datetime import datetime, time

import pytest
from playwright.sync_api import expect
from web.page.steps import button, enter, expect_board, open_assist, open_game, over_http, row

from clueful.rules.puzzles import date_of, today


def lose_one_reply(page, route):
    def lose(request):
        request.fetch()
        request.abort("connectionreset")

    page.route(f"**/{route}", lose, times=1)


def enter_while_stopped(page, program, word, tiles):
    open_assist(page)
    program.stop()
    enter(page, word, tiles)
    expect(page.locator(".note")).to_contain_text("clueful is not running")


def tiles_shown(page):
    return expect(page.locator(".board [data-tile]"))


@pytest.mark.parametrize("keys", ["", "\n\n\n"])
@over_http
def test_a_guess_whose_reply_is_lost_takes_one_turn(page, playing, journal, keys):
    open_game(page, game := playing("those"))
    lose_one_reply(page, "guesses")
    page.keyboard.type(f"crane\n{keys}")
    tiles_shown(page).to_have_count(5)
    page.keyboard.type("\nmoist\n")
    tiles_shown(page).to_have_count(10)
    assert journal.game(game.id).words == ("crane", "moist")


@over_http
def test_rows_entered_on_top_of_a_lost_reply_are_all_saved(page, assisting, journal):
    open_game(page, game := assisting(source="english"))
    lose_one_reply(page, "rows")
    enter(page, "ratio", "ybyby")
    enter(page, "other", "yybby")
    expect(row(page, 2)).to_contain_text("left")
    expect(page.get_by_role("log")).to_contain_text("other:")
    assert journal.game(game.id).words == ("ratio", "other")


def test_a_double_tap_on_a_word_over_the_enter_key_plays_nothing(page, playing, journal):
    page.set_viewport_size({"width": 390, "height": 700})
    open_game(page, game := playing("those", "vivid"))
    key = button(page, "Enter").bounding_box()
    x, y = key["x"] + key["width"] - 4, key["y"] + key["height"] / 2
    button(page, "Words").click()
    page.locator(".word-list button").first.click(trial=True)
    y = next(
        y + dy
        for dy in (0, 8)
        if page.evaluate("p => !!document.elementFromPoint(...p).closest('li')", [x, y + dy])
    )
    page.mouse.dblclick(x, y)
    expect(row(page, 2).locator("[data-letter]")).to_have_count(5)
    button(page, "Backspace").click()
    expect(row(page, 2).locator("[data-letter]")).to_have_count(4)
    assert journal.game(game.id).words == ("vivid",)


@pytest.mark.parametrize("then", ["wait", "reload", "stats"])
@over_http
def test_a_row_entered_while_the_server_is_down_is_saved(page, program, journal, then):
    enter_while_stopped(page, program, "ratio", "ybyby")
    if then == "stats":
        page.get_by_role("link", name="Stats").click()
        expect(page.get_by_text("That could not be opened")).to_be_visible()
    elif then == "reload":
        page.goto("about:blank")
    program.start()
    if then == "reload":
        page.goto("./#/assist")
    expect(page.get_by_text("Resume" if then == "stats" else "left", exact=True)).to_be_visible()
    expect(page.locator(".warning")).to_have_count(0)
    assert journal.games()[0].words == ("ratio",)


@over_http
def test_a_guess_played_while_the_server_is_down_is_sent(page, playing, program):
    open_game(page, playing("those"))
    program.stop()
    page.keyboard.type("crane\n")
    expect(page.locator(".note")).to_contain_text("clueful is not running")
    program.start()
    tiles_shown(page).to_have_count(5)


@over_http
def test_a_hint_that_never_came_is_not_passed_over(page, playing):
    open_game(page, playing("grout", "ratio", "other", "court", source="english"))
    expect(page.locator(".note")).to_contain_text("mark a game as played with hints")
    page.route("**/hint", lambda route: route.abort("connectionrefused"), times=2)
    for _ in range(2):
        with page.expect_event("requestfailed"):
            page.get_by_role("button", name="Hint").click()
    expect(page.get_by_text("With hints", exact=True)).to_be_hidden()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".note")).to_have_text("2 words fit.")


def test_contradicting_rows_outlast_a_look_at_stats_and_a_reload(page, assisting):
    open_game(page, assisting("ratio=ybyby other=yybby", source="english"))
    enter(page, "court", "byyyb")
    enter(page, "trout", "bgggg")
    expect(button(page, "Row 3: T is green")).to_be_visible()
    page.get_by_role("link", name="Stats").click()
    expect(page.get_by_role("heading", name="Your record")).to_be_visible()
    page.get_by_role("link", name="Assist").click()
    expect(button(page, "Row 3: T is green")).to_be_visible()
    page.reload()
    button(page, "Row 3: T is green").click()
    expect(row(page, 4)).to_contain_text("1 left")


@over_http
def test_the_address_with_the_secret_lets_a_browser_in_for_good(page, window):
    page.goto("./#/review/new")
    page.evaluate("localStorage.clear()")
    page.goto("./")
    expect(page.get_by_text("This window opens for its owner only")).to_be_visible()
    for address in window.url_for_once(), "/?key=wrong", "/":
        page.goto(address)
        expect_board(page)
        assert "?" not in page.url


@over_http
def test_a_row_that_waits_overnight_is_saved_for_its_own_day(page, program, journal, days_pass):
    enter_while_stopped(page, program, "grout", "ggggg")
    page.goto("about:blank")
    days_pass()
    page.clock.set_system_time(datetime.combine(date_of(today()), time(12)))
    program.start()
    page.goto("./#/assist")
    expect(page.get_by_role("heading", name=f"Puzzle {today():,}")).to_be_visible()
    assert [(game.number, game.score) for game in journal.games()] == [(today() - 1, 1)]


@over_http
def test_a_view_that_opens_as_the_player_leaves_does_not_bring_them_back(page):
    open_assist(page).evaluate("""async () => {
        const { rename } = await import("./js/visits.js");
        location.hash = "#/stats";
        rename("#/assist");  // as a reply does that comes before the browser tells of the move
    }""")
    expect(page.get_by_role("heading", name="Your record")).to_be_visible()
