"""What a ranking has found so far, on disk, so that an interrupted one resumes."""

import json
from collections.abc import Iterator
from pathlib import Path

from clueful.coach.evaluation import Evaluation
from clueful.errors import BadInput
from clueful.study.openers.jobs import Finding


class Checkpoint:
    """A line of JSON for each batch of findings. Without a path it keeps them in memory only."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.findings = dict(_read(path)) if path and path.exists() else {}

    def add(self, findings: list[Finding]) -> None:
        self.findings.update(findings)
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


def _read(path: Path) -> Iterator[Finding]:
    for line in path.read_bytes().splitlines():
        try:
            yield from [
                (word, evaluation and Evaluation(*evaluation))
                for word, evaluation in json.loads(line)
            ]
        except (ValueError, TypeError):
            continue  # cut short by a kill: those words are searched again
