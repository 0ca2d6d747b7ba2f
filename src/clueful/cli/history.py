"""`clueful history`: the past answers behind the default list, and the words added to its pool."""

import sys
import time

import click

from clueful.app import past_answers
from clueful.cli.options import json_option
from clueful.cli.output import print_json, progress, tell, tell_some
from clueful.cli.pasting import read_files
from clueful.cli.remedies import history_line
from clueful.journal import Journal
from clueful.rules.phrasing import counted, listed
from clueful.rules.spelling import as_word

_LONG_WAIT_SECONDS = 2
_KEEPING_UP = {
    True: "`assist`, `play` and the window fetch new answers in the background.",
    False: "Answers are fetched only when you sync.",
}


@click.group("history", invoke_without_command=True)
@click.pass_context
def history_command(ctx: click.Context) -> None:
    """Keep the past answers that make words likely.

    \b
    Example:
      clueful history sync
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(show)


@history_command.command()
@json_option
def show(as_json: bool) -> None:
    """Say how much history the journal holds.

    \b
    Example:
      clueful history show
    """
    known = past_answers.known(Journal())
    if as_json:
        print_json({"known": known.dated, "last": known.last})
        return
    click.echo(f"The journal holds {counted(known.dated, 'dated answer')}.")
    click.echo(history_line(known.reach))
    click.echo(_KEEPING_UP[bool(known.keeps_up)])
    if known.added:
        click.echo(f"Added to the pool: {listed(known.added, len(known.added))}.")


@history_command.command("sync")
@click.option("--url", metavar="BASE", help="Fetch BASE/YYYY-MM-DD.json.  [default: the Times]")
@click.pass_context
def sync_answers(ctx: click.Context, url: str | None) -> None:
    """Fetch the missing answers, up to yesterday's.

    This is clueful's only use of the network. Stop it at any time: what it has fetched is kept.

    \b
    Example:
      clueful history sync
    """
    told_until = 0.0

    def tell_of_wait(seconds: float) -> None:
        nonlocal told_until
        if seconds >= _LONG_WAIT_SECONDS and time.monotonic() > told_until:  # each request asks
            told_until = time.monotonic() + seconds - 1
            line = f"The service is busy: waiting {seconds:.0f} seconds. Ctrl-C stops."
            print(line, file=sys.stderr)  # Rich puts this above its bar, which `tell` goes around

    with progress("Fetching answers") as report:
        synced = past_answers.sync(Journal(), url, report, on_wait=tell_of_wait)
    tell_some(synced.problems)
    click.echo(synced)
    ctx.exit(1 if synced.problems else 0)


@history_command.command()
@click.argument("wanted", metavar="on|off", type=bool)
def auto(wanted: bool) -> None:
    """Say whether `assist`, `play` and the window keep the answers up to date.

    \b
    Example:
      clueful history auto on
    """
    Journal().set_keeps_up(wanted)
    click.echo(_KEEPING_UP[wanted])


@history_command.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.pass_context
def import_answers(ctx: click.Context, files: tuple[str, ...]) -> None:
    """Read past answers from files, a folder or a zip, or from - for standard input.

    Each word has its puzzle's number, its date or both, as in 0,2021-06-19,cigar: on lines, in a
    table, or in JSON such as the Times serves.

    \b
    Example:
      clueful history import answers.csv
    """
    read, new, replaced = past_answers.import_answers(Journal(), read_files(*files))
    tell_some(read.notes + read.problems)
    if replaced:
        tell(f"Replaced {counted(len(replaced), 'answer')}, the first for puzzle {replaced[0]:,}.")
    click.echo(f"Read {counted(len(read.answers), 'answer')}, {new:,} of them new.")
    ctx.exit(2 if read.problems else 0)


@history_command.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def add(words: tuple[str, ...]) -> None:
    """Add words to the default list's pool of likely answers.

    \b
    Example:
      clueful history add capon kefir
    """
    Journal().add_words(words)
    click.echo(f"Added to the pool: {listed(map(as_word, words))}.")


@history_command.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def remove(words: tuple[str, ...]) -> None:
    """Take back words that you added to the pool.

    \b
    Example:
      clueful history remove kefir
    """
    Journal().remove_words(words)
    click.echo(f"Removed {listed(map(as_word, words))}.")
