import re

from friends import FRIENDS
from playwright.sync_api import expect
from web.page.steps import button, expect_board

from clueful.app.importing import import_games
from clueful.coach.habits import TITLES
from clueful.journal import coaching


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_habits_are_reviewed_in_the_background_and_lead_to_a_review(page, journal, playing, audit):
    import_games(journal, "Wordle 631 2/6\n\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩")
    page.goto("./#/habits")
    expect(page.get_by_text("There is no finished game with its words yet")).to_be_visible()
    expect(page.get_by_text("1 game with squares only. Open one from Stats")).to_be_visible()
    audit()

    playing("those", "salet", "salet", "those")
    playing("those", "salet", "those")
    link(page, "Drills").click()
    expect(link(page, "Start")).to_be_visible()
    link(page, "Habits").click()
    expect(page.locator(".reviewing")).to_be_attached()
    link(page, "Play").click()
    expect_board(page)
    for _ in range(1200):
        page.wait_for_timeout(50)
        if len(coaching.reviews(journal)) == 2:
            break
    assert len(coaching.reviews(journal)) == 2

    link(page, "Coach").click()
    expect(page.locator(".change")).to_contain_text("Checking each guess against every tile")
    expect(page.get_by_role("region", name="The sum")).to_contain_text("= 2.50 guesses")
    page.get_by_text("Ignoring a clue").click()
    audit()
    page.get_by_label("Since…").check()
    page.get_by_label("From this day on").fill("2099-01-01")
    expect(page.get_by_text("in that period")).to_be_visible()
    page.get_by_label("All").check()
    page.get_by_role("link", name=re.compile("SALET ignored a clue")).last.click()
    expect(page.locator("details[open]")).to_contain_text("SALET ignored a clue")


def test_a_drill_is_graded_and_back_finds_it_as_it_was(page, playing, audit):
    playing("those", "salet", "salet", "those")
    page.goto("./#/drills")
    expect(page.locator(".moves b")).to_have_count(len(TITLES))
    for reason, title in TITLES.items():
        expect(page.locator(f"[href$={reason}] b")).to_have_text(title)
    audit()
    link(page, "Start").click()
    expect_board(page)
    expect(page.get_by_text("You played SALET here, which ignored a clue")).to_be_visible()
    audit()
    page.keyboard.type("zzzzz\n")
    expect(page.get_by_role("status")).to_contain_text("not in the word list")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("fuzzy\n")
    expect(page.get_by_role("heading", name="Not quite.")).to_be_visible()
    expect(page.get_by_role("listbox")).to_have_count(2)
    expect(page.get_by_text("It comes back tomorrow.")).to_be_visible()
    audit()
    link(page, "Review the game").click()
    expect(page.get_by_role("heading", name="THOSE in 3 guesses")).to_be_visible()
    button(page, "Share with cost and luck").click()
    expect(page.get_by_role("status")).to_contain_text("Copied")
    assert "Par 3.42, cost" in page.evaluate("navigator.clipboard.readText()")
    page.go_back()
    button(page, "Next").click()
    expect(page.get_by_role("heading", name="0 of 1 right")).to_be_visible()

    page.goto("./#/drill/past_answer")
    expect(page.get_by_text("is tempting here")).to_be_visible()
    button(page, "Show me").click()
    expect(page.get_by_role("heading", name="Skipped.")).to_be_visible()


def test_a_league_from_a_chat_keeps_names_as_text_and_stores_nothing(page, journal, audit):
    page.goto("./#/league")
    page.get_by_label("The chat").fill("hello")
    button(page, "Compare").click()
    expect(page.locator(".warning")).to_contain_text("no result")
    chat = FRIENDS.replace("Cy", "<i>Cy</i>").encode()
    page.get_by_label("Choose files").set_input_files(
        {"name": "chat.txt", "mimeType": "text/plain", "buffer": chat}
    )
    rows = page.get_by_role("group", name="The league").locator("tbody th")
    expect(rows).to_have_text(["1. Ada", "2. <i>Cy</i>", "2. Bo", "Dee"])
    page.get_by_role("combobox").select_option("Bo")
    expect(page.get_by_role("group", name="Head to head")).to_contain_text("Ada002")
    audit()
    button(page, "Share the table").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert "1. Ada: -1.12" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_label("Since…").check()
    page.get_by_label("From this day on").fill("2024-03-19")
    expect(rows).to_have_text(["Dee"])
    assert journal.games() == []
