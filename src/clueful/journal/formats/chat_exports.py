"""The messages in a chat that was exported as JSON, CSV or HTML."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress

from clueful.journal.formats.message import Message, plain
from clueful.text.table import Fields, first

TEXT = ("text", "content", "message", "body", "full_text", "tweet_text", "contents", "share")
#: The surest first. Slack's `user` is an id, for which `account` has the name.
SENDER = (
    *("from", "sender_name", "sender", "author_nickname", "author_name", "author_username"),
    *("author", "creator_name", "player", "player_name", "user", "user_name", "username"),
    *("tweet_username", "who", "person", "name", "handle", "source", "from_id", "user_id"),
)


def is_message(fields: Fields) -> bool:
    return isinstance(first(fields, TEXT), str | list)


def message_in(fields: Fields, place: int) -> Message:
    text = _flattened(first(fields, TEXT))
    sender = sender_in(fields)
    if "sender_name" in fields:
        text, sender = _mended(text), sender and _mended(sender)
    is_forwarded = any("forward" in name and value for name, value in fields.items())
    return Message(plain(text), sender, place, is_forwarded)


def sender_in(fields: Fields) -> str | None:
    if str(fields.get("is_from_me")).lower() in ("1", "true") or fields.get("type") == "outgoing":
        return "Me"
    name = first(fields, SENDER)
    return None if name is None else str(name).strip()


def account(fields: Fields) -> dict[str, str]:
    """The name for a Slack user's id, from a message or from the export's list of users."""
    id, name = first(fields, ("user", "id")), fields.get("real_name")
    return {id: name} if isinstance(id, str) and isinstance(name, str) else {}


def _flattened(body: object) -> str:
    """Telegram cuts a message into pieces wherever its style changes."""
    pieces = body if isinstance(body, list) else [body]
    texts = (piece.get("text") if isinstance(piece, dict) else piece for piece in pieces)
    return "".join(text for text in texts if isinstance(text, str))


def _mended(text: str) -> str:
    """Messenger and Instagram escape each byte of UTF-8 as a character of its own."""
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text


def is_html(text: str) -> bool:
    return bool(re.match(r"(?i)\s*<(!doctype html|html)", text))


def is_telegrams(page: str) -> bool:
    return '<div class="from_name">' in page


def in_telegram_html(page: str) -> Iterator[Message]:
    sender, forwarded, line = None, False, 1
    for part in page.split('<div class="'):
        kind, _, rest = part.partition('">')
        if kind in ("from_name", "text"):
            content = text_of(rest.partition("</div>")[0]).strip()
            if kind == "text":
                yield Message(content, sender, line, forwarded)
            elif not forwarded:
                sender = content
        elif kind.startswith(("message ", "forwarded body")):
            forwarded = kind == "forwarded body"
        line += part.count("\n")


def text_of(page: str) -> str:
    """As a browser would show it, with a line for each block."""
    lines = re.sub(r"(?i)<(?:br|/div|/p|/li|/tr|/h\d)\b[^<>]*+>", "\n", page.replace("\n", " "))
    return plain(html.unescape(re.sub(r"<[^<>]*+>", "", lines)))
