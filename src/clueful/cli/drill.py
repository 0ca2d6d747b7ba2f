"""`clueful drill`: positions to try again."""

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from clueful import limits
from clueful.app import drills
from clueful.app.drills import Try
from clueful.app.stored_reviews import Shelf
from clueful.cli import board
from clueful.cli.options import effort_options, json_option, wishes_options
from clueful.cli.output import console, print_json, progress, table, tell
from clueful.cli.pasting import is_typed, read_line
from clueful.coach.drills import RIGHT_WITHIN, Drill, Grade
from clueful.coach.effort import Effort
from clueful.coach.reasons import Reason
from clueful.coach.review import REVIEW_SECONDS
from clueful.errors import RefusedGuess
from clueful.game.rules import Rules
from clueful.journal import Journal
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted, listed
from clueful.rules.spelling import capitals
from clueful.rules.tiles import Tiles

GROUPS_SHOWN = 6
_QUIT, _SKIP = ("quit", "q", "exit"), ("skip", "s", "?")


class Themes(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).strip().lower().replace("-", "_").replace(" ", "_")


@click.command("drill")
@click.option(
    "--theme",
    type=Themes([reason.value for reason in Reason]),
    metavar="REASON",
    help=f"Only this kind of mistake: {', '.join(Reason)}.",
)
@click.option(
    "--count",
    type=click.IntRange(1, limits.MAX_DRILLS),
    default=drills.COUNT,
    metavar="N",
    show_default=True,
    help="How many.",
)
@click.option("--seed", type=int, metavar="N", help="Draw them by lot, the same for one seed.")
@click.option("--high-contrast", is_flag=True, help="Orange and blue tiles.")
@wishes_options
@effort_options(REVIEW_SECONDS)
@json_option
def drill_command(
    theme: str | None,
    count: int,
    seed: int | None,
    high_contrast: bool,
    wishes: Rules,
    effort: Effort,
    as_json: bool,
) -> None:
    """Try again where you slipped.

    Type or pipe in a guess for each position. One that you miss comes back on a later day. Without
    games of your own, the positions are made up.

    \b
    Examples:
      clueful drill
      clueful drill --theme should_probe
    """
    shelf = Shelf(Journal(), effort, wishes)
    with progress("Finding drills") as show:
        found = drills.next_drills(shelf, Reason(theme) if theme else None, count, seed, show)
    if as_json:
        print_json({"drills": [drill.fields for drill in found]})
        return
    out, results = console(), []
    if is_typed():
        how = (
            f"A guess within {RIGHT_WITHIN} of the best is right. /skip shows it, and /quit leaves."
        )
        out.print(how, style="dim")
    for number, drill in enumerate(found, 1):
        mode = ", hard mode" if drill.hard else ""
        title = f"Drill {number} of {len(found)}. {drills.title(shelf, drill)}{mode}."
        out.print(f"\n{title}", style="bold")
        out.print(*(board.row(out, c, high_contrast=high_contrast) for c in drill.clues), sep="\n")
        out.print(drill.task)
        if not (tried := _ask(shelf, drill)):
            break
        results.append(tried.is_right)
        _explain(out, tried, high_contrast)
    if results:
        out.print(f"\n{sum(results)} of {len(results)} right.", style="bold")


def _ask(shelf: Shelf, drill: Drill) -> Try | None:
    """None if the player leaves."""
    while (line := read_line("Your guess> ")) is not None:
        text = line.strip().lstrip("\ufeff")
        is_a_guess = len(text) == len(drill.mistake) and not text.startswith("/")
        request = None if is_a_guess else text.lower().lstrip("/")
        if request in _QUIT:
            break
        try:
            if text:
                return drills.attempt(shelf, drill, None if request in _SKIP else text)
        except RefusedGuess as error:
            tell(str(error))
    return None


def _explain(out: Console, tried: Try, high_contrast: bool) -> None:
    grade = tried.grade
    verdict = tried.verdict, f"bold {'green' if tried.is_right else 'red'}"
    out.print(Text.assemble(verdict, " ", "\n".join(grade.lines)))
    out.print(f"\n{grade.words_that_fit}")
    if len(grade.choice.before.candidates) > 1:
        for word in dict.fromkeys((grade.guess, grade.best)):
            out.print(*_split(out, grade, word, high_contrast))
    if tried.coming_back:
        out.print(tried.coming_back, style="dim")


def _split(out: Console, grade: Grade, guess: str, high_contrast: bool) -> tuple[str, Table]:
    groups = sorted(grade.choice.before.groups(guess).items(), key=lambda group: -len(group[1]))
    rows, weights = table("", ""), grade.choice.before.candidate_weights
    for tiles, words in groups[:GROUPS_SHOWN]:
        clue = Clue(guess, Tiles(tiles))
        drawn = board.row(out, clue, high_contrast=high_contrast)
        likeliest = listed(sorted(words, key=weights.__getitem__, reverse=True))
        rows.add_row(drawn if board.in_colour(out) else str(clue), likeliest)
    if len(groups) > GROUPS_SHOWN:
        rows.add_row("", f"and {counted(len(groups) - GROUPS_SHOWN, 'more group')}, none larger")
    return f"\n{capitals(guess)} makes {counted(len(groups), 'group')}:", rows
