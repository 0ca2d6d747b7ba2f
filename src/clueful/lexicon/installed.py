"""The word files that come with clueful. `data/README.md` credits them."""

from functools import cache
from pathlib import Path

_DATA = Path(__file__).parent / "data"


@cache
def words_in(name: str, length: int | None = 5) -> frozenset[str]:
    """The words of one length in an installed file, or all of them."""
    words = (_DATA / f"{name}.txt").read_text(encoding="ascii").split()
    return frozenset(words if length is None else (w for w in words if len(w) == length))


def familiarity(word: str) -> int:
    """2 for a common English word, 1 for one that is in the dictionary, else 0."""
    return (word in words_in("english-common", len(word))) + (
        word in words_in("english", len(word))
    )
