"""What counts as a word, and how words and numbers are written in a sentence."""

import unicodedata
from collections.abc import Iterable

from clueful import limits
from clueful.errors import BadInput
from clueful.files import quoted


def fold(text: str) -> str:
    """Lower case, with each accent composed with its letter."""
    if text.isascii():
        return text.lower()
    # Python lowers the Turkish dotted capital to two characters.
    return unicodedata.normalize(
        "NFC", unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    )


def is_word(text: str) -> bool:
    """Whether `text` is all letters. The vowel signs of Indic scripts count as letters."""
    return text.isalpha() or (bool(text) and all(unicodedata.category(c)[0] in "LM" for c in text))


def as_word(text: str) -> str:
    """A typed word in its one spelling."""
    limits.check(len(text), limits.MAX_ROW, "characters in a word")
    word = fold(text.strip())
    if not is_word(word):
        raise BadInput(f"{quoted(text)} is not a word: use letters only.")
    return word


def typed_words(text: str) -> list[str]:
    """Words with commas or spaces between them."""
    return [as_word(word) for word in text.replace(",", " ").split()]


def capitals(word: str) -> str:
    """Upper case, letter for letter: `str.upper` would turn ß into two."""
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in word.replace("ß", "ẞ"))


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def counted(number: int, noun: str) -> str:
    """`1 word`, `2,315 words`, `3 guesses`."""
    return f"{number:,} {noun}" + ("" if number == 1 else "es" if noun.endswith("s") else "s")


def listed(words: Iterable[str], most: int = 5) -> str:
    """`SIEGE, SIEVE`, or the first few and how many more."""
    every = list(words)
    more = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(map(capitals, every[:most])) + more
