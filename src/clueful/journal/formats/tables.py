"""Rows of cells, as a spreadsheet saves them."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from clueful.errors import BadInput
from clueful.text.quoting import at_line, quoted

DELIMITERS = ",;\t|"
_MOST_TITLE_LINES = 30
_LONGEST_HEADER = 2000
#: What people call the columns that both a history and a table of games have.
_USUAL_NAMES = {
    "number": "number no num nr n puzzle puzzle_number puzzle_no wordle wordle_number game #",
    "answer": "answer answers solution secret word",
    "date": "date print_date",
}
_COLUMNS = {name: column for column, names in _USUAL_NAMES.items() for name in names.split()}


class Header(NamedTuple):
    line: int
    delimiter: str
    columns: list[str]


def find_header(text: str, wanted: Callable[[set[str]], bool]) -> Header | None:
    """The first line, below any titles, whose set of column names is `wanted`."""
    top = io.StringIO(text[: _MOST_TITLE_LINES * _LONGEST_HEADER], newline=None)
    for number, line in enumerate(islice(top, _MOST_TITLE_LINES), 1):
        for delimiter in DELIMITERS:
            columns = [_column(cell) for cell in line.split(delimiter)]
            if wanted(set(columns)):
                return Header(number, delimiter, columns)
    return None


def cells(
    text: str, source: object, delimiter: str, below: int = 0
) -> Iterator[tuple[int, list[str]]]:
    """Each row after line `below` that is neither empty nor a comment, with its line."""
    lines = islice(io.StringIO(text, newline=None), below, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = below + 1
    try:
        for row in reader:
            row = [cell.strip() for cell in row]
            if any(row) and not is_comment(row[0]):
                yield line, row
            line = below + reader.line_num + 1
    except csv.Error:
        raise BadInput(at_line(source, line, "a cell never ends. Is a quote left open?")) from None


def records(text: str, source: object, header: Header) -> Iterator[tuple[int, Mapping[str, str]]]:
    """The filled cells of each row below `header`, by column."""
    for line, row in cells(text, source, header.delimiter, header.line):
        if _column(row[0]) != header.columns[0] or list(map(_column, row)) != header.columns:
            yield (
                line,
                {name: cell for name, cell in zip(header.columns, row, strict=False) if cell},
            )


def is_comment(cell: str) -> bool:
    """`#631` is a number, and `#N/A` or `#REF!` a spreadsheet's error."""
    return bool(re.match(r"#(?!\d[\d,]*$|N/A$|[A-Z/0]+[!?]$)|//|```", cell))


def whole_number(cell: str) -> int:
    """`631`, `#631`, `1,207`, or `631.0` as a spreadsheet may write it."""
    text = re.sub(r"[.,]00?$", "", cell)
    if not re.fullmatch(r"#?(\d{1,7}|\d{1,3}[,.'’\s]\d{3})", text):
        raise BadInput(f"{quoted(cell)} is not a whole number.")
    return int(re.sub(r"\D", "", text))


def _column(cell: str) -> str:
    name = re.sub(r"[\W_]+", "_", cell.lower()).strip("_") or cell.strip()
    return _COLUMNS.get(name, name)
