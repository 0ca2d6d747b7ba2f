"""`clueful bench` and `clueful backtest`: how well strategies do."""

from collections.abc import Callable
from dataclasses import replace

import click

from clueful.cli import board
from clueful.cli.options import (
    Callback,
    Setup,
    effort_options,
    json_option,
    opener_option,
    setup_options,
)
from clueful.cli.output import console, print_json, progress, table
from clueful.cli.solve import STRATEGY_HELP
from clueful.coach import strategies
from clueful.coach.bench import Scorecard, backtest, bench
from clueful.coach.effort import REPEATABLE_NODES, Effort
from clueful.coach.position import Position
from clueful.coach.strategies import Strategy
from clueful.coach.trees import Progress
from clueful.errors import BadInput
from clueful.files import printable
from clueful.journal import stored_history
from clueful.lexicon import catalogue
from clueful.rules.puzzles import parse_puzzle
from clueful.rules.spelling import capitals, counted

WORST_SHOWN = 6


def _shared_options(command: Callback) -> Callback:
    several = f"{STRATEGY_HELP} Give several to compare them.  [default: optimal]"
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
@_shared_options
def bench_command(
    names: tuple[str, ...], openers: list[str], setup: Setup, effort: Effort, as_json: bool
) -> None:
    """Play strategies against every answer.

    \b
    Example:
      clueful bench --list classic --strategy entropy,letters
    """
    start = setup.start(len(openers[0]) if openers else None)
    _report(_play(names, start, openers, effort, lambda *how: bench(start, *how)), as_json)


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
    answers = _real_answers(parse_puzzle(first), parse_puzzle(last))
    history, on_default = setup.history(), catalogue.list_name(setup.source) == catalogue.DEFAULT
    if known_through is not None:
        history = history.before(parse_puzzle(known_through) + 1)
    start = setup.start()

    def start_of(number: int) -> Position:
        words = catalogue.load(history=history, puzzle=number) if on_default else start.word_list
        # The game accepted its own answer, whatever this list says.
        if answers[number] not in words.accepted:
            words = replace(words, accepted=words.accepted | {answers[number]})
        return replace(start, word_list=words)

    if start.word_list.length != len(answers[min(answers)]):
        raise BadInput("Real puzzles have five letters.")
    cards = _play(names, start, openers, effort, lambda *how: backtest(answers, start_of, *how))
    _report(cards, as_json)


def _real_answers(first: int, last: int) -> dict[int, str]:
    if first > last:
        raise BadInput(f"Puzzle {first} comes after puzzle {last}: swap --from and --to.")
    known, numbers = stored_history().answers, range(first, last + 1)
    if missing := [number for number in numbers if number not in known]:
        raise BadInput(
            f"The history lacks {counted(len(missing), 'puzzle')} of these, from {missing[0]} on."
            " Run `clueful history sync` or `clueful history import FILE` first."
        )
    return {number: known[number] for number in numbers}


def _play(
    names: tuple[str, ...],
    start: Position,
    openers: list[str],
    effort: Effort,
    run: Callable[[Strategy, Progress, Effort | None], Scorecard],
) -> dict[str, Scorecard]:
    chosen = {
        name: strategies.opening_with(start, openers, strategies.named(name, effort))
        for given in names or [strategies.OPTIMAL]
        for name in _split_names(given)
    }
    cards = {}
    for name, strategy in chosen.items():
        with progress(printable(name)) as show:
            # Only our own search gains from threads, and a user's function may not bear them.
            cards[name] = run(strategy, show, effort if name == strategies.OPTIMAL else None)
    return cards


def _split_names(given: str) -> list[str]:
    """Commas separate names, but may be part of a file's."""
    parts = [part.strip() for part in given.split(",") if part.strip()]
    if given.lower() == "all":
        return list(strategies.NAMES)
    return parts if any(part.lower() in strategies.NAMES for part in parts) else [given]


def _report(cards: dict[str, Scorecard], as_json: bool) -> None:
    if as_json:
        documents = [_document(name, card) for name, card in cards.items()]
        print_json(documents[0] | {"strategies": documents} if len(cards) > 1 else documents[0])
        return
    out, grid = console(), table("Strategy", ">Average", ">Total", ">Losses", ">Worst")
    for name, card in cards.items():
        figures = f"{card.average:.4f}", f"{card.total:,}", card.losses, card.worst[0].guesses
        grid.add_row(printable(name), *map(str, figures))
    out.print(grid)
    for name, card in cards.items():
        out.print(f"\n{printable(name)}, {counted(card.games, 'game')}:", style="bold")
        out.print(board.histogram(out, card.distribution))
        worst = (f"{capitals(r.answer)} {r.guesses}" for r in card.worst[:WORST_SHOWN])
        out.print(f"Worst: {', '.join(worst)}")


def _document(name: str, card: Scorecard) -> dict[str, object]:
    return {
        "strategy": name,
        **{key: getattr(card, key) for key in ("games", "total", "average", "losses")},
        "distribution": card.distribution,
        "worst": [{"word": r.answer, "guesses": r.guesses} for r in card.worst[:WORST_SHOWN]],
    }
