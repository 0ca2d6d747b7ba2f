import io
import json
import random

import numpy as np
import pytest
from drawn_boards import THEMES, draw
from PIL import Image

from clueful.lexicon.installed import words_in
from clueful.rules.clue import Clue
from clueful.screenshot.board import read_board
from clueful.screenshot.pictures import decoded

WON = "crane=bygbb stair=gbgby shark=ggggg"
#: A phone, a small one, and a laptop: width, height, and pixels to the point.
SCREENS = [(390, 760, 3), (360, 660, 1), (1440, 800, 1)]


def read(data):
    board = read_board(decoded(data, "board"))
    return board and (" ".join(map(str, board.clues)), board.is_sure)


@pytest.fixture
def page(browser, request):
    width, height, scale = getattr(request, "param", (390, 700, 1))
    size = {"width": width, "height": height}
    with browser.new_page(viewport=size, device_scale_factor=scale) as page:
        yield page


def saved(picture, form="PNG", **how):
    picture.save(data := io.BytesIO(), form, **how)
    return data.getvalue()


@pytest.mark.parametrize("page", SCREENS, indirect=True)
@pytest.mark.parametrize("theme", THEMES)
def test_whole_screens_and_crops_are_read_without_the_typed_row(page, theme):
    chance = random.Random(f"{theme} {page.viewport_size}")
    answer, *guesses = chance.sample(sorted(words_in("classic-answers")), 7)
    for rows, typed in (chance.randint(1, 5), answer), (6, ""):
        clues = " ".join(str(Clue.scored(guess, answer)) for guess in guesses[:rows])
        draw(page, clues, theme, typed)
        for data in page.screenshot(type="jpeg", quality=60), page.locator("main").screenshot():
            assert read(data)[0] == clues


def test_a_hidden_letter_follows_from_the_game_or_is_a_doubt(page):
    draw(page, WON, cover=70)
    assert read(page.screenshot()) == (WON, True)  # only an A is green there
    draw(page, "snack=bbbbb", cover=88)
    assert read_board(decoded(page.screenshot(), "")).doubts == [(0, 2)]


def test_rows_that_fit_no_answer_or_are_cut_off_are_not_sure(page):
    draw(page, wrong := "crane=ybbbb shark=ggggg")
    assert read(page.screenshot()) == (wrong, False)
    draw(page, WON)
    crop = Image.open(io.BytesIO(page.locator("main").screenshot()))
    assert read(saved(crop.crop((0, 40, *crop.size)))) == (WON.partition(" ")[2], False)


def test_a_picture_with_no_played_row_has_no_board(page):
    pictures = []
    for theme in "light", "dark":
        draw(page, "", theme, typed="crane")
        pictures.append(page.screenshot())
    draw(page, WON)
    pictures.append(page.locator("footer").screenshot())
    page.add_style_tag(content="b { font-size: 0 }")  # the squares of a share text
    pictures.append(page.screenshot())
    noise = np.random.default_rng(0).integers(0, 256, (600, 400, 3), np.uint8)
    pictures += [saved(Image.fromarray(each)) for each in (noise, noise[:1], noise[:5, :2])]
    assert list(map(read, pictures)) == [None] * len(pictures)


def test_a_picture_is_read_however_it_is_stored(page):
    draw(page, WON)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    (turned := Image.Exif())[0x0112] = 6
    clear = picture.convert("RGBA")
    clear.putalpha(picture.convert("L").point(lambda light: 255 * (light < 255)))
    for data in (
        saved(picture.rotate(90, expand=True), "JPEG", exif=turned),
        saved(picture.convert("CMYK"), "JPEG"),
        saved(picture.quantize(64)),
        saved(picture, "WEBP"),
        saved(clear),
    ):
        assert read(data)[0] == WON


@pytest.mark.parametrize("quality", [None, 40])
def test_real_boards_are_read_exactly(outside, quality):
    folder = outside / "screenshots"
    for case in map(json.loads, (folder / "plain.jsonl").read_text().splitlines()):
        data = (folder / "plain" / case["file"]).read_bytes()
        if quality:
            data = saved(Image.open(io.BytesIO(data)).convert("RGB"), "JPEG", quality=quality)
        clues, is_sure = read(data)
        assert clues.split() == case["clues"] and (is_sure or quality)


def test_hard_boards_agree_with_their_last_word_or_are_not_sure(outside, run):
    paths = sorted((outside / "screenshots" / "hard").iterdir())
    boards = json.loads(run("read", *paths, "--json", status=2).stdout)[
        "boards"
    ]  # one is cut short
    agreeing = 0
    for board in boards:
        clues = [Clue.of(*clue.split("=")) for clue in board["clues"]]
        agrees = bool(clues) and all(clue.fits(clues[-1].guess) for clue in clues)
        assert agrees or not board["sure"]
        agreeing += agrees
    assert (agreeing, len(boards)) == (44, 46)
