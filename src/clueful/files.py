"""Text from a person's files, and their text in our messages."""

from pathlib import Path
from typing import BinaryIO

from clueful import limits
from clueful.errors import BadInput, TooLarge


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that a terminal cannot obey them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: str, most: int = 40) -> str:
    """A person's text, cut short and made safe, for use in a message."""
    return f'"{printable(text[:most])}{"..." if len(text) > most else ""}"'


def at_line(source: object, number: int, cause: object) -> str:
    """A message that names the file, the line and the cause."""
    return f"{printable(str(source))}, line {number}: {cause}"


def read_stream(stream: BinaryIO, source: object, limit: int = limits.MAX_FILE_BYTES) -> str:
    """The UTF-8 text in `stream`, which messages call `source`."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        name = printable(str(source))
        raise TooLarge(f"{name} is larger than the limit of {limit // limits.MEGABYTE} MB.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(at_line(source, line, "not UTF-8 text. Save the file as UTF-8.")) from None


def read_text(path: str | Path, limit: int = limits.MAX_FILE_BYTES) -> str:
    """The UTF-8 text of a file."""
    try:
        with Path(path).expanduser().open("rb") as stream:
            return read_stream(stream, path, limit)
    except OSError as error:
        raise BadInput(f"Cannot read {printable(str(path))}: {error.strerror}.") from None
