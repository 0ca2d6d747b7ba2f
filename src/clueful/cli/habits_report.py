"""A player's habits, as the terminal shows them."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from clueful.app.habits import Report
from clueful.cli.output import console, table
from clueful.coach.findings import against_par
from clueful.coach.habits import USUAL_OPENERS, Example, Habits, Stretch, Tally
from clueful.rules.phrasing import counted
from clueful.rules.spelling import capitals

WORST_SHOWN = 5
_WIDEST_BAR = 14


def show_habits(report: Report, next_steps: list[str]) -> None:
    out = console()
    if shown := report.shown():
        habits, findings = shown
        games, lost = habits.totals.games, habits.totals.lost
        out.print(findings.change, style="bold")
        if findings.theme:
            out.print(f"`clueful drill --theme {findings.theme}` practises it.", style="dim")
        losses = f" You lost {lost:,}; a loss counts one more than the turns." * bool(lost)
        _section(out, counted(games, "game"), against_par(habits.totals) + losses, findings.luck)
        chart = _course(out, habits.course) if games > 1 else None
        _section(out, "Over time, a game", chart, findings.trend)
        turns = [(f"Guess {each.turn}", each) for each in habits.turns]
        _section(out, "Cost by turn", _tallies(turns, games))
        if habits.reasons:
            reasons = [(each.title, each) for each in habits.reasons]
            _section(
                out, "Cost by reason", _tallies(reasons, games, habits.totals.cost), findings.risk
            )
        _section(out, "Openers", _openers(habits), findings.opener)
        if habits.pairs:
            first = habits.pairs[0].guesses[0]
            partner = f"`clueful openers --pairs {first} --familiar` finds the best partners."
            _section(out, "Your pair", findings.pair, Text(partner, "dim"))
        if habits.worst:
            _section(out, "Worst moves", *map(_worst, habits.worst[:WORST_SHOWN]))
        out.line()
    for line in filter(None, (report.on_hints, *next_steps)):
        out.print(line)


def _section(out: Console, title: str, *parts: Table | Text | str | None) -> None:
    out.print(f"\n{title}", style="bold")
    out.print(*filter(None, parts), sep="\n")


def _course(out: Console, course: Sequence[Stretch]) -> Table:
    chart = table("Up to", ">Games", ">Cost", "", ">Luck", "")
    means = [(each.cost / each.games, each.luck / each.games) for each in course]
    room = max(min((out.width - 42) // 3, _WIDEST_BAR), 1)
    scale = room / max(0.01, *(abs(value) for pair in means for value in pair))
    block = "#" if out.options.ascii_only else "█"
    left = round(scale * max(0, *(-luck for _, luck in means)))
    for each, (cost, luck) in zip(course, means, strict=True):
        bar = block * round(scale * abs(luck))
        chart.add_row(
            str(each.last_day or ""),
            f"{each.games:,}",
            f"{cost:.2f}",
            Text(block * round(scale * cost), "red"),
            f"{luck:+z.2f}",
            Text(f"{bar:>{left}}|" if luck < 0 else f"{' ' * left}|{bar}", "blue"),
        )
    return chart


def _tallies(tallies: Sequence[tuple[str, Tally]], games: int, total: float | None = None) -> Table:
    """With a `total`, a last line has what the tallies leave of it."""
    rows = table("", ">Times", ">A game", "Your costliest")
    for name, tally in tallies:
        examples = "\n".join(f"{_swap(each)}, game {each.game}" for each in tally.examples)
        rows.add_row(name, f"{tally.rows:,}", f"{tally.cost / games:.2f}", examples)
    if total is not None:
        rest = total - sum(tally.cost for _, tally in tallies)
        rows.add_row("Small slips", "", f"{rest / games:z.2f}")
    return rows


def _openers(habits: Habits) -> Table:
    rows = table("", ">Games", ">You took", ">Should take", ">Luck", ">Its cost")
    for each in habits.openers[:USUAL_OPENERS]:
        means = f"{each.luck / each.games:+z.2f}", f"{each.cost / each.games:.2f}"
        takes = f"{each.average:.2f}", f"{each.expected:.2f}"
        rows.add_row(capitals(each.guess), f"{each.games:,}", *takes, *means)
    more = len(habits.openers) - USUAL_OPENERS
    rows.caption = "It should take that with the best play after it. Par differs from day to"
    rows.caption += " day, so compare words by their cost."
    rows.caption += f" You have {counted(more, 'more opener')}, which --json lists." * (more > 0)
    rows.caption_justify, rows.caption_style = "left", "dim"
    return rows


def _worst(move: Example) -> Text:
    return Text.assemble(
        f"{move.title}, row {move.row}: {_swap(move)}, cost {move.cost:.2f}. {move.remark or ''}",
        (f"\n  clueful review --game {move.game}", "dim"),
    )


def _swap(move: Example) -> str:
    return f"{capitals(move.guess)} (best: {capitals(move.best)})"
