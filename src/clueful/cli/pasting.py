"""Text from a file or from standard input."""

import sys
from collections.abc import Iterator

from clueful.cli.output import tell
from clueful.errors import BadInput
from clueful.text import archives
from clueful.text.files import File, read_stream


def is_typed() -> bool:
    """Whether a person is at the keyboard, to be asked."""
    return sys.stdin is not None and sys.stdin.isatty()


def read_files(*paths: str) -> Iterator[File]:
    """The texts in files, folders and zips or, for `-`, on standard input."""
    return archives.texts(
        pair for path in paths for pair in ([_pasted()] if path == "-" else archives.contents(path))
    )


def _pasted() -> tuple[str, bytes]:
    if sys.stdin is None:
        raise BadInput("There is no standard input to read.")
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        tell(f"Paste the text, then press {end} on a new line.")
    return "standard input", read_stream(sys.stdin.buffer, "standard input")
