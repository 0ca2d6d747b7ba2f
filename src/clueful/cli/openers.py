"""`clueful openers`: first guesses, ranked, and the replies to them."""

from dataclasses import replace
from typing import Any

import click

from clueful.cli import board
from clueful.cli.options import Setup, effort_options, json_option, setup_options, typed_words
from clueful.cli.output import console, print_json, progress, table
from clueful.coach import strategies
from clueful.coach.advice import percent
from clueful.coach.advisor import advise
from clueful.coach.bench import bench
from clueful.coach.effort import Effort
from clueful.coach.position import Position
from clueful.coach.worth import Worth, whole_weights
from clueful.rules.clue import Clue
from clueful.rules.spelling import capitals

DEFAULT_TOP = 10


@click.command("openers")
@click.argument("typed", nargs=-1, metavar="[WORD]...")
@click.option("--top", type=click.IntRange(1), metavar="N", help="How many to show.  [default: 10]")
@click.option(
    "--strategy",
    type=click.Choice([strategies.OPTIMAL, *strategies.MEASURES], case_sensitive=False),
    default=strategies.OPTIMAL,
    help="Rank by search, or by a quick measure.",
)
@click.option("--replies", is_flag=True, help="Give the best second guess for each pattern.")
@click.option("--scheduler", metavar="ADDRESS", help="Search on this Dask cluster.")
@setup_options
@effort_options()
@json_option
def openers_command(
    typed: tuple[str, ...],
    top: int | None,
    strategy: str,
    replies: bool,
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
    words = typed_words(" ".join(typed))
    start = setup.start(len(words[0]) if words else None)
    top = top or len(words) or DEFAULT_TOP
    if strategy == strategies.OPTIMAL:
        worths, proven = _searched(start, effort, words, top, scheduler)
    else:
        worths, proven = _measured(start, effort, words, top, strategy), False
    rows = [_row(start, worth) for worth in worths]
    if replies:
        for row in rows:
            row["replies"] = _replies(start, str(row["guess"]), effort, strategy)
    if as_json:
        print_json({"openers": rows, "proven": proven})
    else:
        _show(rows, strategy, proven or bool(words))


def _searched(
    start: Position, effort: Effort, words: list[str], top: int, scheduler: str | None
) -> tuple[list[Worth], bool]:
    from clueful.coach.executors import executor_for
    from clueful.coach.openers import rank  # loads the search
    from clueful.journal.database import default_path

    with executor_for(scheduler, effort.cores) as (executor, workers), progress("Openers") as show:
        folder = default_path().with_name("openers")
        return rank(
            start, effort, executor, workers, top=top, words=words, folder=folder, progress=show
        )


def _measured(
    start: Position, effort: Effort, words: list[str], top: int, name: str
) -> list[Worth]:
    """The words in the order of a quick measure, each valued by playing on with that measure."""
    wanted, weights = {start.accept(word) for word in words}, whole_weights(start.weights)
    every = replace(start, only_candidates=False) if wanted else start
    chosen = [w for w, _ in strategies.by_measure(every, name) if w in wanted or not wanted][:top]
    worths: list[Worth] = []
    with progress("Openers") as show:
        for word in chosen:
            show(len(worths), len(chosen))
            card = bench(
                start, strategies.opening_with(start, [word], strategies.named(name, effort))
            )
            lost = sum(weights[r.answer] for r in card.results if r.guesses > start.turns)
            total = sum(weights[r.answer] * min(r.guesses, start.turns + 1) for r in card.results)
            worths.append(Worth(word, lost, total, sum(weights.values()), False))
    return worths


def _row(start: Position, worth: Worth) -> dict[str, Any]:
    """Where the weights are not whole numbers, the total is for one game for each answer."""
    whole = sum(start.weights.values())
    return {
        "guess": worth.guess,
        "total": worth.guesses if worth.weight == whole else worth.expected * len(start.weights),
        "expected": worth.expected,
        "loss": worth.loss,
        "proven": worth.proven,
    }


def _replies(start: Position, opener: str, effort: Effort, name: str) -> list[dict[str, Any]]:
    outcomes = [after for after in start.outcomes(opener) if not after.won and after.turns_left]
    replies: list[dict[str, Any]] = []
    with progress(capitals(opener)) as show:
        for after in sorted(outcomes, key=lambda after: -len(after.candidates)):
            show(len(replies), len(outcomes))
            reply = {"tiles": after.clues[0].tiles, "candidates": len(after.candidates)}
            if name == strategies.OPTIMAL:
                advice = advise(after, effort, alternatives=0)
                reply |= {
                    key: getattr(advice, key) for key in ("guess", "expected", "loss", "proven")
                }
            else:
                reply |= {"guess": strategies.named(name, effort)(after), "proven": False}
            replies.append(reply)
    return replies


def _show(rows: list[dict[str, Any]], strategy: str, complete: bool) -> None:
    out, grid = console(), table(">", "Opener", ">Expected", ">Total", ">Loss")
    for place, row in enumerate(rows, 1):
        figures = _expected(row), f"{row['total']:,.0f}", percent(row["loss"])
        grid.add_row(f"{place}.", capitals(row["guess"]), *figures)
    out.print(grid)
    for row in rows:
        if row["loss"] and row["proven"]:
            out.print(f"{capitals(row['guess'])} cannot guarantee a win.")
    if strategy != strategies.OPTIMAL:
        out.print(f"In order of {strategy}, and valued by playing on with it.", style="dim")
    elif not all(row["proven"] for row in rows):
        out.print("~ the best strategy found; --exact proves it", style="dim")
    if strategy == strategies.OPTIMAL and not complete:
        out.print("Only the most informative words were searched; --exact tries all.", style="dim")
    for row in rows:
        if "replies" in row:
            grid = table(capitals(row["guess"]), ">Words", "Reply", ">Expected")
            for reply in row["replies"]:
                clue = Clue(row["guess"], reply["tiles"])
                tiles = board.row(out, clue) if board.in_colour(out) else clue.tiles
                grid.add_row(
                    tiles, str(reply["candidates"]), capitals(reply["guess"]), _expected(reply)
                )
            out.print()
            out.print(grid)


def _expected(row: dict[str, Any]) -> str:
    return f"{'' if row['proven'] else '~'}{row['expected']:.4f}" if "expected" in row else ""
