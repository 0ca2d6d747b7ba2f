"""`clueful league`: friends compared, from a chat."""

from dataclasses import asdict

import click

from clueful.app.league import league
from clueful.cli.options import json_option
from clueful.cli.output import console, print_json, table, tell_some
from clueful.cli.pasting import read_files
from clueful.errors import BadInput, SeveralPlayers
from clueful.journal.league import Days, Duel, League, shown
from clueful.rules.puzzles import parse_puzzle


@click.command("league")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the chat's last N days.")
@click.option("--since", metavar="DATE", help="Only from this day or puzzle on.")
@click.option("--until", metavar="DATE", help="Only up to this day or puzzle.")
@click.option("--player", metavar="NAME", help="Whose head to head.  [default: the leader's]")
@click.option("--share", is_flag=True, help="Print only the table to paste into the chat.")
@json_option
def league_command(
    files: tuple[str, ...],
    last: int | None,
    since: str | None,
    until: str | None,
    player: str | None,
    share: bool,
    as_json: bool,
) -> None:
    """Rank the friends in a group chat.

    Each is measured against the others on the days that they played, so skipping a hard day earns
    nothing. A FILE is what `import` reads, or - to paste. Nothing is stored.

    \b
    Examples:
      clueful league chat.zip
      clueful league chat.txt --last 30 --player Ada
    """
    first, final = (None if day is None else parse_puzzle(day) for day in (since, until))
    found, notes = league(read_files(*files), Days(first, final, last))
    tell_some(notes)
    try:
        name = found.name_of(player)
    except SeveralPlayers as error:  # its usual remedy is an import's
        raise BadInput(str(error)) from None
    duels = found.head_to_head(name)
    if as_json:
        document = {"players": list(map(asdict, found.players)), "share": found.share()}
        against = {"name": name, "against": list(map(asdict, duels))}
        print_json(document | {"first": found.first, "last": found.last, "head_to_head": against})
    elif share:
        click.echo(found.share())
    else:
        _show(found, name, duels)


def _show(found: League, name: str, duels: list[Duel]) -> None:
    out = console()
    rows = table(">", "", ">Adjusted", ">Average", ">Played", ">Won", ">Streak", ">Best", ">Shared")
    for each in found.players:
        counts = each.played, each.won, each.current_streak, each.best_streak, each.shared
        rows.add_row(
            f"{each.rank}." if each.rank else "",
            shown(each.name),
            "-" if each.adjusted is None else f"{each.adjusted:+z.2f}",
            "-" if each.average is None else f"{each.average:.2f}",
            *(f"{count:,}" for count in counts),
        )
    out.print(found.period, style="bold")
    out.print(rows)
    out.print(
        "Adjusted is a player's guesses less the others' on the days that they shared, a loss"
        " counting 7. Lower is better.",
        style="dim",
    )
    if not duels:
        out.print(f"\nNobody else has a result on a day that {shown(name)} played.")
        return
    rows = table("Against", ">Ahead", ">Level", ">Behind")
    for duel in duels:
        rows.add_row(shown(duel.name), *(f"{n:,}" for n in (duel.ahead, duel.level, duel.behind)))
    out.print(f"\n{shown(name)}, head to head", style="bold")
    out.print(rows)
    out.print("\n--player NAME shows another's, and --share a table for the chat.", style="dim")
