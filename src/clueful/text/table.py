"""Records, as every kind of file is read into them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from clueful.text.quoting import at_line, printable

Fields = Mapping[str, Any]
#: Whether a JSON object, or a header with an empty text under each name, is what a reader seeks.
Wanted = Callable[[Fields], object]


class Place(NamedTuple):
    source: str
    #: `line`, or in JSON `entry`.
    unit: str
    number: int

    def __str__(self) -> str:
        return f"{self.unit} {self.number}"

    def says(self, cause: object) -> str:
        return at_line(self.source, self.number, cause, self.unit)

    def seen_from(self, other: "Place") -> str:
        return str(self) if self.source == other.source else f"{printable(self.source)}, {self}"


class Record(NamedTuple):
    number: int
    #: Text, or in JSON any value.
    cells: Sequence[Any]
    #: Their `column_name`s, if they have names.
    columns: Sequence[str] = ()

    @property
    def fields(self) -> dict[str, Any]:
        """The filled cells, by column. Of two with one name, the first counts."""
        pairs = list(zip(self.columns, self.cells, strict=False))
        return {name: cell for name, cell in reversed(pairs) if cell not in ("", None)}


@dataclass(frozen=True)
class Table:
    """Going through it reads a text afresh, so millions of lines need no more memory."""

    source: str
    records: Callable[[], Iterable[Record]]
    is_json: bool = False
    #: The key or the variable that JSON keeps it under.
    name: str = ""
    #: A text's titles and then its header, each with its line, if it has the header that is wanted.
    headings: Sequence[tuple[int, str]] = ()

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records())

    def place(self, number: int) -> Place:
        return Place(self.source, "entry" if self.is_json else "line", number)


@lru_cache(maxsize=1024)
def column_name(heading: str) -> str:
    """`Puzzle #` gives `puzzle`, and `printDate` gives `print_date`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", heading)
    return re.sub(r"[\W_]+", "_", spaced.lower()).strip("_") or heading.strip()


def first(fields: Fields, names: Iterable[str]) -> Any:
    """The value under the first of these names that there is, or None."""
    return next((fields[name] for name in names if name in fields), None)
