import base64
import io

import pytest
from drawn_boards import draw
from PIL import Image
from playwright.sync_api import expect
from web.page.steps import button, enter, open_assist, over_http, row

from clueful.rules.puzzles import today

BEGUN = "crane=bygbb stair=gbgby"
WON = f"{BEGUN} shark=ggggg"
LOST = "crane=bygbb " * 5 + "stair=gbgby"
HAND_OVER = """([type, data]) => {
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.fromBase64(data)], "board.png", { type: "image/png" }));
    const how = { bubbles: true, clipboardData: files, dataTransfer: files };
    const kind = type == "paste" ? ClipboardEvent : DragEvent;
    document.activeElement.dispatchEvent(new kind(type, how));
}"""


@pytest.fixture
def shot(browser):
    page = browser.new_page(viewport={"width": 390, "height": 700}, device_scale_factor=2)

    def shot(clues, **looks):
        draw(page, clues, **looks)
        return page.screenshot()

    yield shot
    page.close()


def pick(page, data, name="board.png"):
    file = {"name": name, "mimeType": "image/png", "buffer": data}
    page.get_by_label("creenshot").set_input_files(file)


def hand_over(page, how, data):
    page.evaluate(HAND_OVER, [how, base64.b64encode(data).decode()])


def png(picture):
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_rows_appear_go_on_and_are_undone(page, shot, journal):
    pick(open_assist(page), shot(BEGUN, typed="shark"))
    expect(row(page, 2)).to_contain_text("left")
    assert journal.games()[0].words == ("crane", "stair")
    hand_over(page, "paste", shot(WON, theme="dark"))
    expect(page.get_by_role("heading", name="Solved in 3 guesses")).to_be_visible()
    page.get_by_role("status").get_by_role("button", name="Undo").click()
    expect(row(page, 3)).to_have_text("")
    assert journal.games()[0].words == ("crane", "stair")


def test_a_doubt_is_stored_only_once_it_is_confirmed(page, shot, journal, audit):
    hand_over(open_assist(page), "drop", hidden := shot("snack=bbbbb", cover=88))
    dialog = page.get_by_role("dialog", name="Is this your board?")
    expect(dialog.locator(".suspect")).to_have_count(1)
    audit()
    button(page, "Cancel").click()
    assert journal.games() == []
    hand_over(page, "drop", hidden)
    dialog.get_by_label("Guess 1").fill("Snuck ")
    dialog.locator(".suspect").click()
    button(page, "Use these rows").click()
    expect(row(page, 1)).to_contain_text("left")
    assert list(map(str, journal.games()[0].clues)) == ["snuck=bbybb"]


@over_http
def test_other_rows_are_replaced_only_after_a_yes(page, shot, journal):
    enter(open_assist(page), "moist", "bbbyb")
    pick(page, shot(BEGUN))
    expect(page.get_by_text("take the place of those on the board")).to_be_visible()
    assert journal.games()[0].words == ("moist",)
    button(page, "Use these rows").click()
    expect(row(page, 2)).to_contain_text("left")


def test_a_lost_game_is_reviewed_once_its_answer_fits(page, shot, journal):
    page.goto("./#/review/new")
    page.get_by_label("Word list").select_option("classic")
    pick(page, shot(LOST))
    expect(page.get_by_label("The answer, if you lost")).to_be_focused()
    page.keyboard.type("moist\n")
    expect(page.get_by_role("alert")).to_contain_text("row 1, CRANE, do not fit MOIST")
    page.get_by_label("The answer, if you lost").fill("shark")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="SHARK got away")).to_be_visible()
    assert "list=classic" in page.url and journal.games() == []


@over_http
def test_a_picture_that_cannot_be_used_says_why(page):
    open_assist(page)
    for data, reason in [
        (png(Image.new("RGB", (400, 400))), "shows no played row"),
        (png(Image.new("1", (8000, 7000))), "limit of 50 million pixels"),
        (b"crane", "not a picture"),
    ]:
        pick(page, data)
        expect(page.get_by_role("status")).to_contain_text(reason)


@over_http
def test_yesterdays_board_is_not_taken_for_todays(page, shot, journal):
    journal.save_answers({today() - 1: "shark"})
    pick(open_assist(page), shot(WON))
    expect(page.get_by_text(f"It seems to be puzzle {today() - 1:,}")).to_be_visible()
    assert journal.games() == []
