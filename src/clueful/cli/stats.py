"""`clueful stats`: the player's record."""

from dataclasses import asdict

import click
from rich.console import Console

from clueful.cli.board import histogram
from clueful.cli.options import json_option
from clueful.cli.output import console, print_json, progress, table, tell
from clueful.journal import Journal, SavedGame, Statistics, daily_statistics, practice_statistics
from clueful.journal.formats import records
from clueful.journal.rivalry import Versus, versus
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
        record = records.as_records([journal.forget(forget)])
        tell(f"Removed game {forget}. To have it back, import this:")
        click.echo(record.encode(), nl=False)
        return
    today = None if puzzle is None else parse_puzzle(puzzle)
    games = [
        game
        for game in journal.games()
        if not (game.daily and (practice or (today is not None and (game.number or 0) > today)))
    ]
    if list_games:
        _list(out, games, as_json)
        return
    daily, other = daily_statistics(games, today), practice_statistics(games)
    rivalry = None
    if compare:
        with progress("Playing your puzzles") as report:
            rivalry = versus(journal, games, report)
    if as_json:
        print_json(asdict(other if practice else daily) | _versus_json(rivalry))
    elif rivalry:
        _show_versus(out, rivalry)
    else:
        if not practice:
            _show(out, "Daily", daily, "`clueful assist` and `clueful import` add them.")
        if practice or other.played:
            out.line(0 if practice else 1)
            _show(out, "Practice", other, "`clueful play` starts one.")


def _show(out: Console, title: str, record: Statistics, if_empty: str) -> None:
    out.print(f"{title} games", style="bold")
    if not record.played:
        out.print(f"None is finished yet. {if_empty}")
        return
    figures = table("", ">")
    figures.add_row("Played", f"{record.played:,}")
    figures.add_row(f"Won ({record.won * 100 // record.played}%)", f"{record.won:,}")
    figures.add_row("Average guesses", _average(record))
    figures.add_row("Current streak", f"{record.current_streak:,}")
    figures.add_row("Best streak", f"{record.best_streak:,}")
    if record.with_hints:
        figures.add_row("Played with hints", f"{record.with_hints:,}")
    out.print(
        figures, "", histogram(out, record.distribution, record.played - record.won), sep="\n"
    )


def _show_versus(out: Console, rivalry: Versus) -> None:
    sides = rivalry.player, rivalry.program
    if rivalry.player.played:
        figures = table(counted(rivalry.player.played, "puzzle"), ">You", ">clueful")
        figures.add_row("Won", *(f"{side.won:,}" for side in sides))
        figures.add_row("Average guesses", *map(_average, sides))
        for guesses in rivalry.player.distribution:
            figures.add_row(f"Won in {guesses}", *(f"{s.distribution[guesses]:,}" for s in sides))
        if rivalry.player.with_hints:
            figures.add_row("Played with hints", f"{rivalry.player.with_hints:,}", "")
        out.print(figures)
    elif not rivalry.unknown:
        out.print("There is no finished daily game to compare.")
    if rivalry.unknown:
        out.print(
            f"Left out {counted(rivalry.unknown, 'game')} with no known answer."
            " `clueful history sync` fetches past answers."
        )


def _versus_json(rivalry: Versus | None) -> dict[str, object]:
    if rivalry is None:
        return {}
    player, program = (
        {"won": side.won, "average": side.average, "distribution": side.distribution}
        for side in (rivalry.player, rivalry.program)
    )
    counts = {"games": rivalry.player.played, "unknown": rivalry.unknown}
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


def _average(record: Statistics) -> str:
    return "-" if record.average is None else f"{record.average:.2f}"
