"""`clueful history`: the past answers behind the default list, and the words added to its pool."""

import click

from clueful.cli.options import json_option
from clueful.cli.output import print_json, progress, tell
from clueful.cli.records import read_source, tell_some
from clueful.journal import Journal
from clueful.journal.answers.file import read_answers
from clueful.rules.phrasing import counted, listed
from clueful.rules.puzzles import today
from clueful.rules.spelling import as_word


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
    journal = Journal()
    history = journal.history()
    if as_json:
        print_json({"known": len(history.answers), "last": max(history.answers, default=None)})
        return
    click.echo(f"The journal holds {counted(len(history.answers), 'dated answer')}.")
    click.echo(history.reach(today()))
    if history.added:
        click.echo(f"Added to the pool: {listed(sorted(history.added), len(history.added))}.")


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
    from clueful.journal.answers.service import DEFAULT_URL, sync  # loads httpx

    with progress("Fetching answers") as report:
        synced = sync(Journal(), DEFAULT_URL if url is None else url, report)
    tell_some(synced.problems)
    click.echo(synced)
    ctx.exit(1 if synced.problems else 0)


@history_command.command("import")
@click.argument("file")
@click.pass_context
def import_answers(ctx: click.Context, file: str) -> None:
    """Read past answers from FILE, or from - for standard input.

    Each line has a word with its puzzle's number, its date or both, as in 0,2021-06-19,cigar.

    \b
    Example:
      clueful history import answers.csv
    """
    read, journal = read_answers(*read_source(file)), Journal()
    held = journal.history().answers
    if read.answers:
        journal.save_answers(read.answers)
    tell_some(read.notes + read.problems)
    if changed := sorted(n for n, word in read.answers.items() if held.get(n, word) != word):
        tell(f"Replaced {counted(len(changed), 'answer')}, the first for puzzle {changed[0]:,}.")
    new = len(read.answers.keys() - held.keys())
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
