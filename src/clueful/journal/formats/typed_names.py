"""The names that stand before results, where no chat program that we know has put them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import ANY_LENGTH
from clueful.rules.puzzles import MONTHS, WEEKDAYS
from clueful.rules.tiles import SQUARES

_RESULT = re.compile(r"(?i)(?<![^\W_])#?(?:wordle|scoredle)[\s#:]{1,3}\d[^\n/]{0,20}[\dx]/6")
_LINES_ABOVE, _LOOK_BACK = 4, 400
_NAME = r"[^\W\d_][\w'’.-]{0,24}(?: [^\W_][\w'’.-]{0,24}){0,2}"
_PHONE = r"\+\d[\d ()-]{6,20}"
#: Dates, clocks and the likes of `2h`, which a name is told apart from.
_MOMENTS = re.compile(
    rf"(?i)(?<![\w+])\d{{1,4}}(?:[-:./h]\d{{1,4}})+(?: ?[ap]\.?m\b\.?)?|\b\d+ ?[hmd]\b(?: ago)?"
    rf"|\b(?:{MONTHS})\.? \d\w{{0,3}}(?:,? \d{{4}})?|\b\d\w{{0,3}} (?:{MONTHS})\b(?: \d{{4}})?"
)
_NO_NAME = re.compile(
    rf"(?i)(?:{WEEKDAYS})|(?:{MONTHS}) \d+|(?:.* )?(?:wordle\w*|scoredle|today|yesterday|tonight"
    r"|archive|results?|scores?|games?|puzzle|day|week|hard|mode|skill|luck|details|https?|answer"
    r"|notes?|edit|ps|subject|date|to|ugh|yay|wow|oof|lol|ok|omg|again|one|this|it)(?:'s)?(?: .*)?"
)
_BEFORE = re.compile(rf"(?:^|[^\w ]) *({_NAME}|{_PHONE}) *(?:[:\t>|\]]|[-–—] )[\s\"]*$")
_LEADING = re.compile(rf"[\W_]{{0,8}}?(?!From:)({_NAME}|{_PHONE})[*_ ,()|\[\]]*:(?: |$)")
_MAIL = re.compile(rf"From: ({_NAME})")
_ALONE = re.compile(rf"[\W_]{{0,8}}?(?:u/)?({_NAME}|{_PHONE})(?: @\w+| sent)?[\s*_·•,|()\[\]—–-]*")
_END_OF_A_GAME = re.compile(rf"[{''.join(SQUARES)}]|(?i:[:=] {{0,9}}[byg]{{2,10}}\W*$)|^\W*-----")


class _Label(NamedTuple):
    place: int
    name: str
    #: Whether it could hardly be a remark, as `Phew` on a line of its own could.
    is_sure: bool = True


def typed_names(text: str) -> list[tuple[int, str]]:
    """Where each result with a name before it or above it begins, and that name."""
    labels = [label for found in _RESULT.finditer(text) if (label := _label(text, found.start()))]
    counts = Counter(label.name for label in labels)
    are_names = any(label.is_sure or counts[label.name] > 1 for label in labels)
    return [(label.place, label.name) for label in labels] if are_names else []


def name_at_start(text: str) -> Iterator[tuple[int, str]]:
    """Only the likes of `Bram: Wordle 700 3/6`, below the first line of a sender's message."""
    for found in _RESULT.finditer(text):
        _, newline, before = text[max(found.start() - 80, 0) : found.start()].rpartition("\n")
        if newline and (name := _name(_LEADING.fullmatch(before))) and name[0].isupper():
            yield found.start(), name


def _label(text: str, place: int) -> _Label | None:
    *above, before = text[max(place - _LOOK_BACK, 0) : place].split("\n")
    before = _MOMENTS.sub("|", before[-120:]).strip("|") if before else ""
    if name := _name(_LEADING.match(before)) or _name(_BEFORE.search(before)):
        return _Label(place, name)
    for line in [line for line in reversed(above) if line.strip()][:_LINES_ABOVE]:
        if _END_OF_A_GAME.search(line[:120]):
            break
        bare = _MOMENTS.sub("|", line[:120]).strip()
        if name := _name(_LEADING.match(bare) or _MAIL.match(bare)):
            return _Label(place, name)
        if name := _name(_ALONE.fullmatch(bare)):
            is_stamped = bare != line.strip() or "@" in line or "u/" in line
            words = name.removesuffix(" sent").split()
            if is_stamped or not any(word[0].islower() for word in words):
                is_english = all(w.lower() in words_in(ANY_LENGTH, len(w)) for w in words)
                return _Label(place, " ".join(words), is_stamped or not is_english)
    return None


def _name(found: re.Match[str] | None) -> str | None:
    return found[1].strip("_ ") if found and not _NO_NAME.fullmatch(found[1]) else None
