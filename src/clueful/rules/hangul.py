"""Korean syllables as the keys that type them, which are the letters of Korean games."""

import re
import unicodedata
from functools import cache

_VOWELS = "ㅏ-ㅣ"
#: The letters that take two keys on the standard keyboard.
_PAIRS: dict[str, str] = dict(
    zip(
        "ㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ",
        re.findall(
            "..", "ㅗㅏㅗㅐㅗㅣㅜㅓㅜㅔㅜㅣㅡㅣㄱㅅㄴㅈㄴㅎㄹㄱㄹㅁㄹㅂㄹㅅㄹㅌㄹㅍㄹㅎㅂㅅ"
        ),
        strict=True,
    )
)
#: Unicode's forms of the letters that begin a syllable, carry it and end it.
_PARTS = range(0x1100, 0x1113), range(0x1161, 0x1176), range(0x11A8, 0x11C3)


def _keys_of(part: int) -> str:
    name = unicodedata.name(chr(part)).rpartition(" ")[2]
    letter = unicodedata.lookup(f"HANGUL LETTER {name}")
    return _PAIRS.get(letter, letter)


_KEYS = {part: _keys_of(part) for parts in _PARTS for part in parts} | str.maketrans(_PAIRS)
_FORMS = [{_KEYS[part]: chr(part) for part in parts} for parts in _PARTS]


def keys(text: str) -> str:
    """바람 gives ㅂㅏㄹㅏㅁ."""
    return unicodedata.normalize("NFD", text).translate(_KEYS)


def syllables(keys: str) -> str:
    """What those keys would type."""

    def parts(found: re.Match[str]) -> str:
        return "".join(
            forms.get(part, "") for forms, part in zip(_FORMS, found.groups(), strict=True)
        )

    return unicodedata.normalize("NFC", _syllable().sub(parts, keys))


@cache
def _syllable() -> re.Pattern[str]:
    first, vowel, last = ("|".join(sorted(forms, key=len, reverse=True)) for forms in _FORMS)
    return re.compile(f"({first})({vowel})(?:({last})(?![{_VOWELS}]))?")
