"""A word's weight, as people and spreadsheets write numbers."""

import re
from collections.abc import Callable, Iterable
from typing import cast

from clueful import limits
from clueful.errors import BadInput
from clueful.text.quoting import quoted

#: A weight as a text has it, or as JSON does.
Written = str | float

_SPACERS = " '’_\xa0\u202f"
#: For each decimal mark, the numbers that can be written with it.
_FORMS = {
    mark: re.compile(
        rf"(?P<whole>[-+]?(?:[1-9]\d{{0,2}}(?:[{other}{_SPACERS}]\d{{3}})+|\d+|(?=[{mark}]\d)))"
        rf"(?:[{mark}](?P<part>\d*))?(?P<power>[eE][-+]?\d+)?\s?(?P<percent>%?)"
    )
    for mark, other in (".,", ",.")
}


def check_weight(weight: float, written: object) -> float:
    if not limits.MIN_WEIGHT <= weight <= limits.MAX_WEIGHT:
        span = f"from {limits.MIN_WEIGHT:g} to {limits.MAX_WEIGHT:g}"
        raise BadInput(f"the weight {quoted(str(written))} is not a positive number {span}.")
    return float(weight)


def parse_weight(written: Written, decimal_mark: Callable[[], str | None]) -> float:
    """`decimal_mark` gives the file's own. It is asked only about the likes of 1,234."""
    if type(written) in (int, float):
        return cast(float, written)
    readings = _readings(text := str(written))
    values = set(readings.values())
    if not values:
        raise BadInput(f"{quoted(text)} is not a weight. Put one word on each line.")
    if len(values) == 1:
        return values.pop()
    if not (mark := decimal_mark()):
        either = " or ".join(f"{value:g}" for value in readings.values())
        raise BadInput(f"the weight {quoted(text)} could be {either}. Write the one you mean.")
    return readings[mark]


def decimal_mark_of(weights: Iterable[Written]) -> str | None:
    """The decimal mark of the first weight that can have only one.

    If every weight is like 1.234, either mark gives the same chances.
    """
    marks = set()
    for text in map(str, weights):
        if len(readings := _readings(text)) == 1:
            return min(readings)
        marks.add(text.strip("0123456789"))
    return "." if len(marks) == 1 else None


def _readings(text: str) -> dict[str, float]:
    """The value of `text` under each decimal mark that it could have."""
    if text.isdecimal():
        return dict.fromkeys(_FORMS, float(text))
    readings = {}
    for mark, form in _FORMS.items():
        if number := form.fullmatch(text):
            whole = re.sub(r"[^-\d]", "", number["whole"])
            value = float(f"{whole}.{number['part'] or 0}{number['power'] or ''}")
            readings[mark] = value / 100 if number["percent"] else value
    return readings
