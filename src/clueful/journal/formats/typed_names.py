"""The names that stand before results, where no chat program that we know has put them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import ANY_LENGTH
from clueful.rules.puzzles import MONTHS, WEEKDAYS
from clueful.rules.tiles import SQUARES

# With the word before it, which may make it another game's name.
_RESULT = re.compile(
    r"(?i)(?<![^\W_])(?:[^\W\d_]{1,30}[ -])?#?(?:wordle|scoredle)[\s#:]{1,3}\d[^\n/]{0,20}[\dx]/6"
)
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
_EMOJI = re.compile("[\u200d\u2600-\u27bf\U0001f000-\U0001faff]")
_END_OF_A_GAME = re.compile(rf"[{''.join(SQUARES)}]|(?i:[:=] {{0,9}}[byg]{{2,10}}\W*$)|^\W*-----")


class _Label(NamedTuple):
    place: int
    name: str
    #: Whether it could hardly be a remark, as `Phew` on a line of its own could.
    is_sure: bool = True


def typed_names(text: str) -> list[tuple[int, str]]:
    """Where each result with a name before it or above it begins, and that name."""
    each = [_label(text, found.start()) for found in _RESULT.finditer(text)]
    labels = list(filter(None, each))
    counts = Counter(label.name for label in labels if not label.name.islower())
    are_names = any(label.is_sure or counts[label.name] > 1 for label in labels)
    are_names |= len(labels) == len(each) > 1 and all(label.name.islower() for label in labels)
    return [(label.place, label.name) for label in labels] if are_names else []


def name_at_start(text: str) -> Iterator[tuple[int, str]]:
    """Only the likes of `Bram: Wordle 700 3/6`, below the first line of a sender's message."""
    for found in _RESULT.finditer(text):
        _, newline, before = text[max(found.start() - 80, 0) : found.start()].rpartition("\n")
        if newline and (name := _name(_LEADING.fullmatch(before))) and name[0].isupper():
            yield found.start(), name


def _label(text: str, place: int) -> _Label | None:
    *above, before = text[max(place - _LOOK_BACK, 0) : place].split("\n")
    before = _bare(before[-120:])
    if name := _name(_LEADING.match(before)) or _name(_BEFORE.search(before)):
        return _Label(place, name)
    return max(_labels_above(above, place), key=lambda label: label.is_sure, default=None)


def _labels_above(above: list[str], place: int) -> Iterator[_Label]:
    """The nearest first."""
    for line in [line for line in reversed(above) if line.strip()][:_LINES_ABOVE]:
        if _END_OF_A_GAME.search(line[:120]):
            break
        bare = _bare(line[:120]).strip()
        if name := _name(_LEADING.match(bare) or _MAIL.match(bare)):
            yield _Label(place, name)
        elif name := _name(_ALONE.fullmatch(bare)):
            words = name.removesuffix(" sent").split()
            is_stamped = any(sign in bare for sign in ("|", "@", "u/"))
            is_english = all(w.lower() in words_in(ANY_LENGTH, len(w)) for w in words)
            has_capitals = not any(word[0].islower() for word in words)
            if is_stamped or has_capitals or (len(words) == 1 and not is_english):
                yield _Label(
                    place, " ".join(words), is_stamped or (has_capitals and not is_english)
                )


def _bare(line: str) -> str:
    """With a bar for each date or clock, and without emoji."""
    return _EMOJI.sub("", _MOMENTS.sub("|", line))


def _name(found: re.Match[str] | None) -> str | None:
    name = re.split("['’]s ", found[1])[0].strip("_ ") if found else ""  # Ada's result
    return name if name and not _NO_NAME.fullmatch(name) else None
