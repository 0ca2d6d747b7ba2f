"""The word files that come with clueful. `data/README.md` credits them."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from clueful.lexicon.named_lists import WORDLE_LENGTH

_DATA = Path(__file__).parent / "data"
#: A paragraph for each of SCOWL's levels: the level, and then the words that Wordle accepts.
LEVELS_FILE = _DATA / "scowl-levels.txt"
COMMONEST, IN_ENGLISH, RAREST = 35, 50, 95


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


def levels(words: Collection[str]) -> list[int]:
    """SCOWL's levels, which rise as words get rarer, for words of one length."""
    known = _levels(len(next(iter(words), "")))
    return [known.get(word, RAREST) for word in words]


@cache
def _levels(length: int) -> dict[str, int]:
    if length != WORDLE_LENGTH:
        known = dict.fromkeys(words_in("english", length), IN_ENGLISH)
        return known | dict.fromkeys(words_in("english-common", length), COMMONEST)
    known = {}
    paragraphs = LEVELS_FILE.read_text(encoding="ascii").split("\n\n")
    for level, *words in map(str.split, paragraphs):
        known |= dict.fromkeys(words, int(level))
    return known
