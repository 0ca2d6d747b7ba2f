import pytest

from clueful import limits
from clueful.errors import TooLarge
from clueful.text.lines import rows, split_headings


def test_rows_keep_the_numbers_that_an_editor_shows():
    text = '# title\r\n\r\n one, 1 # note\r,;\n"",""\n// note\ntwo,#N/A,,\x0c\nthree'
    assert list(rows(text, "f")) == [(3, "one, 1"), (7, "two,#N/A"), (8, "three")]


def test_too_many_lines_are_refused_before_the_first_is_read():
    with pytest.raises(TooLarge, match="lines in f"):
        next(rows("a\n" * (limits.MAX_LINES + 1), "f"))


def test_headings_end_at_the_first_row_or_at_their_limit():
    def split(*lines):
        headings, rest = split_headings(enumerate(lines, 1), lambda line, _: line.isupper(), most=2)
        return [number for number, _ in headings], [line for _, line in rest]

    assert split("A", "b", "C", *"d" * 60) == ([1], ["b", "C", *"d" * 60])
    assert split("A", "B", "C") == ([1, 2], ["C"])
    assert split() == ([], [])
