"""Standard output for results, and standard error for everything else."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from clueful.files import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table


def console(*, stderr: bool = False) -> Console:
    """A Rich console that takes strings as plain text, since they may come from a file."""
    from rich.console import Console  # a JSON result does without it, and starts sooner

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def tell(message: str) -> None:
    """A note or an error."""
    click.echo("\n".join(map(printable, message.split("\n"))), err=True)


def print_json(document: object) -> None:
    click.echo(json.dumps(document))


def table(*headings: str) -> Table:
    """A borderless table. A heading that starts with `>` is for a column of numbers."""
    from rich.table import Table

    result = Table(box=None, pad_edge=False, header_style="dim", show_header=any(headings))
    for heading in headings:
        side = "right" if heading.startswith(">") else "left"
        result.add_column(heading.removeprefix(">"), justify=side, overflow="fold")  # type: ignore[arg-type]
    return result


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal's standard error. Call the value with how much is done, and of what."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
