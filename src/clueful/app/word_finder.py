"""Asking which words fit clues and constraints that belong to no saved game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from clueful.app.setup import Setup
from clueful.game import contradictions
from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.lexicon.named_lists import named_list
from clueful.lexicon.word_list import WordList
from clueful.rules.constraints import filter_words


class Fitting(NamedTuple):
    #: A position whose list has only the words that fit, or None if no word does.
    position: Position | None
    length: int
    #: If none does: for each constraint, how many would without it.
    without: dict[str, int]


def fitting_words(setup: Setup, clues: Sequence[str], constraints: Mapping[str, Any]) -> Fitting:
    """`constraints` are keywords of `filter_words`. A list file's words may have any length."""
    position = contradictions.check(Position(_list_to_look_in(setup)).after(clues))
    length = position.word_list.length
    if not constraints:
        return Fitting(position, length, {})
    words = *position.candidates, *position.long_shots
    meeting = partial(filter_words, words, language=position.word_list.alphabet.code)
    blanks = {"pattern": "." * length}  # so that a place past the word's end is refused
    if kept := meeting(**{**blanks, **constraints}):
        return Fitting(position.on(position.word_list.only(kept)), length, {})
    without = {}
    for name in constraints if len(constraints) + len(position.clues) > 1 else ():
        others = {other: value for other, value in constraints.items() if other != name}
        if count := len(meeting(**others)):
            without[name] = count
    return Fitting(None, length, without)


def _list_to_look_in(setup: Setup) -> WordList:
    if not named_list(setup.source):
        return setup.with_notes_told(
            catalogue.custom(setup.source, setup.guesses, setup.length, setup.language)
        )
    word_list = setup.word_list()
    if word_list.is_wordle and not word_list.changes_daily:  # past answers are marked all the same
        return replace(word_list, used=setup.history().before(setup.number).last_uses())
    return word_list
