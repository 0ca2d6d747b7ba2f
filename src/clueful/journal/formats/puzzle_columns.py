"""Which puzzle a row is of, by its number or its date. Games and past answers share this."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple, Self

from clueful.errors import BadInput
from clueful.rules import puzzles
from clueful.text.json_tables import KEY
from clueful.text.quoting import quoted
from clueful.text.table import Fields, first

# What people call the columns, the surest first. The Times' `id` and `puzzle_id` are no number.
NUMBER = (
    *("number", "days_since_launch", "day_offset", "puzzle_number", "puzzle_no", "puzzle_num"),
    *("wordle_number", "wordle_no", "wordle_num", "wordle_id", "game_number", "day_number"),
    *("puzzle", "wordle", "game", "no", "num", "nr", "n", "#"),
)
DATE = ("date", "print_date", "puzzle_date", "date_played", "played", "played_on", "day", KEY)
ANSWER = ("answer", "solution", "secret", "target", "word", "answers", "wordle_word")
_WHOLE = re.compile(r"#?\s?(\d{1,7}|\d{1,3}[,.'’\s]\d{3})(?:[.,]0{1,2})?\.?")
# Not 1.21E+03, which is rounded: a spreadsheet shows three digits.
_SCIENTIFIC = re.compile(r"\d[.,](\d{1,15})[eE]\+?0?([0-5])")


class Dated(NamedTuple):
    """A row's number and date as they are written. Either may be missing."""

    number: str | None
    day: str | None

    @classmethod
    def of(cls, fields: Fields) -> Self:
        number, day = (
            None if (cell := first(fields, names)) is None else str(cell)
            for names in (NUMBER, DATE)
        )
        if day and not any(map(str.isdigit, day)):  # a day of the week
            day = None
        elif day and not first(fields, DATE[:-2]) and _WHOLE.fullmatch(day):  # `day`, or a key
            number, day = number or day, None
        return cls(number, day)


class Calendar:
    """Reads each date of a file in the order that its other dates, and its numbers, allow."""

    def __init__(self, rows: Iterable[Dated]) -> None:
        self._readings = cache(_possible_readings)
        self._orders: set[str | None] = {"day first", "month first", "year first"}
        for number, day in rows:
            readings = self._readings(day) if day else {}
            if readings and None not in readings:
                if number and _WHOLE.fullmatch(number):
                    true = whole_number(number)
                    readings = {o: d for o, d in readings.items() if puzzles.number_on(d) == true}
                self._orders &= readings.keys() or self._orders

    def puzzle(self, row: Dated) -> int | None:
        """A number settles which date 01/02/2024 or May 20 is, and must agree with it."""
        if row.number is not None:
            number = puzzles.parse_puzzle(whole_number(row.number))
            day = puzzles.date_of(number)
            if row.day and not self._could_be(row.day, day):
                raise BadInput(f"puzzle {number:,} was on {day}, not {quoted(row.day)}.")
            return number
        if row.day is None:
            return None
        readings = self._readings(row.day)
        if not readings and self._readings(f"{row.day} 2024"):
            raise BadInput(f"{quoted(row.day)} has no year. Add it, or the puzzle's number.")
        settled = [day for order, day in readings.items() if order in self._orders]
        return puzzles.parse_puzzle(puzzles.parse_date(row.day, settled or readings.values()))

    def _could_be(self, written: str, day: date) -> bool:
        return day in (self._readings(written) or self._readings(f"{written} {day.year}")).values()


def _possible_readings(written: str) -> dict[str | None, date]:
    if re.fullmatch(r"[45]\d{4}", written):  # as a spreadsheet keeps a date
        return {None: date(1899, 12, 30) + timedelta(int(written))}
    readings = puzzles.date_readings(written)
    last = puzzles.today() + 1
    return {o: d for o, d in readings.items() if 0 <= puzzles.number_on(d) <= last} or readings


def whole_number(cell: str) -> int:
    """`631`, `#631`, `1,207`, or `631.0` and `6.31E+02` as a spreadsheet may write it."""
    if whole := _WHOLE.fullmatch(cell):
        return int(re.sub(r"\D", "", whole[1]))
    if (parts := _SCIENTIFIC.fullmatch(cell)) and len(parts[1]) >= int(parts[2]):
        value = float(cell.replace(",", "."))
        if value.is_integer():
            return int(value)
    raise BadInput(f"{quoted(cell)} is not a whole number.")
