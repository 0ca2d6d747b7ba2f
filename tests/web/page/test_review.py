from playwright.sync_api import expect
from web.page.steps import button, copied_share_text

from clueful.app.importing import import_games


def test_a_typed_game_with_a_trap(page, audit):
    page.goto("./#/review")
    page.get_by_label("Your guesses").fill("LEAST, crony mound pound bound wound")
    page.get_by_label("The answer").fill("hounds")
    page.get_by_label("Word list").select_option("nyt-2023")
    page.get_by_role("switch", name="Hard mode").check()
    button(page, "Review").click()
    expect(page.get_by_role("alert")).to_contain_text("letters")
    page.get_by_label("The answer").fill("hound")
    button(page, "Review").click()

    expect(page.get_by_role("heading", name="HOUND got away")).to_be_visible()
    expect(page.get_by_role("region", name="The sum")).to_contain_text("= 7 guesses")
    expect(page.get_by_role("img", name="7.00 after wound")).to_be_visible()
    expect(page.get_by_role("region", name="The sum")).to_contain_text("slipped on row 3")
    mound = page.locator("details").nth(2)
    if mound.get_attribute("open") is None:
        mound.locator("summary").press("Enter")
    expect(mound.locator("summary")).to_contain_text("risky 10 → 5 words")
    yours = mound.locator(".split").first
    expect(yours.locator(".group")).to_contain_text("5 words With the answer")
    yours.get_by_role("listbox").press("ArrowRight")
    expect(yours.locator(".group")).not_to_contain_text("With the answer")
    expect(mound.get_by_role("listbox")).to_have_count(2)
    audit()


def test_the_last_game_is_the_default_and_its_share_text_spoils_nothing(page, playing):
    playing("grout", "salet", "grout")
    page.goto("./#/review")
    expect(page.get_by_role("heading", name="GROUT in 2 guesses")).to_be_visible()
    expect(page.locator("summary").first).to_contain_text("2,315 → 37 words")
    copied = copied_share_text(page)
    assert copied.startswith("clueful 2/6")
    assert "grout" not in copied.lower()


def test_a_share_text_gets_its_words_checked_against_the_squares(page, journal, audit):
    import_games(journal, "Wordle 631 2/6\n\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩")
    page.goto("./#/review")
    page.get_by_label("Guess 1").fill("slate")
    page.get_by_label("Guess 2").fill("those")
    button(page, "Review").click()
    expect(page.get_by_role("alert")).to_contain_text("the 1st tile of SLATE would be yellow")
    audit()
    page.get_by_label("Guess 1").fill("crane")
    button(page, "Review").click()
    expect(page.get_by_role("heading", name="THOSE in 2 guesses")).to_be_visible()
    assert journal.games()[0].words == ("crane", "those")
