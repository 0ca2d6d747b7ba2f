"""`clueful review`: what was skill and what was luck."""

import sys
from pathlib import Path

import click
from rich.text import Text

from clueful.cli import board
from clueful.cli.options import Setup, effort_options, json_option, setup_options, typed_words
from clueful.cli.output import console, print_json, progress, table, tell
from clueful.cli.records import read_source
from clueful.coach.advice import percent
from clueful.coach.effort import Effort
from clueful.coach.review import REVIEW_SECONDS, Review, Row, review
from clueful.errors import BadInput, NoSuchGame
from clueful.journal import Journal, SavedGame
from clueful.journal.reading import read_games
from clueful.rules.spelling import as_word, capitals, counted

_COLOURS = {"best": "green", "good": "green", "loose": "yellow", "poor": "red", "risky": "red"}


@click.command("review")
@click.argument("typed", nargs=-1, metavar="[GUESS]...")
@click.option("--answer", metavar="WORD", help="The answer, if it is not the last guess.")
@click.option("--game", "game_id", type=int, metavar="ID", help="A game in the journal.")
@click.option("--file", metavar="FILE", help="A game record or a share text; - to paste it.")
@setup_options
@effort_options(REVIEW_SECONDS)
@json_option
def review_command(
    typed: tuple[str, ...],
    answer: str | None,
    game_id: int | None,
    file: str | None,
    setup: Setup,
    effort: Effort,
    as_json: bool,
) -> None:
    """Tell skill from luck in a finished game.

    With no guesses it takes the journal's last game, or that of --puzzle.

    \b
    Example:
      clueful review crane moist hoist
    """
    if len(typed) == 1 and not typed[0].isalpha() and (typed[0] == "-" or Path(typed[0]).is_file()):
        file, typed = typed[0], ()
    guesses, number = typed_words(" ".join(typed)), setup.number if setup.puzzle else None
    if guesses and file is None and game_id is None:
        start, name = setup.start(len(guesses[0])), "Wordle" if setup.puzzle else "clueful"
        answer = guesses[-1] if answer is None else as_word(answer)
    else:
        journal = Journal()
        game = _with_words(journal, _chosen(journal, game_id, file, number), guesses, answer)
        start, name = game.start(journal.history()), "Wordle" if game.daily else "clueful"
        guesses, answer, number = list(game.words), game.answer or "", game.number
    with progress("Reviewing") as show:
        result = review(start, guesses, answer, effort, show)
    share = result.share(number=number, name=name)
    if as_json:
        print_json(_document(result) | {"share": share})
    else:
        _show(result)
        click.echo(f"\n{share}")


def _chosen(
    journal: Journal, game_id: int | None, file: str | None, number: int | None
) -> SavedGame:
    if file is None:
        game = journal.last_game(number) if game_id is None else journal.game(game_id)
    else:
        reading = read_games(*read_source(file))
        for problem in reading.problems[:5]:
            tell(problem)
        games = [game for game in reading.games if number in (None, game.number)]
        if not games:
            raise NoSuchGame(f"{reading.source} has no {'such ' * (number is not None)}game.")
        if len(games) > 1:
            tell(f"This is the last of {len(games):,} games. --puzzle picks another.")
        game = games[-1]
    if not game.over:
        raise BadInput("That game is not over, and a review would give its answer away.")
    return game


def _with_words(
    journal: Journal, game: SavedGame, guesses: list[str], answer: str | None
) -> SavedGame:
    """The game with its words and its answer. What it lacks is asked for, checked and kept."""
    if not (guesses or game.words):
        tell(game.share())
        guesses = typed_words(_ask(f"Its {counted(len(game.rows), 'guess')}, on one line"))
    complete = game.with_words(guesses or game.words, answer or journal.answer_to(game))
    if not complete.answer:
        complete = complete.with_words(complete.words, _ask("The answer"))
    return journal.save(complete) if game.id and complete != game else complete


def _ask(what: str) -> str:
    click.echo(f"{what}: ", nl=not sys.stdin.isatty(), err=True)
    if reply := sys.stdin.readline(1000).strip():
        return reply
    raise BadInput("A review needs the words. Give them after --game ID, and --answer for a loss.")


def _document(result: Review) -> dict[str, object]:
    totals = ("answer", "guesses", "won", "par", "cost", "luck")
    figures = ("before", "after", "best", "familiar", "cost", "luck", "risk", "proven", "verdict")
    return {key: getattr(result, key) for key in totals} | {
        "rows": [
            row.clue._asdict() | {key: getattr(row, key) for key in (*figures, "remarks")}
            for row in result.rows
        ],
        "program": [clue._asdict() for clue in result.program],
    }


def _show(result: Review) -> None:
    out = console()
    grid = table("", "")
    for row in result.rows:
        parts = board.row(out, row.clue), _verdict(row)
        if out.width >= 60:
            grid.add_row(*parts)
            grid.add_row()
        else:
            out.print(*parts, "", sep="\n")
    if grid.row_count:
        out.print(grid)
    if not result.won:
        out.print(f"The answer was {capitals(result.answer)}.")
    out.print(result.summary, style="bold")
    out.print(f"clueful plays {', '.join(capitals(clue.guess) for clue in result.program)}.")
    if not all(row.proven for row in result.rows):
        out.print("~ an estimate, from the best strategies found: not proven", style="dim")


def _verdict(row: Row) -> Text:
    about = "" if row.proven else "~"
    figures = f"cost {about}{row.cost:z.2f}, luck {about}{row.luck:+z.2f}"
    if row.risk:
        figures += f", risk {about}{percent(row.risk)}"
    left = counted(row.before, "word") + ("" if row.clue.tiles.won else f", then {row.after:,}")
    if row.verdict != "best":
        left += f". Best: {capitals(row.best)}"
        left += f", or the familiar {capitals(row.familiar)}" if row.familiar else ""
    lines = [f": {figures}", f"{left}.", *row.remarks]
    return Text.assemble((row.verdict, f"bold {_COLOURS[row.verdict]}"), "\n".join(lines))
