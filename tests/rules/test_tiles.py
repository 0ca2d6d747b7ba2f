from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import BadInput, Tiles, WrongLength, score
from clueful.rules.tiles import split

words = st.text("abc", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("guess", "answer", "tiles"),
    [
        ("geese", "those", "bbbgg"),
        ("added", "dread", "yybyg"),
        ("india", "mania", "bybgg"),
        ("steer", "terse", "yyyyy"),
        ("sease", "essay", "yyyyb"),
        ("error", "heron", "ybggb"),
        ("GEESE", " Those ", "bbbgg"),
        ("sen\u0303or", "SEÑOR", "ggggg"),
        ("senor", "señor", "ggbgg"),
        ("GRÖẞE", "grüße", "ggbgg"),
        ("СЛОВО", "волос", "yyyyy"),
    ],
)
def test_scoring(guess, answer, tiles):
    assert str(score(guess, answer)) == tiles


def in_two_passes(guess, answer):
    spare = Counter(a for g, a in zip(guess, answer, strict=True) if g != a)
    tiles = ["g" if g == a else "b" for g, a in zip(guess, answer, strict=True)]
    for place, letter in enumerate(guess):
        if tiles[place] == "b" and spare[letter]:
            tiles[place] = "y"
            spare[letter] -= 1
    return "".join(tiles)


@given(words, words)
def test_scoring_is_greens_first_then_left_to_right(guess, answer):
    assert score(guess, answer) == in_two_passes(guess, answer)
    assert score(guess, answer).won == (guess == answer)


def test_words_of_two_lengths_are_not_scored():
    with pytest.raises(WrongLength, match="CRANE and CRANES"):
        score("crane", "cranes")


def test_split_groups_words_by_their_tiles():
    groups = split("mound", ["bound", "mound", "hound", "mount"])
    assert groups == {"bgggg": ["bound", "hound"], "ggggg": ["mound"], "ggggb": ["mount"]}


@pytest.mark.parametrize(
    "typed",
    [
        "BBBYG",
        "00012",
        ".-xyg",
        "…yg",
        "b, b, b, y, g",
        "⬛⬜⬛🟨🟩",
        "⬛\ufe0f⬛\ufe0f⬛\ufe0f🟦🟧",
        ["grey", "Gray", "black", "yellow", "green"],
        [0, 0, 0, 1, 2],
    ],
)
def test_tiles_as_people_give_them(typed):
    assert Tiles(typed) == "bbbyg"


@pytest.mark.parametrize("typed", ["", "bbbyr", "00013", "🟥⬛⬛⬛⬛", ["blue"]])
def test_other_marks_are_refused(typed):
    with pytest.raises(BadInput, match="not a row of tiles"):
        Tiles(typed)
