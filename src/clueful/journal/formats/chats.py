"""The messages in a chat export, each with its sender."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from clueful.rules.tiles import SQUARES

# Every repeat is bounded, so that no text takes more than linear time.
_TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?"
_DATE = r"\d{1,4}[-./] ?\w{1,3}[-./] ?\d{1,4}\.?"
_DATED = rf"{_DATE}[^\n\]:]{{1,16}}?{_TIME}"
_MOMENT = rf"(?:{_DATED}|{_TIME}(?:, {_DATE})?)"
_NAME = r"([^\n:]{1,80}?)"
_AFTER_NAME = (
    rf", \[{_MOMENT}\]:?",  # copied from Telegram
    rf"\s\s?—\s\s?(?:[^\n:]{{1,24}} )?{_TIME}",  # copied from Discord
    rf"(?:  |\n {{1,4}}| (?=\[))\[?{_TIME}\]?",  # copied from Slack
)
_STAMPS = (
    rf"{_MOMENT} [-–] {_NAME}:(?= |$)",  # WhatsApp on Android
    rf"(?:\[?{_MOMENT}\]? )?<([\w.-]{{1,30}})>(?= )",  # IRC
    rf"\[{_MOMENT}\] ?{_NAME}(?::(?= |$)|(?: \(pinned\))?$)",  # on iOS, Telegram, Discord
    rf"{_DATED}[ \t](?![-–] ){_NAME}:(?= |$)",  # a plain log
    rf"(?![{''.join(SQUARES)}]){_NAME}(?=[,\s])(?:{'|'.join(_AFTER_NAME)})$",
)
_STAMP = f"(?m)^(?:{'|'.join(_STAMPS)})"
_TYPED_NAME = r"(?m)^(\w[\w .'-]{0,30}):(?=\s{1,2}#?Wordle )"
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
    #: The line on which it begins or, in JSON, which message it is.
    place: int
    #: Whether a chat program names the sender. `Monday:` before a result only looks like one.
    stamped: bool = True


def plain(text: str) -> str:
    """`text` without what chat programs add to it or change in it."""
    text = re.sub(r"[\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\x1a]", "", text)
    text = re.sub(r"[\xa0\u2009\u202f]", " ", text.replace("\r\n", "\n").replace("\r", "\n"))
    shortcode = rf":(?:large_)?({'|'.join(_SHORTCODES)})(?:_large)?_square:"
    return re.sub(shortcode, lambda found: _SHORTCODES[found[1]], text)


def in_text(text: str) -> Iterator[Message]:
    """The messages in `plain` text. What comes before the first time stamp has no sender."""
    stamped = bool(re.search(_STAMP, text))
    sender, start, line = None, 0, 1
    for stamp in re.finditer(_STAMP if stamped else _TYPED_NAME, text):
        yield Message(text[start : stamp.start()], sender, line, stamped)
        line += text.count("\n", start, stamp.end())
        sender, start = stamp[stamp.lastindex or 0].strip("~ "), stamp.end()
    yield Message(text[start:], sender, line, stamped)


def in_html(text: str) -> Iterator[Message]:
    """The messages in Telegram's HTML export."""
    sender, forwarded, line = None, False, 1
    for part in text.split('<div class="'):
        kind, _, rest = part.partition('">')
        if kind in ("from_name", "text"):
            content = rest.partition("</div>")[0].replace("\n", "").replace("<br>", "\n")
            content = plain(html.unescape(re.sub(r"<[^<>]*>", "", content))).strip()
            if kind == "text" and not forwarded:
                yield Message(content, sender, line)
            elif not forwarded:
                sender = content
        elif kind.startswith(("message ", "forwarded body")):
            forwarded = kind == "forwarded body"  # someone else's result
        line += part.count("\n")


def in_json(document: object) -> Iterator[Message]:
    """The messages that Telegram, Slack or Discord's exporter saved as JSON."""
    pending, count = [document], 0
    while pending:
        match pending.pop():
            case list(items):
                pending += reversed(items)
            case {"text": body, **fields} | {"content": body, **fields}:
                count += 1
                if "forwarded_from" not in fields:
                    yield Message(plain(_flattened(body)), _sender(fields), count)
            case dict(fields):
                pending += reversed(fields.values())


def _flattened(body: object) -> str:
    """Telegram cuts a message into pieces wherever its style changes."""
    pieces = body if isinstance(body, list) else [body]
    texts = (piece.get("text") if isinstance(piece, dict) else piece for piece in pieces)
    return "".join(text for text in texts if isinstance(text, str))


def _sender(fields: object) -> str | None:
    match fields:
        case (
            {"from": str(name)}
            | {"user_profile": {"real_name": str(name)}}
            | {"author": {"nickname": str(name)}}
            | {"author": {"name": str(name)}}
            | {"user": str(name)}
        ):
            return name
    return None
