"""Text to and from a person's files."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedIOBase
from pathlib import Path
from typing import IO, NamedTuple, cast

from clueful import limits
from clueful.errors import BadInput, TooLarge
from clueful.text.quoting import at_line, printable

#: What messages call a text that came from no file.
PASTED = "Pasted text"


class File(NamedTuple):
    #: What messages call it.
    name: str
    text: str

    @classmethod
    def read(cls, path: str | Path) -> "File":
        return cls(str(path), read_text(path))


def read_stream(stream: IO[bytes], source: object, limit: int = limits.MAX_FILE_BYTES) -> bytes:
    """All that is in `stream`, which messages call `source`."""
    data = bytearray()
    # In pieces, since a Windows console refuses a read of over 32 MB. `read` would hide the end of
    # a terminal's input in its last piece, and then wait for another.
    while piece := cast(BufferedIOBase, stream).read1(limits.MEGABYTE):
        data += piece
        if len(data) > limit:
            name = printable(str(source))
            raise TooLarge(f"{name} is larger than the limit of {limit // limits.MEGABYTE} MB.")
    return bytes(data)


def read_bytes(path: str | Path, limit: int = limits.MAX_FILE_BYTES) -> bytes:
    try:
        with expanded(path).open("rb") as stream:
            return read_stream(stream, path, limit)
    except OSError as error:
        raise BadInput(f"Cannot read {printable(str(path))}: {error.strerror}.") from None


def decoded(data: bytes, source: object) -> str:
    """UTF-8, or whatever a byte-order mark says."""
    import webencodings

    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(at_line(source, line, "not UTF-8 text. Save the file as UTF-8.")) from None
    return text


def read_text(path: str | Path, limit: int = limits.MAX_FILE_BYTES) -> str:
    return decoded(read_bytes(path, limit), path)


def same_file(path: str | Path, other: str | Path) -> bool:
    try:
        return expanded(path).samefile(expanded(other))
    except OSError:
        return False


def check_writable(path: str | Path) -> None:
    """Refuse now a path that `write_text` would refuse later."""
    with _writing(path) as (_, draft):
        if draft:
            draft.touch()


def write_text(path: str | Path, text: str) -> None:
    """Write a whole file. If that fails, a file that was there before is left as it was."""
    with _writing(path) as (target, draft), (draft or target).open("wb") as stream:
        stream.write(text.encode())
        if draft:
            stream.flush()
            os.fsync(stream.fileno())
            stream.close()
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)


def expanded(path: str | Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib raises on an unknown user)


def _is_a_database(path: Path) -> bool:
    with suppress(PermissionError), path.open("rb") as stream:
        return stream.read(16) == b"SQLite format 3\0"
    return False


@contextmanager
def _writing(path: str | Path) -> Iterator[tuple[Path, Path | None]]:
    """The file to write, and a draft beside it. A device or a pipe has no draft."""
    target = expanded(path)
    try:
        if target.is_dir():
            raise OSError(errno.EISDIR, "It is a folder")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "It is read-only")
        if target.exists() and not target.is_file():
            yield target, None
            return
        if target.exists() and _is_a_database(target):
            raise OSError(errno.EEXIST, "It is a database, such as a journal")
        target = Path(os.path.realpath(target))  # write through a link, and keep the link
        draft = target.with_name(f".clueful-{os.urandom(8).hex()}.tmp")
        try:
            yield target, draft
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write {printable(str(path))}: {error.strerror}.") from None
