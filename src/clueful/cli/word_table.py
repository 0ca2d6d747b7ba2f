"""The words that fit, laid out for a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from clueful.cli.output import console
from clueful.cli.remedies import history_line
from clueful.coach.nudges import how_many
from clueful.game.position import Position
from clueful.lexicon.word_list import WordList
from clueful.rules.phrasing import percent
from clueful.rules.puzzles import date_of
from clueful.rules.spelling import capitals

FEWEST_LINES = 14
OTHER_LINES = 12  # the count, the long shots and the notes share the screen with the words
MOST_LONG_SHOT_LINES = 2
_GAP = 3


def show_words(position: Position, *, show_all: bool, for_all: str) -> None:
    """A screenful, unless `show_all`. `for_all` is how the player asks for the rest."""
    out, word_list = console(), position.word_list
    chances = {word: position.probabilities[word] for word in position.candidates}
    even = len(set(chances.values())) == 1
    each = f" Each has a chance of {percent(max(chances.values()))}." if even else ""
    out.print(f"{how_many(position)}.{each if len(chances) > 1 else ''}", style="bold")
    if line := next(filter(None, (clue.gray_duplicate() for clue in position.clues)), None):
        out.print(line, style="dim")
    out.print()

    cells = [
        Text.assemble(
            capitals(word),
            "" if even else f" {percent(chance):>6}",
            (_mark(word_list, word), "dim"),
        )
        for word, chance in chances.items()
    ]
    most_lines = None if show_all else max(out.height - OTHER_LINES, FEWEST_LINES)
    shown = _columns(out, cells, most_lines, for_all)
    if position.long_shots:
        chance = sum(map(position.probabilities.__getitem__, position.long_shots))
        out.print(f"\nLong shots, {percent(chance)} in all", style="bold")
        cells = [Text(capitals(word), "dim") for word in position.long_shots]
        _columns(out, cells, None if show_all else MOST_LONG_SHOT_LINES, for_all)

    notes = [line] if (line := history_line(word_list.reach)) else []
    if any(_mark(word_list, word) for word in position.candidates[:shown]):
        notes.insert(0, "used: a past answer. added: not on the classic list.")
    if notes:
        out.print("", *notes, sep="\n", style="dim")


def _mark(word_list: WordList, word: str) -> str:
    status = word_list.status(word)
    if not word_list.is_wordle or status == "unused":
        return ""
    puzzle = word_list.used.get(word)
    return f" {status}" if puzzle is None else f" {status} {date_of(puzzle)}"


def _columns(out: Console, cells: Sequence[Text], most_lines: int | None, for_all: str) -> int:
    """Print `cells` down as many columns as fit, and return how many there was room for."""
    widths = [cell.cell_len + _GAP for cell in cells]
    columns = 1
    while columns < len(cells):
        widest = max(widths[: most_lines and most_lines * (columns + 1)])
        if widest * (columns + 1) > out.width + _GAP:
            break
        columns += 1
    shown = cells[: most_lines and most_lines * columns]
    lines, width = -(-len(shown) // columns), max(widths[: len(shown)])
    for cell in shown[:-lines]:
        cell.pad_right(width - cell.cell_len)
    out.print(Text("\n").join(Text().join(shown[i::lines]) for i in range(lines)), soft_wrap=True)
    if len(shown) < len(cells):
        out.print(f"and {len(cells) - len(shown):,} more, which {for_all} lists", style="dim")
    return len(shown)
