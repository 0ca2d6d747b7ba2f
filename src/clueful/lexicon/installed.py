"""The word files that come with clueful. `data/README.md` credits them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

_DATA = Path(__file__).parent / "data"


class _InFileOrder(frozenset[str]):
    """A set that iterates as its file does, alphabetically, so that sorting it takes no time."""

    def __init__(self, words: list[str]) -> None:
        self._words = words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)


@cache
def words_in(name: str, length: int = 5) -> frozenset[str]:
    """The words of one length in an installed file, which has a paragraph for each length."""
    paragraphs = (_DATA / f"{name}.txt").read_text(encoding="utf-8").split("\n\n")
    return _InFileOrder(next((p for p in paragraphs if p.find("\n") == length), "").split())


def familiarity(word: str) -> int:
    """2 for a common English word, 1 for one that is in the dictionary, else 0."""
    return (word in words_in("english-common", len(word))) + (
        word in words_in("english", len(word))
    )
