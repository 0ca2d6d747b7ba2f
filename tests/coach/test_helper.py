import pytest

import clueful


def test_rows_narrow_the_words_and_can_be_undone():
    helper = clueful.Helper("classic-all")
    helper.update("arose", ["grey", "grey", "grey", "yellow", "green"])
    assert len(helper.words) == 89
    helper.update("besee", "byybg")
    helper.update("esile", "yyybg")
    assert helper.words == ["siege", "sieve"] and helper.hint().guess in helper.words
    assert helper.undo().guess == "esile" and len(helper.words) == 12


def test_a_row_that_fits_no_word_changes_nothing():
    helper = clueful.Helper("classic")
    helper.update("ratio", "ybyby")
    for word, tiles in (("title", "byyyg"), ("crane", "ggggg")):
        with pytest.raises(clueful.Contradiction):
            helper.update(word, tiles)
    assert len(helper.clues) == 1


def test_a_row_is_corrected_in_place():
    helper = clueful.Helper("english")
    helper.update("radio", "bbbby")
    helper.update("meows", "ggggg")
    helper.correct(1, "ratio", "bbbby")
    assert [clue.guess for clue in helper.clues] == ["ratio", "meows"]
    with pytest.raises(clueful.BadInput, match="no row 3"):
        helper.correct(3, "ratio", "bbbby")
    with pytest.raises(clueful.BadInput, match="last row"):
        helper.correct(1, "meows", "ggggg")
