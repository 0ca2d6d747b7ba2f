"""`clueful solve`: the program plays a game."""

import click

from clueful.cli import board
from clueful.cli.options import Setup, effort_options, json_option, opener_option, setup_options
from clueful.cli.output import console, print_json, table
from clueful.coach import strategies
from clueful.coach.effort import Effort
from clueful.coach.game import draw_secret
from clueful.coach.position import Position
from clueful.rules.share import share_text
from clueful.rules.spelling import as_word, capitals, counted

STRATEGY_HELP = f"{', '.join(strategies.NAMES)}; FILE.py:FUNCTION; or a tree file."


@click.command("solve")
@click.argument("secret", required=False)
@click.option("--seed", type=int, metavar="N", help="Draw the same secret every time.")
@click.option("--strategy", metavar="S", default=strategies.OPTIMAL, help=STRATEGY_HELP)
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
    known = [as_word(secret)] if secret is not None else openers
    start = setup.start(len(known[0]) if known else None)
    if secret is None:
        # A drawn secret is as likely as any other, and the program may know that.
        start = Position(start.word_list.evenly(), start.hard, start.turns, start.only_candidates)
        secret = draw_secret(start.word_list, seed)
    secret = start.accept(secret)
    player = strategies.opening_with(start, openers, strategies.named(strategy, effort))
    end = strategies.play_out(start, secret, player)

    won, steps = len(end.clues) <= end.turns, [end]
    while len(steps) < len(end.clues) and steps[0].previous:
        steps.insert(0, steps[0].previous)
    if as_json:
        rows = [step.clues[-1]._asdict() | {"left": len(step.candidates)} for step in steps]
        print_json({"secret": secret, "won": won, "rows": rows})
        return
    out, grid = console(), table(">", "", "")
    for number, step in enumerate(steps, 1):
        kind = "long shot" if step.on_long_shots else "word"
        left = "" if step.won else f"{counted(len(step.candidates), kind)} left"
        grid.add_row(f"{number}.", board.row(out, step.clues[-1]), left)
    out.print(grid)
    found = f"Found {capitals(secret)} in {counted(len(steps), 'guess')}"
    out.print(f"\n{found}." if won else f"\n{found}, so the game was lost.")
    click.echo("\n" + share_text([c.tiles for c in end.clues], turns=end.turns, hard=end.hard))
