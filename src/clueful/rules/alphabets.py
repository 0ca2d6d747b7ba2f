"""What a letter is, in the games of each language."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from clueful.errors import BadInput
from clueful.rules.letters import Dotted, Spelt, spelt
from clueful.text.quoting import quoted

_FINALS, _MEDIALS = "ςךםןףץ", "σכמנפצ"
_TO_MEDIAL, _TO_FINAL = str.maketrans(_FINALS, _MEDIALS), str.maketrans(_MEDIALS, _FINALS)
_HAS_FINALS = re.compile(f"[{_FINALS}{_MEDIALS}]")
_MAY_CHANGE_LENGTH = re.compile("[œŒæÆ]|[^\0-\u08ff]")  # a wide range is slow to compile
_FULL_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


class Alphabet(NamedTuple):
    #: As `language` gives it. The usual alphabet has none.
    code: str | None
    name: str
    #: A pattern for the letters that lose their accents, or are written out.
    folded: str = ""
    #: Whether I is the capital of ı, and İ of i.
    dotless: bool = False
    #: Whether a capital marks any noun, and so says nothing of names.
    nouns: bool = False
    #: Splits a word whose letters are not its characters.
    split: Callable[[str], str] | None = None

    def spell(self, text: str) -> str:
        """`text` in its one spelling: lower case, composed, and with these letters."""
        if self.code is None and isinstance(text, Spelt | Dotted):
            return text
        text = text.strip()
        if text.isascii() and not self.dotless:
            return text.lower()
        text = unicodedata.normalize("NFC", text)
        if text and max(text) > "\uff00":
            text = text.translate(_FULL_WIDTH)
        text = text.replace("I", "ı") if self.dotless else text
        # Python lowers İ to two characters.
        text = unicodedata.normalize("NFC", text.replace("İ", "i").lower())
        if self.folded:
            text = re.sub(self.folded, lambda found: _bare(found[0]), text)
        if _HAS_FINALS.search(text):
            letters = text.translate(_TO_MEDIAL)
            return spelt(letters[:-1] + letters[-1].translate(_TO_FINAL), tuple(letters))
        if self.split:
            return self.split(text)
        return Dotted(text) if self.dotless and "i" in text else text

    def length(self, text: str) -> int:
        """The letters that `spell` would give it. Most of a dictionary needs no more than this."""
        if text.isascii() or (
            text.isalpha() and not (self.split or _MAY_CHANGE_LENGTH.search(text))
        ):
            return len(text)
        return len(self.spell(text))

    def suiting(self, texts: Iterable[str]) -> "Alphabet":
        """Words with ı or İ are cased as Turkish, unless a language is given."""
        is_turkish = self.code is None and any(map(has_turkish_i, texts))
        return _TURKISH_CASE if is_turkish else self

    @property
    def is_given(self) -> bool:
        return self not in (USUAL, _TURKISH_CASE)

    @property
    def rule(self) -> str:
        """What sets it apart, to follow `if`."""
        if self.split:
            return "letters are counted"
        return "words with a capital count," if self.nouns else "accents are ignored,"


def has_turkish_i(text: str) -> bool:
    return "ı" in text or "İ" in text or "I\u0307" in text


@cache
def _bare(letter: str) -> str:
    if written_out := {"œ": "oe", "æ": "ae"}.get(letter):
        return written_out
    return "".join(c for c in unicodedata.normalize("NFD", letter) if not unicodedata.combining(c))


def _with_marks(text: str) -> str:
    import regex  # slow to load

    return spelt(text, tuple(regex.findall(r"\X", text)))


def _by_keys(text: str) -> str:
    from clueful.rules import hangul

    keys = hangul.keys(text)
    return spelt(hangul.syllables(keys), tuple(keys))


USUAL = Alphabet(None, "any language")
_TURKISH_CASE = Alphabet("tr-case", "Turkish capitals", dotless=True)
_ANY_ACCENT = "[à-ɏ]"
#: The languages whose games have rules of their own.
LANGUAGES = (
    Alphabet("es", "Spanish", "[áéíóúü]"),
    Alphabet("fr", "French", _ANY_ACCENT),
    Alphabet("pt", "Portuguese", _ANY_ACCENT),
    Alphabet("it", "Italian", "[àèéìíîòóùú]"),
    Alphabet("ca", "Catalan", "[àèéíïòóúü]"),
    Alphabet("de", "German", nouns=True),
    Alphabet("ru", "Russian", "ё"),
    Alphabet("el", "Greek", "[άέήίόύώϊϋΐΰ]"),
    Alphabet("he", "Hebrew", "[\u05b0-\u05bd\u05c1\u05c2]"),
    Alphabet("tr", "Turkish", "[âîû]", dotless=True),
    Alphabet("ko", "Korean", split=_by_keys),
    Alphabet("ta", "Tamil", split=_with_marks),
)
_BY_CODE = {alphabet.code: alphabet for alphabet in (*LANGUAGES, _TURKISH_CASE, USUAL)}
#: In these, every accented letter is one of its own.
_AS_USUAL = ("en", "cs", "da", "fi", "nl", "no", "pl", "sv", "uk")


def alphabet_of(language: str | None) -> Alphabet:
    """The alphabet for a code such as `pt` or `pt-BR`."""
    if language in _BY_CODE:
        return _BY_CODE[language]
    code = re.split("[-_]", str(language).strip().lower())[0]
    if code not in _BY_CODE and code not in _AS_USUAL:
        codes = ", ".join(f"{alphabet.code}" for alphabet in LANGUAGES)
        raise BadInput(
            f"There are no rules for the language {quoted(str(language))}. There are for {codes};"
            " without one, each character is a letter."
        )
    return _BY_CODE.get(code, USUAL)
