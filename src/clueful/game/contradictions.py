"""What to tell a player whose clues fit no word, or only very unlikely ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from clueful.errors import CheckFailed
from clueful.game.position import Position
from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import DEFAULT, NAMED
from clueful.rules.alphabets import USUAL, Alphabet
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted, listed, ordinal
from clueful.rules.spelling import capitals
from clueful.rules.tiles import COLOUR_NAMES, Tiles

MOST_FIXES_SHOWN = 5
#: Words that together are not this likely, beside the day's likeliest one, are very unlikely.
VERY_UNLIKELY = 0.005


@dataclass(frozen=True)
class Fix:
    """One changed tile that makes sense of the clues. `row` and `place` count from 0."""

    row: int
    place: int
    clue: Clue
    words: tuple[str, ...]

    def describe(self, *, spoil: bool) -> str:
        letter, tile = self.clue.guess[self.place], self.clue.tiles[self.place]
        left = listed(self.words, 3) if spoil else counted(len(self.words), "word")
        return (
            f"row {self.row + 1}: if the {ordinal(self.place + 1)} tile ({capitals(letter)}) is"
            f" {COLOUR_NAMES[tile]}, {self.clue} leaves {left}"
        )


class Contradiction(CheckFailed):
    """No word fits the clues.

    `reason` says why, `row` (from 0) is the first that cannot be right, and `fixes` are the single
    changed tiles that would leave a word, likeliest first. `elsewhere` has the words that fit on
    the default list.
    """

    row: int

    def __init__(
        self, reason: str, row: int, fixes: tuple[Fix, ...], elsewhere: Sequence[str]
    ) -> None:
        self.reason, self.row, self.fixes, self.elsewhere = reason, row, fixes, elsewhere
        super().__init__(self.describe(spoil=True))

    def headline(self, *, spoil: bool, usual_list: str = f"The {DEFAULT} list") -> str:
        """Unless `spoil`, words that could be the answer are counted and not named."""
        if not self.elsewhere:
            return self.reason
        words = listed(self.elsewhere, 3) if spoil else f"{len(self.elsewhere):,}"
        return f"{self.reason} {usual_list} has {words}."

    def describe(self, *, spoil: bool) -> str:
        """The headline, and the likeliest fixes."""
        return _with_fixes(self.headline(spoil=spoil), self.fixes, spoil=spoil)


class Doubt(NamedTuple):
    """Only very unlikely words fit. Each of the `fixes` would bring likely ones back."""

    fixes: tuple[Fix, ...]
    headline: str = "Only very unlikely words fit."

    def describe(self, *, spoil: bool) -> str:
        return _with_fixes(self.headline, self.fixes, spoil=spoil)


def doubt(position: Position) -> Doubt | None:
    """For clues that a person has entered: a wrong tile often leaves a few odd words, not none."""
    if position.won or not (position.candidates and _is_very_unlikely(position)):
        return None
    return Doubt(tuple(fix for fixed, fix in _fixes(position) if not _is_very_unlikely(fixed)))


def check(position: Position) -> Position:
    """`position` if some word fits it, else raise a `Contradiction` that explains."""
    if position.candidates:
        return position
    earliest = position
    while earliest.previous and not earliest.previous.candidates:
        earliest = earliest.previous
    row = len(earliest.clues) - 1
    guess = capitals(position.clues[row].guess)
    reason = f"No word on the list fits once row {row + 1}, {guess}, is added."
    for index, clue in enumerate(position.clues):
        if why := clue.impossibility():
            row, reason = index, f"Row {index + 1}, {capitals(clue.guess)}, is impossible: {why}."
            break
    other = position.word_list.excuse("One fits", partial(_fitting_in, position.clues))
    fixes = () if other.languages else tuple(fix for _, fix in _fixes(position))
    error = Contradiction(reason + other.sentence, row, fixes, _on_default_list(position))
    error.languages = other.languages
    raise error


def _fitting_in(clues: Sequence[Clue], alphabet: Alphabet, words: list[str]) -> list[str]:
    for clue in clues:
        clue = clue.spelt_in(alphabet)
        words = clue.filter(w for w in words if len(w) == len(clue.guess) == len(clue.tiles))
    return words


def _is_very_unlikely(position: Position) -> bool:
    words = position.word_list
    if not (words.changes_daily and position.clues):
        return False
    return position.on_long_shots or _weight(position) < VERY_UNLIKELY * max(words.answers.values())


def _weight(position: Position) -> float:
    return sum(position.candidate_weights.values())


def _with_fixes(headline: str, fixes: Sequence[Fix], *, spoil: bool) -> str:
    lines = [f"  {fix.describe(spoil=spoil)}" for fix in fixes[:MOST_FIXES_SHOWN]]
    return "\n".join([headline, *["One tile may be mistyped:"] * bool(lines), *lines])


def _on_default_list(position: Position) -> list[str]:
    word_list = position.word_list
    words = sorted(words_in(NAMED[DEFAULT].guesses, word_list.length)) if word_list.named else []
    return _fitting_in(position.clues, USUAL, words)


def _fixes(position: Position) -> list[tuple[Position, Fix]]:
    """Each single changed tile that leaves a word, likeliest first, with where it leads."""
    clues, before, found = position.clues, position.start, []
    for row, (guess, tiles) in enumerate(clues):
        for place, tile in enumerate(tiles):
            for other in sorted(COLOUR_NAMES.keys() - {tile}):
                changed = Clue(guess, Tiles(tiles[:place] + other + tiles[place + 1 :]))
                fixed = before.after(changed, *clues[row + 1 :])
                if fixed.candidates:
                    found.append((fixed, Fix(row, place, changed, fixed.candidates)))
        before = before.after(clues[row])
    return sorted(found, key=lambda each: -_weight(each[0]))
