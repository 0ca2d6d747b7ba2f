"""The secret that tells the journal's owner from the computer's other accounts."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

_SECRET = re.compile(r"[\w-]{43}")


class Owner:
    """The secret lasts, so that a page works on after a restart. It is in a file in `folder`."""

    def __init__(self, folder: Path) -> None:
        path = folder / "window-secret"
        self.secret = _read(path) or _written(path, secrets.token_urlsafe(32))
        self._tickets: set[str] = set()

    def is_shown_by(self, authorization: str) -> bool:
        return secrets.compare_digest(authorization.encode(), f"Bearer {self.secret}".encode())

    def ticket(self) -> str:
        """What gets the secret once. A browser's command line is there for all accounts to read."""
        self._tickets.add(ticket := secrets.token_urlsafe(32))
        return ticket

    def redeem(self, ticket: str) -> bool:
        is_good = ticket in self._tickets
        self._tickets.discard(ticket)
        return is_good


def _read(path: Path) -> str | None:
    """None for a file that others could have read or written."""
    with suppress(OSError, UnicodeError):
        status = path.stat()
        is_private = os.name == "nt" or (
            status.st_uid == os.geteuid() and not status.st_mode & 0o77
        )
        if is_private and _SECRET.fullmatch(text := path.read_text(encoding="ascii")):
            return text
    return None


def _written(path: Path, secret: str) -> str:
    with suppress(OSError):  # in a read-only folder, the secret lasts for this run
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=path.parent)  # for its owner alone
        with os.fdopen(descriptor, "w", encoding="ascii") as file:
            file.write(secret)
        Path(draft).replace(path)
    return secret
