"""`clueful habits`: what the player's games have in common."""

from dataclasses import asdict

import click

from clueful.app import habits
from clueful.app.habits import Period, Report
from clueful.app.stored_reviews import Shelf
from clueful.cli.options import effort_options, json_option, wishes_options
from clueful.cli.output import print_json, progress, tell, tell_some
from clueful.coach.effort import Effort
from clueful.coach.habits import Habits, Totals
from clueful.coach.review import REVIEW_SECONDS
from clueful.game.rules import Rules
from clueful.journal import Journal
from clueful.rules.puzzles import date_of, parse_puzzle

MANY = 10  # games to review, from which the wait is worth a word


@click.command("habits")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N games.")
@click.option("--since", metavar="DATE", help="Only the games from this day or puzzle on.")
@wishes_options
@effort_options(REVIEW_SECONDS)
@json_option
def habits_command(
    last: int | None, since: str | None, wishes: Rules, effort: Effort, as_json: bool
) -> None:
    """Find what your games have in common, and what to change.

    It reviews each game that has its words, once, and keeps the review.

    \b
    Examples:
      clueful habits
      clueful habits --last 30
    """
    period = Period(last, None if since is None else date_of(parse_puzzle(since)))
    shelf = Shelf(Journal(), effort, wishes)
    if waiting := habits.waiting(shelf, period):
        if len(waiting) >= MANY:
            tell(
                f"Reviewing {len(waiting):,} games, once. After Ctrl-C it goes on where it stopped."
            )
        with progress("Reviewing") as show:
            show(0, len(waiting))
            shelf.review(waiting, show)
    report = habits.report(shelf, period)
    tell_some(report.problems)
    if as_json:
        print_json(_document(report))
    else:
        from clueful.cli.habits_report import show_habits  # loads Rich

        show_habits(report, _next_steps(report))


def _next_steps(report: Report) -> list[str]:
    first_game = "Follow today's with `clueful assist`, or try `clueful play` or `clueful drill`."
    remedies = [
        (report.lack, "Try a longer one." if report.has_earlier else first_game),
        (report.on_squares, "`clueful review --puzzle N` asks for a game's words, and keeps them."),
        (report.on_answers, "`clueful history sync` fetches past answers."),
    ]
    return [f"{cause} {remedy}" for cause, remedy in remedies if cause]


def _document(report: Report) -> dict[str, object]:
    found, shown = asdict(Habits.of(report.games)), report.shown()
    for stretch in found["course"]:
        stretch["last_day"] = stretch["last_day"] and str(stretch["last_day"])
    totals: dict[str, object] = found.pop("totals")
    return {
        **totals,
        **found,
        "findings": asdict(shown[1]) if shown else None,
        "with_hints": asdict(Totals.of(report.with_hints)),
        "squares_only": report.squares_only,
        "unknown_answer": report.unknown_answer,
    }
