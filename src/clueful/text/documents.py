"""The JSON in a text: alone, one value to a line, fenced, or declared in a program."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from clueful.errors import BadInput
from clueful.text.lines import MOST_HEADINGS, TOP_LINES
from clueful.text.quoting import at_line, printable

_TOP_CHARACTERS = 50_000
# A string or a comment that is left open runs to the end, so that no text is scanned twice.
_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_SCRIPT_TOKEN = re.compile(
    rf"{_STRING}|(?P<comment>(?://|#|```).*|/\*[\s\S]*?(?:\*/|\Z))"
    r"|'(?P<single>(?:[^'\\\n]++|\\.)*+)'?|`(?P<template>[^`]*+)`?|(?P<key>[\w$]++)(?P<colon> *:)?"
)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_OPENING = r'(?=\[\s*+(?:"[^"\n]*+"\s*+(?:[,\]]|\Z)|[\[\]{])|\{\s*+["}])'
_BARE = re.compile(rf"(?:[^\n\[{{]*+\n\s*+){{0,{MOST_HEADINGS}}}?{_OPENING}")
_DECLARED = re.compile(
    rf'(?:=|export default)\s*+(?:[\w.<> ]{{1,30}}\(\s*+)?(?:{_OPENING}|(?="[^"]*+"\s*+\.split\())'
)
_NAME = re.compile(r'([\w$]+)"?\s*(?::[^=]*)?$')
_BETWEEN = re.compile(r"[\s,;]*+")


def documents(text: str, source: object, *, programs: bool = True) -> list[tuple[str, object]]:
    """Each value with the name that it is declared under. Empty if the text is not JSON."""
    top = text[:_TOP_CHARACTERS]
    if not any(sign in top for sign in ("[", "{", ".split(")):
        return []
    top = _as_json(top).lstrip()
    is_bare, declared = _BARE.match(top), _DECLARED.search(top) if programs else None
    is_declared = declared and len(re.findall(r"\S\n", top[: declared.start()])) < TOP_LINES
    if not (is_bare or is_declared):
        return []
    try:
        with suppress(json.JSONDecodeError):
            return [("", json.loads(text))]
        text = _as_json(text).lstrip(" \t")
        return [_bare(text)] if is_bare else list(_declared(text))
    except json.JSONDecodeError as error:
        raise BadInput(at_line(source, error.lineno, f"broken JSON ({error.msg}).")) from None
    except (RecursionError, ValueError):
        raise too_deep(source) from None


def too_deep(source: object) -> BadInput:
    return BadInput(f"{printable(str(source))} is JSON with too many levels or too long a number.")


def _bare(text: str) -> tuple[str, object]:
    values, decoder = [], json.JSONDecoder(strict=False)
    end = min(place for place in map(text.find, "[{") if place >= 0)
    while end < len(text):
        value, end = decoder.raw_decode(text, end)
        values.append(value)
        end = gap.end() if (gap := _BETWEEN.match(text, end)) else end
    return "", values if len(values) > 1 else values[0]


def _declared(text: str) -> Iterator[tuple[str, object]]:
    end, decoder = 0, json.JSONDecoder(strict=False)
    while found := _DECLARED.search(text, end):
        name = _NAME.search(text[max(end, found.start() - 100) : found.start()].rpartition("\n")[2])
        value, end = decoder.raw_decode(text, found.end())
        words = re.split(r"[\s,;|]+", value.strip()) if isinstance(value, str) else None
        yield name[1] if name else "", words or value


def _as_json(script: str) -> str:
    """JavaScript's quotes, keys, comments and last commas as JSON has them, line for line."""

    def plain(token: re.Match[str]) -> str:
        if token["comment"]:
            return "\n" * token[0].count("\n")
        if token["colon"]:
            return f'"{token["key"]}":'
        if token[0][0] in "'`":
            inside = (token["single"] or token["template"] or "").replace("\\'", "'")
            return '"' + re.sub(r'\\?"', r'\\"', inside) + '"'
        return token[0]

    script = script.replace("\r\n", "\n").replace("\r", "\n")
    return _LAST_COMMA.sub(r"\1", _SCRIPT_TOKEN.sub(plain, script))
