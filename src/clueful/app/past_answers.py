"""Seeing which past answers are known, and getting more."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from clueful.journal import Journal
from clueful.journal.answers.file import AnswerFile, read_answers
from clueful.lexicon.history import Reach
from clueful.progress import Progress
from clueful.rules.puzzles import today

if TYPE_CHECKING:
    from clueful.journal.answers.service import Synced


class Known(NamedTuple):
    #: The past puzzles whose answers the journal holds, and the last of them.
    dated: int
    last: int | None
    #: How many past puzzles there are.
    past: int
    reach: Reach
    #: The words that the player has added to the pool.
    added: list[str]


class AnswersRead(NamedTuple):
    file: AnswerFile
    new: int
    #: The puzzles for which the journal had another answer.
    replaced: list[int]


def known(journal: Journal) -> Known:
    history, past = journal.history(), today()
    dated = history.before(past).answers
    return Known(
        len(dated), max(dated, default=None), past, history.reach(past), sorted(history.added)
    )


def import_answers(journal: Journal, text: str, source: str) -> AnswersRead:
    file = read_answers(text, source)
    held = journal.history().answers
    if file.answers:
        journal.save_answers(file.answers)
    replaced = sorted(n for n, word in file.answers.items() if held.get(n, word) != word)
    return AnswersRead(file, len(file.answers.keys() - held.keys()), replaced)


def sync(
    journal: Journal,
    url: str | None = None,
    progress: Progress | None = None,
    is_cancelled: Callable[[], bool] = lambda: False,
) -> Synced:
    """Fetch the missing answers from the service at `url`, or else from the Times'."""
    from clueful.journal.answers import service  # loads httpx

    return service.sync(
        journal, service.DEFAULT_URL if url is None else url, progress, is_cancelled
    )
