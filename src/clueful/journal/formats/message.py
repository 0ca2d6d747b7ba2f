"""A message in a chat, whichever program it came from."""

import re
from typing import NamedTuple

_SHORTCODES = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "green": "🟩",
    "blue": "🟦",
    "orange": "🟧",
}


class Message(NamedTuple):
    text: str
    sender: str | None
    #: The line on which it begins or, in JSON, which entry it is.
    place: int
    #: Whether it passes on someone else's.
    forwarded: bool = False


def plain(text: str) -> str:
    """`text` without what chat programs add to it or change in it."""
    text = re.sub(r"[\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\x1a]", "", text)
    text = re.sub(r"\x1b\[[\d;]{0,20}m", "", text)  # a terminal's colours
    text = re.sub(r"[\xa0\u2009\u202f]", " ", text.replace("\r\n", "\n").replace("\r", "\n"))
    shortcode = rf":(?:large_)?({'|'.join(_SHORTCODES)})(?:_large)?_square:"
    return re.sub(shortcode, lambda found: _SHORTCODES[found[1]], text)
