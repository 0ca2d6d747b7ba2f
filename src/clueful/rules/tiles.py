"""The tiles that a guess earns."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache, partial
from typing import Self

from clueful.errors import BadInput, WrongLength
from clueful.rules.alphabets import alphabet_of
from clueful.rules.spelling import as_word, capitals
from clueful.text.quoting import quoted

GRAY, YELLOW, GREEN = "b", "y", "g"
COLOUR_NAMES = {GRAY: "gray", YELLOW: "yellow", GREEN: "green"}
SQUARES = {"⬛": GRAY, "⬜": GRAY, "🟨": YELLOW, "🟦": YELLOW, "🟩": GREEN, "🟧": GREEN}

_MARKS = {
    **SQUARES,
    **dict.fromkeys(("b", "0", ".", "-", "x", "_", "gray", "grey", "black"), GRAY),
    **dict.fromkeys(("y", "1", "yellow"), YELLOW),
    **dict.fromkeys(("g", "2", "green"), GREEN),
}
# Phones turn three dots into an ellipsis and two hyphens into a dash.
_RETYPED = str.maketrans({"…": "...", "—": "--", "–": "-", "\ufe0f": None, "\ufe0e": None})
_MANY = 200  # words
_MARK = re.compile(r"gr[ae]y|black|yellow|green|[^\s,]")


class Tiles(str):
    """A row's colours, as a string of `b` (gray), `y` and `g`.

    It is made from `b y g`, `0 1 2`, pasted squares or colour names.
    """

    __slots__ = ()

    def __new__(cls, marks: str | Iterable[str | int]) -> Self:
        text = marks if isinstance(marks, str) else " ".join(map(str, marks))
        found = _MARK.findall(text.lower().translate(_RETYPED))
        if not found or not _MARKS.keys() >= set(found):
            key = "g for green, y for yellow and b for gray"
            raise BadInput(f"{quoted(text)} is not a row of tiles: use {key}.")
        return super().__new__(cls, "".join(_MARKS[mark] for mark in found))

    @property
    def won(self) -> bool:
        return all_green(self)


#: `Tiles` for work in bulk, where the same few hundred rows come again and again.
cached_tiles = lru_cache(maxsize=4096)(Tiles)


def all_green(tiles: str) -> bool:
    """`Tiles.won`, for the plain strings that `mark` and `split` give."""
    return not tiles.strip(GREEN)


def mark(guess: str, answer: str) -> str:
    """`score` for words that are known to be clean and of one length."""
    tiles = ""
    unmatched = None
    for place, letter in enumerate(guess):
        if letter not in answer:
            tiles += GRAY
        elif letter == answer[place]:
            tiles += GREEN
        else:
            if unmatched is None:
                unmatched = [a for g, a in zip(guess, answer, strict=True) if g != a]
            if letter in unmatched:
                unmatched.remove(letter)
                tiles += YELLOW
            else:
                tiles += GRAY
    return tiles


def score(guess: str, answer: str, *, language: str | None = None) -> Tiles:
    """Greens first; then, left to right, yellow while the answer has an unmatched copy."""
    alphabet = alphabet_of(language)
    guess, answer = as_word(guess, alphabet), as_word(answer, alphabet)
    if len(guess) != len(answer):
        raise WrongLength(f"{capitals(guess)} and {capitals(answer)} differ in length.")
    return cached_tiles(mark(guess, answer))


def split(guess: str, words: Collection[str]) -> dict[str, list[str]]:
    """`words` in groups, by the tiles that each would give to `guess`."""
    groups: dict[str, list[str]] = {}
    for word, tiles in zip(words, _marks(guess, words), strict=True):
        groups.setdefault(tiles, []).append(word)
    return groups


def _marks(guess: str, words: Collection[str]) -> Iterable[str]:
    """Only the guess's letters matter. With the others blanked, many words are marked as one."""
    text = " ".join(words) if len(words) > _MANY else ""
    if not (text and text.isascii() and guess.isascii()):
        return map(partial(mark, guess), words)
    shapes = text.translate({ord(letter): "." for letter in set(text) - {*guess, " "}}).split()
    return map({shape: mark(guess, shape) for shape in set(shapes)}.__getitem__, shapes)
