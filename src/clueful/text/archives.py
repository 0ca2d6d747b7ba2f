"""The texts in several files, folders and zips, within one limit on their size."""

import io
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from clueful import limits
from clueful.errors import BadInput, TooLarge
from clueful.text.files import File, decoded, expanded, read_bytes
from clueful.text.quoting import printable

#: In a folder or a zip, all else is taken for photos and the like.
_TEXTS = (".txt", ".json", ".jsonl", ".html", ".csv", ".tsv", ".md")
_ZIP_STARTS, _ZIP_ENTRY = (b"PK\3\4", b"PK\5\6"), b"PK\1\2"
_PACKAGE_PARTS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}


def contents(path: str) -> Iterator[tuple[str, bytes]]:
    """A file's name and bytes, or those of each text in a folder."""
    folder = expanded(path)
    if not folder.is_dir():
        yield path, read_bytes(path)
        return
    found = []
    for count, each in enumerate(folder.rglob("*"), 1):
        limits.check(count, limits.MAX_FILES, f"files in {printable(path)}")
        if _is_text(each.relative_to(folder).as_posix()) and each.is_file():
            found.append(each)
    if not found:
        raise _has_no_text(path)
    yield from ((str(each), read_bytes(each)) for each in sorted(found))


def texts(files: Iterable[tuple[str, bytes]]) -> Iterator[File]:
    """The text of each named file, or of each in a zip."""
    room, count = limits.MAX_FILE_BYTES, 0
    for name, data in files:
        for part, content in (
            _unzipped(name, data, room) if data[:4] in _ZIP_STARTS else [(name, data)]
        ):
            room, count = room - len(content), count + 1
            limits.check(count, limits.MAX_FILES, "files")
            _check_room(room, name)
            yield File(part, decoded(content, part))


def _unzipped(name: str, data: bytes, room: int) -> Iterator[tuple[str, bytes]]:
    import zipfile
    import zlib

    limits.check(data.count(_ZIP_ENTRY), limits.MAX_FILES, f"files in {printable(name)}")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if _PACKAGE_PARTS.intersection(archive.namelist()):
            cause = "seems to be a spreadsheet or a document. Save it as CSV or as plain text."
            raise BadInput(f"{printable(name)} {cause}")
        members = [member for member in archive.infolist() if _is_text(member.filename)]
        if not members:
            raise _has_no_text(name)
        _check_room(room - sum(member.file_size for member in members), name)
        for member in members:
            # Only these two methods stop at the size that is asked for, whatever the zip claims.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError
            with archive.open(member) as stream:
                yield f"{name}/{member.filename}", stream.read(member.file_size + 1)
    except BadInput:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        cause = "is a zip that is damaged, locked or packed in an unusual way. Unzip it first."
        raise BadInput(f"{printable(name)} {cause}") from None


def _is_text(name: str) -> bool:
    is_hidden = any(part.startswith(".") for part in PurePosixPath(name).parts)
    return name.lower().endswith(_TEXTS) and not is_hidden


def _has_no_text(name: str) -> BadInput:
    return BadInput(f"{printable(name)} has no file that ends in {', '.join(_TEXTS)}.")


def _check_room(room: int, name: str) -> None:
    if room < 0:
        limit = limits.MAX_FILE_BYTES // limits.MEGABYTE
        raise TooLarge(f"With {printable(name)}, the text is larger than the limit of {limit} MB.")
