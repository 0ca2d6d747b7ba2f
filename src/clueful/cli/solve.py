"""`clueful solve`: the program plays a game."""

import sys
from contextlib import redirect_stdout
from itertools import accumulate

import click

from clueful.app.setup import Setup
from clueful.cli.options import effort_options, json_option, opener_option, setup_options
from clueful.cli.output import console, print_json, table
from clueful.coach.effort import Effort
from clueful.game.game import draw_secret
from clueful.game.position import Position
from clueful.rules.phrasing import counted
from clueful.rules.share import share_text
from clueful.rules.spelling import capitals
from clueful.study import strategies

STRATEGY_HELP = f"{', '.join(strategies.NAMES)}; FILE.py:FUNCTION; or a tree file."


@click.command("solve")
@click.argument("secret", required=False)
@click.option("--seed", type=int, metavar="N", help="Draw the same secret every time.")
@click.option(
    "--strategy", metavar="S", default=strategies.OPTIMAL, help=STRATEGY_HELP, show_default=True
)
@opener_option
@setup_options
@effort_options()
@json_option
def solve_command(
    secret: str | None,
    seed: int | None,
    strategy: str,
    openers: list[str],
    setup: Setup,
    effort: Effort,
    as_json: bool,
) -> None:
    """Watch the program find a word, given or random.

    \b
    Example:
      clueful solve gizmo --opener crane
    """
    known = [secret] if secret is not None else openers
    start = setup.start(known[0] if known else None)
    if secret is None:
        # A drawn secret is as likely as any other, and the program may know that.
        start = start.on(start.word_list.evenly())
        secret = draw_secret(start.word_list, seed)
    secret = start.accept(secret)
    with redirect_stdout(sys.stderr):  # a user's function may print
        player = strategies.opening_with(
            start, openers, strategies.named(strategy, effort, setup.language)
        )
        end = strategies.play_out(start, secret, player)

    _, *steps = accumulate(
        end.clues, lambda before, clue: before.after(clue).allowing_for(secret), initial=start
    )
    won = len(steps) <= end.rules.turns
    if as_json:
        rows = [step.clues[-1]._asdict() | {"left": len(step.candidates)} for step in steps]
        print_json({"secret": secret, "won": won, "rows": rows})
    else:
        _show(steps, won)
        click.echo(
            "\n" + share_text([c.tiles for c in end.clues], turns=end.rules.turns, hard=end.hard)
        )


def _show(steps: list[Position], won: bool) -> None:
    from clueful.cli import board  # loads Rich

    out, grid, clues = console(), table(">", "", ""), steps[-1].clues
    for number, step in enumerate(steps, 1):
        kind = "long shot" if step.on_long_shots else "word"
        left = "" if step.won else f"{counted(len(step.candidates), kind)} left"
        grid.add_row(f"{number}.", board.row(out, step.clues[-1]), left)
    out.print(grid)
    for number, clue in enumerate(clues, 1):
        if line := clue.gray_duplicate():
            out.print(f"Row {number}: {line}", style="dim")
            break
    found = f"Found {capitals(clues[-1].guess)} in {counted(len(clues), 'guess')}"
    out.print(f"\n{found}." if won else f"\n{found}, so the game was lost.")
