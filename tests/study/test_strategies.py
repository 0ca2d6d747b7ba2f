import math
from collections import Counter

import pytest

from clueful import BadInput, Position, load_list, score, strategies
from clueful.coach.self_play import play_out
from clueful.study.strategies import named


@pytest.fixture
def start(some_answers):
    return Position(load_list(some_answers))


def sizes(guess, words):
    """A win leaves no word."""
    return Counter(score(guess, word) for word in words if word != guess).values()


@pytest.mark.parametrize(
    ("name", "badness"),
    [
        ("entropy", lambda groups: sum(size * math.log2(size) for size in groups)),
        ("remaining", lambda groups: sum(size * size for size in groups)),
        ("minimax", max),
    ],
)
def test_a_measure_picks_the_best_by_its_definition(start, name, badness):
    figures = {guess: badness(sizes(guess, start.candidates)) for guess in start.guesses}
    assert figures[named(name)(start)] == pytest.approx(min(figures.values()))


def test_the_strategies_that_count_letters():
    start = Position(load_list(["abc", "tat", "tin", "tot", "nat", "ian"]))
    assert strategies.first(start) == "abc"
    assert strategies.letters(start) == "nat"  # N 3 + A 4 + T 4
    assert strategies.positions(start) == "tat"  # 3 + 3 + 3


@pytest.mark.parametrize("name", strategies.NAMES)
def test_no_strategy_says_an_avoided_word_while_another_fits(name):
    words = load_list(["bound", "found", "hound", "mound"])
    for avoided in ["bound", "found", "hound"], words.answers:
        start = Position(type(words)("", words.answers, words.accepted, avoided=frozenset(avoided)))
        assert named(name)(start) in (set(words.answers).difference(avoided) or words.answers)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def mine(position):\n    return 1 / 0", "mine.py, line 2: ZeroDivisionError: division"),
        ("def mine(position):\n    return position.words", "line 2: AttributeError"),
        ("\n\ndef mine(position)\n    pass", "line 3: SyntaxError"),
        ("import no_such_thing", "line 1: ModuleNotFoundError"),
        ("import sys\nsys.exit()", "line 2: SystemExit"),
        ("def mine():\n    pass", "TypeError: mine.. takes 0"),
        ("def other(position):\n    pass", 'no function called "mine"'),
        ("def mine(position):\n    pass", "after no clue is refused. It is of type NoneType"),
        ("def mine(position):\n    return 'zzzzz'", "ZZZZZ is not in the word list"),
        ("def mine(position):\n    return 'aback'", "still guessing ABACK after 100 turns"),
    ],
)
def test_an_authors_mistake_is_named(start, tmp_path, code, message):
    path = tmp_path / "mine.py"
    path.write_text(code)
    with pytest.raises(BadInput, match=message):
        play_out(start, start.candidates[-1], named(f"{path}:mine"))


def test_a_file_from_windows_with_a_main_part_loads(start, tmp_path):
    path = tmp_path / "mine.py"
    code = "def mine(p):\r\n    return 'ABACK'\r\nif __name__ == '__main__':\r\n    1 / 0\r\n"
    path.write_bytes(code.encode("utf-8-sig"))
    assert play_out(start, "aback", named(f"{path}:mine")).won
    with pytest.raises(BadInput, match="Name the function too"):
        named(str(path))
