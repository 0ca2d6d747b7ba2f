import pytest

from clueful import BadInput, filter_words
from clueful.lexicon.installed import words_in

WORDS = ["crane", "react", "Trace", "error", "rarer", "geese", "cranes", "trace"]


def test_the_nine_letter_example():
    assert filter_words(
        words_in("english", 9),
        pattern="p........",
        not_at={1: "vz"},
        at_least={"v": 1},
        exactly={"z": 1, "a": 0, "o": 0},
    ) == ["pulverize"]


@pytest.mark.parametrize(
    ("constraints", "expected"),
    [
        ({"pattern": "_RA.?"}, ["crane", "trace"]),
        ({"pattern": "cra..."}, ["cranes"]),
        ({"not_at": {1: "cre", 5: {"s"}}}, ["trace", "geese"]),
        ({"at_least": {"r": 2}}, ["error", "rarer"]),
        ({"exactly": {"e": 1, "r": 1, "n": 0}}, ["react", "trace"]),
        ({"gray": "c, O"}, ["rarer", "geese"]),
        ({"gold": {"r": [2, 3]}}, ["react"]),
        ({"pattern": "r....", "gray": "r"}, ["react"]),  # the gray is a second R
        ({"anagram": "CAT ER"}, ["react", "trace"]),
        ({"at_least": {"e": 2}, "exactly": {"e": 1}}, []),
    ],
)
def test_each_constraint(constraints, expected):
    assert filter_words(WORDS, **constraints) == expected


@pytest.mark.parametrize(
    ("constraints", "message"),
    [
        ({"pattern": "c4..."}, "not a pattern"),
        ({"not_at": {0: "a"}}, "no position 0"),
        ({"pattern": ".....", "gold": {"a": [6]}}, "no position 6"),
        ({"exactly": {"a": -1}}, "fewer than 0"),
        ({"gray": "a1"}, "letters only"),
    ],
)
def test_a_senseless_constraint_is_refused(constraints, message):
    with pytest.raises(BadInput, match=message):
        filter_words(WORDS, **constraints)
