"""Which of a list's columns has the words, and which their weights."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from clueful.errors import BadInput
from clueful.rules.spelling import is_word
from clueful.text.quoting import quoted
from clueful.text.table import Fields

WORD = re.compile(
    r"(word|answer|solution)s?|guess(es)?|word_?list|lemma|palabra|palavra|parola|mot|wort|woord"
    r"|kelime|слово",
    re.IGNORECASE,
)
WEIGHT = re.compile(r"weights?|counts?|freq(uency)?|prob(ability)?", re.IGNORECASE)
_NO_WEIGHT = re.compile(
    r"(.+_)?(rank(ing)?|rang[eo]?|platz|index|idx|id|position|order|line|row|page|len(gth)?"
    r"|letters|syllables|year|day|date|puzzle)(_.+)?|unnamed.*"
)
_NUMBERING = re.compile(r"|#|n[or]|num(ber)?")
_NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’_\s]*+(?:[eE][-+]?\d+)?\s?[%)]?")
_UNNAMED = "?"
_FEWEST_RANKS = 10  # beside a few words, 1, 2 and 3 may well be weights


class Columns(NamedTuple):
    word: int
    weight: int | None


def is_header(fields: Fields) -> bool:
    """`word,count`, but neither `guess,12` nor `crane,words,slate`."""
    if not any(WORD.fullmatch(name) and isinstance(fields[name], str) for name in fields):
        return False
    is_known = any(map(is_column, fields.keys() - filter(WORD.fullmatch, fields)))
    has_numbers = any(name[:1].isdigit() for name in fields)
    return (is_known or len(set(map(len, fields))) > 1) and not has_numbers


def is_column(name: str) -> bool:
    return any(kind.fullmatch(name.lower()) for kind in (WORD, WEIGHT, _NO_WEIGHT))


def is_number(cell: object) -> bool:
    return bool(_NUMBER.fullmatch(cell)) if isinstance(cell, str) else type(cell) in (int, float)


def columns_of(rows: Sequence[Sequence[object]], header: Sequence[str]) -> Columns:
    """By the `header` where that tells, and else by what the first `rows` hold."""
    columns = list(zip_longest(*(row[:50] for row in rows), fillvalue=""))
    names = [*header, *[_UNNAMED] * len(columns)][: len(columns)]
    wordy = [p for p, cells in enumerate(columns) if _mostly(_is_wordy, cells)]
    word = next((p for p in wordy if WORD.fullmatch(names[p])), wordy[0] if wordy else 0)
    if named := [p for p, name in enumerate(names) if p != word and WEIGHT.fullmatch(name)]:
        return Columns(word, named[0])
    counts = [
        place
        for place, cells in enumerate(columns)
        if _mostly(is_number, cells) and _may_weigh(names[place], cells, place < word)
    ]
    if len(counts) > 1:
        which = " and ".join(quoted(names[p] if header else str(columns[p][0])) for p in counts[:2])
        raise BadInput(f"either of {which} could be the weight. Head its column `weight`.")
    return Columns(word, counts[0] if counts else None)


def _mostly(test: Callable[[object], bool], cells: Sequence[object]) -> bool:
    filled = [cell for cell in cells if cell not in ("", None)]
    return bool(filled) and 2 * sum(map(test, filled)) >= len(filled)


def _is_wordy(cell: object) -> bool:
    return isinstance(cell, str) and is_word(cell)


def _may_weigh(name: str, cells: Sequence[object], is_before_word: bool) -> bool:
    """A rank or a line's number is no weight: by its name, or because it counts up by ones."""
    if _NO_WEIGHT.fullmatch(name) or (is_before_word and _NUMBERING.fullmatch(name)):
        return False
    texts = [str(cell).rstrip(".)") for cell in cells]
    if not all(text.isdecimal() and len(text) < 9 for text in texts):
        return True
    numbers = sorted(map(int, texts))
    is_a_run = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return not (
        is_a_run and (is_before_word or len(numbers) >= (_FEWEST_RANKS if numbers[0] else 3))
    )
