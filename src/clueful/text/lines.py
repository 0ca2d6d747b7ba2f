"""The lines of a list or a table that say something, and the headings above them."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TypeVar

from clueful import limits
from clueful.text.quoting import at_line, printable, quoted

_BLANKS = " \t\f\v\xa0\u3000\ufeff\u200b\x1a"
_TRAILING = _BLANKS + ",;"
_EMPTY_CELLS = _TRAILING + "\"'"
MOST_HEADINGS = 4
#: The lines that are looked at to tell what kind of file it is.
TOP_LINES = 50

Row = TypeVar("Row")


def check_lines(text: str, source: object) -> None:
    lines = max(text.count("\n"), text.count("\r"))
    limits.check(lines, limits.MAX_LINES, f"lines in {printable(str(source))}")


def rows(text: str, source: object, *, numbered: bool = False) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number and without its comment or last commas.

    If lines may be `numbered`, `#631` is no comment.
    """
    comment = re.compile(r"(?<!\S)#(?!\d|(?<=.#) \d)" if numbered else r"(?<!\S)#(?!N/A)")
    check_lines(text, source)
    for number, line in enumerate(re.finditer(r"([^\r\n]*)\r?\n?", text), 1):
        if (row := line[1]).isalpha():
            yield number, row
            continue
        row = row.lstrip(_BLANKS)
        if "#" in row:
            row = comment.split(row, maxsplit=1)[0]
        row = row.rstrip(_TRAILING)
        if row.strip(_EMPTY_CELLS) and not row.startswith(("//", '"# ', "```")):
            yield number, row


def split_headings(
    lines: Iterator[tuple[int, Row]],
    is_heading: Callable[[Row, list[Row]], bool],
    most: int = MOST_HEADINGS,
) -> tuple[list[tuple[int, Row]], Iterator[tuple[int, Row]]]:
    """The titles and column names at the top of numbered `lines`, and the rest.

    `is_heading` is given a line and some below it. From the first that it denies, all are rows.
    """
    top, count = list(islice(lines, TOP_LINES)), 0
    contents = [row for _, row in top]
    while count < min(most, len(top)) and is_heading(contents[count], contents[count + 1 :]):
        count += 1
    return top[:count], chain(top[count:], lines)


def skipped_heading(source: object, number: int, heading: str) -> str:
    return at_line(source, number, f"skipped the heading {quoted(heading)}.")
