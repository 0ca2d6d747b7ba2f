"""A guess with its tiles, and what the pair says."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, Self

from clueful.errors import BadInput
from clueful.rules.alphabets import Alphabet, alphabet_of
from clueful.rules.other_languages import Excuse, excuse
from clueful.rules.phrasing import counted, ordinal
from clueful.rules.spelling import as_word, capitals, is_word
from clueful.rules.tiles import COLOUR_NAMES, GRAY, GREEN, YELLOW, Tiles, cached_tiles, mark
from clueful.text.quoting import quoted

_COLOURS = ("green", "black", "yellow", "gray", "grey")


class Clue(NamedTuple):
    guess: str
    tiles: Tiles

    @classmethod
    def of(
        cls, guess: str, tiles: str | Iterable[str | int], *, language: str | None = None
    ) -> Self:
        """A clue from a word and its tiles, as a person would give them."""
        word, row = as_word(guess, alphabet_of(language)), Tiles(tiles)
        if len(word) != len(row):
            other = excuse(f"It has {len(row)}", lambda each: len(each.spell(guess)) == len(row))
            raise (Excuse() if language else other).for_error(
                BadInput,
                f"{capitals(word)} has {counted(len(word), 'letter')}"
                f" but {counted(len(row), 'tile')} ({row}).",
            )
        return cls(word, row)

    @classmethod
    def scored(cls, guess: str, answer: str) -> Self:
        return cls(guess, cached_tiles(mark(guess, answer)))

    def __str__(self) -> str:
        return f"{self.guess}={self.tiles}"

    def spelt_in(self, alphabet: Alphabet) -> Self:
        return self._replace(guess=alphabet.spell(self.guess)) if alphabet.code else self

    def fits(self, word: str) -> bool:
        return mark(self.guess, word) == self.tiles

    def misfit(self, answer: str) -> str:
        """The first tile at which an `answer` that does not fit shows it."""
        tiles = mark(self.guess, answer)
        place = next(place for place, tile in enumerate(tiles) if tile != self.tiles[place])
        return (
            f"against {capitals(answer)}, the {ordinal(place + 1)} tile of {capitals(self.guess)}"
            f" would be {COLOUR_NAMES[tiles[place]]}, not {COLOUR_NAMES[self.tiles[place]]}"
        )

    def filter(self, words: Iterable[str]) -> list[str]:
        """The `words` that fit. A look at their letters spares most of them the scoring."""
        revealed = self.revealed
        for letter in dict.fromkeys(self.guess):
            present = letter in revealed
            words = [word for word in words if (letter in word) == present]
        return [word for word in words if self.fits(word)]

    @property
    def revealed(self) -> Counter[str]:
        """How many copies of each letter the answer has at least."""
        return Counter(c for c, tile in zip(self.guess, self.tiles, strict=True) if tile != GRAY)

    def impossibility(self) -> str | None:
        """Why no answer at all gives these tiles, if none does."""
        row = list(zip(self.guess, self.tiles, strict=True))
        loose = [(letter, tile) for letter, tile in row if tile != GREEN]
        for place, (letter, tile) in enumerate(loose):
            if tile != YELLOW:
                continue
            name = capitals(letter)
            if (letter, GRAY) in loose[:place]:
                return f"of two {name}'s that are not green, the yellow one is always the first"
            if loose.count((letter, YELLOW)) > sum(other != letter for other, _ in loose):
                return f"the yellow {name} has no other place to go"
        return None

    def gray_duplicate(self) -> str | None:
        """A line on a letter that is gray in one place and coloured in another, if there is one."""
        for letter, tile in zip(self.guess, self.tiles, strict=True):
            if tile == GRAY and (copies := self.revealed[letter]):
                name = capitals(letter)
                has = f"one {name}" if copies == 1 else f"{copies} {name}'s"
                return f"The extra {name} is gray because the answer has only {has}."
        return None


def parse_clues(text: str | Iterable[str], language: str | None = None) -> list[Clue]:
    """Clues as people type them: `crane=bygbb`, `CRANE: b,y,g,b,b` or `crane ⬛🟨🟩⬛⬛`."""
    line = text if isinstance(text, str) else " ".join(text)
    parts = [part for part in re.split(r"[\s,;=:]+|(?<=[^\W\d_])(?=[0-2⬛⬜🟦-🟩])", line) if part]
    parts.reverse()
    clues = []
    while parts:
        word, tiles = as_word(parts.pop(), alphabet_of(language)), ""
        while parts and len(tiles) < len(word):
            part = parts[-1].lower()
            is_as_long = len(part) == len(word) > 1 and part not in _COLOURS
            if tiles and is_word(part) and (is_as_long or not part.isascii()):
                break  # the next clue's word: this row is short of tiles
            tiles += Tiles(parts.pop())
        if not tiles:
            example = f"{word}={(GRAY + YELLOW + GREEN).ljust(len(word), GRAY)[: len(word)]}"
            raise BadInput(f"{quoted(word)} has no tiles. Write a clue like {example}.")
        clues.append(Clue.of(word, tiles, language=language))
    return clues


def as_clues(given: Iterable[object], language: str | None = None) -> list[Clue]:
    """`Clue`s, typed ones, pairs of a word and its tiles, or lists of any of those."""
    clues: list[Clue] = []
    for is_typed, run in groupby(given, lambda each: isinstance(each, str)):
        for each in [" ".join(map(str, run))] if is_typed else run:
            if isinstance(each, Clue):
                clues.append(each)
            elif isinstance(each, str):
                clues += parse_clues(each, language)
            elif isinstance(each, Iterable):
                clues += as_clues(each.items() if isinstance(each, Mapping) else each, language)
            else:
                raise BadInput(f"{each!r:.40} is not a clue. Write one like crane=bygbb.")
    return clues


def is_a_row(text: str, language: str | None = None) -> bool:
    """Whether `text` is a word with its tiles."""
    try:
        return any(len(clue.guess) > 1 for clue in parse_clues(text, language))
    except BadInput:
        return False


def keyboard(clues: Sequence[Clue]) -> dict[str, str]:
    """The best tile that each guessed letter has earned."""
    rising = (GRAY, YELLOW, GREEN)
    keys: dict[str, str] = {}
    for clue in clues:
        for letter, tile in zip(clue.guess, clue.tiles, strict=True):
            keys[letter] = max(tile, keys.get(letter, GRAY), key=rising.index)
    return keys
