"""A game as named fields, and the journal written out as records, JSON or CSV."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from clueful import limits
from clueful.errors import BadInput
from clueful.game.rules import DEFAULT_TURNS, GAME_RULES, Rules
from clueful.journal.formats import release_one
from clueful.journal.formats.puzzle_columns import whole_number
from clueful.journal.saved_game import Origin, SavedGame
from clueful.journal.settings import Settings
from clueful.lexicon.named_lists import ANY_LENGTH, DEFAULT, WORDLE_LENGTH, named_list
from clueful.rules.alphabets import alphabet_of
from clueful.rules.phrasing import counted
from clueful.rules.spelling import as_word, capitals
from clueful.rules.tiles import cached_tiles, score
from clueful.text.quoting import quoted

DETAILS = "details:"
RULE = "-----"
#: Each field with its type, in the order of the CSV's columns.
FIELDS: dict[str, type] = {
    "number": int,
    "guesses": int,
    "hard": bool,
    "rows": list,
    "words": list,
    "answer": str,
    "turns": int,
    "finished": bool,
    "daily": bool,
    "origin": str,
    "hints": int,
    "started": str,
    "list": str,
    "guess_list": str,
    "only_candidates": bool,
    "no_history": bool,
    "language": str,
}
_TRUTH = dict.fromkeys(("true", "yes", "y", "1", "*"), True) | dict.fromkeys(
    ("false", "no", "n", "0"), False
)
_MOST_HINTS = 1_000_000
_EXPORTED_RECORD = re.compile(
    rf"\s*(Wordle|clueful)( \d+)? \S+ *\n({DETAILS} |(\S.*\n){{1,{DEFAULT_TURNS}}}{RULE} *\n)"
)


def summary(game: SavedGame) -> dict[str, Any]:
    """What a share text says."""
    hard = game.settings.rules.hard
    return {"number": game.number, "guesses": game.score, "hard": hard, "rows": list(game.rows)}


def as_json(games: Iterable[SavedGame]) -> str:
    """Each game's `summary`, and whichever other fields a plain share text would not imply."""
    return json.dumps({"games": [summary(game) | _unusual(game) for game in games]}) + "\n"


def as_records(games: Iterable[SavedGame]) -> str:
    """Game records with a rule between them. A game without words has squares."""
    return f"{RULE}\n".join(map(_record, games))


def as_csv(games: Iterable[SavedGame]) -> str:
    """A row for each game. No cell can begin a formula: `SavedGame` admits no such text."""
    text, rows = io.StringIO(), list(map(_fields, games))
    unused = set() if any(row["language"] for row in rows) else {"language"}
    table = csv.DictWriter(text, [c for c in FIELDS if c not in unused], extrasaction="ignore")
    table.writeheader()
    table.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return text.getvalue()


def are_exported(text: str) -> bool:
    """Whether a text begins as `as_records` writes. A lone share text does not count."""
    return bool(_EXPORTED_RECORD.match(text))


def from_fields(fields: Mapping[str, object]) -> SavedGame:
    """The game that some of `FIELDS` describe, as values or as a table's cells.

    Words and an answer imply the rows.
    """
    given = {name: value for name, value in fields.items() if name in FIELDS and value is not None}
    lost = {"guesses": None} if given.get("guesses") == "X" else {}
    return _game({name: _typed(name, given[name]) for name in given if name not in lost} | lost)


def _typed(name: str, value: object) -> object:
    kind = FIELDS[name]
    if kind is int and isinstance(value, str | float):
        return whole_number(str(value))
    if isinstance(value, str) and kind is list:
        return value.replace(",", " ").replace(";", " ").split()
    if isinstance(value, str) and name.endswith("list") and value.startswith('"'):
        with suppress(ValueError):  # as `_cell` writes it
            value = json.loads(value)
    if isinstance(value, str) and kind is bool:
        value = _TRUTH.get(value.lower(), value)
    if type(value) is not kind or (
        isinstance(value, list) and not all(isinstance(item, str) for item in value)
    ):
        raise BadInput(f"{quoted(str(value))} makes no sense as {name}.")
    return value


def _game(fields: Mapping[str, Any]) -> SavedGame:
    words, answer = fields.get("words", []), fields.get("answer")
    limits.check(max(len(words), len(fields.get("rows", []))), limits.MAX_TURNS, "rows in a game")
    alphabet = alphabet_of(fields.get("language"))
    words, answer = (
        [as_word(word, alphabet) for word in words],
        answer and as_word(answer, alphabet),
    )
    rows = tuple(map(cached_tiles, fields.get("rows", [])))
    rows = rows or tuple(score(word, answer) for word in words if answer)
    if not rows:
        raise BadInput("The game has no rows. Give its tiles, or its words and its answer.")
    length = len(rows[0])
    limits.check_length(length)
    source = fields.get("list", _usual_list(length))
    settings = Settings(
        source=named.name if (named := named_list(source)) else source,
        guesses=fields.get("guess_list"),
        length=length,
        language=alphabet.code,
        no_history=fields.get("no_history", False),
        rules=Rules(**{name: fields[name] for name in GAME_RULES if name in fields}),
    )
    try:
        origin = Origin(fields.get("origin", Origin.IMPORT).lower())
        started = datetime.fromisoformat(fields["started"]) if "started" in fields else None
    except ValueError:
        raise BadInput("The game's origin or start is not as clueful exports it.") from None
    if not 0 <= fields.get("hints", 0) <= _MOST_HINTS:
        raise BadInput(f"A game has 0 to {_MOST_HINTS:,} hints.")
    game = SavedGame(
        origin,
        settings,
        number=fields.get("number"),
        daily=fields.get("daily", _usually_daily(origin, settings, fields.get("number"))),
        rows=rows,
        words=tuple(words),
        answer=answer or None,
        hints=fields.get("hints", 0),
        started=started,
    )
    if fields.get("guesses", game.score) != game.score or fields.get("finished", True) != game.over:
        ending = "the last of them all green" if game.won else "and none is all green"
        raise BadInput(
            f"The result does not fit the grid: it has {counted(len(rows), 'row')}, {ending}."
        )
    is_begun_here = started and not game.has_words  # and finished by a share text
    if not words or is_begun_here or release_one.is_scored_by_characters(game):
        return game
    return game.with_words(release_one.words_of(game))


def _usual_list(length: int) -> str:
    return DEFAULT if length == WORDLE_LENGTH else ANY_LENGTH


def _usually_daily(origin: Origin, settings: Settings, number: int | None) -> bool:
    return number is not None and settings.suit_wordle and not origin.is_played_here


def _fields(game: SavedGame) -> dict[str, Any]:
    settings = game.settings
    return summary(game) | {
        "words": list(game.words),
        "answer": game.answer,
        "turns": settings.rules.turns,
        "finished": game.over,
        "daily": game.daily,
        "origin": game.origin.value,
        "hints": game.hints,
        "started": game.started and game.started.isoformat(),
        "list": settings.source,
        "guess_list": settings.guesses,
        "only_candidates": settings.rules.only_candidates,
        "no_history": settings.no_history,
        "language": settings.language,
    }


def _unusual(game: SavedGame) -> dict[str, Any]:
    """The fields that `from_fields` would not assume."""
    usual = summary(game) | {
        "answer": game.words[-1] if game.won and game.words and not game.started else None,
        "turns": DEFAULT_TURNS,
        "finished": True,
        "daily": _usually_daily(game.origin, game.settings, game.number),
        "origin": Origin.IMPORT,
        "list": _usual_list(game.settings.length),
    }
    return {
        name: value
        for name, value in _fields(game).items()
        if (value != usual[name] if name in usual else value)
    }


def _record(game: SavedGame) -> str:
    header = game.name, game.number, game.result
    lines = [" ".join(str(part) for part in header if part is not None)]
    details = _unusual(game)
    for shown in ("turns", "finished", *["words"] * game.has_words):
        details.pop(shown, None)
    if details or not (game.daily or game.words):
        lines.append(f"{DETAILS} {json.dumps(details)}")
    # Without a language, I would be read back as i, and not as ı.
    rows = [
        f"{word if 'ı' in word and not game.settings.language else capitals(word)}: {tiles.upper()}"
        for word, tiles in game.clues
    ]
    return "\n".join([*lines, *(rows if game.has_words else game.share().split("\n")[2:]), ""])


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str) and not value.isprintable():  # a path, which a terminal might obey
        return json.dumps(value)
    return " ".join(value) if isinstance(value, list) else value
