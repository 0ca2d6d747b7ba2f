import errno
import io
import os

import pytest

from clueful import BadInput
from clueful.errors import TooLarge
from clueful.text import files


def test_a_file_is_read_up_to_its_limit_and_no_further(tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes(b"\xef\xbb\xbfcrane")
    assert files.read_text(path, limit=8) == "crane"
    with pytest.raises(TooLarge, match="larger than the limit"):
        files.read_text(path, limit=7)


def test_another_encoding_is_named_with_its_line(tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes("crane\nseñor\n".encode("latin-1"))
    with pytest.raises(BadInput, match="line 2: not UTF-8"):
        files.read_text(path)


@pytest.mark.parametrize("name", [".", "no/such.txt", "~no-such-user/list.txt", "x" * 5000])
def test_a_path_that_is_no_file_is_refused(name):
    with pytest.raises(BadInput, match="Cannot read"):
        files.read_text(name)
    with pytest.raises(BadInput, match="Cannot write"):
        files.check_writable(name)


def test_checking_a_path_leaves_nothing_behind(tmp_path):
    files.check_writable(tmp_path / "new.txt")
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_leaves_the_old_file_as_it_was(tmp_path, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "old.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(BadInput, match="No space left"):
        files.write_text(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")
def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    path, link = tmp_path / "old.txt", tmp_path / "link.txt"
    path.touch(0o600)
    link.symlink_to(path)
    files.write_text(link, "señor\n")
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == ("señor\n".encode(), 0o600)


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        files.write_text(pipe, "crane")
        assert reader.read() == "crane"


def test_a_console_is_read_in_pieces_and_only_to_its_first_end():
    class Console(io.RawIOBase):
        """As on Windows, it refuses a large read. As anywhere, it goes on after an end of input."""

        def __init__(self):
            self.lines = [b"one\n", b"two\n", b"", b"more"]

        def readable(self):
            return True

        def readinto(self, buffer):
            assert len(buffer) <= 32 << 20
            line = self.lines.pop(0)
            buffer[: len(line)] = line
            return len(line)

    assert files.read_stream(io.BufferedReader(Console()), "standard input") == b"one\ntwo\n"
