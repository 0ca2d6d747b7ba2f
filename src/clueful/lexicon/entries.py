"""The lines of a word list as people save it: a word, and perhaps a weight beside it."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice

from clueful import limits
from clueful.errors import TooLarge
from clueful.rules.spelling import fold
from clueful.text.lines import rows, skipped_heading, split_headings
from clueful.text.quoting import at_line, quoted

#: A word and its weight as they are written. A missing weight is empty.
Cells = tuple[str, str]

_WORD_COLUMN = re.compile(r"(word|answer|solution)s?|guess(es)?|wordlist", re.IGNORECASE)
_WEIGHT_COLUMN = re.compile(r"weights?|counts?|freq(uency)?|prob(ability)?", re.IGNORECASE)
_GAP = re.compile(r"[\s,;]+")


class Entries:
    """Each line below the headings: its number, its word and its weight.

    Going through them reads the text afresh, so a dictionary of millions needs no more memory.
    """

    def __init__(self, source: object, text: str) -> None:
        self._source, self._text = source, text
        self._by_name: Callable[[str], Cells] | None = None
        headings, rest = split_headings(self._rows(), self._is_heading)
        self._headings = len(headings)
        #: A line for each heading.
        self.notes = [skipped_heading(source, *heading) for heading in headings]
        line, row = next(rest, (0, ""))
        if not self._by_name and _WORD_COLUMN.fullmatch(row):
            cause = f"read {quoted(row)} as a word. If it is a heading, put # before it."
            self.notes.append(at_line(source, line, cause))

    def __iter__(self) -> Iterator[tuple[int, str, str]]:
        cells = self._by_name or _word_first
        for line, row in islice(self._rows(), self._headings, None):
            yield line, *cells(row)

    def _is_heading(self, row: str, below: list[str]) -> bool:
        if self._by_name:  # the rows begin right under the columns' names
            return False
        self._by_name = _named_columns(row)
        return bool(self._by_name or (below and _stands_out(row, below)))

    def _rows(self) -> Iterator[tuple[int, str]]:
        for line, row in rows(self._text, self._source):
            if len(row) > limits.MAX_ROW:
                cause = f"longer than {limits.MAX_ROW:,} characters. Put one word on each line."
                raise TooLarge(at_line(self._source, line, cause))
            yield line, row


def _word_first(row: str) -> Cells:
    if row.isalpha():
        return row, ""
    row = row.lstrip(",; \t")
    gap = _GAP.search(row)
    word, rest = (row[: gap.start()], row[gap.end() :]) if gap else (row, "")
    if gap and gap[0].startswith(",") and not rest.startswith('"'):
        rest = re.sub(",+", " and ", rest)  # a third column, so not a decimal comma
    return word.strip("\"'"), rest.strip("\"',; \t")


def _named_columns(header: str) -> Callable[[str], Cells] | None:
    """How to read the rows under a header such as `rank,word,count`, if it is one."""
    delimiter = max("\t;,", key=header.count)

    def cells(row: str) -> list[str]:
        return [
            c.strip() for c in next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))
        ]

    names = cells(header)
    word, weight = (
        next((place for place, name in enumerate(names) if column.fullmatch(name)), None)
        for column in (_WORD_COLUMN, _WEIGHT_COLUMN)
    )
    if word is None or (word == 0 and (weight is None or len(names) == 2)):
        return None

    def read(row: str) -> Cells:
        found = dict(enumerate(cells(row)))
        return found.get(word, ""), "" if weight is None else found.get(weight, "")

    return read


def _stands_out(row: str, rows_below: list[str]) -> bool:
    """Whether a line above the first word is a title or column names, and not a broken row."""
    (word, rest), below = _word_first(row), list(map(_word_first, rows_below))
    others = [other for other, _ in below]
    weighted = all(weight for _, weight in below)
    alike = _shape(word) in map(_shape, others)
    is_number = re.fullmatch(r"[-+]?[\d.,]+([eE][-+]?\d+)?%?", rest)
    if rest and _WORD_COLUMN.fullmatch(word):
        return not is_number
    if weighted and _WEIGHT_COLUMN.fullmatch(rest):
        return True
    if rest:
        return not (alike or (is_number and (weighted or word.islower())))
    if _WORD_COLUMN.fullmatch(word):  # WORDS is a word too, unless it stands out from the rest
        out_of_order = len(others) > 3 and others == sorted(others) and word > others[0]
        return weighted or out_of_order or not alike
    return word.endswith(":") or word.startswith("sep=") or not any(map(str.isalnum, word))


def _shape(word: str) -> tuple[int, bool, bool]:
    return len(fold(word)), word.islower(), word.isupper()
