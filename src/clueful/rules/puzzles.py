"""Puzzle numbers and their dates."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from clueful import limits
from clueful.errors import BadInput
from clueful.text.quoting import quoted

FIRST_DAY = date(2021, 6, 19)
#: The forms of a date, each with the order of its parts. A named month leaves no doubt.
_FORMS = {
    "%Y %m %d": None,
    **dict.fromkeys(("%d %m %Y", "%d %m %y"), "day first"),
    **dict.fromkeys(("%m %d %Y", "%m %d %y"), "month first"),
    "%y %m %d": "year first",
    **dict.fromkeys(("%d %b %Y", "%b %d %Y", "%d %b %y", "%b %d %y", "%Y %b %d")),
}
MONTHS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?"
)
WEEKDAYS = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"


def number_on(day: date) -> int:
    """Calendar days since the first puzzle, so a 23-hour day counts like any other."""
    return day.toordinal() - FIRST_DAY.toordinal()


def date_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number)


def today() -> int:
    """The number of today's puzzle, by the player's local date."""
    return number_on(date.today())


def date_readings(text: str) -> dict[str | None, date]:
    """Every date that `text` could mean, by the order of its parts, as for 01/02/2024."""
    with suppress(ValueError):
        if len(text) == len("2024-02-01"):
            return {None: date.fromisoformat(text)}
    bare = re.sub(r"(?:T|,? (?:at )?)\d\d?:\d\d.*", "", text.strip()[:60])
    has_dashes = "-" in bare
    bare = re.sub(rf"(?i)^(?:{WEEKDAYS})\b|(?<=\d)(st|nd|rd|th)\b|\bof\b", "", bare)
    bare = re.sub(rf"(?i)\b(?:{MONTHS})\b", lambda month: month[0][:3], bare)
    bare = re.sub(r"[-/.,\s]+", " ", bare).strip()
    if re.fullmatch(r"\d{8}", bare):
        bare = f"{bare[:4]} {bare[4:6]} {bare[6:]}"
    readings = {}
    for form, order in _FORMS.items():
        if ("%b" in form) != bare.replace(" ", "").isdigit() and (has_dashes or form[1] != "y"):
            with suppress(ValueError):
                readings[order] = datetime.strptime(bare, form).date()
    return readings


def parse_date(text: str, readings: Iterable[date] | None = None) -> date:
    """An ISO date, or any other that has only one reading, or only one of those given."""
    match sorted(set(date_readings(text).values() if readings is None else readings)):
        case [day]:
            return day
        case []:
            raise BadInput(f"{quoted(text)} is not a date. Write it like 2024-02-01.")
        case days:
            either = " or ".join(map(str, days))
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
