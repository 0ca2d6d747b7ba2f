"""The game in a row of a player's own table, or in the state that the Times keeps of it."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from clueful.errors import BadInput
from clueful.game.rules import DEFAULT_TURNS
from clueful.journal.formats import records
from clueful.journal.formats.puzzle_columns import ANSWER, DATE, NUMBER, Calendar, Dated
from clueful.journal.formats.shares import Unread
from clueful.journal.saved_game import SavedGame
from clueful.rules.puzzles import number_on
from clueful.rules.tiles import SQUARES
from clueful.text.table import Fields, first

_GUESSES = ("words", "guesses", "attempts", "tries")
_ROWS = ("rows", "grid", "tiles", "squares")
_SCORE = ("score", "result", "guess_count", "guesses", "attempts", "tries")
_HARD = ("hard", "hard_mode")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_ONE_GUESS = re.compile(
    rf"(?:(?:guess|try|attempt|word|row|turn|g)_?)?([1-9]|{'|'.join(_ORDINALS)})"
    r"(?:st|nd|rd|th)?(?:_(?:guess|try|attempt|word))?"
)
_RESULT = re.compile(r"(?i)([\dx])(?:\.0+|/6(\*)?)?")
_NO_GUESS = re.compile(r"(?i)\W*|x|n/?a")
_EVALUATIONS = {"correct": "g", "present": "y", "absent": "b"}
_MILLISECONDS = ("last_completed_ts", "last_played_ts", "last_completed", "last_played")


@lru_cache(maxsize=256)
def has_a_game(columns: tuple[str, ...]) -> bool:
    """Whether a record with these columns has what a game is made from."""

    def has(*names: str) -> bool:
        return any(name in columns for name in names)

    has_words = has(*_GUESSES) or len(_guess_columns(columns)) > 1
    is_placed = has(*NUMBER, *DATE)
    return (
        has("board_state")
        or (has_words and (is_placed or has(*ANSWER)))
        or (has(*_ROWS) and (is_placed or has("hard")))
    )


def dated(fields: Fields) -> Dated:
    if "board_state" not in fields:
        return Dated.of(fields)
    if stated := {name: fields[name] for name in ("day_offset", "print_date") if name in fields}:
        return Dated.of(stated)
    with suppress(TypeError, ValueError, OverflowError, OSError):  # the game of 2021 had neither
        return Dated(str(number_on(date.fromtimestamp(first(fields, _MILLISECONDS) / 1000))), None)
    return Dated(None, None)


def game_in(
    fields: Fields, calendar: Calendar, answers: Mapping[int, str], *, hard: bool
) -> SavedGame | Unread:
    """Past `answers` complete a row that has words alone, and `hard` one that has no mode."""
    number = calendar.puzzle(dated(fields))
    if "board_state" in fields:
        status = str(first(fields, ("game_status", "status"))).upper()
        if status == "IN_PROGRESS":
            return Unread("Skipped a game that is not finished.", fault=False)
        if number is None:
            raise BadInput("The game has neither a puzzle's number nor a date.")
        game = _from_state(fields, won=status == "WIN")
    else:
        game = _from_row(fields)
    mode = first(fields, _HARD)
    game = {"number": number, "hard": hard if mode is None else mode} | game
    words = game.get("words")
    if isinstance(words, list) and words and not (game.get("rows") or game.get("answer")):
        score = game.get("guesses")
        is_won = score == len(words) or (score is None and len(words) < DEFAULT_TURNS)
        game["answer"] = words[-1] if is_won else answers.get(-1 if number is None else number)
        if not game["answer"]:
            raise BadInput("The game has no answer, and that of its puzzle is not in the journal.")
    return records.from_fields(game)


def _from_state(fields: Fields, *, won: bool) -> dict[str, Any]:
    board, evaluations = fields["board_state"], fields.get("evaluations")
    words = list(filter(None, board)) if isinstance(board, list) else []
    rows = [
        "".join(_EVALUATIONS.get(str(tile), "?") for tile in row)
        for row in (evaluations if isinstance(evaluations, list) else ())
        if isinstance(row, list)
    ]
    score = len(words) if won else None
    return {"words": words, "rows": rows, "answer": fields.get("solution"), "guesses": score}


def _from_row(fields: Fields) -> dict[str, Any]:
    game = {name: fields[name] for name in records.FIELDS.keys() - {"number"} if name in fields}
    game |= {"rows": first(fields, _ROWS), "guesses": None, "answer": _bare(first(fields, ANSWER))}
    cells = [fields[name] for name in _guess_columns(fields)]
    for written in (fields[name] for name in _GUESSES if name in fields and not cells):
        if not _RESULT.fullmatch(str(written)):
            cells = (
                written if isinstance(written, list) else re.split(r"[\s,;/|>→-]+", str(written))
            )
    cells = [_bare(cell) for cell in cells]
    if cells and all(SQUARES.keys() >= set(str(cell)) for cell in cells):
        game["rows"] = cells
    else:
        game["words"] = [cell for cell in cells if not _NO_GUESS.fullmatch(str(cell))]
    for name in _SCORE:
        if result := _RESULT.fullmatch(str(fields.get(name))):
            game["guesses"] = int(result[1]) if result[1].isdigit() else "X"
            return game | {"hard": True} if result[2] else game
    return game


def _guess_columns(columns: Iterable[str]) -> list[str]:
    found = (column for name in columns if (column := _ONE_GUESS.fullmatch(name)))
    turns = {c[0]: int(c[1]) if c[1].isdigit() else _ORDINALS.index(c[1]) + 1 for c in found}
    return sorted(turns, key=turns.__getitem__)


def _bare(cell: object) -> object:
    return cell.strip("[]()*_`.!\"'\ufe0f ") if isinstance(cell, str) else cell
