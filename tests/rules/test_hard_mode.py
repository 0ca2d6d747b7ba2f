import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import Clue
from clueful.rules.clue import parse_clues
from clueful.rules.hard_mode import allowed, violation


@pytest.mark.parametrize(
    ("clues", "guess", "reason"),
    [
        ("cecum=gbybb", "candy", "Guess must contain C twice"),
        ("cecum=gbybb", "catch", None),
        ("tarse=bgbby", "tarse", None),  # gray letters come back, and the yellow stays put
        ("tarse=bgbby", "medal", "2nd letter must be A"),
        ("salet=bbybb", "crony", "Guess must contain L"),
        ("salet=bbybb lingo=ybbby", "lucky", "Guess must contain O"),
        ("geese=bbbgg", "those", None),
    ],
)
def test_hard_mode_as_the_times_enforces_it(clues, guess, reason):
    assert violation(guess, parse_clues(clues)) == reason


words = st.text("abc", min_size=4, max_size=4)


@given(words, words, st.lists(words, min_size=20))
def test_the_answer_stays_legal_and_both_forms_of_the_rule_agree(guess, answer, guesses):
    clue = Clue.scored(guess, answer)
    assert violation(answer, [clue]) is None
    assert list(allowed(guesses, clue)) == [g for g in guesses if not violation(g, [clue])]
