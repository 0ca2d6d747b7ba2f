"""Text from a file or from standard input."""

import sys

from clueful.cli.output import tell
from clueful.errors import BadInput
from clueful.text.files import read_stream, read_text


def is_typed() -> bool:
    """Whether a person is at the keyboard, to be asked."""
    return sys.stdin is not None and sys.stdin.isatty()


def read_source(file: str) -> tuple[str, str]:
    """The text of a file or, for `-`, of standard input, and what messages call it."""
    if file != "-":
        return read_text(file), file
    if sys.stdin is None:
        raise BadInput("There is no standard input to read.")
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        tell(f"Paste the text, then press {end} on a new line.")
    return read_stream(sys.stdin.buffer, "standard input"), "standard input"
