"""Text from a file or from standard input."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from clueful import limits
from clueful.cli.output import tell
from clueful.errors import BadInput
from clueful.text import archives
from clueful.text.files import File, read_stream


def is_typed() -> bool:
    """Whether a person is at the keyboard, to be asked."""
    return sys.stdin is not None and sys.stdin.isatty()


def read_line(prompt: str) -> str | None:
    """A line that is typed at `prompt`, or piped in. None at the end of the input."""
    if not is_typed():
        line = sys.stdin.readline(limits.MAX_ROW + 1) if sys.stdin else ""
        if len(line) > limits.MAX_ROW:
            raise BadInput(f"A line of input has over {limits.MAX_ROW:,} characters.")
        return line or None
    with suppress(ImportError):
        import readline  # noqa: F401  # gives `input` its arrow keys
    try:
        return input(prompt)[: limits.MAX_ROW]
    except EOFError:
        print()
        return None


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
