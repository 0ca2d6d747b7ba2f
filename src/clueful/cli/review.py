"""`clueful review`: what was skill and what was luck."""

import sys
from dataclasses import replace

import click

from clueful import limits
from clueful.cli.options import Setup, effort_options, json_option, setup_options
from clueful.cli.output import print_json, progress, tell
from clueful.cli.records import read_source, tell_some
from clueful.coach.effort import Effort
from clueful.coach.review import REVIEW_SECONDS, Review, review
from clueful.errors import BadInput, NoSuchGame
from clueful.game.position import Position
from clueful.journal import Journal, SavedGame
from clueful.lexicon.named_lists import DEFAULT
from clueful.rules.phrasing import counted
from clueful.rules.spelling import fold, is_word, typed_words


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
    Examples:
      clueful review crane moist hoist
      clueful review
    """
    if len(typed) == 1 and _names_a_file(typed[0]):
        file, typed = typed[0], ()
    if file is not None and game_id is not None:
        raise click.UsageError("Give a file or --game, not both.")
    guesses, number = typed_words(" ".join(typed)), setup.number if setup.puzzle else None
    if guesses and file is None and game_id is None:
        start, name = setup.start(len(guesses[0])), "Wordle" if setup.puzzle else "clueful"
    else:
        journal = Journal()
        game = _with_words(journal, _chosen(journal, game_id, file, number), guesses, answer)
        start, name = _start_of(game, journal, setup), game.name
        guesses, answer, number = list(game.words), game.answer, game.number
    with progress("Reviewing") as show:
        result = review(start, guesses, answer, effort, show)
    share = result.share(number=number, name=name)
    if as_json:
        print_json(_document(result) | {"share": share})
    else:
        from clueful.cli.review_report import show_review  # loads Rich

        show_review(result)
        click.echo(f"\n{share}")


def _names_a_file(typed: str) -> bool:
    """Guesses are letters, with commas or spaces between them."""
    return not all(is_word(fold(part)) for part in typed.replace(",", " ").split())


def _chosen(
    journal: Journal, game_id: int | None, file: str | None, number: int | None
) -> SavedGame:
    if file is None:
        game = journal.last_game(number) if game_id is None else journal.game(game_id)
    else:
        from clueful.journal.reading import read_games

        reading = read_games(*read_source(file))
        tell_some(reading.problems)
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


def _start_of(game: SavedGame, journal: Journal, setup: Setup) -> Position:
    """A game has its own list and rules. The options can pick another list, or stricter rules."""
    if setup.source == DEFAULT and not setup.no_history:
        words = game.settings.word_list(journal.history(), game.number)
    else:
        puzzle = None if game.number is None else str(game.number)
        words = replace(setup, puzzle=puzzle).word_list(game.settings.length)
    start = game.start_on(words)
    return Position(
        start.word_list,
        start.rules,
        hard=start.hard or setup.rules.hard,
        only_candidates=start.rules.only_candidates or setup.rules.only_candidates,
    )


def _ask(what: str) -> str:
    if sys.stdin:
        click.echo(f"{what}: ", nl=not sys.stdin.isatty(), err=True)
        if reply := sys.stdin.readline(limits.MAX_ROW).strip():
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
