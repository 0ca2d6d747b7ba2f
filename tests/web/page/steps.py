"""What a player does and looks at on the board."""

import pytest
from playwright.sync_api import expect

#: For a test of the server, of its sync, or of a list file, none of which the site has.
over_http = pytest.mark.parametrize("carrier", ["http"])


def expect_board(page):
    table = page.locator(".table:not(.stand-in)")
    expect(table.get_by_role("group", name="Board", exact=True)).to_be_focused()


def open_game(page, game):
    page.goto(f"./#/{'play' if game.origin.is_played_here else 'assist'}/{game.id}")
    expect_board(page)


def row(page, number):
    return page.locator(".board .tiles").nth(number - 1)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def copied_share_text(page):
    button(page, "Share").click()
    expect(page.get_by_role("status")).to_contain_text("Copied")
    return "\n".join(page.evaluate("navigator.clipboard.readText()").splitlines())


def enter(page, word, tiles):
    taps = "".join(str(place) * "byg".index(tile) for place, tile in enumerate(tiles, 1))
    page.keyboard.type(f"{word}{taps}\n")


def open_assist(page):
    page.goto("./#/assist")
    expect_board(page)
    return page
