"""The opening book: whole strategies for the fixed lists. `scripts/make_book.py` writes it."""

import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from clueful.coach.evaluation import Evaluation
from clueful.coach.whole_weights import whole_weights
from clueful.game.position import Position
from clueful.game.rules import Rules
from clueful.lexicon.word_list import WordList
from clueful.rules.tiles import all_green, split

FOLDER = Path(__file__).parent / "book_pages"

#: A guess, or a guess and its branches. Where there is no branch, the first word that is not
#: avoided is played.
Line = str | list[Any]


class Openings(NamedTuple):
    #: Best first.
    evaluations: list[Evaluation]
    #: Whether no other first guess does better than the first.
    proven: bool


def openings(position: Position) -> Openings | None:
    """The book's first guesses, if no guess is made yet and it has a page for this game."""
    page = None if position.clues else _page_for(position)
    if page is None:
        return None
    return Openings([Evaluation(*entry["worth"]) for entry in page["openings"]], page["proven"])


def continuation(position: Position) -> Evaluation | None:
    """The book's next guess, if the game so far is one that it plays."""
    page = _page_for(position)
    if page is None:
        return None
    for entry in page["openings"]:
        line = entry["line"]
        for clue in position.clues:
            guess, branches = _unpack(line)
            line = branches.get(clue.tiles) if guess == clue.guess else None
        if line:
            return replay(position, line)
    return None


def replay(position: Position, line: Line) -> Evaluation:
    """What a line of the book is worth, by playing it against every candidate."""
    weights = whole_weights(position.weights)
    lost = guesses = 0
    words = sorted(weights, key=position.word_list.avoided.__contains__)
    waiting: list[tuple[Line | None, list[str], int]] = [(line, words, position.turns_left)]
    while waiting:
        branch, words, turns = waiting.pop()
        weight = sum(map(weights.__getitem__, words))
        guesses += weight
        if turns == 0:
            lost += weight
        elif len(words) > 1:
            guess, branches = _unpack(branch if len(words) > 2 else None)
            for tiles, group in split(guess or words[0], words).items():
                if not all_green(tiles):
                    waiting.append((branches.get(tiles), group, turns - 1))
    return Evaluation(_unpack(line)[0], lost, guesses, sum(weights.values()), False)


def path_for(word_list: WordList, hard: bool) -> Path:
    return FOLDER / f"{word_list.name}-{word_list.length}{'-hard' if hard else ''}.json"


def _page_for(position: Position) -> Mapping[str, Any] | None:
    word_list, rules = position.word_list, position.rules
    if not word_list.named or word_list.changes_daily or word_list.long_shots:
        return None
    if rules.of_the_game != Rules(hard=rules.hard) or position.loss_price != word_list.loss_price:
        return None
    if rules.familiar and word_list.has_unfamiliar:
        return None
    return _read(path_for(word_list, position.hard))


@lru_cache(maxsize=4)
def _read(path: Path) -> Mapping[str, Any] | None:
    return json.loads(path.read_bytes()) if path.exists() else None


def _unpack(line: Line | None) -> tuple[str, Mapping[str, Line]]:
    return (line[0], line[1]) if isinstance(line, list) else (line or "", {})
