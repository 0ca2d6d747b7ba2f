"""Small screens, large text, and colours that can be told apart and are named as they look."""

import re

import pytest
from playwright.sync_api import expect
from web.page.steps import button, enter, open_game, row

SIZES = [(320, 568), (844, 390), (568, 320)]
# Whether the whole of each element is on the screen, with nothing over it.
IN_SIGHT = """elements => elements.map(element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const x = (left + right) / 2;
    return [top + 2, bottom - 2].every(y => element.contains(document.elementFromPoint(x, y)));
})"""


def in_sight(page, selector):
    expect(page.locator("body")).not_to_have_class("shielded")
    seen = page.locator(selector).evaluate_all(IN_SIGHT)
    return bool(seen) and all(seen)


def luminance(colour):
    parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts]
    return sum(x * share for x, share in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_board_stays_in_sight_with_the_keys_a_panel_or_a_warning(
    page, assisting, carrier, width, height
):
    page.set_viewport_size({"width": width, "height": height})
    open_game(page, assisting(source="english"))
    expect(button(page, "Fetch them")).to_be_visible(visible=carrier == "http")
    assert in_sight(page, ".board .tile, .key")
    enter(page, "ratio", "ybyby")
    enter(page, "other", "yybby")
    button(page, "Words").click()
    expect(page.locator(".word-list")).to_be_visible()
    assert in_sight(page, ".board .tile, .panel h2")
    button(page, "Close the panel").click()
    enter(page, "court", "byyyb")
    expect(button(page, "Row 3: T is green")).to_be_visible()
    assert in_sight(page, ".board .tile, .note .warning, .note button, .key")


def test_large_text_scrolls_no_view_sideways_and_the_chart_is_legible(page, assisting, carrier):
    game = assisting("least=bbbbb crony=bbygb " + "mound=bgggg " * 3 + "hound=ggggg", puzzle="700")
    page.set_viewport_size({"width": 320, "height": 568})
    drawn = ".offer button" if carrier == "http" else ".foot .button"
    for view, sign in [
        ("play", drawn),
        ("assist", drawn),
        (f"assist/{game.id}", ".result"),
        (f"edit/{game.id}", ".blanks"),
        ("review/new", "[name=guesses]"),
        ("stats", ".games"),
        ("habits", ".course, .change"),
        ("drills", ".moves"),
        ("league", "textarea"),
        (f"review/{game.id}", ".chart"),
    ]:
        page.goto(f"./#/{view}")
        expect(page.locator(sign).first).to_be_visible()
        for size in "200%", "100%":
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            assert page.evaluate("document.documentElement.scrollWidth") <= 320, (view, size)
    sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.locator(".chart *").evaluate_all(sizes)) >= 12


def test_a_ruled_out_key_stands_out_from_an_unused_one(page, playing):
    open_game(page, playing("those", "crane"))
    for scheme in "light", "dark":
        for contrast in "false", "true":
            page.emulate_media(color_scheme=scheme)
            page.evaluate("value => document.documentElement.dataset.contrast = value", contrast)
            faces = page.locator("[data-key=c], [data-key=x]").evaluate_all(
                "keys => keys.map(key => getComputedStyle(key).backgroundColor)"
            )
            darker, lighter = sorted(map(luminance, faces))
            assert (lighter + 0.05) / (darker + 0.05) >= 3, (scheme, contrast)


def test_colours_are_named_as_the_palette_shows_them(page, assisting):
    open_game(page, assisting("ratio=ybyby other=yybby", source="english"))
    enter(page, "court", "byyyb")
    expect(button(page, "Row 3: T is green")).to_be_visible()
    button(page, "Appearance").click()
    page.get_by_role("switch", name="High contrast").check()
    button(page, "Done").click()
    expect(button(page, "Row 3: T is orange")).to_be_visible()
    expect(row(page, 1).get_by_role("button", name="R blue")).to_be_visible()
    assert not re.search(r"green|yellow|\b[byg]{5}\b", page.get_by_role("main").aria_snapshot())
