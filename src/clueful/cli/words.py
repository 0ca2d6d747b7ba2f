"""`clueful words`: what still fits."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import click

from clueful.app.setup import Setup
from clueful.app.word_finder import fitting_words
from clueful.cli.constraint_options import constraint_options
from clueful.cli.options import json_option, setup_options, was_typed
from clueful.cli.output import print_json, tell
from clueful.errors import BadInput
from clueful.game.contradictions import doubt
from clueful.game.position import Position
from clueful.lexicon.named_lists import ANY_LENGTH, WORDLE_LENGTH
from clueful.rules.alphabets import alphabet_of
from clueful.rules.clue import Clue, parse_clues
from clueful.rules.constraints import letters_in
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import date_of


@click.command("words")
@click.argument("clues", nargs=-1, metavar="[CLUE]...")
@constraint_options
@click.option("--all", "show_all", is_flag=True, help="List every word, and the long shots.")
@setup_options
@json_option
def words_command(
    clues: Sequence[str],
    constraints: Mapping[str, Any],
    show_all: bool,
    setup: Setup,
    as_json: bool,
) -> None:
    """List the words that fit.

    Give clues, constraints or both. Places count from 1. Piped, it prints one word a line.

    \b
    Examples:
      clueful words crane=bygbb
      clueful words --pattern s...e --gold r:2,3 --gray taio
      clueful words --list english --anagram takes
    """
    rows = parse_clues(clues, setup.language)
    setup = replace(setup, length=_length(setup, rows, constraints))
    if setup.length not in (None, WORDLE_LENGTH) and not was_typed("source"):
        tell(f"Wordle's words have five letters, so this uses --list {ANY_LENGTH}.")
        setup = replace(setup, source=ANY_LENGTH)
    position, length, without = fitting_words(setup, clues, constraints)
    if not position:
        tell(f"No word of {counted(length, 'letter')} on the list fits.")
    for name, count in without.items():
        tell(f"Without --{name.replace('_', '-')}, {counted(count, 'word')} would.")
    if position and not constraints and (doubted := doubt(position)):
        tell(doubted.describe(spoil=True))

    if as_json:
        print_json(
            _document(position)
            if position
            else {
                "words": [],
                "long_shots": [],
                "long_shot_probabilities": {},
                "on_long_shots": False,
            }
        )
    elif position and sys.stdout.isatty():
        from clueful.cli.word_table import show_words  # a pipe does without Rich

        show_words(position, show_all=show_all, for_all="--all")
    elif position:
        _pipe(position, show_all=show_all)


def _length(setup: Setup, clues: Sequence[Clue], constraints: Mapping[str, Any]) -> int | None:
    alphabet = alphabet_of(setup.language)
    implied = {
        "--length": setup.length,
        "the first clue": len(clues[0].guess) if clues else None,
        "--pattern": len(alphabet.spell(constraints.get("pattern", ""))),
        "--anagram": len(letters_in(constraints.get("anagram", ""), alphabet)),
    }
    lengths = {source: length for source, length in implied.items() if length}
    if len(set(lengths.values())) > 1:
        said = ", ".join(f"{length} by {source}" for source, length in lengths.items())
        raise BadInput(f"The word cannot have two lengths: {said}.")
    return next(iter(lengths.values()), None)


def _document(position: Position) -> dict[str, object]:
    word_list, chances = position.word_list, position.probabilities
    words = []
    for word in position.candidates:
        entry = {"word": word, "probability": chances[word], "status": word_list.status(word)}
        if (puzzle := word_list.used.get(word)) is not None:
            entry |= {"puzzle": puzzle, "date": date_of(puzzle).isoformat()}
        words.append(entry)
    return {
        "words": words,
        "long_shots": position.long_shots,
        "long_shot_probabilities": {word: chances[word] for word in position.long_shots},
        "on_long_shots": position.on_long_shots,
    }


def _pipe(position: Position, *, show_all: bool) -> None:
    click.echo("\n".join(position.candidates + (position.long_shots if show_all else ())))
    if position.on_long_shots:
        tell("No likely word fits, so these are long shots.")
    elif position.long_shots and not show_all:
        tell(f"--all adds {counted(len(position.long_shots), 'long shot')}.")
