"""The `clueful` command: it finds the subcommand, and turns errors into exit statuses."""

import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

import click

from clueful.cli.output import tell
from clueful.cli.remedies import with_remedy
from clueful.errors import CheckFailed, CluefulError
from clueful.text.quoting import quoted

#: Each command, in the order of the help, with the module that has its `<name>_command`.
COMMANDS = {
    "hint": "hint",
    "words": "words",
    "read": "read",
    "assist": "assist",
    "play": "play",
    "serve": "serve",
    "review": "review",
    "stats": "stats",
    "habits": "habits",
    "drill": "drill",
    "league": "league",
    "import": "records",
    "export": "records",
    "edit": "corrections",
    "undo": "corrections",
    "history": "history",
    "solve": "solve",
    "bench": "bench",
    "backtest": "bench",
    "openers": "openers",
    "tree": "trees",
    "verify": "trees",
}
INTERRUPTED = 130
FIRST_STEPS = """\
clueful is an offline Wordle companion. Try:

  clueful hint crane=bygbb    the best next guess
  clueful words crane=bygbb   the words that fit
  clueful play                a game, here
  clueful serve               it all, in a browser

In a clue, g is green, y is yellow and b is gray.
`clueful --help` lists every command."""


class Commands(click.Group):
    """Imports a command only when it is run, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"clueful.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quoted(args[0])}.{_suggestion(args[0])}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CluefulError as error:
            tell(with_remedy(error))
            ctx.exit(1 if isinstance(error, CheckFailed) else 2)
        except MemoryError:
            tell("There is not enough memory. Try a smaller list or a smaller --table.")
            ctx.exit(2)
        except KeyboardInterrupt:
            tell("\nStopped.")
            ctx.exit(INTERRUPTED)


def _suggestion(typed: str) -> str:
    from difflib import get_close_matches

    if "=" in typed:
        return " A clue goes after `clueful hint` or `clueful words`."
    close = get_close_matches(typed.lower(), COMMANDS, n=1)
    return f" Did you mean `clueful {close[0]}`?" if close else ""


@click.group(
    "clueful",
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="clueful")
@click.pass_context
def app(ctx: click.Context) -> None:
    """An offline Wordle companion whose advice is computed exactly.

    \b
    Example:
      clueful hint crane=bygbb
    """
    if ctx.invoked_subcommand is None:
        click.echo(FIRST_STEPS)


def run() -> NoReturn:
    # Nothing here multiplies matrices, and idle BLAS threads burn CPU while NumPy loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app.main(prog_name="clueful")
    except OSError as error:  # such as a full disk behind standard output
        with suppress(OSError):
            tell(f"Cannot finish: {error.strerror or error}.")
        sys.stdout = sys.stderr = None  # or Python would try the same write again as it exits
        sys.exit(2)
    finally:
        gc.freeze()  # spares the exit a last sweep of every object
