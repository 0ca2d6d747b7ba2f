"""The entries of a word list as people save it: a word, and perhaps a weight beside it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from clueful.errors import BadInput
from clueful.lexicon.columns import WEIGHT, WORD, columns_of, is_column, is_number
from clueful.lexicon.weights import Written
from clueful.rules.alphabets import USUAL
from clueful.rules.spelling import is_word
from clueful.text.lines import MOST_HEADINGS, TOP_LINES, skipped_heading, split_headings
from clueful.text.quoting import quoted
from clueful.text.table import Record, Table

#: A word and its weight as they are written. A missing weight is empty.
Entry = tuple[str, Written]
_Layout = Callable[[Record], Iterable[Entry]]

_SURVEYED = 15_000  # records, to tell a rank from a count
_LONG_LINE = 120  # words: too many for a phrase or for a table's row
_MOST_COLUMNS = 8
_STEM = re.compile(r"[^\s/A-Z]{3,}/[A-Z\d]+")


class Entries:
    """Each entry below the headings: its line, its word and its weight."""

    def __init__(self, table: Table) -> None:
        self.table = table
        top = list(islice(table, MOST_HEADINGS + TOP_LINES))
        self._is_plain = not (table.is_json or table.headings)
        headings, self._skipped = list(table.headings), 0
        is_map = table.is_json and all(len(record.cells) == 2 for record in top[:TOP_LINES])
        runs_on = bool(top) and not (top[0].columns or is_map) and _runs_on(top[:TOP_LINES])
        if self._is_plain:
            is_heading = _is_title if runs_on else _stands_out
            found, _ = split_headings(((r.number, r.cells) for r in top), is_heading)
            headings = [(line, " ".join(cells)) for line, cells in found]
            self._skipped = len(found)
        #: A line for each heading.
        self.notes = [skipped_heading(table.source, *heading) for heading in headings]
        records, titles = top[self._skipped :], top[: self._skipped]
        self._layout: _Layout = _every_word if runs_on else self._layout_of(records, titles)

    def __iter__(self) -> Iterator[tuple[int, str, Written]]:
        layout = self._layout
        for record in islice(self.table, self._skipped, None):
            if layout is _word_first and len(record.cells) == 1:  # by far the commonest
                yield record.number, record.cells[0], ""
            else:
                for word, weight in layout(record):
                    yield record.number, word, weight

    def _layout_of(self, records: list[Record], headings: list[Record]) -> _Layout:
        top = records[:TOP_LINES]
        if not top:
            return _word_first
        if self._is_plain:
            if WORD.fullmatch(word := " ".join(top[0].cells)):
                cause = f"read {quoted(word)} as a word. If it is a heading, put # before it."
                self.notes.append(self.table.place(top[0].number).says(cause))
            if _are_stems(top, headings):
                return _stem
            if 2 * sum(len(record.cells) > 1 for record in top) <= len(top):
                return _weighed if any(is_number(r.cells[-1]) for r in top) else _word_first
        return self._by_columns()

    def _by_columns(self) -> _Layout:
        records = list(islice(self.table, self._skipped, _SURVEYED))
        header = records[0].columns
        try:
            columns = columns_of([_cells(record, header) for record in records], header)
        except BadInput as error:
            raise BadInput(self.table.place(records[0].number).says(error)) from None
        if self._is_plain and columns == (0, 1) and len(records[0].cells) <= 2:
            return _weighed
        if header and columns.weight is not None and columns.weight < len(header):
            name = header[columns.weight]
            if not WEIGHT.fullmatch(name):
                place = self.table.place(records[0].number)
                self.notes.append(place.says(f"took the column {quoted(name)} for weights."))

        def read(record: Record) -> Iterable[Entry]:
            cells = _cells(record, header)
            word, weight = (cells[p] if p is not None and p < len(cells) else None for p in columns)
            return [("" if word is None else str(word).strip(), "" if weight is None else weight)]

        return read


def _cells(record: Record, header: Sequence[str]) -> Sequence[Any]:
    """JSON's objects need not agree on their fields, nor on their order."""
    is_aligned = not header or record.columns == header
    return record.cells if is_aligned else list(map(record.fields.get, header))


def _word_first(record: Record) -> Iterable[Entry]:
    cells = record.cells
    if len(cells) > 1 and is_number(cells[-1]):
        return [(" ".join(cells[:-1]).rstrip(":= "), cells[-1])]
    return [(", ".join(cells), "")]


def _weighed(record: Record) -> Iterable[Entry]:
    """Among weights, whatever follows a word is meant as one."""
    word, *rest = record.cells if len(record.cells) > 1 else record.cells[0].split(maxsplit=1)
    return [(word.rstrip(":= "), " and ".join(rest))]


def _stem(record: Record) -> Iterable[Entry]:
    """Hunspell's `abbey/MS`, perhaps with fields such as `po:noun` after it."""
    return [(re.split(r"/|\s\w\w:", " ".join(record.cells[:2]), maxsplit=1)[0], "")]


def _every_word(record: Record) -> Iterable[Entry]:
    return ((word, "") for word in _words(record.cells))


def _words(cells: Sequence[object]) -> list[str]:
    """Spaces part words only where nothing else does."""
    texts = cells[0].split() if len(cells) == 1 and isinstance(cells[0], str) else cells
    return [str(text).strip("\"' []") for text in texts]


def _are_stems(top: list[Record], headings: list[Record]) -> bool:
    is_counted = bool(headings) and " ".join(headings[-1].cells).isdecimal()
    return is_counted or any(_STEM.fullmatch(record.cells[0][:100]) for record in top)


def _runs_on(top: list[Record]) -> bool:
    """Whether the lines have several words each, and nothing else."""
    lines = [_words(record.cells) for record in top]
    if len(lines) == 1 and len(lines[0]) > 1:
        return _mostly_words(lines[0]) and not _are_columns(lines[0])
    several = [line for line in lines if len(line) > 1 and _is_a_run(line)]
    return sum(map(len, several)) > 0.6 * len(list(chain(*lines)))


def _are_columns(words: list[str]) -> bool:
    """Whether a file's only line is a header."""
    known = list(filter(is_column, words)) if 1 < len(words) < _MOST_COLUMNS else []
    return words[:1] == known == ["word"] or (
        len(known) > 1 and not all(map(WORD.fullmatch, known))
    )


def _mostly_words(words: list[str]) -> bool:
    return sum(map(is_word, words[:1000])) > 0.7 * len(words[:1000])


def _is_a_run(words: list[str]) -> bool:
    """Words of one length, or too many for anything else."""
    is_even = len({len(USUAL.spell(word)) for word in words[:1000]}) == 1
    is_a_phrase = len(words) == 2 and len(words[0]) < 4  # such as de pé
    return _mostly_words(words) and ((is_even and not is_a_phrase) or len(words) > _LONG_LINE)


def _is_title(cells: Sequence[str], below: list[Sequence[str]]) -> bool:
    words = _words(cells)
    return bool(below) and (len(words) == 1 or not _is_a_run(words))


def _stands_out(cells: Sequence[str], rows_below: list[Sequence[str]]) -> bool:
    """Whether a line above the first word is a title or column names, and not a broken row."""
    if not rows_below:
        return _are_columns(_words(cells))
    word, *rest = " ".join(cells).split()
    others = [next((cell for cell in row if not is_number(cell)), "") for row in rows_below]
    has_numbers = all(any(map(is_number, row)) for row in rows_below)
    alike = _shape(word) in map(_shape, others)
    if not rest:
        if WORD.fullmatch(word):  # WORDS is a word too, unless it stands out from the rest
            out_of_order = len(others) > 3 and others == sorted(others) and word > others[0]
            return has_numbers or out_of_order or not alike
        return word.endswith(":") or word.startswith("sep=") or not any(map(str.isalpha, word))
    if any(map(is_number, cells)):
        return not (has_numbers or alike or word.islower())
    if WORD.fullmatch(word) or (has_numbers and WEIGHT.fullmatch(" ".join(rest))):
        return True
    is_a_phrase = len(cells) == 1 and cells[0].islower() and not any(map(str.isdigit, cells[0]))
    return not (alike or is_a_phrase) and (
        has_numbers or len(cells) == 1 or len(rows_below[-1]) != len(cells)
    )


def _shape(word: str) -> tuple[int, bool, bool]:
    return len(USUAL.spell(word)), word.islower(), word.isupper()
