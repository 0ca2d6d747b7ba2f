"""`clueful hint`: the best next guess."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from clueful.app.best_guess import best_guess
from clueful.app.setup import Setup
from clueful.cli.options import effort_options, json_option, setup_options
from clueful.cli.output import console, print_json, table
from clueful.cli.remedies import history_line
from clueful.coach.advice import Advice, Rating
from clueful.coach.effort import Effort
from clueful.coach.nudges import how_many
from clueful.game.contradictions import Doubt, doubt
from clueful.game.position import Position
from clueful.rules.phrasing import listed, percent, with_chances
from clueful.rules.spelling import capitals, typed_words

if TYPE_CHECKING:
    from rich.console import Console

_WIDE = 60  # columns in which the whole table fits
_LIKELIEST_SHOWN, _EQUALS_SHOWN = 5, 10


@click.command("hint")
@click.argument("clues", nargs=-1, metavar="[CLUE]...")
@click.option(
    "--rate",
    metavar="WORD",
    multiple=True,
    help="Value a word of your own too. Repeat it for more.",
)
@setup_options
@effort_options()
@json_option
def hint_command(
    clues: tuple[str, ...], rate: tuple[str, ...], setup: Setup, effort: Effort, as_json: bool
) -> None:
    """Advise the best next guess.

    A clue is a word and its tiles: g for green, y for yellow and b for gray.

    \b
    Example:
      clueful hint crane=bygbb --rate roast
    """
    position, advice = best_guess(setup, clues, effort, typed_words(" ".join(rate)))
    if as_json:
        print_json(_document(advice, doubt(position)))
    else:
        _show(position, advice)


def _document(advice: Advice, doubted: Doubt | None) -> dict[str, object]:
    return {
        **asdict(advice.best),
        "proven": advice.proven,
        "candidates": advice.candidates,
        "alternatives": [asdict(rating) for rating in advice.alternatives],
        "best_familiar": advice.best_familiar and asdict(advice.best_familiar),
        "rated": advice.rated and asdict(advice.rated),
        "all_rated": [asdict(rating) for rating in advice.all_rated],
        "compared": advice.compared,
        "warnings": ([doubted.describe(spoil=True)] if doubted else []) + advice.warnings,
        "likeliest": [{"word": word, "probability": chance} for word, chance in advice.likeliest],
    }


def _show(position: Position, advice: Advice) -> None:
    from rich.text import Text

    out = console()
    if doubted := doubt(position):
        out.print(doubted.describe(spoil=True), "", sep="\n", style="yellow", soft_wrap=True)
    if advice.compared:
        status = "proven" if advice.proven else "best found"
        out.print(Text.assemble("Best guess: ", (capitals(advice.guess), "bold"), f" ({status})"))
        if advice.best_familiar and advice.best_familiar != advice.best:
            word = capitals(advice.best_familiar.guess)
            out.print(Text.assemble("Best familiar word: ", (word, "bold")))
        outlook = f"; {advice.outlook}" if advice.outlook and not doubted else ""
        out.print(f"{how_many(position)}.")
        out.print(f"Expect {advice.expected:.2f} guesses from here{outlook}.")
    else:
        rated = listed((rating.guess for rating in advice.all_rated), len(advice.all_rated))
        out.print(f"Searched {rated} alone. Without --rate, hint looks for the best guess.")
        out.print(f"{how_many(position)}.")
    for warning in advice.warnings:
        out.print(warning, style="bold yellow")

    out.print()
    _show_ratings(out, advice)
    if len(set(position.candidate_weights.values())) > 1:
        out.print(f"\nLikeliest: {with_chances(advice.likeliest[:_LIKELIEST_SHOWN])}")
    elif position.clues and advice.candidates > 1:
        out.print(f"\nEqually likely: {listed(position.candidates, _EQUALS_SHOWN)}")
    if line := history_line(position.word_list.reach):
        out.print(line, style="dim")


def _show_ratings(out: Console, advice: Advice) -> None:
    ratings = {r.guess: r for r in (advice.best, *advice.alternatives, *advice.all_rated)}.values()
    hidden = set() if any(rating.loss for rating in ratings) else {">Loss"}
    if out.width < _WIDE:
        hidden |= {""} if hidden else {"", ">Bits"}
    rows = [_cells(rating, advice) for rating in ratings]
    headings = [heading for heading in rows[0] if heading not in hidden]
    grid = table(*headings)
    for row in rows:
        grid.add_row(*(row[heading] for heading in headings))
    out.print(grid)
    if not all(rating.proven for rating in ratings):
        out.print("~ the best strategy found; a longer search may do better", style="dim")


def _cells(rating: Rating, advice: Advice) -> dict[str, str]:
    """By their headings."""
    notes = {
        "yours": rating in advice.all_rated,
        f"could win ({percent(rating.chance)})": rating.chance > 0,
        "familiar": rating.familiar,
    }
    return {
        "Guess": capitals(rating.guess),
        ">Expected": f"{'' if rating.proven else '~'}{rating.expected:.3f}",
        ">Loss": percent(rating.loss),
        ">Bits": f"{rating.bits:.2f}",
        ">Left": f"{rating.words_left:.1f}",
        "": ", ".join(note for note, applies in notes.items() if applies),
    }
