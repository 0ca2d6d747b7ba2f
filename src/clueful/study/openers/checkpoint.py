"""What a ranking has found so far, on disk, so that an interrupted one resumes."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from clueful.coach.evaluation import Evaluation
from clueful.errors import BadInput
from clueful.study.openers.jobs import Entry, Finding


class Checkpoint:
    """A line of JSON for each batch of findings. Without a path it keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    def read(self) -> Iterator[Finding]:
        lines = self._path.read_bytes().splitlines() if self._path and self._path.exists() else []
        for line in lines:
            try:
                yield from [
                    (task, [_entry(*e) for e in entries]) for task, entries in json.loads(line)
                ]
            except (ValueError, TypeError):
                continue  # cut short by a kill: those tasks are done again

    def add(self, findings: list[Finding]) -> None:
        if self._path is None:
            return
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._path.open("a", encoding="ascii") as file:
                file.write("\n" + json.dumps(findings))  # the line before may be cut short
        except OSError as error:
            raise BadInput(f"Cannot keep progress in {self._path}: {error.strerror}.") from None

    def discard(self) -> None:
        if self._path:
            self._path.unlink(missing_ok=True)


def _entry(score: float, words: list[str], evaluation: list[Any] | None) -> Entry:
    return Entry(score, tuple(words), Evaluation(*evaluation) if evaluation else None)
