"""What is said of a file that could be read only in part, or not at all."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from clueful.text.quoting import printable, quoted
from clueful.text.table import Table

MOST_OF_A_CAUSE, MOST_CAUSES = 3, 8
_MOST_NAMES = 6
# Where it is, and the words, numbers and quotations that differ from line to line.
_PARTICULARS = re.compile(r'^.*?, (?:line|entry) \d+: |".*"|\(.*?\)|\d[\w,-]*|\b[^\sa-z]+\b|[^ -~]')


def digest(messages: Iterable[str]) -> list[str]:
    """The first few messages for each cause, and a count of the rest."""
    shown: dict[str, list[str]] = {}
    counts: Counter[str] = Counter()
    for message in messages:
        cause = _PARTICULARS.sub("", message)
        counts[cause] += 1
        if counts[cause] <= MOST_OF_A_CAUSE and (cause in shown or len(shown) < MOST_CAUSES):
            shown.setdefault(cause, []).append(message)
    lines = []
    for cause, examples in shown.items():
        more = counts.pop(cause) - len(examples)
        lines += [*examples, f"... and {more:,} more like that."] if more else examples
    return [*lines, f"... and {counts.total():,} more of other kinds."] if counts else lines


def appearance(found: Sequence[Table]) -> str:
    """What a file of these tables seems to be, to follow `is`."""
    table = found[0]
    top = list(islice(table, _MOST_NAMES + 1))
    if not top:
        return "a header with no rows" if table.headings else "empty"
    if top[0].columns:
        kind = "JSON with the fields" if table.is_json else "a table with the columns"
        return f"{kind} {_some(top[0].columns)}"
    if table.is_json and table.name:
        return f"JSON with the keys {_some([each.name for each in found])}"
    cells = [str(cell) for cell in top[0].cells]
    if table.is_json and len(cells) == 2:
        return (
            f"JSON with the keys {_some([str(record.cells[0]) for record in top if record.cells])}"
        )
    if table.is_json:
        return f"JSON that begins with {_some(cells)}"
    is_header = len(cells) > 1 and not any(c.isdigit() for c in "".join(cells[:_MOST_NAMES]))
    if is_header and all(len(record.cells) == len(cells) for record in top):
        return f"a table with the columns {_some(cells)}" + " and no rows" * (len(top) == 1)
    return f"text that begins {quoted(' '.join(cells))}"


def nothing_read(source: str, seems: str, lacks: str, reads: str) -> str:
    return f"{printable(source)} seems to be {seems}. {lacks}\n{reads}"


def _some(names: Sequence[str]) -> str:
    shown = ", ".join(quoted(name, 20) for name in names[:_MOST_NAMES])
    return shown + (", ..." if len(names) > _MOST_NAMES else "")
