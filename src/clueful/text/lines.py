"""The lines of a list or a table that say something, and the headings above them."""

import re
from collections.abc import Iterator
from typing import TypeVar

from clueful import limits
from clueful.text.quoting import printable

_BLANKS = " \t\f\v\xa0\u3000\ufeff\u200b\x1a"
_TRAILING = _BLANKS + ",;"
_EMPTY_CELLS = _TRAILING + "\"'"
MOST_HEADINGS = 4

Row = TypeVar("Row")


def rows(text: str, source: object) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number and without its comment or last commas."""
    lines = max(text.count("\n"), text.count("\r"))
    limits.check(lines, limits.MAX_LINES, f"lines in {printable(str(source))}")
    for number, line in enumerate(re.finditer(r"([^\r\n]*)\r?\n?", text), 1):
        row = line[1].lstrip(_BLANKS)
        if "#" in row:
            row = re.split(r"(?<!\S)#", row, maxsplit=1)[0]  # a spreadsheet's #N/A is no comment
        row = row.rstrip(_TRAILING)
        if row.strip(_EMPTY_CELLS) and not row.startswith(("//", '"#')):
            yield number, row
