"""The messages in a chat that is plain text, each with its sender."""

import re
from collections.abc import Iterator

from clueful.journal.formats.message import Message
from clueful.journal.formats.typed_names import name_at_start, typed_names
from clueful.rules.tiles import SQUARES

# Every repeat is bounded, so that no text takes more than linear time.
_CLOCK = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?"
#: AM or PM in any language: `a. m.`, `ص`, `午前`, `nachm.`, `in the morning`.
_MARK = r"[^\s\d\]:,–-][^\n\d\]:,–-]{0,18}?"
#: Those that can be told from a name with nothing between the two.
_SURE_MARK = r"(?: ?(?:[AaPp]\.? ?[Mm]\.?|[صم]|[πμ]\.μ\.|[上下]午|午[前後]|오[전후]|Ö[ÖS]))?"
_TIME = rf"{_CLOCK}{_SURE_MARK}"
_ANY_TIME = rf"(?:{_MARK})??{_CLOCK}(?: ?{_MARK})??"
_DATE = (
    r"(?:\d{1,4}[-./年] ?\w{1,3}(?:[-./月] ?\d{1,4})?"
    r"|(?:\d\d? )?[^\W\d_]{3,9}\.? (?:\d\d?, )?\d{4})"
)
_DATED = rf"{_DATE}[^\n\]:]{{1,24}}?{_CLOCK}"
_MOMENT = rf"(?:{_DATED}(?: ?{_MARK})??|{_ANY_TIME}(?:[,،] {_DATE}\.?)?)"
_NAME = r"([^\n:]{1,80}?)"
_AFTER_NAME = (
    rf", \[{_MOMENT}\]:?",  # copied from Telegram
    rf"\s\s?—\s\s?(?:[^\n:]{{1,24}} )?{_TIME}",  # copied from Discord
    rf"(?:  |\n {{1,4}}| (?=\[))\[?{_TIME}\]?",  # copied from Slack
)
_STAMPS = (
    rf"(?:{_DATED}(?: ?{_MARK})??|{_TIME}, {_DATE}) [-–] {_NAME}:(?= |$)",  # WhatsApp
    rf"(?:\[?(?:{_DATED}|{_CLOCK})\]? )?<([\w.-]{{1,30}})>(?= )",  # IRC
    rf"\[{_MOMENT}\] ?{_NAME}(?::(?= |$)|(?: \(pinned\))?$)",  # also on iOS; Telegram, Discord
    rf"{_DATED}{_SURE_MARK}(?: \([^\n]{{1,200}}\))?\n(?!(?i:#?wordle\b)){_NAME}$",  # iMessage
    rf"{_DATED}{_SURE_MARK}(?:[ \t]|, )(?![^\n:]{{0,20}}[-–] ){_NAME}:(?= |$)",  # a plain log
    rf"{_TIME}\t([^\n\t]{{1,80}})\t",  # LINE
    rf"\[([^\n\]]{{1,80}})\] \[{_ANY_TIME}\]",  # KakaoTalk
    rf"(?![{''.join(SQUARES)}]){_NAME}(?=[,\s])(?:{'|'.join(_AFTER_NAME)})$",
)
# Each has a clock on its first three lines, or is IRC's: that spares other lines the rest.
_STAMP = rf"(?m)^(?=(?:[^\n]{{0,100}}\n){{0,2}}?[^\n]{{0,120}}?\d[:.]\d|<)(?:{'|'.join(_STAMPS)})"
_FORWARDED = re.compile(
    r"(?im)^[-_*>{(↪↱ ]{0,20}(?:(?:begin )?forwarded(?: message| many times| from\b.{0,80})?"
    r"[-_*}): ]{0,20}$|\[forwarded\b)"
)


def in_text(text: str) -> Iterator[Message]:
    """The messages in `plain` text. What comes before the first sender has none."""
    sender, start, line = None, 0, 1
    for stamp in re.finditer(_STAMP, text):
        yield from _parts(text[start : stamp.start()], sender, line)
        line += text.count("\n", start, stamp.end())
        sender, start = stamp[stamp.lastindex or 0].strip("~ "), stamp.end()
    yield from _parts(text[start:], sender, line)


def _parts(text: str, sender: str | None, line: int) -> Iterator[Message]:
    """One message may hold the results of others: forwarded, or each after a name."""
    if "/" not in text:  # no result
        yield Message(text, sender, line)
        return
    forwarded = _FORWARDED.search(text)
    own, start = text[: forwarded.start()] if forwarded else text, 0
    for place, name in name_at_start(own) if sender else typed_names(own):
        yield Message(own[start:place], sender, line)
        line, sender, start = line + own.count("\n", start, place), name, place
    yield Message(own[start:], sender, line)
    if forwarded:
        yield Message(text[len(own) :], sender, line + own.count("\n", start), forwarded=True)
