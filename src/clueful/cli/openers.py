"""`clueful openers`: first guesses or pairs of them, ranked, and the replies to them."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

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
    from clueful.coach.evaluation import Evaluation
    from clueful.game.position import Position
    from clueful.study.openers.pairs import PairRanking
    from clueful.study.openers.ranking import Ranking
    from clueful.study.openers.replies import Reply

DEFAULT_TOP = 10
#: Each measure's heading, and the format of its figures.
_COLUMNS = {"entropy": (">Bits", ".3f"), "remaining": (">Left", ".1f"), "minimax": (">Most", ".0f")}


@click.command("openers")
@click.argument("typed", nargs=-1, metavar="[WORD]...")
@click.option(
    "--pairs", is_flag=True, help="Rank two fixed guesses: all, a WORD's partners, or A,B."
)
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
    pairs: bool,
    top: int | None,
    strategy: str,
    with_replies: bool,
    scheduler: str | None,
    setup: Setup,
    effort: Effort,
    as_json: bool,
) -> None:
    """Rank first guesses, or pairs of them: those given, or the best of all.

    Only with --exact is every one searched. An interrupted run resumes when it is run again.

    \b
    Examples:
      clueful openers salet crane adieu --list classic --exact
      clueful openers --pairs --familiar
      clueful openers --pairs crane slate,crony
    """
    from clueful.journal.database import default_path
    from clueful.study.openers.executors import executor_for
    from clueful.study.openers.pairs import rank_pairs  # loads the search
    from clueful.study.openers.ranking import rank

    if pairs and with_replies:
        raise click.UsageError("A pair's second guess is fixed, so it has no --replies.")
    line = " ".join(typed)
    words = typed_words(line)
    start = setup.start(words[0] if words else None)
    with executor_for(scheduler, effort.cores) as (executor, workers), progress("Openers") as show:
        where = start, effort, executor, workers
        how: dict[str, Any] = {
            "strategy": strategy,
            "folder": default_path().parent,
            "progress": show,
        }
        if pairs:
            given = list(filter(None, map(typed_words, re.sub(r"\s*,\s*", ",", line).split())))
            each = top or (DEFAULT_TOP if len(given) <= 1 else 1)
            found = rank_pairs(*where, top=each, openings=given, **how)
        else:
            ranking = rank(*where, top=top or len(words) or DEFAULT_TOP, words=words, **how)
    if pairs:
        is_open = not given or any(len(opening) == 1 for opening in given)
        _report_pairs(found._replace(pairs=found.pairs[:top]), start, strategy, is_open, as_json)
    else:
        second = _replies(ranking, start, effort, strategy) if with_replies else {}
        _report(ranking, second, start, strategy, not words, as_json)


def _replies(
    ranking: Ranking, start: Position, effort: Effort, strategy: str
) -> dict[str, list[Reply]]:
    from clueful.study.openers.replies import replies

    second = {}
    for opener, *_ in ranking.worths:
        with progress(capitals(opener)) as show:
            second[opener] = replies(start, opener, effort, strategy, show)
    return second


def _report(
    ranking: Ranking,
    second: dict[str, list[Reply]],
    start: Position,
    strategy: str,
    is_open: bool,
    as_json: bool,
) -> None:
    if as_json:
        rows = [{"guess": each.guess, **_worth(each, start)} for each in ranking.worths]
        for row, found in zip(rows, second.values(), strict=False):
            row["replies"] = [reply._asdict() for reply in found]
        print_json({"openers": rows, "proven": ranking.proven})
        return
    lines = [(capitals(each.guess), each, ranking.figures[each.guess]) for each in ranking.worths]
    _show("Word", lines, start, strategy, is_open and not ranking.proven)
    for opener, found in second.items():
        _show_replies(opener, found)


def _report_pairs(
    ranking: PairRanking, start: Position, strategy: str, is_open: bool, as_json: bool
) -> None:
    if as_json:
        rows = [
            {"guesses": p.guesses, "bits": p.bits, **_worth(p.evaluation, start)}
            for p in ranking.pairs
        ]
        print_json({"pairs": rows, "proven": ranking.proven})
        return
    lines = [(" ".join(map(capitals, p.guesses)), p.evaluation, p.figure) for p in ranking.pairs]
    _show("Pair", lines, start, strategy, is_open and not ranking.proven)


def _worth(evaluation: Evaluation, start: Position) -> dict[str, Any]:
    from clueful.study.openers.ranking import total_of

    figures = {key: getattr(evaluation, key) for key in ("expected", "loss", "proven")}
    return {"total": total_of(evaluation, start), **figures}


def _show(
    title: str,
    lines: list[tuple[str, Evaluation, float]],
    start: Position,
    strategy: str,
    is_partial: bool,
) -> None:
    searched, (heading, form) = strategy == OPTIMAL, _COLUMNS.get(strategy, _COLUMNS["entropy"])
    out, grid = console(), table(">", title, ">Expected", ">Total", ">Loss", heading)
    for place, (name, evaluation, figure) in enumerate(lines, 1):
        grid.add_row(
            f"{place}.",
            name,
            _expected(evaluation.expected, evaluation.proven or not searched),
            f"{_worth(evaluation, start)['total']:,.0f}",
            percent(evaluation.loss),
            format(figure, form),
        )
    out.print(grid)
    for name, evaluation, _ in lines:
        if evaluation.has_no_sure_win:
            out.print(f"{name} cannot guarantee a win.")
    if not searched:
        out.print(f"Ranked by the last column, and played on with {strategy}.", style="dim")
        return
    expected = [round(evaluation.expected, 4) for _, evaluation, _ in lines]
    if expected != sorted(expected):
        out.print("The order counts the chance of losing too.", style="dim")
    if not all(evaluation.proven for _, evaluation, _ in lines):
        out.print("~ the best strategy found; --exact proves it", style="dim")
    if is_partial:
        out.print("Only the most informative were searched; --exact tries all.", style="dim")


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
