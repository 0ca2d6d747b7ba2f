"""What to tell a player whose clues fit no word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clueful.errors import CheckFailed
from clueful.game.position import Position
from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import DEFAULT, NAMED
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted, listed, ordinal
from clueful.rules.spelling import capitals
from clueful.rules.tiles import COLOUR_NAMES, Tiles

MOST_FIXES_SHOWN = 5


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

    def __init__(
        self, reason: str, row: int, fixes: tuple[Fix, ...], elsewhere: Sequence[str]
    ) -> None:
        self.reason, self.row, self.fixes, self.elsewhere = reason, row, fixes, elsewhere
        super().__init__(self.describe(spoil=True))

    def headline(self, *, spoil: bool) -> str:
        """Unless `spoil`, words that could be the answer are counted and not named."""
        if not self.elsewhere:
            return self.reason
        words = listed(self.elsewhere, 3) if spoil else f"{len(self.elsewhere):,}"
        return f"{self.reason} The {DEFAULT} list has {words}."

    def describe(self, *, spoil: bool) -> str:
        """The headline, and the likeliest fixes."""
        fixes = [f"  {fix.describe(spoil=spoil)}" for fix in self.fixes[:MOST_FIXES_SHOWN]]
        lead = ["One tile may be mistyped:"] if fixes else []
        return "\n".join([self.headline(spoil=spoil), *lead, *fixes])


def check(position: Position) -> Position:
    """`position` if some word fits it, else raise a `Contradiction` that explains."""
    if position.candidates:
        return position
    earliest = position
    while earliest.previous and not earliest.previous.candidates:
        earliest = earliest.previous
    row = len(earliest.clues) - 1
    reason = (
        f"No word on the list fits once row {row + 1}, {_spelled(position.clues[row])}, is added."
    )
    for index, clue in enumerate(position.clues):
        if why := clue.impossibility():
            row, reason = index, f"Row {index + 1}, {_spelled(clue)}, is impossible: {why}."
            break
    fixes = tuple(fix for _, fix in sorted(_fixes(position), key=lambda found: -found[0]))
    raise Contradiction(reason, row, fixes, _on_default_list(position))


def _on_default_list(position: Position) -> list[str]:
    word_list = position.word_list
    words = sorted(words_in(NAMED[DEFAULT].guesses, word_list.length)) if word_list.named else []
    for clue in position.clues:
        words = clue.filter(words)
    return words


def _spelled(clue: Clue) -> str:
    return f"{capitals(clue.guess)} {clue.tiles}"


def _fixes(position: Position) -> Iterator[tuple[float, Fix]]:
    """Each single changed tile that leaves a word, with the weight of the likely words left."""
    clues, before = position.clues, position.start
    for row, (guess, tiles) in enumerate(clues):
        for place, tile in enumerate(tiles):
            for other in sorted(COLOUR_NAMES.keys() - {tile}):
                changed = Clue(guess, Tiles(tiles[:place] + other + tiles[place + 1 :]))
                fixed = before.after(changed, *clues[row + 1 :])
                if fixed.candidates:
                    weight = 0.0 if fixed.on_long_shots else sum(fixed.weights.values())
                    yield weight, Fix(row, place, changed, fixed.candidates)
        before = before.after(clues[row])
