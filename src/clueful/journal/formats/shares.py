"""Share texts and game records, found wherever they stand in a message."""

import json
import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any, NamedTuple

from clueful.errors import BadInput, CheckFailed
from clueful.journal.formats.records import DETAILS, from_fields
from clueful.journal.saved_game import SavedGame
from clueful.lexicon.named_lists import WORDLE_LENGTH
from clueful.rules.clue import is_a_row, parse_clues
from clueful.rules.phrasing import counted
from clueful.rules.share import OUR_NAME
from clueful.rules.tiles import SQUARES
from clueful.text.quoting import quoted

_SQUARES = "".join(SQUARES)
_LONGEST_TITLE = 120
_LONGEST_GAME = 20_000
_MOST_LINES_ABOVE_ROWS = 3

_RESULT = re.compile(r"(?<![\w/])(\d\d?|[Xx-])/(\d\d?)(?![\d/])(\\?\*(?!\*(?!\*)))?")
_NUMBER = re.compile(r"(?<![\w,.'’])(\d{1,3}[,.'’ ]\d{3}|\d{1,9})[^\w\n]{1,12}$")
_LINE_END = re.compile(r"(?m)[^\w\n]{0,120}?(#|$)")
_WORDLE = re.compile(r"(?i)(?<![^\W_])(wordle|scoredle)[\s#:,;]*$")
_WORD_BEFORE = re.compile(r"(?<![\w'’])([^\W\d_]+)([ -])$")
#: Words that may stand before `Wordle` without making it the name of another game.
_HARMLESS = ("my", "the", "nyt", "times", "today", "todays", "yesterday", "am", "pm")
_SQUARE_ROW = re.compile(
    rf"[^\w{_SQUARES}]*(?:(?P<before>\w+)[^\w{_SQUARES}]+)?(?P<squares>[{_SQUARES}][{_SQUARES}\s]*)"
    r"(?:\W*(?P<after>[A-Za-z]{5})\b)?"
)
_RECORD_ROW = re.compile(r"(?im)^[ \t\"]{0,20}[^\W\d_]{4,10}[:=,;\t][ \t]{0,20}[byg]{4,10}\b")


class Unread(NamedTuple):
    """Why something that looks like a game was left out."""

    cause: str
    #: It is none to be another game. None if it is one only where nothing else is read.
    fault: bool | None = True


class _Header(NamedTuple):
    start: int
    end: int
    #: `wordle` or `scoredle`, another game's name if it ends so, or empty.
    name: str
    fields: dict[str, Any]
    #: The name that heads a record, unless it is a program's.
    owner: str = ""


class _BadRowError(BadInput):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(str(cause))
        self.line = line


def games_in(text: str) -> Iterator[tuple[int, SavedGame | Unread, str]]:
    """Each game in `plain` text, with how many lines are above it, and a record's own name."""
    ends = _Header(0, 0, "", {}), _Header(len(text), len(text), "", {})
    line = counted_to = 0
    for header, following in pairwise(chain(ends[:1], _headers(text), ends[1:])):
        line, counted_to = line + text.count("\n", counted_to, header.end), header.end
        body, used = text[header.end : following.start], 0
        if header.fields:
            lines = body[:_LONGEST_GAME].split("\n")
            try:
                items, used = _read(header, lines)
            except BadInput as error:
                yield line + getattr(error, "line", 0), Unread(str(error)), ""
                continue
            yield from ((line, item, header.owner) for item in items)
        rest = body.split("\n", used)[used:]
        if rest and (stray := _RECORD_ROW.search(rest[0])):
            above = line + used + rest[0].count("\n", 0, stray.start())
            yield above, Unread("This row belongs to no game: one begins like NAME 631 3/6."), ""


def _headers(text: str) -> Iterator[_Header]:
    floor = 0
    for result in _RESULT.finditer(text):
        title = text[max(floor, result.start() - _LONGEST_TITLE) : result.start()]
        title, floor = title.rpartition("\n")[2], result.end()
        start, number = result.start() - len(title), _NUMBER.search(title)
        if named := _WORDLE.search(title[: number.start()] if number else title):
            name, start = _name(title[: named.start()], named[1]), start + named.start()
        elif not number and re.search(r"(?i)\bwordle \d\S*\s$", title):
            name = "wordle"  # its number is mistyped
        elif SQUARES.keys().isdisjoint(title) and _LINE_END.match(text, result.end()):
            name = ""  # perhaps a record, which may have any name
        else:
            continue
        fields = {
            "number": number and int(re.sub(r"\D", "", number[1])),
            "guesses": int(result[1]) if result[1].isdigit() else None,
            "finished": result[1] != "-",
            "turns": int(result[2]),
            "hard": bool(result[3]),
        }
        owner = title[: number.start()].strip(' \t"#*,;') if number and not name else ""
        yield _Header(start, result.end(), name, fields, "" if owner == OUR_NAME else owner)


def _name(before: str, name: str) -> str:
    """`Not Wordle` and `Anti-Wordle` are other games, but `ugh Wordle` is chat."""
    if word := _WORD_BEFORE.search(before):
        is_a_name = word[2] == "-" or word[1][0].isupper() or word[1] == "not"
        if is_a_name and word[1].lower() not in _HARMLESS:
            return word[0] + name
    return name.lower()


def _read(header: _Header, lines: list[str]) -> tuple[list[SavedGame | Unread], int]:
    """The game below a header, and how many of `lines` it takes."""
    fields = dict(header.fields)
    wanted = fields["guesses"] or fields["turns"]
    is_wordle = header.name in ("wordle", "scoredle")
    top = [(index, text) for index, text in enumerate(lines) if text.strip()]
    if exported := [
        pair for pair in top[:2] if pair[1].strip().lower().startswith(f"{DETAILS} {{")
    ]:
        index, text = exported[0]
        fields, lines[index] = _details(index, text) | fields, ""
    top = top[: _MOST_LINES_ABOVE_ROWS + 2]
    squares = [row for _, text in top if (row := _SQUARE_ROW.match(text))]
    if squares and (is_wordle or exported):
        if fields["number"] is None and not exported:
            cause = "The header has no puzzle number, as in Wordle 631 3/6."
            if header.name == "wordle":
                raise BadInput(cause)
            return [Unread(cause, fault=None)], 0  # Scoredle's view of a share text above it
        rows, words, used = _square_rows(lines, wanted, None if exported else WORDLE_LENGTH)
    elif not squares and (exported or any(is_a_row(_bare(text)) for _, text in top)):
        rows, words, used = _record_rows(lines, wanted, fields.get("language"))
    elif squares and (header.name or squares[0]["before"]):
        name = quoted(header.name) if header.name else "these squares"
        return [Unread(f"Skipped {name}: only Wordle's own squares count.", fault=False)], 0
    elif is_wordle and fields["number"] is not None:
        raise BadInput("The header has no rows below it.")
    else:
        return [], 0
    if fields["finished"] and len(rows) != wanted:
        raise BadInput(f"The header promises {counted(wanted, 'row')}, but it has {len(rows)}.")
    if fields["guesses"] is None and rows and not rows[-1].strip("g🟩🟧"):
        raise BadInput("The header says that the game was not won, but its last row is all green.")
    fields["rows"] = rows
    try:
        return [from_fields(fields | {"words": words} if len(words) == len(rows) else fields)], used
    except CheckFailed as error:
        if squares:  # beside squares, a word may be mere chat
            return [from_fields(fields)], used
        return [Unread(f"{error} The game is kept without its words."), from_fields(fields)], used


def _details(index: int, text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text.strip()[len(DETAILS) :]))
    except (ValueError, RecursionError):
        raise _BadRowError(index, "The details are not as clueful exports them.") from None


def _square_rows(
    lines: list[str], wanted: int, length: int | None
) -> tuple[list[str], list[str], int]:
    """Up to `wanted` rows, which may share a line, the words beside them, and the lines used."""
    rows: list[str] = []
    words: list[str] = []
    for index, text in enumerate(lines):
        if len(rows) >= wanted:
            return rows, words, index
        if found := _SQUARE_ROW.match(text):
            length = length or len("".join(found["squares"].split()))
            row = ""
            for run in found["squares"].split():
                if len(rows) < wanted and not len(row := row + run) % length:
                    rows, row = rows + re.findall("." * length, row), ""
            if row:
                raise _BadRowError(index, f"A row has {length} squares; this line has not.")
            word = found["after"] or found["before"] or ""
            words += [word] if word.isalpha() and len(word) == length else []
        elif rows and not _is_blank(text):
            return rows, words, index
    return rows, words, len(lines)


def _record_rows(
    lines: list[str], wanted: int, language: object
) -> tuple[list[str], list[str], int]:
    """The rows of a record, their words, and the lines used."""
    rows: list[str] = []
    words: list[str] = []
    for index, text in enumerate(lines):
        if not index or _is_blank(text):
            continue
        if len(rows) == wanted or re.match(r"\W*([-=_—]{3})\W*$", text[:200]):
            return rows, words, index
        if not rows and re.fullmatch(
            r"(?i)\W*(guess|word)s?\W+(tiles|result|colou?rs)\W*", text[:200]
        ):
            continue
        try:
            for word, tiles in parse_clues(_bare(text), str(language) if language else None):
                rows.append(tiles)
                words.append(word)
        except BadInput as error:
            raise _BadRowError(index, error) from None
    return rows, words, len(lines)


def _bare(text: str) -> str:
    return text[:400].partition("#")[0].replace('"', " ")


def _is_blank(text: str) -> bool:
    bare = text.strip(' \t,;">')
    return not bare or bare.startswith(("#", "//"))
