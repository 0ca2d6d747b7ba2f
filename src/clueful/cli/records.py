"""`clueful import` and `clueful export`: games, in and out of the journal."""

import sys
from pathlib import Path

import click

from clueful.cli.options import json_option
from clueful.cli.output import print_json, tell
from clueful.errors import BadInput
from clueful.journal import Journal
from clueful.journal.formats import records
from clueful.rules.phrasing import counted
from clueful.text.files import read_stream, read_text, write_text

FORMATS = {"text": records.as_records, "json": records.as_json, "csv": records.as_csv}
MOST_LINES_TOLD = 100


@click.command("import")
@click.argument("file")
@click.option("--player", metavar="NAME", help="Take one sender's results from a group chat.")
@json_option
@click.pass_context
def import_command(ctx: click.Context, file: str, player: str | None, as_json: bool) -> None:
    """Add share texts and game records to the journal.

    FILE holds pasted share texts, a chat export, game records, or what `export` wrote. With -,
    paste or pipe them in. Importing twice adds nothing.

    \b
    Examples:
      clueful import -
      clueful import chat.txt --player "Player A"
    """
    from clueful.journal.importing import import_games

    imported = import_games(Journal(), *read_source(file), player=player, list_files=True)
    tell_some(imported.problems + imported.notes)
    tell_some(imported.conflicts)
    if imported.conflicts:
        tell("`clueful stats --forget ID` removes a stored game; --player picks a chat's sender.")
    if as_json:
        print_json({"games": list(map(records.summary, imported.games))})
    else:
        click.echo(imported)
    ctx.exit(1 if imported.conflicts else 2 if imported.problems and not imported.games else 0)


@click.command("export")
@click.option("-o", "--output", metavar="FILE", help="Write here, not to standard output.")
@click.option(
    "--format",
    "form",
    type=click.Choice(list(FORMATS)),
    help="[default: by FILE's ending, else text]",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@click.option("--csv", "as_csv", is_flag=True, help="The same as --format csv.")
def export_command(output: str | None, form: str | None, as_json: bool, as_csv: bool) -> None:
    """Write out every game, in a form that `import` reads back.

    \b
    Examples:
      clueful export -o games.txt
      clueful export --csv > games.csv
    """
    asked = {name for name in (form, as_json and "json", as_csv and "csv") if name}
    if len(asked) > 1:
        raise click.UsageError("Choose one format.")
    journal = Journal()
    ending = Path(output or "").suffix.lower().removeprefix(".")
    games = journal.games()
    text = FORMATS.get(asked.pop() if asked else ending, records.as_records)(games)
    if output is None or output == "-":
        click.echo(text.encode(), nl=False)  # UTF-8 in any locale, or the squares would be lost
        if not games:
            tell("The journal has no games.")
    elif Path(output).expanduser().resolve() == journal.path.resolve():
        raise BadInput(f"{output} is the journal itself. Choose another file.")
    else:
        write_text(output, text)
        tell(f"Wrote {counted(len(games), 'game')} to {output}.")


def read_source(file: str) -> tuple[str, str]:
    """The text of a file or, for `-`, of standard input, and what messages call it."""
    if file != "-":
        return read_text(file), file
    if sys.stdin is None:
        raise BadInput("There is no standard input to read.")
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        tell(f"Paste the text, then press {end} on a new line.")
    return read_stream(sys.stdin.buffer, "standard input"), "standard input"


def tell_some(lines: list[str]) -> None:
    for line in lines[:MOST_LINES_TOLD]:
        tell(line)
    if len(lines) > MOST_LINES_TOLD:
        tell(f"... and {len(lines) - MOST_LINES_TOLD:,} more.")
