"""`clueful tree` and `clueful verify`: a whole strategy, written out and checked."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import click

from clueful.app import record
from clueful.app.setup import Setup
from clueful.cli.options import effort_options, json_option, opener_option, setup_options
from clueful.cli.output import print_json, progress, tell
from clueful.coach.effort import Effort
from clueful.errors import BadInput, CheckFailed
from clueful.journal import Journal
from clueful.lexicon.named_lists import DEFAULT
from clueful.rules.phrasing import counted, listed
from clueful.rules.spelling import capitals
from clueful.study.trees.building import best_tree
from clueful.study.trees.verify import Verdict, verify
from clueful.study.trees.writing import FORMATS, route, write_tree
from clueful.text import files
from clueful.text.quoting import at_line, printable

DEFAULT_SECONDS = 60
MOST_FAULTS_SHOWN = 5
_FORMAT_BY_SUFFIX = {".json": "json", ".csv": "paths"}


@click.command("tree")
@click.option("-o", "--output", metavar="FILE", required=True, help="The file to write.")
@click.option(
    "--format",
    "form",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="[default: json for a .json file, paths for a .csv file, else tree]",
)
@opener_option
@setup_options
@effort_options(DEFAULT_SECONDS)
@json_option
def tree_command(
    output: str, form: str | None, openers: list[str], setup: Setup, effort: Effort, as_json: bool
) -> None:
    """Write out an optimal strategy.

    If time runs out first, it is the best one found.

    \b
    Example:
      clueful tree --list classic --opener salet -o salet.tree
    """
    record.check_output(Journal(), output)
    for source in filter(None, (setup.source, setup.guesses)):
        if files.same_file(output, source):
            raise BadInput(f"{output} is the word list. Write the tree to another file.")
    start = setup.start(openers[0] if openers else None)
    with progress("Searching") as show:
        tree, proven = best_tree(start, effort, openers, show)
    answers = start.word_list.answers
    write_tree(
        output, tree, answers, form or _FORMAT_BY_SUFFIX.get(Path(output).suffix.lower(), "tree")
    )

    guesses = {answer: len(route(tree, answer)) for answer in answers}
    total, losses = sum(guesses.values()), sum(n > start.rules.turns for n in guesses.values())
    if as_json:
        document = {"opener": tree.guess, "total": total, "proven": proven}
        print_json(document | {"longest": max(guesses.values()), "losses": losses})
        return
    quality = "proven optimal" if proven else "the best found"
    opening = (
        f"{quality} after {listed(map(start.accept, openers))}"
        if openers
        else f"{capitals(tree.guess)} first, {quality}"
    )
    click.echo(f"Wrote {printable(output)}: {opening}.")
    click.echo(_figures(guesses, answers))
    if losses:
        click.echo(f"It goes past the last turn on {counted(losses, 'answer')}.")


@click.command("verify")
@click.argument("file")
@setup_options
@json_option
def verify_command(file: str, setup: Setup, as_json: bool) -> None:
    """Check that a strategy file wins every game.

    Give the list, the mode and the turns that it was made for.

    \b
    Example:
      clueful verify salet.tree --list classic
    """
    word_list_of = cache(lambda length: replace(setup, length=setup.length or length).word_list())
    verdict = verify(file, word_list_of, setup.rules, setup.language)
    if as_json:
        print_json(
            {
                "valid": verdict.valid,
                "total": verdict.total,
                "longest": verdict.longest,
                "faults": [fault._asdict() for fault in verdict.faults],
            }
        )
    if not verdict.valid:
        raise CheckFailed(_failure(file, verdict, setup.source))
    if verdict.spare:
        tell(f"It also finds words that are not answers: {listed(verdict.spare, 3)}.")
    if not as_json:
        mode = " in hard mode" if setup.rules.hard else ""
        click.echo(f"Valid: it wins every game{mode} within {counted(setup.rules.turns, 'turn')}.")
        length = len(next(iter(verdict.guesses)))
        click.echo(_figures(verdict.guesses, word_list_of(length).answers))


def _figures(guesses: Mapping[str, int], weights: Mapping[str, float]) -> str:
    whole = sum(weights.values())
    average = sum(guesses[answer] * (weight / whole) for answer, weight in weights.items())
    kind = "average" if len(set(weights.values())) == 1 else "weighted average"
    return (
        f"{counted(len(guesses), 'answer')}, total {sum(guesses.values()):,},"
        f" {kind} {average:.4f}, longest {max(guesses.values())}."
    )


def _failure(file: str, verdict: Verdict, source: str) -> str:
    lines = [at_line(file, *fault) for fault in verdict.faults[:MOST_FAULTS_SHOWN]]
    lines.append(f"Not valid on the list {source}: {counted(len(verdict.faults), 'fault')}.")
    if len(verdict.faults) > MOST_FAULTS_SHOWN and verdict.missed and source == DEFAULT:
        lines.append("If it was made for another list, give that one with --list.")
    return "\n".join(lines)
