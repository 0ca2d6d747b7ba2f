"""Where compiled code is kept between runs."""

import os
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import source_hash
from pathlib import Path

NOWHERE = "since no cache folder can be written. Set NUMBA_CACHE_DIR to one that can."
_DIGEST_BYTES = len(source_hash(b""))  # it loads sooner than `hashlib`


def find(name: str) -> tuple[bytes | None, Path | None]:
    """The code, if it is kept; or else the first folder that can keep it, if any."""
    for folder in _folders():
        with suppress(OSError):
            data = (folder / name).read_bytes()
            if source_hash(data[_DIGEST_BYTES:]) == data[:_DIGEST_BYTES]:
                return data[_DIGEST_BYTES:], folder
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).open("ab").close()  # only a trial shows that it can be written
            return None, folder
    return None, None


def store(path: Path, code: bytes) -> None:
    """A file that is half written fails its digest, and so is only compiled again."""
    with suppress(OSError):
        path.write_bytes(source_hash(code) + code)


def _folders() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen) / "clueful"
    yield Path(__file__).parent / "__pycache__"
    import platformdirs

    yield platformdirs.user_cache_path("clueful", appauthor=False)
    with suppress(OSError):
        yield from _temporary()


def _temporary() -> Iterator[Path]:
    """Only a folder of the user's alone will do, since what is in it is run."""
    import tempfile

    user = os.getuid() if hasattr(os, "getuid") else None  # Windows gives each user their own
    folder = Path(tempfile.gettempdir()) / f"clueful-{user or 0}"
    folder.mkdir(0o700, exist_ok=True)
    status = folder.lstat()
    if user is None or (status.st_uid == user and not status.st_mode & 0o077):
        yield folder
