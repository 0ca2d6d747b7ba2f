"""Word lists as people save them: a word a line, with an optional weight beside it."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from clueful import limits
from clueful.errors import BadInput
from clueful.files import at_line, printable, quoted
from clueful.rules.spelling import counted, fold, is_word

DEFAULT_LENGTH = 5
_COLUMN_NAMES = {
    f"{name}{plural}"
    for name in ("word", "answer", "solution", "weight", "count", "frequency", "freq")
    for plural in ("", "s")
} | {"guess", "guesses", "wordlist", "probability"}
_MOST_HEADING_LINES = 4
_ROW = re.compile(r"""["']?(?P<word>[^\s,;"]+?)["']?(?:(?P<gap>[\s,;]+)(?P<rest>.*))?""")
_JOINERS = str.maketrans("", "", "'’-.&/")


class Entry(NamedTuple):
    line: int
    spelling: str
    weight: float | None


class ListFile:
    """The entries of a list. `notes` accounts for every line that gives no word."""

    def __init__(self, source: object, lines: Iterable[str]) -> None:
        self._source = source
        self.notes: list[str] = []
        self._entries = self._plain_words(self._without_column_name(list(self._read(lines))))
        if not self._entries:
            raise BadInput(f"{printable(str(source))} has no words.")

    def usual_length(self) -> int:
        """Five, unless all the words are of one other length."""
        lengths = {len(fold(entry.spelling)) for entry in self._entries}
        return lengths.pop() if len(lengths) == 1 else DEFAULT_LENGTH

    def weights(self, length: int | None) -> Mapping[str, float]:
        """The words of one length, or all of them. A word with no weight has weight 1."""
        seen: dict[str, Entry] = {}
        others = []
        for entry in self._entries:
            word = fold(entry.spelling)
            if length not in (None, len(word)):
                others.append(entry)
            elif (first := seen.setdefault(word, entry)).weight != entry.weight:
                cause = f"{quoted(word)} has another weight on line {first.line}. Keep one."
                raise BadInput(at_line(self._source, entry.line, cause))
        if length is not None:
            limits.check(len(seen), limits.MAX_WORDS, "words of one length")
        self._note(others, "word", f" of other lengths than {length}")
        return {word: entry.weight or 1.0 for word, entry in seen.items()}

    def _read(self, lines: Iterable[str]) -> Iterator[Entry]:
        headings: int | None = 0
        for number, line in enumerate(lines, 1):
            text = line.partition("#")[0].strip(" \t\r\n,;\xa0\ufeff\u200b\x1a")
            if not text.strip('",; \t') or text.startswith("//"):
                continue
            try:
                yield Entry(number, *_parse_row(text))
                headings = None
            except BadInput as error:
                if headings in (None, _MOST_HEADING_LINES) or not _is_heading(text):
                    raise BadInput(at_line(self._source, number, error)) from None
                headings = (headings or 0) + 1
                self._note_heading(number, text)

    def _without_column_name(self, entries: list[Entry]) -> list[Entry]:
        """WORDS on the first line may be a word. It is a heading if it is unlike what follows."""
        if len(entries) < 2 or fold(entries[0].spelling) not in _COLUMN_NAMES or entries[0].weight:
            return entries
        name, rest = entries[0].spelling, [entry.spelling for entry in islice(entries, 1, 50)]
        if (
            entries[1].weight is None
            and len(name) == len(rest[0])
            and (name.islower(), name.isupper()) == (rest[0].islower(), rest[0].isupper())
            and not (len(rest) > 3 and rest == sorted(rest) and name > rest[0])
        ):
            cause = f"read {quoted(name)} as a word. If it is a heading, put # before it."
            self.notes.append(at_line(self._source, entries[0].line, cause))
            return entries
        self._note_heading(entries[0].line, name)
        return entries[1:]

    def _plain_words(self, entries: list[Entry]) -> list[Entry]:
        """Leave out what a dictionary holds besides words."""
        mostly_lower = 2 * sum(entry.spelling.islower() for entry in entries) > len(entries)
        lower = {fold(entry.spelling) for entry in entries if entry.spelling.islower()}
        words, names, possessives, compounds = [], [], [], []
        for entry in entries:
            word = fold(entry.spelling)
            if word.endswith(("'s", "’s")):
                possessives.append(entry)
            elif not is_word(word):
                compounds.append(entry)
            elif mostly_lower and entry.spelling != entry.spelling.lower():
                if word not in lower:
                    names.append(entry)
            else:
                words.append(entry)
        self._note(names, "name")
        self._note(possessives, "possessive")
        self._note(compounds, "word", " with punctuation")
        return words

    def _note(self, entries: list[Entry], noun: str, detail: str = "") -> None:
        if entries:
            self.notes.append(
                f"{printable(str(self._source))}: left out {counted(len(entries), noun)}{detail},"
                f" such as {quoted(entries[0].spelling)} on line {entries[0].line}."
            )

    def _note_heading(self, number: int, text: str) -> None:
        self.notes.append(at_line(self._source, number, f"skipped the heading {quoted(text)}."))


def _parse_row(text: str) -> tuple[str, float | None]:
    if text.isalpha():
        return text, None
    row = _ROW.fullmatch(text) if len(text) < 1000 else None
    if not row or not is_word(fold(row["word"].translate(_JOINERS))):
        raise BadInput(f"{quoted(text)} is not a word: use letters only.")
    rest = (row["rest"] or "").strip('" ')
    return row["word"], _parse_weight(rest) if rest else None


def _parse_weight(text: str) -> float:
    number = re.sub(r"(?<=\d)[ '’_\xa0\u202f](?=\d{3}\b)", "", text.removesuffix("%").strip())
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", number):
        either = f"{number.replace(',', '')} or {number.replace(',', '.')}"
        raise BadInput(f"the weight {quoted(text)} could be {either}. Write the one you mean.")
    if re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", number) and not number.startswith("0"):
        number = number.replace(",", "")
    elif re.fullmatch(r"\d{1,3}((\.\d{3}){2,}|(\.\d{3})+,\d+)", number):
        number = number.replace(".", "")
    try:
        weight = float(number.replace(",", "."))
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a weight. Put one word on each line.") from None
    if not 0 < weight < math.inf:
        raise BadInput(f"the weight {quoted(text)} is not a positive number.")
    return weight / 100 if text.endswith("%") else weight


def _is_heading(text: str) -> bool:
    """Whether a line above the first word is a title or column names, and not a broken row."""
    cells = [fold(cell) for cell in re.findall(r'[^\s,;"]+', text[:1000])]
    if len(cells) == 1:
        return cells[0].endswith(":") or cells[0].startswith("sep=")
    if _COLUMN_NAMES.intersection(cells):
        return True
    has_weight = len(cells) <= 3 and re.fullmatch(r"[-+]?([\d.].*|nan|inf)", cells[1])
    return not has_weight and len(set(map(len, cells))) > 1
