"""A league from the texts that an import reads. Nothing is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from clueful.errors import BadInput
from clueful.journal.league import Days, League
from clueful.journal.reading import read_files
from clueful.rules.phrasing import counted
from clueful.text.files import File


class Compared(NamedTuple):
    league: League
    #: What could not be read, or was left out.
    notes: list[str]


def league(files: Iterable[File], days: Days) -> Compared:
    reading = read_files(files)
    if reading.why_none:
        raise BadInput(reading.why_none)
    found = League(reading.found, days)
    unnamed = f"Left out {counted(found.unnamed, 'result')} with no sender."
    return Compared(found, reading.problems + [unnamed] * bool(found.unnamed))
