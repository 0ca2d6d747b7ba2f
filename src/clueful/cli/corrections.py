"""`clueful edit` and `clueful undo`: mending the record."""

from dataclasses import replace

import click

from clueful.app import corrections
from clueful.app.corrections import Correction
from clueful.cli.options import keep_option, language_option
from clueful.cli.output import console, table
from clueful.journal import Journal
from clueful.rules.clue import parse_clues
from clueful.rules.spelling import typed_words


@click.command("edit")
@click.argument("game_id", metavar="ID", type=int)
@click.option("--words", metavar="WORD,WORD", help="The guesses, one for each row.")
@click.option("--rows", metavar="CLUES", help='Every row, as in "crane=bygbb shark=ggggg".')
@click.option("--answer", metavar="WORD", help="The answer of a lost game.")
@click.option("--puzzle", metavar="NUMBER|DATE", help="The puzzle that it was.")
@click.option("--daily/--practice", default=None, help="Whether it is your result for that puzzle.")
@click.option("--hard/--no-hard", default=None, help="The mode that it was played in.")
@click.option("--list", "source", metavar="NAME|FILE", help="The list that it is judged on.")
@language_option
@keep_option
@click.option("--remove", is_flag=True, help="Remove the game.")
def edit_command(
    game_id: int,
    words: str | None,
    rows: str | None,
    answer: str | None,
    puzzle: str | None,
    daily: bool | None,
    hard: bool | None,
    source: str | None,
    language: str | None,
    keep: list[str],
    remove: bool,
) -> None:
    """Correct or remove a game in the journal.

    `clueful stats --games` lists the ids, and `clueful undo` takes the change back.

    \b
    Examples:
      clueful edit 12 --puzzle yesterday --no-hard
      clueful edit 12 --words crane,moist,hoist
      clueful edit 12 --remove
    """
    if words is not None and rows is not None:
        raise click.UsageError("Give --words or --rows, not both.")
    journal = Journal()
    guesses, tiles = None if words is None else typed_words(words), None
    if rows is not None:
        clues = parse_clues(rows, language or journal.game(game_id).settings.language)
        guesses, tiles = [clue.guess for clue in clues], [clue.tiles for clue in clues]
    if guesses == []:
        raise click.UsageError("Give at least one word.")
    correction = Correction(
        words=guesses,
        rows=tiles,
        answer=answer,
        puzzle=puzzle,
        daily=daily,
        hard=hard,
        source=source,
        language=language,
    )
    if remove == (correction != Correction()):
        raise click.UsageError("Say what to change, or give --remove alone.")
    if remove:
        change = corrections.remove(journal, game_id).change
    else:
        correction = replace(correction, trusted=keep)
        change = corrections.correct(journal, journal.game(game_id), correction).change
    click.echo(f"{change.title}. `clueful undo` takes that back." if change else "Nothing changed.")


@click.command("undo")
@click.argument("change_id", metavar="[CHANGE]", type=int, required=False)
@click.option("--redo", is_flag=True, help="Do again what was undone.")
@click.option("--list", "list_changes", is_flag=True, help="List the changes, with their numbers.")
def undo_command(change_id: int | None, redo: bool, list_changes: bool) -> None:
    """Take back the last import, edit or removal, or an earlier one.

    \b
    Examples:
      clueful undo
      clueful undo --list
    """
    journal = Journal()
    if not list_changes:
        click.echo(corrections.undo(journal, change_id, redo=redo))
        return
    lines, changes = table(">Change", "When", "What"), corrections.recent(journal)
    for change in changes:
        title = f"{change.title}: undone" if change.undone else change.title
        lines.add_row(str(change.id), f"{change.made.astimezone():%Y-%m-%d %H:%M}", title)
    console().print(lines if changes else "The journal has no import, edit or removal.")
