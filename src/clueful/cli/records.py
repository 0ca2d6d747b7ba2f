"""`clueful import` and `clueful export`: games, in and out of the journal."""

from pathlib import Path

import click

from clueful.app import record
from clueful.cli.options import json_option
from clueful.cli.output import print_json, tell, tell_some
from clueful.cli.pasting import read_files
from clueful.errors import BadInput
from clueful.journal import Journal
from clueful.journal.formats import records
from clueful.rules.phrasing import counted


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--player", metavar="NAME", help="Take one sender's results from a group chat.")
@click.option("--all-mine", is_flag=True, help="Take every result, whatever names they have.")
@click.option("--hard", is_flag=True, help="A table's games were played in hard mode.")
@json_option
@click.pass_context
def import_command(
    ctx: click.Context,
    files: tuple[str, ...],
    player: str | None,
    all_mine: bool,
    hard: bool,
    as_json: bool,
) -> None:
    """Add share texts and game records to the journal.

    A FILE holds share texts, a chat export, game records, a table, the Times' stored games, or what
    `export` wrote. It may be a zip or a folder. With -, paste or pipe them in. Importing twice adds
    nothing.

    \b
    Examples:
      clueful import -
      clueful import chat.zip --player "Player A"
      clueful import games.csv --hard
    """
    from clueful.app.importing import import_games

    if player and all_mine:
        raise click.UsageError("Give --player or --all-mine, not both.")
    imported = import_games(
        Journal(), read_files(*files), player=player, all_mine=all_mine, hard=hard, list_files=True
    )
    reading, conflicts = imported.reading, imported.merged.conflicts
    tell_some(reading.problems + reading.notes)
    tell_some(conflicts)
    if conflicts:
        tell("`clueful edit ID` corrects or removes a game.")
    if as_json:
        print_json({"games": list(map(records.summary, reading.games))})
    if not reading.found:
        raise BadInput(str(imported))
    if not as_json:
        click.echo(imported)
        if imported.change and imported.senders:
            tell("If those are someone else's, `clueful undo` takes them back.")
    ctx.exit(1 if conflicts else 0)


@click.command("export")
@click.option("-o", "--output", metavar="FILE", help="Write here, not to standard output.")
@click.option(
    "--format",
    "form",
    type=click.Choice(list(record.FORMATS)),
    help="[default: by FILE's ending, else text]",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@click.option("--csv", "as_csv", is_flag=True, help="The same as --format csv.")
@click.option("--force", is_flag=True, help="Replace FILE even if that loses games.")
def export_command(
    output: str | None, form: str | None, as_json: bool, as_csv: bool, force: bool
) -> None:
    """Write out every game, in a form that `import` reads back.

    \b
    Examples:
      clueful export -o games.txt
      clueful export --csv > games.csv
    """
    asked = {name for name in (form, as_json and "json", as_csv and "csv") if name}
    if len(asked) > 1:
        raise click.UsageError("Choose one format.")
    ending = Path(output or "").suffix.lower().removeprefix(".")
    form = asked.pop() if asked else ending if ending in record.FORMATS else "text"
    if output is not None and output != "-":
        count = record.export_to(Journal(), form, output, force=force)
        tell(f"Wrote {counted(count, 'game')} to {output}.")
        return
    text, count = record.export(Journal(), form)
    click.echo(text.encode(), nl=False)  # UTF-8 in any locale, or the squares would be lost
    if not count:
        tell("The journal has no games.")
