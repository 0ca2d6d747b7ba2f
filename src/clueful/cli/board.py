"""Tiles, a keyboard and a histogram, in colour or without it."""

from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.text import Text

from clueful.rules.clue import Clue
from clueful.rules.spelling import capitals
from clueful.rules.tiles import GRAY, GREEN, YELLOW

# Palette numbers above 15 look the same in every terminal theme.
_STYLES = {
    GREEN: "bold color(231) on color(28)",
    YELLOW: "bold color(16) on color(220)",
    GRAY: "bold color(231) on color(240)",
}
_HIGH_CONTRAST = _STYLES | {
    GREEN: "bold color(16) on color(208)",
    YELLOW: "bold color(16) on color(117)",
}
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_IN_A_ROW = 12
_WIDEST_BAR = 40


def in_colour(out: Console) -> bool:
    return out.color_system is not None and not out.no_color


def row(out: Console, clue: Clue, *, high_contrast: bool = False) -> Text:
    """A guess as tiles, to print or to put in a table's cell.

    Without colour, exact letters are upper case, and a second line has an asterisk under each
    misplaced one, if there is any.
    """
    pairs = list(zip(clue.guess, clue.tiles, strict=True))
    if in_colour(out):
        return Text.assemble(*(_key(letter, tile, high_contrast) for letter, tile in pairs))
    letters = "".join(capitals(letter) if tile == GREEN else letter for letter, tile in pairs)
    marks = "".join(("*" if tile == YELLOW else " ").ljust(Text(c).cell_len) for c, tile in pairs)
    return Text(f"{letters}\n{marks}".rstrip())


def keyboard(
    out: Console, keys: Mapping[str, str], alphabet: Iterable[str], *, high_contrast: bool = False
) -> Text:
    """The letters of `alphabet`, each with the best tile in `keys` that it has earned.

    Without colour, exact letters are upper case, misplaced ones have an asterisk, and absent ones
    are dots.
    """
    letters = {*alphabet, *keys}
    lines: list[Sequence[str]] = (
        list(_QWERTY) if any(letter.isascii() for letter in letters) else []
    )
    others = sorted(letters.difference(*lines))
    if len(others) > 4 * _KEYS_IN_A_ROW:  # a script of thousands has no keyboard to draw
        others = [letter for letter in others if letter in keys]
    lines += [others[i : i + _KEYS_IN_A_ROW] for i in range(0, len(others), _KEYS_IN_A_ROW)]

    own = {letter: letter for letter in letters}  # a Turkish i knows its capital

    def key(letter: str) -> tuple[str, str]:
        letter = own.get(letter, letter)
        if in_colour(out):
            return _key(letter, keys.get(letter), high_contrast)
        plain = {GREEN: f"{capitals(letter)} ", YELLOW: f"{letter}*", GRAY: ". "}
        return plain.get(keys.get(letter, ""), f"{letter} "), ""

    return Text("\n").join(
        Text.assemble(" " * min(indent, 2), *map(key, line)) for indent, line in enumerate(lines)
    )


def histogram(out: Console, counts: Mapping[int, int], losses: int = 0) -> Text:
    """A bar for each number of guesses in `counts`, and one marked X if there are `losses`."""
    bars = {str(guesses): count for guesses, count in sorted(counts.items())}
    if losses:
        bars["X"] = losses
    most = max(bars.values(), default=0) or 1
    label_width = max(map(len, bars), default=0)
    room = max(min(out.width - label_width - len(f"  {most:,}"), _WIDEST_BAR), 1)
    block = "#" if out.options.ascii_only else "█"
    return Text("\n").join(
        Text.assemble(
            f"{label:>{label_width}} ",
            (block * max(round(room * count / most), 1) + " " if count else "", colour),
            f"{count:,}",
        )
        for label, count in bars.items()
        for colour in ["red" if label == "X" else "green"]
    )


def _key(letter: str, tile: str | None, high_contrast: bool) -> tuple[str, str]:
    styles = _HIGH_CONTRAST if high_contrast else _STYLES
    return f" {capitals(letter)} ", styles[tile] if tile else ""
