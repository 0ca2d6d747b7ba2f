"""What counts as a word, and its one spelling."""

import unicodedata

from clueful import limits
from clueful.errors import BadInput
from clueful.text.quoting import quoted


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
