"""`clueful review`: what was skill and what was luck."""

import sys
from collections.abc import Sequence
from functools import partial
from itertools import islice

import click

from clueful import limits
from clueful.app import reviews, screenshots
from clueful.app.setup import Setup
from clueful.cli.options import effort_options, json_option, keep_option, setup_options
from clueful.cli.output import print_json, progress, tell, tell_some
from clueful.cli.pasting import is_typed, read_files
from clueful.cli.read import tell_doubts
from clueful.coach.advice import LIKELIEST
from clueful.coach.effort import Effort
from clueful.coach.review import REVIEW_SECONDS, Review
from clueful.errors import BadInput, UnlistedWord
from clueful.journal import Journal, SavedGame
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted
from clueful.rules.spelling import is_word, typed_words


@click.command("review")
@click.argument("typed", nargs=-1, metavar="[GUESS]...")
@click.option("--answer", metavar="WORD", help="The answer, if it is not the last guess.")
@click.option("--game", "game_id", type=int, metavar="ID", help="A game in the journal.")
@click.option("--file", metavar="FILE", help="A record, share text or screenshot; - to paste.")
@keep_option
@click.option("--figures", is_flag=True, help="Put cost and luck in the share text.")
@setup_options
@effort_options(REVIEW_SECONDS)
@json_option
def review_command(
    typed: tuple[str, ...],
    answer: str | None,
    game_id: int | None,
    file: str | None,
    keep: list[str],
    figures: bool,
    setup: Setup,
    effort: Effort,
    as_json: bool,
) -> None:
    """Tell skill from luck in a finished game.

    With no guesses it takes the journal's last game, or that of --puzzle.

    \b
    Examples:
      clueful review crane moist hoist
      clueful review board.png
      clueful review
    """
    if len(typed) == 1 and _names_a_file(typed[0]):
        file, typed = typed[0], ()
    if file is not None and game_id is not None:
        raise click.UsageError("Give a file or --game, not both.")
    journal, guesses = Journal(), typed_words(" ".join(typed))
    if guesses and file is None and game_id is None:
        run = partial(reviews.review_typed, journal, setup, guesses, answer, effort)
    elif file is not None and screenshots.is_a_picture(file):
        run = partial(reviews.review_rows, journal, setup, _pictured(file, guesses), answer, effort)
    else:
        game = _chosen(journal, game_id, file, setup.number if setup.puzzle else None)
        game = _with_words(journal, game, guesses, answer, keep)
        run = partial(reviews.review_saved, journal, game, effort, setup)
    with progress("Reviewing") as show:
        reviewed = run(show)
    if reviewed.note:
        tell(reviewed.note)
    result, share = reviewed.review, reviewed.share(figures=figures)
    if as_json:
        print_json(_document(result) | {"share": share})
    else:
        from clueful.cli.review_report import show_review  # loads Rich

        show_review(result)
        click.echo(f"\n{share}")


def _names_a_file(typed: str) -> bool:
    """Guesses are letters, with commas or spaces between them."""
    return not all(is_word(part) for part in typed.replace(",", " ").split())


def _pictured(path: str, guesses: list[str]) -> list[Clue]:
    """The rows on a screenshot. `guesses` take the place of the words that were read."""
    board = screenshots.read_file(path)
    if not guesses:
        tell(f"Read {' '.join(map(str, board.clues))}")
        tell_doubts(board)
        if not (board.doubts and is_typed()) or click.confirm("Is that right?", True, err=True):
            return board.clues
        guesses = typed_words(_ask("The guesses, on one line"))
    return reviews.paired(guesses, [clue.tiles for clue in board.clues])


def _chosen(
    journal: Journal, game_id: int | None, file: str | None, number: int | None
) -> SavedGame:
    if file is None:
        return journal.last_game(number) if game_id is None else journal.game(game_id)
    games, problems, why_none = reviews.games_in(read_files(file), journal, number)
    tell_some(problems)
    if not games:
        raise BadInput(why_none or f"{file} has no such game.")
    if len(games) > 1:
        tell(f"This is the last of {len(games):,} games. --puzzle picks another.")
    return games[-1]


def _with_words(
    journal: Journal, game: SavedGame, guesses: list[str], answer: str | None, keep: list[str]
) -> SavedGame:
    """The game with its words and its answer. What it lacks is asked for."""

    def complete(game: SavedGame, guesses: Sequence[str], answer: str | None) -> SavedGame:
        while True:
            try:
                return reviews.complete(journal, game, guesses, answer, keep)
            except UnlistedWord as error:
                if not (is_typed() and click.confirm(f"{error} Keep it?", err=True)):
                    raise
                keep.append(error.word)

    game = complete(game, guesses, answer)
    if not game.has_words:
        tell(game.share())
        guesses = typed_words(_ask(f"Its {counted(len(game.rows), 'guess')}, on one line"))
        game = complete(game, guesses, None)
    return game if game.answer else complete(game, (), _ask("The answer"))


def _ask(what: str) -> str:
    if sys.stdin:
        click.echo(f"{what}: ", nl=not sys.stdin.isatty(), err=True)
        if reply := sys.stdin.readline(limits.MAX_ROW).strip():
            return reply
    raise BadInput("A review needs the words. Give them after --game ID, and --answer for a loss.")


def _document(result: Review) -> dict[str, object]:
    totals = ("answer", "guesses", "won", "par", "cost", "luck", "slip", "lesson", "program_won")
    figures = ("before", "after", "best", "familiar", "cost", "luck", "risk", "proven", "verdict")
    return {key: getattr(result, key) for key in totals} | {
        "rows": [
            row.clue._asdict()
            | {key: getattr(row, key) for key in (*figures, "reason", "remarks")}
            | {
                "chance": row.chances.get(row.clue.guess, 0.0),
                "likeliest": [
                    {"word": w, "probability": p} for w, p in islice(row.chances.items(), LIKELIEST)
                ],
            }
            for row in result.rows
        ],
        "program": [clue._asdict() for clue in result.program],
    }
