"""Saying so when a word or a clue fails only for want of a language's rules."""

from collections.abc import Callable
from typing import NamedTuple

from clueful.errors import BadInput
from clueful.rules.alphabets import LANGUAGES, Alphabet
from clueful.rules.phrasing import either


class Excuse(NamedTuple):
    #: A sentence to add to the error, with a space before it. Empty if no language would help.
    sentence: str = ""
    languages: tuple[str, ...] = ()

    def for_error(self, kind: type[BadInput], cause: str) -> BadInput:
        error = kind(cause + self.sentence)
        error.languages = self.languages
        return error


def excuse(claim: str, holds_in: Callable[[Alphabet], object]) -> Excuse:
    """`claim` is what would be so in the languages that it `holds_in`."""
    found = [alphabet for alphabet in LANGUAGES if holds_in(alphabet)]
    if not found:
        return Excuse()
    found = [alphabet for alphabet in found if alphabet.rule == found[0].rule]
    names = either([alphabet.name for alphabet in found])
    codes = tuple(f"{alphabet.code}" for alphabet in found)
    return Excuse(f" {claim} if {found[0].rule} as in {names} games.", codes)
