"""What to tell a player whose clues fit no word."""

from collections.abc import Iterator
from dataclasses import dataclass

from clueful.coach.position import Position
from clueful.errors import CheckFailed
from clueful.lexicon.installed import words_in
from clueful.rules.clue import Clue
from clueful.rules.spelling import capitals, listed, ordinal
from clueful.rules.tiles import COLOUR_NAMES, Tiles

MOST_FIXES_SHOWN = 5


@dataclass(frozen=True)
class Fix:
    """One changed tile that makes sense of the clues. `row` and `place` count from 0."""

    row: int
    place: int
    clue: Clue
    words: tuple[str, ...]

    def __str__(self) -> str:
        letter, tile = self.clue.guess[self.place], self.clue.tiles[self.place]
        return (
            f"row {self.row + 1}: if the {ordinal(self.place + 1)} tile ({capitals(letter)}) is"
            f" {COLOUR_NAMES[tile]}, {self.clue} leaves {listed(self.words, 3)}"
        )


class Contradiction(CheckFailed):
    """No word fits the clues.

    `reason` says why, `row` (from 0) is the first that cannot be right, and `fixes` are the single
    changed tiles that would leave a word, likeliest first.
    """

    def __init__(self, reason: str, row: int, fixes: tuple[Fix, ...]) -> None:
        lines = [reason]
        if fixes:
            lines += [
                "One tile may be mistyped:",
                *(f"  {fix}" for fix in fixes[:MOST_FIXES_SHOWN]),
            ]
        super().__init__("\n".join(lines))
        self.reason, self.row, self.fixes = reason, row, fixes


def check(position: Position) -> Position:
    """`position` if some word fits it, else raise a `Contradiction` that explains."""
    if position.candidates:
        return position
    earliest = position
    while earliest.previous and not earliest.previous.candidates:
        earliest = earliest.previous
    row, reason = len(earliest.clues) - 1, None
    for index, clue in enumerate(position.clues):
        if why := clue.impossibility():
            row, reason = index, f"Row {index + 1}, {_spelled(clue)}, is impossible: {why}."
            break
    fixes = sorted(_fixes(position), key=lambda found: -found[0])
    raise Contradiction(reason or _no_word(position, row), row, tuple(fix for _, fix in fixes))


def _no_word(position: Position, row: int) -> str:
    word_list = position.word_list
    reason = (
        f"No word on the list fits once row {row + 1}, {_spelled(position.clues[row])}, is added."
    )
    if word_list.is_named and not word_list.has_long_shots:
        accepted = sorted(words_in("nyt-guesses", word_list.length))
        if others := [w for w in accepted if all(clue.fits(w) for clue in position.clues)]:
            reason += f" The nyt list has {listed(others, 3)}."
    return reason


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
