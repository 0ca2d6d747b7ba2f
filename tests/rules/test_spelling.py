import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import BadInput
from clueful.rules.spelling import as_word, capitals


@given(st.text("abzñéüßçйёяğş", min_size=1))
def test_a_word_has_one_spelling_however_it_is_typed(word):
    assert len(capitals(word)) == len(word)
    assert as_word(unicodedata.normalize("NFD", capitals(word))) == word


@pytest.mark.parametrize("text", ["", "a b", "cr4ne", "don't", "a\x1b[0m"])
def test_only_letters_make_a_word(text):
    with pytest.raises(BadInput, match="not a word"):
        as_word(text)
