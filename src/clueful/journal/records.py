"""A game as named fields, and the journal written out as records, JSON or CSV."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from clueful import limits
from clueful.coach.position import DEFAULT_TURNS
from clueful.errors import BadInput
from clueful.files import quoted
from clueful.journal.saved_game import WORDLE_LENGTH, Origin, SavedGame, Settings
from clueful.journal.tables import puzzle_number
from clueful.lexicon import catalogue
from clueful.rules.spelling import as_word, capitals, counted
from clueful.rules.tiles import Tiles, score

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
}
_TRUTH = dict.fromkeys(("true", "yes", "y", "1", "*"), True) | dict.fromkeys(
    ("false", "no", "n", "0"), False
)
_MOST_HINTS = 1_000_000


def summary(game: SavedGame) -> dict[str, Any]:
    """What a share text says."""
    hard = game.settings.hard
    return {"number": game.number, "guesses": game.score, "hard": hard, "rows": list(game.rows)}


def as_json(games: Iterable[SavedGame]) -> str:
    """Each game's `summary`, and whichever other fields a plain share text would not imply."""
    return json.dumps({"games": [summary(game) | _unusual(game) for game in games]}) + "\n"


def as_records(games: Iterable[SavedGame]) -> str:
    """Game records with a rule between them. A game without words has squares."""
    return f"{RULE}\n".join(map(_record, games))


def as_csv(games: Iterable[SavedGame]) -> str:
    """A row for each game. No cell can begin a formula: `SavedGame` admits no such text."""
    text = io.StringIO()
    table = csv.DictWriter(text, FIELDS)
    table.writeheader()
    for game in games:
        table.writerow({name: _cell(value) for name, value in _fields(game).items()})
    return text.getvalue()


def from_cells(cells: Mapping[str, str]) -> SavedGame:
    """The game in a table's row. `guesses` may hold the words, in place of their count."""
    fields: dict[str, object] = {}
    for name, cell in cells.items():
        if name == "guesses" and cell in ("X", "x"):
            continue
        if name == "guesses" and not cell[0].isdigit():
            name = "words"
        if (kind := FIELDS.get(name)) is list:
            fields[name] = cell.replace(",", " ").replace(";", " ").split()
        elif kind is bool:
            fields[name] = _TRUTH.get(cell.lower(), cell)
        elif kind is int and (name == "number" or cell[0].isdigit()):
            fields[name] = puzzle_number(cell)
        else:
            fields[name] = cell
    return from_fields(fields)


def from_fields(fields: Mapping[str, object]) -> SavedGame:
    """The game that some of `FIELDS` describe. Words and an answer imply the rows."""
    given = {name: value for name, value in fields.items() if name in FIELDS and value is not None}
    for name, value in given.items():
        if type(value) is not FIELDS[name] or (
            isinstance(value, list) and not all(isinstance(item, str) for item in value)
        ):
            raise BadInput(f"{quoted(str(value))} makes no sense as {name}.")
    return _game(given)


def _game(fields: Mapping[str, Any]) -> SavedGame:
    words, answer = fields.get("words", []), fields.get("answer")
    answer = answer and as_word(answer)
    limits.check(max(len(words), len(fields.get("rows", []))), limits.MAX_TURNS, "rows in a game")
    rows = tuple(map(Tiles, fields.get("rows", [])))
    rows = rows or tuple(score(word, answer) for word in words if answer)
    if not rows:
        raise BadInput("The game has no rows. Give its tiles, or its words and its answer.")
    length = len(rows[0])
    if not limits.MIN_LENGTH <= length <= limits.MAX_LENGTH:
        raise BadInput(f"Words have {limits.MIN_LENGTH} to {limits.MAX_LENGTH} letters.")
    settings = Settings(
        source=fields.get("list", _usual_list(length)),
        guesses=fields.get("guess_list"),
        length=length,
        hard=fields.get("hard", False),
        turns=fields.get("turns", DEFAULT_TURNS),
        only_candidates=fields.get("only_candidates", False),
        no_history=fields.get("no_history", False),
    )
    try:
        origin = Origin(fields.get("origin", Origin.IMPORT))
        started = datetime.fromisoformat(fields["started"]) if "started" in fields else None
    except ValueError:
        raise BadInput("The game's origin or start is not as `clueful export` writes it.") from None
    if not 0 <= fields.get("hints", 0) <= _MOST_HINTS:
        raise BadInput(f"A game has 0 to {_MOST_HINTS:,} hints.")
    game = SavedGame(
        origin,
        settings,
        number=fields.get("number"),
        rows=rows,
        words=tuple(map(as_word, words)),
        answer=answer or None,
        hints=fields.get("hints", 0),
        started=started,
    )
    if fields.get("guesses", game.score) != game.score or fields.get("finished", True) != game.over:
        ending = "the last of them all green" if game.won else "and none is all green"
        raise BadInput(
            f"The result does not fit the grid: it has {counted(len(rows), 'row')}, {ending}."
        )
    game = replace(game, daily=fields.get("daily", _usually_daily(game)))
    return game.with_words(words) if words else game


def _usual_list(length: int) -> str:
    return catalogue.DEFAULT if length == WORDLE_LENGTH else "english"


def _usually_daily(game: SavedGame) -> bool:
    return game.number is not None and game.settings.suit_wordle and not game.origin.is_played_here


def _fields(game: SavedGame) -> dict[str, Any]:
    settings = game.settings
    return summary(game) | {
        "words": list(game.words),
        "answer": game.answer,
        "turns": settings.turns,
        "finished": game.over,
        "daily": game.daily,
        "origin": game.origin.value,
        "hints": game.hints,
        "started": game.started and game.started.isoformat(),
        "list": settings.source,
        "guess_list": settings.guesses,
        "only_candidates": settings.only_candidates,
        "no_history": settings.no_history,
    }


def _unusual(game: SavedGame) -> dict[str, Any]:
    """The fields that `from_fields` would not assume."""
    usual = summary(game) | {
        "answer": game.words[-1] if game.won and game.words and not game.started else None,
        "turns": DEFAULT_TURNS,
        "finished": True,
        "daily": _usually_daily(game),
        "origin": Origin.IMPORT,
        "list": _usual_list(game.settings.length),
    }
    return {
        name: value
        for name, value in _fields(game).items()
        if (value != usual[name] if name in usual else value)
    }


def _record(game: SavedGame) -> str:
    name = "Wordle" if game.daily else "clueful"
    lines = [" ".join(str(part) for part in (name, game.number, game.result) if part is not None)]
    details = _unusual(game)
    for shown in ("words", "turns", "finished"):
        details.pop(shown, None)
    if details or not (game.daily or game.words):
        lines.append(f"{DETAILS} {json.dumps(details)}")
    rows = [f"{capitals(word)}: {tiles.upper()}" for word, tiles in game.clues]
    return "\n".join([*lines, *(rows or game.share().split("\n")[2:]), ""])


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return " ".join(value) if isinstance(value, list) else value
