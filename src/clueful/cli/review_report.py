"""A review, as the terminal shows it."""

from rich.text import Text

from clueful.cli import board
from clueful.cli.output import console, table
from clueful.coach.advice import NOTABLE_RISK
from clueful.coach.review import Review
from clueful.coach.verdicts import Row, cost_and_luck
from clueful.rules.phrasing import counted, percent
from clueful.rules.spelling import capitals

_COLOURS = {"best": "green", "good": "green", "loose": "yellow", "poor": "red", "risky": "red"}
_WIDE = 60  # columns in which a verdict fits beside its tiles


def show_review(review: Review) -> None:
    out = console()
    rows = [(board.row(out, row.clue), _verdict(row)) for row in review.rows]
    if out.width >= _WIDE:
        grid = table("", "")
        for cells in rows:
            grid.add_row(*cells)
            grid.add_row()
        out.print(grid)
    else:
        for cells in rows:
            out.print(*cells, "", sep="\n")
    if not review.won:
        out.print(f"The answer was {capitals(review.answer)}.")
    out.print(review.summary, style="bold")
    out.print(review.lesson, style="bold")
    words = ", ".join(capitals(clue.guess) for clue in review.program[: review.rules.turns])
    out.print(f"clueful would play {words}{'' if review.program_won else ', and lose'}.")
    if not all(row.proven for row in review.rows):
        out.print(
            "An estimate comes from the best strategies found: it is not proven.", style="dim"
        )


def _verdict(row: Row) -> Text:
    figures = cost_and_luck(row.shown_cost, row.shown_luck)
    if row.risk >= NOTABLE_RISK:
        figures += f", risk {percent(row.risk)}"
    if not row.proven:
        figures += " (estimate)"
    words = counted(row.before, "word") + ("" if row.clue.tiles.won else f", then {row.after:,}")
    if row.verdict != "best":
        words += f". Best: {capitals(row.best)}"
        words += f", or the familiar {capitals(row.familiar)}" if row.familiar else ""
    lines = [f": {figures}", f"{words}.", *row.remarks]
    if row.likeliest:
        lines.insert(2, row.likeliest)
    return Text.assemble((row.verdict, f"bold {_COLOURS[row.verdict]}"), "\n".join(lines))
