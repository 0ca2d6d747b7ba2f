"""The `clueful` command: it finds the subcommand, and turns errors into exit statuses."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from clueful.cli.output import tell
from clueful.errors import CheckFailed, CluefulError

#: Each command, in the order of the help, with the module that has its `<name>_command`.
COMMANDS = {
    "hint": "hint",
    "words": "words",
    "assist": "assist",
    "play": "play",
    "serve": "serve",
    "review": "review",
    "stats": "stats",
    "import": "records",
    "export": "records",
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

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CluefulError as error:
            tell(str(error))
            ctx.exit(1 if isinstance(error, CheckFailed) else 2)
        except MemoryError:
            tell("There is not enough memory. Try a smaller list or a smaller --table.")
            ctx.exit(2)
        except KeyboardInterrupt:
            tell("\nStopped.")
            ctx.exit(INTERRUPTED)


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


def main() -> NoReturn:
    # Nothing here multiplies matrices, and idle BLAS threads burn CPU while NumPy loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # start-up makes many objects and no garbage
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app.main(prog_name="clueful")
