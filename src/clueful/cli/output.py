"""Standard output for results, and standard error for everything else."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from clueful.progress import Progress as Report
from clueful.text.quoting import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table


def console(*, stderr: bool = False) -> Console:
    """A Rich console that takes strings as plain text, since they may come from a file."""
    from rich.console import Console  # a JSON result does without it, and starts sooner

    from clueful.cli.trimming import TrimLines

    out = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not out.is_terminal:
        out.push_render_hook(TrimLines())
    return out


def tell(message: str) -> None:
    """A note or an error."""
    click.echo("\n".join(map(printable, message.split("\n"))), err=True)


def print_json(document: object) -> None:
    click.echo(json.dumps(document))


def table(*headings: str) -> Table:
    """A borderless table. A heading that starts with `>` is for a column of numbers."""
    from rich.table import Table

    names = [heading.removeprefix(">") for heading in headings]
    result = Table(box=None, pad_edge=False, header_style="dim", show_header=any(names))
    for name, heading in zip(names, headings, strict=True):
        result.add_column(name, justify="left" if name == heading else "right", overflow="fold")
    return result


@contextmanager
def progress(label: str) -> Iterator[Report]:
    """A bar on a terminal's standard error. Call the value with how much is done, and of what."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done, total: None
        return
    from rich.progress import (
        BarColumn,
        MofNCompleteColumn,
        Progress,
        TextColumn,
        TimeRemainingColumn,
    )

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
    )
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def tell_some(lines: list[str]) -> None:
    """A few of each kind."""
    from clueful.text.complaints import digest

    for line in digest(lines):
        tell(line)
