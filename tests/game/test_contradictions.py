import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clueful import Clue, Contradiction, Position
from clueful.game.contradictions import check
from clueful.lexicon.catalogue import load
from clueful.rules.clue import parse_clues

CLASSIC = load("classic")


def contradiction(clues, name="classic"):
    with pytest.raises(Contradiction) as caught:
        check(Position(load(name)).after(*parse_clues(clues)))
    return caught.value


def test_an_impossible_row_is_named():
    error = contradiction("crony=bbbbb title=byyyg")
    assert error.row == 1
    assert error.reason.startswith("Row 2, TITLE, is impossible")


def test_a_mistyped_tile_is_offered_with_its_words():
    error = contradiction("ratio=ybyby other=yybby court=bygyg", "english")
    assert error.row == 2
    assert "row 3: if the 3rd tile (U) is yellow, court=byyyg leaves GROUT, TROUT" in str(error)


def test_an_answer_that_a_list_lacks_is_pointed_out():
    error = contradiction("guano=ggggg")
    assert "The nyt list has GUANO." in str(error)
    assert error.headline(spoil=False).endswith("The nyt list has 1.")


@settings(max_examples=30)
@given(
    st.sampled_from(list(CLASSIC.answers)),
    st.integers(0, 2),
    st.integers(0, 4),
    st.sampled_from("byg"),
)
def test_any_one_slip_is_among_the_fixes(answer, row, place, tile):
    true = [Clue.scored(guess, answer) for guess in ("salet", "crony", "humid")]
    guess, tiles = true[row]
    typed = [
        *true[:row],
        Clue.of(guess, tiles[:place] + tile + tiles[place + 1 :]),
        *true[row + 1 :],
    ]
    position = Position(CLASSIC).after(*typed)
    if position.candidates:
        assert check(position) is position
    else:
        fixes = contradiction(map(str, typed)).fixes
        assert any(fix.clue == true[row] and answer in fix.words for fix in fixes)
