"""Puzzle numbers and their dates."""

import re
from datetime import date, datetime, timedelta

from clueful import limits
from clueful.errors import BadInput
from clueful.text.quoting import quoted

FIRST_DAY = date(2021, 6, 19)
_NUMBERED_MONTH = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %m %y", "%m %d %y")
_FORMS = (*_NUMBERED_MONTH, "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")


def number_on(day: date) -> int:
    """Calendar days since the first puzzle, so a 23-hour day counts like any other."""
    return day.toordinal() - FIRST_DAY.toordinal()


def date_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number)


def today() -> int:
    """The number of today's puzzle, by the player's local date."""
    return number_on(date.today())


def date_readings(text: str) -> list[date]:
    """Every date that `text` could mean: none, one, or several for the likes of 01/02/2024."""
    bare = re.sub(r"[T ]\d\d?:\d\d.*", "", text.strip())
    forms = _FORMS + (("%y %m %d",) if "-" in bare else ())
    bare = re.sub(r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b", "", bare)
    bare = re.sub(r"[-/.,\s]+", " ", bare).strip()
    if re.fullmatch(r"\d{8}", bare):
        bare = f"{bare[:4]} {bare[4:6]} {bare[6:]}"
    readings = set()
    for form in forms:
        try:
            readings.add(datetime.strptime(bare, form).date())
        except ValueError:
            continue
    return sorted(readings)


def parse_date(text: str) -> date:
    """An ISO date, or any other that can be read in only one way."""
    match date_readings(text):
        case [day]:
            return day
        case []:
            raise BadInput(f"{quoted(text)} is not a date. Write it like 2024-02-01.")
        case readings:
            either = " or ".join(map(str, readings))
            raise BadInput(f"{quoted(text)} could be {either}. Write the one you mean.")


def parse_puzzle(puzzle: int | str | date) -> int:
    """The puzzle number for a number, a date, `today` or `yesterday`."""
    if isinstance(puzzle, date):
        number = number_on(puzzle)
    elif isinstance(puzzle, int):
        number = puzzle
    elif (text := puzzle.strip().lower()) in ("today", "yesterday"):
        number = today() - (text == "yesterday")
    elif re.fullmatch(r"#?(-?\d{1,7}|\d{1,3}[,.' \xa0]\d{3})", text):
        number = int(re.sub(r"[^-\d]", "", text))
    else:
        number = number_on(parse_date(puzzle))
    if not 0 <= number <= limits.MAX_PUZZLE:
        span = f"from 0, on {FIRST_DAY}, to {limits.MAX_PUZZLE:,}"
        raise BadInput(f"There is no puzzle {number}: they run {span}.")
    return number
