import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import BadInput
from clueful.rules.spelling import as_word, capitals, counted, listed, ordinal


@given(st.text("abzñéüßçйёяğş", min_size=1))
def test_a_word_has_one_spelling_however_it_is_typed(word):
    assert len(capitals(word)) == len(word)
    assert as_word(unicodedata.normalize("NFD", capitals(word))) == word


@pytest.mark.parametrize("text", ["", "a b", "cr4ne", "don't", "a\x1b[0m"])
def test_only_letters_make_a_word(text):
    with pytest.raises(BadInput, match="not a word"):
        as_word(text)


def test_numbers_and_words_in_a_sentence():
    assert [ordinal(n) for n in (1, 2, 3, 4, 11, 22)] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "22nd",
    ]
    assert (counted(1, "word"), counted(2315, "guess")) == ("1 word", "2,315 guesses")
    assert listed(["siege", "sieve", "since"], 2) == "SIEGE, SIEVE and 1 more"
