import io
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import limits
from clueful.errors import BadInput, TooLarge
from clueful.text.archives import texts


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def read(*files):
    return list(texts((f"f{index}", data) for index, data in enumerate(files)))


CHAT = zipped({"_chat.txt": "hi 🟩", "a.jpg": b"\xff\xd8", "__MACOSX/._chat.txt": b"\xff"})


def test_a_zip_gives_its_texts_alone():
    assert read(CHAT, "ñ".encode("utf-16")) == [("f0/_chat.txt", "hi 🟩"), ("f1", "ñ")]


def test_the_limit_is_on_all_the_text_together(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1000)
    part = zipped({"a.txt": "a" * 300, "b.txt": "b" * 300})
    assert len(read(part, b"c" * 400)) == 3
    for files in (part, part), (part, b"c" * 401):
        with pytest.raises(TooLarge):
            read(*files)


@pytest.mark.parametrize("lies", [False, True])
def test_a_bomb_is_refused_without_being_unpacked(monkeypatch, lies):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", limits.MEGABYTE)
    size = 20 * limits.MEGABYTE
    bomb = zipped({"a.txt": bytes(size)})
    bomb = bomb.replace(size.to_bytes(4, "little"), b"\1\0\0\0") if lies else bomb
    tracemalloc.start()
    with pytest.raises(BadInput, match="damaged" if lies else "larger than the limit"):
        read(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < limits.MEGABYTE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a.jpg": "x"}), "has no file that ends in"),
        (zipped({"[Content_Types].xml": "x"}), "spreadsheet"),
        (zipped({"a.txt": "x"}, zipfile.ZIP_BZIP2), "Unzip it first"),
        (zipped({"a.txt": b"\xf1"}), "f0/a.txt, line 1: not UTF-8"),
    ],
    ids=["photos", "workbook", "bzip2", "latin-1"],
)
def test_a_zip_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(BadInput, match=cause):
        read(data)


@given(st.integers(4, len(CHAT)), st.integers(0, 8), st.binary(max_size=4))
def test_a_damaged_zip_gives_its_text_or_a_clear_error(start, cut, patch):
    with suppress(BadInput):
        assert {file.text for file in read(CHAT[:start] + patch + CHAT[start + cut :])} <= {
            "hi 🟩",
            "",
        }


def test_the_limit_on_files_is_on_all_together(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILES", 3)
    part = zipped({"a.txt": "a", "b.txt": "b"})
    assert len(read(part, b"c")) == 3
    with pytest.raises(TooLarge, match="Too many files"):
        read(part, part)
