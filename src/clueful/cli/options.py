"""The options that many commands share."""

import functools
import math
from collections.abc import Callable
from dataclasses import fields
from typing import Any

import click

from clueful import limits
from clueful.app.setup import Setup
from clueful.cli.output import tell
from clueful.coach.effort import DEFAULT_SECONDS, DEFAULT_TABLE_MEGABYTES, Effort
from clueful.game.rules import DEFAULT_TURNS, GAME_RULES, Rules
from clueful.lexicon.named_lists import DEFAULT, NAMED
from clueful.rules.spelling import as_word, typed_words

Callback = Callable[..., None]

#: The options that choose a game's list, rules and day.
SETUP = [*(field.name for field in fields(Setup)), *GAME_RULES]

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
language_option = click.option(
    "--language", metavar="CODE", help="Whose letters a list file has: es, fr, de, ru, ko..."
)
_words_option = functools.partial(click.option, metavar="WORD[,WORD]", default="")
opener_option = _words_option(
    "--opener",
    "openers",
    callback=lambda _context, _option, text: typed_words(text),
    help="Fix the first guesses.",
)
keep_option = _words_option(
    "--keep",
    callback=lambda _context, _option, text: list(map(as_word, typed_words(text))),
    help="Words that you did play, though they are on no list.",
)
_price_option = click.option(
    "--loss-price",
    type=float,
    metavar="N|inf",
    help="What a lost game costs, in guesses.  [default: 30 on nyt, else inf]",
)
_familiar_option = click.option(
    "--familiar/--any-word",
    default=None,
    help="Keep advice to familiar words.  [default: on nyt, where you are advised or judged]",
)


def wishes_options(command: Callback) -> Callback:
    """Give a command the options about advice, as its `wishes` argument."""

    @_price_option
    @_familiar_option
    @functools.wraps(command)
    def gather(**options: Any) -> None:
        command(wishes=Rules(**_taken(options, Rules)), **options)

    return gather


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
    @language_option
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
    @_price_option
    @_familiar_option
    @click.option("--puzzle", metavar="NUMBER|DATE", help="The day's puzzle.  [default: today]")
    @click.option("--no-history", is_flag=True, help="Ignore past answers.")
    @functools.wraps(command)
    def gather(**options: Any) -> None:
        rules = Rules(**_taken(options, Rules))
        command(setup=Setup(rules=rules, tell=tell, **_taken(options, Setup)), **options)

    return gather


def _taken(options: dict[str, Any], kind: type[Rules | Setup]) -> dict[str, Any]:
    """Take out the options that are named like fields of `kind`."""
    return {field.name: options.pop(field.name) for field in fields(kind) if field.name in options}


def was_typed(*names: str) -> bool:
    """Whether any of these options is on the command line."""
    source_of = click.get_current_context().get_parameter_source
    return any(source_of(name) is click.core.ParameterSource.COMMANDLINE for name in names)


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
