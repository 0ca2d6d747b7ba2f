from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import BadInput, Clue
from clueful.rules.clue import keyboard, parse_clues
from clueful.rules.tiles import mark


@pytest.mark.parametrize(
    "typed",
    [
        "crane=bygbb slate=bbggg",
        ["CRANE:BYGBB", "Slate:00222"],
        "crane = b y g b b, slate = b b g g g",
        "crane: b,y,g,b,b; slate: .,-,g,g,g",
        ["crane", "bygbb", "slate", "xxggg"],
        "crane⬛🟨🟩⬛⬛\nslate ⬜⬜🟧🟧🟧",
        "crane01200 slate gray grey green green green",
    ],
)
def test_clues_as_people_type_them(typed):
    assert parse_clues(typed) == [("crane", "bygbb"), ("slate", "bbggg")]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("crane", "has no tiles. Write a clue like crane=bygbb"),
        ("crane=bygb", "CRANE has 5 letters but 4 tiles"),
        ("crane=bygb slate=bbggg", "CRANE has 5 letters but 4 tiles"),
        ("crane=bygbbb", "but 6 tiles"),
        ("crane slate", '"slate" is not a row of tiles'),
        ("cr4ne=bygbb", "not a word"),
        ("a" * 1001 + "=b", "Too many characters"),
    ],
)
def test_a_broken_clue_is_explained(typed, message):
    with pytest.raises(BadInput, match=message):
        parse_clues(typed)


@given(st.text("bygx012.-=:, ñ\u0303⬛🟩\x1b") | st.text())
def test_any_text_gives_clues_that_read_back_or_a_printable_error(text):
    try:
        clues = parse_clues(text)
    except BadInput as error:
        assert str(error).isprintable()
    else:
        assert parse_clues(map(str, clues)) == clues


def test_a_row_is_called_impossible_exactly_when_no_answer_gives_it():
    answers = ["".join(letters) for letters in product("abcz", repeat=4)]
    for guess in map("".join, product("abc", repeat=4)):
        possible = {mark(guess, answer) for answer in answers}
        for tiles in map("".join, product("byg", repeat=4)):
            assert (Clue.of(guess, tiles).impossibility() is None) == (tiles in possible)


def test_the_first_of_two_loose_letters_is_the_yellow_one():
    assert "of two T's" in Clue.of("title", "byyyg").impossibility()


words = st.text("abcd", min_size=4, max_size=4)


@given(words, st.text("byg", min_size=4, max_size=4), st.lists(words, min_size=30))
def test_filtering_agrees_with_scoring(guess, tiles, pool):
    for clue in (Clue.of(guess, tiles), Clue.scored(guess, pool[0])):
        assert clue.filter(pool) == [word for word in pool if mark(guess, word) == clue.tiles]


def test_a_gray_duplicate_is_explained():
    assert "only one E" in Clue.scored("geese", "those").gray_duplicate()
    assert "only 2 E's" in Clue.scored("geese", "these").gray_duplicate()
    assert Clue.scored("geese", "mount").gray_duplicate() is None


def test_a_key_only_rises():
    keys = keyboard(parse_clues("geese=bbbgg ethos=yyyyy"))
    assert keys == {"g": "b", "e": "g", "s": "g", "t": "y", "h": "y", "o": "y"}
