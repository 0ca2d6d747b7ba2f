"""A file of past answers: a word on each line, with its puzzle's number, its date or both."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import compress, takewhile

from clueful import limits
from clueful.errors import BadInput
from clueful.journal.formats import tables
from clueful.journal.store import pool_word
from clueful.rules import puzzles
from clueful.text.lines import skipped_heading, split_headings
from clueful.text.quoting import at_line, printable, quoted


@dataclass
class AnswerFile:
    answers: dict[int, str] = field(default_factory=dict)
    #: The lines that could not be read.
    problems: list[str] = field(default_factory=list)
    #: The lines that were passed over on purpose.
    notes: list[str] = field(default_factory=list)


def read_answers(text: str, source: str) -> AnswerFile:
    """The answers of past puzzles. Those of today or later may yet change, and are left out."""
    result, today = AnswerFile(), puzzles.today()
    lines: dict[int, int] = {}
    disputed, early = set(), []
    for line, cells in _rows(text, source, result.notes):
        try:
            if "answer" not in cells:
                raise BadInput("the row has no word.")
            number, word = _number(cells), pool_word(cells["answer"].partition("#")[0])
            if number >= today:
                early.append(line)
            elif result.answers.setdefault(number, word) != word:
                disputed.add(number)
                raise BadInput(f"puzzle {number:,} has another answer on line {lines[number]}.")
            lines.setdefault(number, line)
        except BadInput as error:
            result.problems.append(at_line(source, line, error))
            limits.check(len(result.problems), limits.MAX_PUZZLE, "unreadable rows")
    for number in disputed:
        del result.answers[number]
    if early:
        cause = f"left out the answers for today or later, {len(early):,} in all."
        result.notes.append(at_line(source, early[0], cause))
    if not (lines or result.problems):
        raise BadInput(f"{printable(source)} has no answers. Write each like 0,2021-06-19,cigar.")
    return result


def _rows(text: str, source: str, notes: list[str]) -> Iterator[tuple[int, Mapping[str, str]]]:
    if header := tables.find_header(
        text, lambda names: "answer" in names and bool(names & {"number", "date"})
    ):
        yield from tables.records(text, source, header)
        return
    delimiter = max(tables.DELIMITERS, key=text.count)
    if text.count(delimiter) < text.count("\n") / 2 or delimiter not in text:
        delimiter = " "
    filled = ((line, _filled(row)) for line, row in tables.cells(text, source, delimiter))
    headings, rest = split_headings(filled, lambda row, _: not _is_a_row(row))
    notes += (skipped_heading(source, line, " ".join(row)) for line, row in headings)
    yield from ((line, _by_kind(row)) for line, row in rest)


def _filled(row: list[str]) -> list[str]:
    return list(takewhile(lambda cell: not tables.is_comment(cell), filter(None, row)))


def _by_kind(row: list[str]) -> dict[str, str]:
    """Joining makes one number of 1,207 and an error of two words."""
    kinds = list(map(_kind, row))
    return {kind: ",".join(compress(row, map(kind.__eq__, kinds))) for kind in set(kinds)}


def _is_a_row(row: list[str]) -> bool:
    kinds = len(_by_kind(row))
    return kinds > 1 and (_kind(row[0]) != "answer" or kinds == len(row))


def _kind(cell: str) -> str:
    """The column that a cell belongs in, where no header says."""
    if re.fullmatch(r"#?-?[\d,.' ]{1,7}", cell) and cell.count(".") < 2:
        return "number"
    return "date" if re.search(r"\d\W*\w*\W*\d", cell[:40]) else "answer"


def _number(cells: Mapping[str, str]) -> int:
    """A number settles which date 01/02/2024 is, and must agree with it."""
    if "number" not in cells:
        if "date" not in cells:
            raise BadInput("the word has neither a puzzle's number nor a date.")
        return puzzles.parse_puzzle(puzzles.parse_date(cells["date"]))
    number = puzzles.parse_puzzle(tables.whole_number(cells["number"]))
    day = puzzles.date_of(number)
    if (written := cells.get("date", f"{day}")) != f"{day}" and day not in puzzles.date_readings(
        written
    ):
        raise BadInput(f"puzzle {number:,} was on {day}, not {quoted(written)}.")
    return number
