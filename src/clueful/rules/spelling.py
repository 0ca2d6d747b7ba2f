"""What counts as a word, and its one spelling."""

import unicodedata
from collections.abc import Iterable

from clueful import limits
from clueful.errors import BadInput
from clueful.rules.alphabets import USUAL, Alphabet, alphabet_of
from clueful.rules.letters import Dotted
from clueful.text.quoting import quoted


def is_word(text: str) -> bool:
    """Whether `text` is all letters. Accents and the vowel signs of Indic scripts count."""
    if text.isalpha():
        return True
    return bool(text) and all(unicodedata.category(c)[0] in "LM" for c in str(text))


def as_word(text: str, alphabet: Alphabet = USUAL) -> str:
    """A typed word in its one spelling."""
    limits.check(len(text), limits.MAX_ROW, "characters in a word")
    word = alphabet.spell(text)
    if not is_word(word):
        raise BadInput(f"{quoted(text)} is not a word: use letters only.")
    return word


def length_of(word: str | None, language: str | None) -> int | None:
    """The length that a typed word implies for its game, before the list is read."""
    return None if word is None else len(as_word(word, alphabet_of(language)))


def typed_words(text: str | Iterable[str]) -> list[str]:
    """Words with commas or spaces between them, as typed: their list says how they are spelt."""
    if not isinstance(text, str):
        return list(text)
    return [word for word in text.replace(",", " ").split() if as_word(word)]


def capitals(word: str) -> str:
    """Upper case, letter for letter: `str.upper` would turn ß into two."""
    text = word.replace("i", "İ") if isinstance(word, Dotted) else str(word)
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in text.replace("ß", "ẞ"))
