"""`clueful openers`: first guesses, ranked, and the replies to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from clueful.app.setup import Setup
from clueful.cli.options import effort_options, json_option, setup_options
from clueful.cli.output import console, print_json, progress, table
from clueful.coach.effort import Effort
from clueful.rules.clue import Clue
from clueful.rules.phrasing import percent
from clueful.rules.spelling import capitals, typed_words
from clueful.study.strategies import MEASURES, OPTIMAL

if TYPE_CHECKING:
    from clueful.study.openers.ranking import Ranking
    from clueful.study.openers.replies import Reply

DEFAULT_TOP = 10
#: Each measure's heading, and the format of its figures.
_COLUMNS = {"entropy": (">Bits", ".3f"), "remaining": (">Left", ".1f"), "minimax": (">Most", ".0f")}


@click.command("openers")
@click.argument("typed", nargs=-1, metavar="[WORD]...")
@click.option("--top", type=click.IntRange(1), metavar="N", help="How many to show.  [default: 10]")
@click.option(
    "--strategy",
    type=click.Choice([OPTIMAL, *MEASURES], case_sensitive=False),
    default=OPTIMAL,
    show_default=True,
    help="Rank by search, or by a quick measure.",
)
@click.option(
    "--replies", "with_replies", is_flag=True, help="Give a second guess for each pattern."
)
@click.option("--scheduler", metavar="ADDRESS", help="Search on this Dask cluster.")
@setup_options
@effort_options()
@json_option
def openers_command(
    typed: tuple[str, ...],
    top: int | None,
    strategy: str,
    with_replies: bool,
    scheduler: str | None,
    setup: Setup,
    effort: Effort,
    as_json: bool,
) -> None:
    """Rank first guesses: the given words, or the best of all.

    Only with --exact is every word searched. An interrupted run resumes when it is run again.

    \b
    Example:
      clueful openers salet crane adieu --list classic --exact
    """
    from clueful.journal.database import default_path
    from clueful.study.openers.executors import executor_for
    from clueful.study.openers.ranking import rank, total_of  # loads the search
    from clueful.study.openers.replies import replies

    words = typed_words(" ".join(typed))
    start = setup.start(words[0] if words else None)
    with executor_for(scheduler, effort.cores) as (executor, workers), progress("Openers") as show:
        ranking = rank(
            start,
            effort,
            executor,
            workers,
            top=top or len(words) or DEFAULT_TOP,
            words=words,
            strategy=strategy,
            folder=default_path().parent,
            progress=show,
        )
    totals = {evaluation.guess: total_of(evaluation, start) for evaluation in ranking.worths}
    second: dict[str, list[Reply]] = {}
    for opener in totals if with_replies else ():
        with progress(capitals(opener)) as show:
            second[opener] = replies(start, opener, effort, strategy, show)

    if as_json:
        print_json(_document(ranking, totals, second))
        return
    _show(ranking, totals, strategy)
    if strategy == OPTIMAL and not (words or ranking.proven):
        console().print("Only the most informative were searched; --exact tries all.", style="dim")
    for opener, found in second.items():
        _show_replies(opener, found)


def _document(
    ranking: Ranking, totals: dict[str, float], second: dict[str, list[Reply]]
) -> dict[str, object]:
    openers = []
    for evaluation in ranking.worths:
        row: dict[str, object] = {"guess": evaluation.guess, "total": totals[evaluation.guess]}
        row |= {key: getattr(evaluation, key) for key in ("expected", "loss", "proven")}
        if evaluation.guess in second:
            row["replies"] = [reply._asdict() for reply in second[evaluation.guess]]
        openers.append(row)
    return {"openers": openers, "proven": ranking.proven}


def _show(ranking: Ranking, totals: dict[str, float], strategy: str) -> None:
    searched, (heading, form) = strategy == OPTIMAL, _COLUMNS.get(strategy, _COLUMNS["entropy"])
    out, grid = console(), table(">", "Word", ">Expected", ">Total", ">Loss", heading)
    for place, evaluation in enumerate(ranking.worths, 1):
        grid.add_row(
            f"{place}.",
            capitals(evaluation.guess),
            _expected(evaluation.expected, evaluation.proven or not searched),
            f"{totals[evaluation.guess]:,.0f}",
            percent(evaluation.loss),
            format(ranking.figures[evaluation.guess], form),
        )
    out.print(grid)
    for evaluation in ranking.worths:
        if evaluation.has_no_sure_win:
            out.print(f"{capitals(evaluation.guess)} cannot guarantee a win.")
    if not searched:
        out.print(f"Ranked by the last column, and played on with {strategy}.", style="dim")
    elif not all(evaluation.proven for evaluation in ranking.worths):
        out.print("~ the best strategy found; --exact proves it", style="dim")


def _show_replies(opener: str, replies: list[Reply]) -> None:
    from clueful.cli import board  # loads Rich

    out, valued = console(), any(reply.expected for reply in replies)
    grid = table(capitals(opener), ">Words", "Reply", *[">Expected"] * valued)
    for reply in replies:
        tiles = board.row(out, Clue(opener, reply.tiles)) if board.in_colour(out) else reply.tiles
        value = [_expected(reply.expected, reply.proven)] if reply.expected else []
        grid.add_row(tiles, f"{reply.candidates:,}", capitals(reply.guess), *value)
    out.print()
    out.print(grid)


def _expected(guesses: float, proven: bool) -> str:
    return f"{'' if proven else '~'}{guesses:.4f}"
