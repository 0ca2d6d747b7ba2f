"""`clueful stats`: the player's record."""

from dataclasses import asdict

import click
from rich.console import Console

from clueful.app import corrections, record
from clueful.app.versus import Versus, versus
from clueful.cli.board import histogram
from clueful.cli.options import json_option
from clueful.cli.output import console, print_json, progress, table, tell
from clueful.coach.effort import repeatable
from clueful.journal import Journal, SavedGame, Statistics
from clueful.journal.formats import records
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import parse_puzzle
from clueful.rules.spelling import capitals


@click.command("stats")
@click.option("--practice", is_flag=True, help="Practice games only.")
@click.option("--versus", "compare", is_flag=True, help="Beside the program, on the same puzzles.")
@click.option("--games", "list_games", is_flag=True, help="List the games, with their ids.")
@click.option("--forget", type=int, metavar="ID", help="Remove a game from the journal.")
@click.option("--puzzle", metavar="NUMBER|DATE", help="The daily record as of this puzzle.")
@json_option
def stats_command(
    practice: bool,
    compare: bool,
    list_games: bool,
    forget: int | None,
    puzzle: str | None,
    as_json: bool,
) -> None:
    """Show your wins, streaks and guesses.

    Daily games are the Times' puzzles, from `assist` or `import`. Games from `play` are practice,
    and are counted apart.

    \b
    Examples:
      clueful stats
      clueful stats --versus
    """
    if practice and compare:
        raise click.UsageError("--versus compares daily games, not practice.")
    journal, out = Journal(), console()
    if forget is not None:
        removed = records.as_records([corrections.remove(journal, forget).game])
        tell(f"Removed game {forget}. `clueful undo` brings it back, and so does importing this:")
        click.echo(removed.encode(), nl=False)
        return
    number = None if puzzle is None else parse_puzzle(puzzle)
    if list_games:
        games = record.games_through(journal, number)
        _list(out, [game for game in games if not (practice and game.daily)], as_json)
        return
    totals, comparison = record.statistics(journal, number), None
    daily, other = totals.daily, totals.practice
    if compare:
        with progress("Playing your puzzles") as report:
            comparison = versus(
                journal, record.games_through(journal, number), repeatable(), report
            )
    if as_json:
        print_json(asdict(other if practice else daily) | _versus_json(comparison))
    elif comparison:
        _show_versus(out, comparison)
    else:
        if not practice:
            _show(out, "Daily", daily, "`clueful assist` and `clueful import` add them.")
        if practice or other.played:
            out.line(0 if practice else 1)
            _show(out, "Practice", other, "`clueful play` starts one.")


def _show(out: Console, title: str, totals: Statistics, if_empty: str) -> None:
    out.print(f"{title} games", style="bold")
    if not totals.played:
        out.print(f"None is finished yet. {if_empty}")
        return
    figures = table("", ">")
    figures.add_row("Played", f"{totals.played:,}")
    figures.add_row(f"Won ({totals.won * 100 // totals.played}%)", f"{totals.won:,}")
    figures.add_row("Average guesses", _average(totals))
    figures.add_row("Current streak", f"{totals.current_streak:,}")
    figures.add_row("Best streak", f"{totals.best_streak:,}")
    if totals.with_hints:
        figures.add_row("Played with hints", f"{totals.with_hints:,}")
    out.print(
        figures, "", histogram(out, totals.distribution, totals.played - totals.won), sep="\n"
    )


def _show_versus(out: Console, comparison: Versus) -> None:
    sides = comparison.player, comparison.program
    if comparison.player.played:
        figures = table(counted(comparison.player.played, "puzzle"), ">You", ">clueful")
        figures.add_row("Won", *(f"{side.won:,}" for side in sides))
        figures.add_row("Average guesses", *map(_average, sides))
        for guesses in comparison.player.distribution:
            figures.add_row(f"Won in {guesses}", *(f"{s.distribution[guesses]:,}" for s in sides))
        if comparison.player.with_hints:
            figures.add_row("Played with hints", f"{comparison.player.with_hints:,}", "")
        out.print(figures)
    elif not comparison.unknown:
        out.print("There is no finished daily game to compare.")
    if comparison.unknown:
        out.print(
            f"Left out {counted(comparison.unknown, 'game')} with no known answer."
            " `clueful history sync` fetches past answers."
        )


def _versus_json(comparison: Versus | None) -> dict[str, object]:
    if comparison is None:
        return {}
    player, program = (
        {"won": side.won, "average": side.average, "distribution": side.distribution}
        for side in (comparison.player, comparison.program)
    )
    counts = {"games": comparison.player.played, "unknown": comparison.unknown}
    return {"versus": counts | {"player": player, "program": program}}


def _list(out: Console, games: list[SavedGame], as_json: bool) -> None:
    if as_json:
        listed = [
            {"id": g.id, "daily": g.daily, "finished": g.over, "hints": g.hints}
            | records.summary(g)
            for g in games
        ]
        print_json({"games": listed})
        return
    lines = table(">Id", ">Puzzle", "Result", "Notes")
    for game in games:
        notes = (
            game.over and capitals(game.answer or ""),
            not game.daily and "practice",
            not game.over and "unfinished",
            game.hints and counted(game.hints, "hint"),
        )
        number = "" if game.number is None else f"{game.number:,}"
        lines.add_row(str(game.id), number, game.result, ", ".join(str(n) for n in notes if n))
    out.print(lines if games else "The journal has no games.")


def _average(totals: Statistics) -> str:
    return "-" if totals.average is None else f"{totals.average:.2f}"
