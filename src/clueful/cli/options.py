"""The options that many commands share."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

import click

from clueful import limits
from clueful.cli.output import tell
from clueful.coach.effort import DEFAULT_SECONDS, DEFAULT_TABLE_MEGABYTES, Effort
from clueful.game.position import Position
from clueful.game.rules import DEFAULT_TURNS, Rules
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.lexicon.named_lists import DEFAULT, NAMED, named_list
from clueful.lexicon.word_list import WordList
from clueful.rules.puzzles import parse_puzzle
from clueful.rules.spelling import typed_words

Callback = Callable[..., None]

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
opener_option = click.option(
    "--opener",
    "openers",
    metavar="WORD[,WORD]",
    default="",
    callback=lambda _context, _option, text: typed_words(text),
    help="Fix the first guesses.",
)


@dataclass(frozen=True)
class Setup:
    """The list and the rules that the options ask for."""

    source: str
    guesses: str | None
    length: int | None
    rules: Rules
    no_history: bool
    #: As typed, or None if it was not given.
    puzzle: str | None

    @property
    def number(self) -> int:
        return parse_puzzle(self.puzzle or "today")

    def history(self) -> History:
        from clueful.journal import stored_history  # only the default list needs SQLite

        stored = stored_history()
        return stored.forgotten() if self.no_history else stored

    def word_list(self, implied_length: int | None = None) -> WordList:
        """`implied_length` is that of a clue or a secret. What a file left out is reported."""
        named = named_list(self.source)
        word_list = catalogue.load(
            self.source,
            guesses=self.guesses,
            length=self.length or implied_length,
            history=self.history() if named and named.changes_daily else None,
            puzzle=self.number,
        )
        for note in word_list.notes:
            tell(note)
        return word_list

    def start(self, implied_length: int | None = None) -> Position:
        return Position(self.word_list(implied_length), self.rules)


def setup_options(command: Callback) -> Callback:
    """Give a command the options of a `Setup`, as its `setup` argument."""

    @click.option(
        "--list",
        "source",
        metavar="NAME|FILE",
        default=DEFAULT,
        help=f"The answers: {', '.join(NAMED)}, or a file.",
        show_default=True,
    )
    @click.option("--guesses", metavar="FILE", help="More accepted guesses, for a list file.")
    @click.option("--length", type=click.IntRange(1), metavar="N", help="The words' length.")
    @click.option("--hard", is_flag=True, help="Hard mode.")
    @click.option(
        "--turns",
        type=click.IntRange(1, limits.MAX_TURNS),
        metavar="N",
        default=DEFAULT_TURNS,
        show_default=True,
        help="The guesses allowed.",
    )
    @click.option("--only-candidates", is_flag=True, help="Advise possible answers only.")
    @click.option("--puzzle", metavar="NUMBER|DATE", help="The day's puzzle.  [default: today]")
    @click.option("--no-history", is_flag=True, help="Ignore past answers.")
    @functools.wraps(command)
    def gather(**options: Any) -> None:
        options["rules"] = Rules(**{field.name: options.pop(field.name) for field in fields(Rules)})
        setup = Setup(**{field.name: options.pop(field.name) for field in fields(Setup)})
        command(setup=setup, **options)

    return gather


def effort_options(
    default_seconds: float | None = DEFAULT_SECONDS, nodes: int | None = None
) -> Callable[[Callback], Callback]:
    """Give a command the options of an `Effort`, as its `effort` argument.

    The arguments bound its searches when neither `--seconds` nor `--exact` is given.
    """
    default = f"  [default: {default_seconds:g}]" if default_seconds else ""

    def decorate(command: Callback) -> Callback:
        @click.option("--seconds", type=float, metavar="S", help=f"Bound each search.{default}")
        @click.option("--exact", is_flag=True, help="Search until the result is proven.")
        @click.option(
            "--threads", type=int, metavar="N", help="Threads to search with.  [default: all cores]"
        )
        @click.option(
            "--table",
            type=int,
            metavar="MB",
            default=DEFAULT_TABLE_MEGABYTES,
            show_default=True,
            help="The memory for positions already searched.",
        )
        @functools.wraps(command)
        def gather(
            seconds: float | None, exact: bool, threads: int | None, table: int, **options: Any
        ) -> None:
            if exact and seconds is not None:
                raise click.UsageError("Give --seconds or --exact, not both.")
            bounds: tuple[float | None, int | None] = default_seconds, nodes
            if exact or seconds == math.inf:
                bounds = None, None
            elif seconds is not None:
                bounds = seconds, None
            command(effort=Effort(*bounds, threads, table), **options)

        return gather

    return decorate
