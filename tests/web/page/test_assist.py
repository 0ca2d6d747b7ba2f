import threading
from dataclasses import replace

from playwright.sync_api import expect
from web.page.steps import button, enter, expect_board, open_game, over_http, press, row

from clueful.app import games, moves
from clueful.coach.advisor import advise
from clueful.rules.clue import Clue
from clueful.web.routes import hints


def test_tapping_tiles_updates_the_count_and_reveals_nothing_more(page, assisting, journal, audit):
    open_game(page, game := assisting(source="classic-all"))
    page.keyboard.type("arose")
    for place in (3, 4, 4):
        row(page, 1).locator(".tile").nth(place).click()
    expect(row(page, 1)).to_contain_text("89 left")
    assert journal.game(game.id).rows == ()
    page.keyboard.press("Enter")
    enter(page, "besee", "byybg")
    expect(page.get_by_role("log")).to_contain_text("12 words left")
    assert "siege" not in page.content()
    audit()

    page.keyboard.type("esile12355")  # a question takes in the row that is not yet entered
    button(page, "Words").click()
    expect(page.locator(".word-list button")).to_have_text(["siege", "sieve"])
    page.reload()
    expect(row(page, 3)).to_contain_text("2 left")


def test_todays_puzzle_is_followed_to_a_daily_result(page, journal):
    page.goto("./#/assist")
    expect_board(page)
    enter(page, "crane", "bbbbg")
    page.keyboard.type("those")
    button(page, "It was the answer").click()
    expect(page.get_by_role("heading", name="Solved in 2 guesses")).to_be_visible()
    assert [(game.daily, game.score, game.hints) for game in journal.games()] == [(True, 2, 0)]
    button(page, "Undo").click()
    expect(button(page, "Enter")).to_be_visible()
    assert journal.games()[0].words == ("crane",)


def test_any_row_is_edited_by_keyboard_alone(page, assisting, journal):
    open_game(page, game := assisting("arise=bbbyg besee=byybg", source="classic-all"))
    press(page, "ArrowUp", "ArrowUp", "ArrowLeft")
    expect(button(page, "Retype row 1")).to_be_focused()
    press(page, "Enter", *["Backspace"] * 3, *"ose", "Enter")
    expect(page.get_by_role("log")).to_contain_text("12 words left")  # said once it is saved
    assert journal.game(game.id).clues[0] == ("arose", "bbbyg")
    press(page, "ArrowUp", "Space")
    expect(row(page, 2).get_by_role("button", name="B yellow")).to_be_focused()


def test_a_contradiction_outlines_the_suspect_tile_and_offers_to_mend_it(page, assisting, audit):
    open_game(page, assisting("ratio=ybyby other=yybby", source="english"))
    enter(page, "court", "byyyb")
    expect(page.locator(".note")).to_contain_text("No word on the list fits once row 3")
    expect(row(page, 3).get_by_role("button", name="T gray, suspect")).to_be_visible()
    audit()
    button(page, "Row 3: T is green").click()
    expect(row(page, 3)).to_contain_text("2 left")
    expect(page.locator(".suspect")).to_have_count(0)


def test_a_trap_is_announced_before_the_word_is_played(page, assisting, journal):
    open_game(page, game := assisting("least=bbbbb", source="nyt-2023", hard=True))
    enter(page, "crony", "bbygb")
    expect(page.locator(".note")).to_contain_text("A trap lies ahead")
    page.keyboard.type("mound")
    expect(page.locator(".note")).to_contain_text("MOUND is risky")
    page.keyboard.type("22334455\n")
    expect(page.locator(".note")).to_contain_text("the chance of losing is 40%")
    assert journal.game(game.id).hints == 0


def test_advice_is_proven_and_rates_the_players_word(page, assisting, audit):
    open_game(page, assisting("least=bbbbb crony=bbygb", source="nyt-2023", hard=True))
    button(page, "Advice").click()
    panel = page.get_by_role("region", name="Help with this game")
    expect(panel).to_contain_text("Proven best")
    expect(panel).to_contain_text("2.80 more guesses on average. A win is sure.")
    own = page.get_by_label("Rate my own word")
    own.fill("slate")
    own.press("Enter")
    expect(panel.get_by_role("alert")).to_contain_text("4th letter must be N")
    own.fill("mound")
    own.press("Enter")
    expect(panel.get_by_role("row", name="mound yours")).to_contain_text("20%")
    audit()
    page.keyboard.press("Escape")
    expect(button(page, "Advice")).to_be_focused()


def test_a_word_is_rated_without_naming_the_best(page, assisting):
    open_game(page, assisting("ratio=ybyby other=yybby court=byyyg", source="english"))
    page.keyboard.type("crane")
    button(page, "Rate it first").click()
    expect(page.locator(".note .hint")).to_have_text(
        "CRANE takes 2.50 guesses on average; the best word takes 1.50."
    )


def test_a_stale_tab_never_overwrites_rows_from_elsewhere(page, assisting, journal):
    open_game(page, game := assisting("crane=bbbbg"))
    moves.set_rows(games.resume(journal, game.id), [*game.clues, Clue.of("moist", "bybgy")])
    # Two taps at once, so that the second waits while the first is refused.
    row(page, 1).locator(".tile").first.evaluate("tile => { tile.click(); tile.click(); }")
    expect(page.get_by_role("status")).to_contain_text("another window or terminal")
    button(page, "Words").click()
    expect(page.locator(".word-list").first).to_contain_text("those")
    assert journal.game(game.id).rows == ("bbbbg", "bybgy")


@over_http
def test_leaving_the_advice_abandons_its_search(page, assisting, monkeypatch):
    begun, cancelled = threading.Event(), threading.Event()

    def until_cancelled(position, effort, **options):
        if effort.seconds == hints.PATIENT_SECONDS:
            begun.set()
            effort.cancel.wait()
            cancelled.set()
        return replace(advise(position, effort, **options), proven=False)

    monkeypatch.setattr("clueful.app.hints.advise", until_cancelled)
    open_game(page, assisting("crane=bygbb"))
    button(page, "Advice").click()
    expect(page.get_by_text("Best found", exact=True)).to_be_visible()
    page.keyboard.type("shark")
    expect(row(page, 2)).to_have_text("shark")
    assert begun.wait(600)
    assert not cancelled.is_set()
    button(page, "Close the panel").click()
    assert cancelled.wait(600)


def test_a_tile_that_leaves_only_odd_words_is_queried_and_mended(page, assisting, journal, audit):
    open_game(page, game := assisting("space=bbbby trout=bbgbb", source="nyt"))
    enter(page, "flown", "bggbb")
    expect(page.locator(".note")).to_contain_text("Only very unlikely words fit")
    assert "elogy" not in page.content() and len(journal.game(game.id).rows) == 3
    audit()
    button(page, "Row 1: E is gray").click()
    expect(row(page, 3)).to_contain_text("3 left")
    expect(page.locator(".note")).not_to_contain_text("unlikely")


def test_the_switch_for_familiar_words_changes_the_advice_and_is_kept(page, assisting, audit):
    open_game(page, assisting(source="classic", clues="salet=bbbbb"))
    button(page, "Advice").click()
    advised, switch = page.locator(".advised"), page.get_by_role("switch", name="Familiar words")
    expect(advised).to_contain_text("courd")
    switch.check()
    expect(advised).not_to_contain_text("courd")
    audit()
    page.reload()
    button(page, "Advice").click()
    expect(switch).to_be_checked()
