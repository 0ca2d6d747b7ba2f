"""`clueful bench` and `clueful backtest`: how well strategies do."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout

import click

from clueful.app.setup import Setup
from clueful.cli.options import Callback, effort_options, json_option, opener_option, setup_options
from clueful.cli.output import console, print_json, progress, table
from clueful.cli.solve import STRATEGY_HELP
from clueful.coach.effort import REPEATABLE_NODES, Effort
from clueful.coach.self_play import Strategy, keeping_openers
from clueful.game.position import Position
from clueful.progress import Progress
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import parse_puzzle
from clueful.study import strategies
from clueful.study.bench import WORST_SHOWN, Scorecard, backtest, bench, real_answers
from clueful.study.shortfalls import Shortfall
from clueful.text.quoting import printable


def _shared_options(command: Callback) -> Callback:
    several = f"{STRATEGY_HELP} Give several, or all, to compare them.  [default: optimal]"
    for decorate in (
        json_option,
        effort_options(None, REPEATABLE_NODES),
        setup_options,
        opener_option,
        click.option("--strategy", "names", metavar="S", multiple=True, help=several),
    ):
        command = decorate(command)
    return command


@click.command("bench")
@click.option(
    "--costliest",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="Name the N positions that lose most to the optimum.",
)
@_shared_options
def bench_command(
    costliest: int,
    names: tuple[str, ...],
    openers: list[str],
    setup: Setup,
    effort: Effort,
    as_json: bool,
) -> None:
    """Play strategies against every answer.

    \b
    Example:
      clueful bench --list classic --strategy entropy,letters
    """
    start = setup.start(openers[0] if openers else None)
    cards = _play(bench, start, names, openers, effort)
    shortfalls = {name: card.costliest(costliest, effort) for name, card in cards.items()}
    _report(cards, as_json, shortfalls if costliest else None)


@click.command("backtest")
@click.option("--from", "first", metavar="N", required=True, help="The first puzzle.")
@click.option("--to", "last", metavar="N", required=True, help="The last puzzle.")
@click.option("--known-through", metavar="N", help="Use no answer after this puzzle.")
@_shared_options
def backtest_command(
    first: str,
    last: str,
    known_through: str | None,
    names: tuple[str, ...],
    openers: list[str],
    setup: Setup,
    effort: Effort,
    as_json: bool,
) -> None:
    """Play strategies against real days.

    Each day sees only the answers before it. They come from `clueful history`.

    \b
    Example:
      clueful backtest --from 1689 --to 1920 --opener tarse
    """
    from clueful.journal import stored_history  # `bench` does without SQLite

    answers = real_answers(stored_history(), parse_puzzle(first), parse_puzzle(last))
    history = setup.history()
    if known_through is not None:
        history = history.before(parse_puzzle(known_through) + 1)

    def trial(
        start: Position, strategy: Strategy, show: Progress, ours: Effort | None
    ) -> Scorecard:
        strategy = keeping_openers(strategy, history, min(answers)) if ours else strategy
        return backtest(start, strategy, show, ours, answers=answers, history=history)

    _report(_play(trial, setup.start(answers[min(answers)]), names, openers, effort), as_json)


def _play(
    trial: Callable[[Position, Strategy, Progress, Effort | None], Scorecard],
    start: Position,
    names: tuple[str, ...],
    openers: list[str],
    effort: Effort,
) -> dict[str, Scorecard]:
    cards = {}
    with redirect_stdout(sys.stderr):  # a user's function may print
        chosen = {
            name: strategies.opening_with(
                start, openers, strategies.named(name, effort, start.word_list.alphabet.code)
            )
            for given in names or [strategies.OPTIMAL]
            for name in _split_names(given)
        }
        for name, strategy in chosen.items():
            # Only our own search gains from threads, and a user's function may not bear them.
            threaded = effort if name.lower() == strategies.OPTIMAL else None
            with progress(printable(name)) as show:
                cards[name] = trial(start, strategy, show, threaded)
    return cards


def _split_names(given: str) -> Sequence[str]:
    """Commas separate names, unless they are part of a file's."""
    if given.lower() == "all":
        return strategies.NAMES
    code, _, function = given.rpartition(":")
    if os.path.lexists(code if code and function.isidentifier() else given):
        return [given]
    return [name.strip() for name in given.split(",") if name.strip()] or [strategies.OPTIMAL]


def _report(
    cards: dict[str, Scorecard], as_json: bool, shortfalls: dict[str, list[Shortfall]] | None = None
) -> None:
    if as_json:
        documents = [_document(name, card) for name, card in cards.items()]
        for document, found in zip(documents, (shortfalls or {}).values(), strict=False):
            document["costliest"] = list(map(_shortfall, found))
        print_json(documents[0] | {"strategies": documents} if len(cards) > 1 else documents[0])
        return
    from clueful.cli import board  # loads Rich

    out, grid = console(), table("Strategy", ">Average", ">Total", ">Lost", ">Worst")
    for name, card in cards.items():
        figures = f"{card.average:.4f}", f"{card.total:,}", card.losses, card.worst[0].guesses
        grid.add_row(printable(name), *map(str, figures))
    out.print(grid)
    for name, card in cards.items():
        out.print(f"\n{printable(name)}, {counted(card.games, 'game')}:", style="bold")
        out.print(board.histogram(out, card.distribution))
        out.print(card.on_worst)
        if shortfalls:
            lines = [f"{each!r}." for each in shortfalls[name]] or ["No better guess was found."]
            out.print("Where it loses most, in guesses a game:", *lines, sep="\n")


def _document(name: str, card: Scorecard) -> dict[str, object]:
    return {
        "strategy": name,
        **{key: getattr(card, key) for key in ("games", "total", "average", "losses")},
        "distribution": card.distribution,
        "worst": [{"word": r.answer, "guesses": r.guesses} for r in card.worst[:WORST_SHOWN]],
    }


def _shortfall(found: Shortfall) -> dict[str, object]:
    position = found.position
    place = {"clues": list(map(str, position.clues)), "candidates": len(position.candidates)}
    return place | {key: getattr(found, key) for key in ("guess", "best", "cost", "proven")}
