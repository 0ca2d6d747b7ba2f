"""The block of squares that players send to each other."""

from collections.abc import Sequence

from clueful.rules.tiles import GRAY, GREEN, YELLOW, Tiles

OUR_NAME = "clueful"
_PLAIN = str.maketrans({GRAY: "⬛", YELLOW: "🟨", GREEN: "🟩"})
_HIGH_CONTRAST = str.maketrans({GRAY: "⬛", YELLOW: "🟦", GREEN: "🟧"})


def share_name(*, is_wordle: bool) -> str:
    """Only a result of the Times' own puzzle goes under its name."""
    return "Wordle" if is_wordle else OUR_NAME


def result(rows: Sequence[Tiles], turns: int, hard: bool) -> str:
    """`4/6`, `X/6` for a loss or `-/6` while the game lasts, with `*` for hard mode."""
    score = len(rows) if rows and rows[-1].won else "X" if len(rows) == turns else "-"
    return f"{score}/{turns}{'*' if hard else ''}"


def share_text(
    rows: Sequence[Tiles],
    *,
    name: str = "clueful",
    number: int | None = None,
    turns: int = 6,
    hard: bool = False,
    high_contrast: bool = False,
    remarks: Sequence[str] = (),
) -> str:
    """A header such as `Wordle 1,207 4/6*`, then the rows, each with its remark if it has one."""
    rows = rows[:turns]
    title = name if number is None else f"{name} {number:,}"
    lines = [row.translate(_HIGH_CONTRAST if high_contrast else _PLAIN) for row in rows]
    for index, remark in enumerate(remarks[: len(rows)]):
        lines[index] = f"{lines[index]} {remark}".rstrip()
    return "\n".join([f"{title} {result(rows, turns, hard)}", "", *lines])
