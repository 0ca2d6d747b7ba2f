"""Files of past answers: words, each with its puzzle's number, its date or both."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from clueful import limits
from clueful.errors import BadInput
from clueful.journal.formats.puzzle_columns import ANSWER, DATE, NUMBER, Calendar, Dated
from clueful.journal.store import pool_word
from clueful.rules import puzzles
from clueful.rules.puzzles import MONTHS, WEEKDAYS
from clueful.text.complaints import appearance, nothing_read
from clueful.text.files import File
from clueful.text.lines import skipped_heading, split_headings
from clueful.text.table import Fields, Place, Record, Table, first
from clueful.text.tables import tables

WHAT_IS_READ = (
    "Past answers are read from lines such as `700 2023-05-20 grout`, from tables, and from JSON"
    " such as the Times serves."
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"(?:[ ,./-]{1,3}20\d\d\b|[./-]\d\d\b)"
_NAMED = rf"(?:{MONTHS})\b[ ./-]{{1,2}}{_DAY}\b", rf"{_DAY}[ ./-]{{1,2}}(?:of )?(?:{MONTHS})\b"
#: The surest form first.
_DATES = [
    re.compile(rf"(?i)(?<![\w#]){form}(?:[T ]\d\d?:\d\d\S*(?: [AP]M)?)?(?![\w/])")
    for form in (
        r"(?:\d{1,4}([-/.])\d\d?\1\d{1,4}|20\d\d\. \d\d?\. \d\d?|\d\d?\. \d\d?\. 20\d\d|20\d{6})",
        *(form + _YEAR for form in _NAMED),
        *_NAMED,
        r"\d\d?/\d\d?",
    )
]
_NUMBER = re.compile(r"(?<![\w.])(#? ?(?:\d[,.' ]\d{3}|\d+)(?:\.0+)?)(?!\w|\.\d)")
_WORD = re.compile(r"[^\s,;:|#()\[\]*_`\"“”‘’.!=–—-]+")
_FILLER = re.compile(
    rf"(?i){WEEKDAYS}|wordle|puzzle|answer|solution|word|today'?s?|s|day|no|number|the|for|on|is|was"
)
_LONGEST_ROW = 300


@dataclass
class AnswerFile:
    answers: dict[int, str] = field(default_factory=dict)
    #: The lines that could not be read.
    problems: list[str] = field(default_factory=list)
    #: The lines that were passed over on purpose.
    notes: list[str] = field(default_factory=list)


class _Row(NamedTuple):
    place: Place
    dated: Dated
    word: str | None


def read_answers(files: Iterable[File]) -> AnswerFile:
    """The answers of past puzzles. Those of today or later may yet change, and are left out."""
    result, today = AnswerFile(), puzzles.today()
    places: dict[int, Place] = {}
    disputed, early, example = set(), [], None
    for file in files:
        found = tables(file.text, file.name, _has_an_answer)
        example, rows = example or found, _rows(found, result.notes)
        calendar = Calendar(row.dated for row in rows)
        for place, dated, written in rows:
            try:
                if not written:
                    raise BadInput("the row has no word.")
                if (number := calendar.puzzle(dated)) is None:
                    raise BadInput("the word has neither a puzzle's number nor a date.")
                word = pool_word(written)
                if number >= today:
                    early.append(place)
                elif result.answers.setdefault(number, word) != word:
                    disputed.add(number)
                    other = places[number].seen_from(place)
                    raise BadInput(f"puzzle {number:,} has another answer on {other}.")
                places.setdefault(number, place)
            except BadInput as error:
                result.problems.append(place.says(error))
    for number in disputed:
        del result.answers[number]
    if early:
        cause = f"left out the answers for today or later, {len(early):,} in all."
        result.notes.append(early[0].says(cause))
    if example and not result.answers:
        causes = (result.notes[-1:] if early else result.problems)[:1]
        lacks = "\n".join(["No past answer with its number or date could be read.", *causes])
        raise BadInput(nothing_read(example[0].source, appearance(example), lacks, WHAT_IS_READ))
    return result


def _has_an_answer(fields: Fields) -> bool:
    return isinstance(first(fields, ANSWER), str) and first(fields, NUMBER + DATE) is not None


def _rows(found: list[Table], notes: list[str]) -> list[_Row]:
    rows: list[_Row] = []
    for table in found:
        records: Iterable[Record] = table
        if not (table.is_json or table.headings):
            titles, rest = split_headings(enumerate(table), lambda record, _: not _is_a_row(record))
            notes += (skipped_heading(table.source, r.number, " ".join(r.cells)) for _, r in titles)
            records = (record for _, record in rest)
        elif len(found) > 1 and not any(map(_is_a_row, table)):
            continue  # notes on the file
        for record in records:
            rows.append(_Row(table.place(record.number), *_read(record)))
            limits.check(len(rows), 2 * limits.MAX_PUZZLE, "rows of past answers")
    return rows


def _read(record: Record) -> tuple[Dated, str | None]:
    fields = record.fields
    if _has_an_answer(dict.fromkeys(record.columns, "") | fields):
        word = first(fields, ANSWER)
        return Dated.of(fields), word and str(word).strip("*_`.!\"'")
    cells = [cell for name, cell in fields.items() if name != "id"] or record.cells
    return _by_kind(" ".join(map(str, cells[:20]))[:_LONGEST_ROW])


def _is_a_row(record: Record) -> bool:
    """Whether it is meant as one, and is no title."""
    dated, word = _read(record)
    return bool(word and " " not in word and any(dated))


def _by_kind(text: str) -> tuple[Dated, str | None]:
    """The number, the date and the word of a row that has them in any order."""
    for found in filter(None, (form.search(text) for form in _DATES)):
        rest = f"{text[: found.start()]} | {text[found.end() :]}"
        if word := _word(rest):  # or else MARCH is the word, and no month
            return Dated(_number(rest, found[0]), found[0]), word
    return Dated(_number(text, None), None), _word(text)


def _word(text: str) -> str | None:
    """Among several, the one in capitals, or of five letters. Else all, which is an error."""
    words = [word.strip("'") for word in _WORD.findall(text) if not word[0].isdigit()]
    words = [word for word in words if word and not _FILLER.fullmatch(word)] or [
        word for word in words if word.lower() == "today"
    ]
    five = [word for word in words if len(word) == 5]
    capitals = list(filter(str.isupper, five))
    return " ".join(capitals or (five if len(words) == 2 else ()) or words) or None


def _number(text: str, day: str | None) -> str | None:
    """Among several, the one with a #, or that agrees with the date. Else all: an error."""
    numbers: list[str] = [number.strip() for number in _NUMBER.findall(text)]
    if len(numbers) > 1 and day:
        for number in numbers:
            with suppress(BadInput):
                Calendar(()).puzzle(Dated(number, day))
                return number
    return " and ".join([n for n in numbers if n.startswith("#")] or numbers) or None
