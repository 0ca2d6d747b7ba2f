"""Seeing which past answers are known, and getting more."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from clueful.journal import Journal
from clueful.lexicon.history import Reach
from clueful.progress import Progress
from clueful.rules.puzzles import today
from clueful.text.files import File

if TYPE_CHECKING:
    from clueful.journal.answers.file import AnswerFile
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
    #: Whether the player wants them kept up to date. None until they have said.
    keeps_up: bool | None

    @property
    def is_to_be_asked(self) -> bool:
        """Whether to offer to keep them up to date. A yes or a no is for good."""
        return self.keeps_up is None and self.reach.to_fetch > 0


@dataclass(frozen=True)
class SyncState:
    """Of a sync that runs in the background."""

    running: bool = False
    #: The seconds that are left of a pause which the service has made necessary.
    waiting: int = 0
    #: How the last sync ended.
    outcome: str | None = None
    failed: bool = False


class AnswersRead(NamedTuple):
    file: AnswerFile
    new: int
    #: The puzzles for which the journal had another answer.
    replaced: list[int]


def known(journal: Journal) -> Known:
    history, past = journal.history(), today()
    dated = history.before(past).answers
    reach, added = history.reach(past), sorted(history.added)
    return Known(len(dated), max(dated, default=None), past, reach, added, journal.keeps_up)


def import_answers(journal: Journal, files: Iterable[File]) -> AnswersRead:
    from clueful.journal.answers.file import read_answers  # slow to load

    file = read_answers(files)
    held = journal.history().answers
    journal.save_answers(file.answers)
    replaced = sorted(n for n, word in file.answers.items() if held.get(n, word) != word)
    return AnswersRead(file, len(file.answers.keys() - held.keys()), replaced)


def to_publish(journal: Journal) -> dict[int, str]:
    """The dated answers before today's. Nothing that the player played or added is among them."""
    return dict(sorted(journal.history().before(today()).answers.items()))


def take(journal: Journal, published: Mapping[int, str]) -> int:
    """Store what is news, and say how much. The publisher's yesterday may be the player's today."""
    held, past = journal.history().answers, today()
    news = {n: word for n, word in published.items() if n < past and held.get(n) != word}
    if news:
        journal.save_answers(news)
    return len(news)


def is_due(journal: Journal) -> bool:
    """Whether the player has said yes, and there is something to fetch."""
    return bool(journal.keeps_up and journal.history().days_to_fetch())


def sync(
    journal: Journal,
    url: str | None = None,
    progress: Progress | None = None,
    is_cancelled: Callable[[], bool] = lambda: False,
    on_wait: Callable[[float], None] = lambda seconds: None,
) -> Synced:
    """Fetch the missing answers from the service at `url`, or else from the Times'."""
    from clueful.journal.answers import service  # loads httpx

    return service.sync(journal, url, progress, is_cancelled, on_wait)
