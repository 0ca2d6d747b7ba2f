"""The records in delimited text and in Markdown tables."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from clueful import limits
from clueful.errors import BadInput
from clueful.text.lines import check_lines, rows
from clueful.text.quoting import at_line
from clueful.text.table import Record, Wanted, column_name

_DELIMITERS = "\t|;,"
_LONGEST_HEADER = 2000
_BULLET = re.compile(r"^[-*•]\s+")
_RULE = re.compile(r"[\s|:]*+-[\s|:-]*+")
_STYLE = re.compile(r"\*\*|__|`|\]\([^()]{0,300}\)|\[(?=[^\[\]]{0,100}\]\()")
# Of a row with no delimiter: `new york 1 200` is a name and a number.
_BESIDE_A_NUMBER = re.compile(
    r"\d[\d.,]*+(?: \d{3}\b)++\S*+|[-+.#]?\d\S*+|(?:(?![-+.#]?\d)\S++\s*+)++"
)
_PARTING = re.compile(r"[\s|;,\"]|^'")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_COMMENT = re.compile(r"#(?!\d[\d,]*$|N/A$|[A-Z/0]+[!?]$)|//|```")  # not #631, nor #REF!


class Header(NamedTuple):
    #: The titles above it, and then itself, each with its line.
    lines: list[tuple[int, str]]
    delimiter: str
    columns: list[str]


def find_header(text: str, wanted: Wanted, titles: int, *, spaced: bool) -> Header | None:
    """The first line, below at most so many `titles`, with the column names that are `wanted`."""
    lines = enumerate(io.StringIO(text[: 50 * _LONGEST_HEADER], newline=None), 1)
    filled = (
        (n, line.strip(" \n")) for n, line in lines if not re.match(r"\s*(#+ |//|```|$)", line)
    )
    top = list(islice(filled, titles + 2))
    for delimiter in _DELIMITERS + " " * spaced:
        for index, ((_, line), (_, below)) in enumerate(pairwise([*top, (0, "")])):
            if len(line) > _LONGEST_HEADER or index > titles:
                break
            columns = list(map(column_name, _split(line, delimiter)))
            is_filled = delimiter in below or below.startswith('"')
            if is_filled and wanted(dict.fromkeys(columns, "")):
                return Header(top[: index + 1], delimiter, columns)
    return None


def under(header: Header, text: str, source: str) -> Iterator[Record]:
    """The rows below `header`, but for empty ones, comments and the header again."""
    check_lines(text, source)
    above = header.lines[-1][0]
    lines = islice(io.StringIO(text, newline=None), above, None)
    is_csv, line, columns = header.delimiter not in "| ", above + 1, header.columns
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True)
    # Where the header has no pipe before it, a row that has one begins with an empty cell.
    edge = "|" if header.delimiter == "|" and not header.lines[-1][1].startswith("|") else ""
    plain = (_split(edge * ("|" in each) + each.strip(), header.delimiter) for each in lines)
    try:
        for row in reader if is_csv else plain:
            cells = [cell.strip() for cell in row]
            if any(cells) and not _COMMENT.match(cells[0]):
                if "#" in cells[-1] and "\n" not in cells[-1]:
                    cells[-1] = re.split(r"\s#\s", cells[-1], maxsplit=1)[0].rstrip()
                if column_name(cells[0]) != columns[0] or list(map(column_name, cells)) != columns:
                    yield Record(line, cells, columns)
            line = above + reader.line_num + 1 if is_csv else line + 1
    except csv.Error:
        raise BadInput(at_line(source, line, "a cell never ends. Is a quote left open?")) from None


def without_header(text: str, source: str, *, numbered: bool) -> Iterator[Record]:
    """Each line, split at whichever delimiter it has. If `numbered`, `#631` is no comment."""
    for line, row in rows(text, source, numbered=numbered):
        if row.isalpha() or not _PARTING.search(row):
            yield Record(line, [row])
        elif cells := list(filter(None, _cells(_BULLET.sub("", row)))):
            yield Record(line, cells)


def _cells(row: str) -> list[str]:
    if len(row) > limits.MAX_ROW:
        limits.check(max(map(row.count, f"{_DELIMITERS} ")), limits.MAX_LINES, "entries on a line")
    for delimiter in _DELIMITERS:
        if delimiter in row and (delimiter != "," or _COMMA.search(row)):  # 0,5 is one number
            return _split(row, delimiter)
    return [cell.strip().strip("\"'") for cell in _BESIDE_A_NUMBER.findall(row)]


def _split(row: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return row.split()
    if delimiter == "|":
        is_row = "|" in row and not _RULE.fullmatch(row)
        cells = _STYLE.sub("", row).removeprefix("|").removesuffix("|").split("|") if is_row else []
    elif '"' in row and len(row) <= _LONGEST_HEADER and "\0" not in row:
        cells = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = row.split(delimiter)
    return [cell.strip().strip("\"'") for cell in cells]
