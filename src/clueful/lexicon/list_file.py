"""Which of a list's entries are words of the game, and what each weighs."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice

from clueful import limits
from clueful.errors import BadInput, TooLarge
from clueful.lexicon.columns import is_header
from clueful.lexicon.entries import Entries
from clueful.lexicon.weights import check_weight, decimal_mark_of, parse_weight
from clueful.rules.alphabets import USUAL, Alphabet, has_turkish_i
from clueful.rules.phrasing import counted
from clueful.rules.spelling import as_word, is_word
from clueful.text.complaints import appearance
from clueful.text.quoting import printable, quoted
from clueful.text.table import Table
from clueful.text.tables import tables

WHAT_IS_READ = (
    "A list has a word on each line, perhaps with a weight; or is a table with a column of words;"
    " or an array or a map in JSON or JavaScript."
)
_DICTIONARY_LINES = 1000
_MOST_SURVEYED = 1_000_000  # enough to tell what kind of list it is
_ANSWERS = re.compile("(?i)answer|solution|secret|target")
_GUESSES = re.compile("(?i)guess|valid|allow|accept|herring|dictionary")


@dataclass
class Words:
    """A list's words of one length."""

    #: A word with no weight has weight 1.
    weights: dict[str, float] = field(default_factory=dict)
    #: Those that may be guessed, but are not answers.
    guesses: set[str] = field(default_factory=set)
    #: Those that are left out for their capitals.
    names: set[str] = field(default_factory=set)


class ListFile:
    """The words in a list's text. `notes` accounts for every entry that gives no word."""

    def __init__(self, source: object, text: str, alphabet: Alphabet = USUAL) -> None:
        self._name = printable(str(source))
        self._tables = tables(text, str(source), is_header, of_words=True)
        answers, guesses = self._sorted_out()
        self._answers, self._guesses = list(map(Entries, answers)), list(map(Entries, guesses))
        self.notes = [note for entries in self._answers for note in entries.notes]
        #: Whether a word is written as no name is.
        self._is_common = _is_no_acronym if alphabet.nouns else str.islower
        shapes = Counter(
            (
                alphabet.length(word[: limits.MAX_ROW]),
                self._is_common(word),
                has_turkish_i(word),
            )
            for _, word, _ in islice(chain(*self._answers), _MOST_SURVEYED)
        )
        self._has_names = 2 * sum(n for shape, n in shapes.items() if shape[1]) > shapes.total()
        #: How many of the entries surveyed, names apart, have each length.
        self.lengths: Counter[int] = Counter()
        self.alphabet = alphabet
        for (length, is_common, is_turkish), count in shapes.items():
            if is_common or not self._has_names:
                self.lengths[length] += count
                self.alphabet = self.alphabet.suiting("ı" * is_turkish)
        # In a dictionary "2nd" is an entry like any other. In a list made for a game it is a slip.
        self._is_large = self.lengths.total() >= _DICTIONARY_LINES
        commonest = max(self.lengths.values(), default=0)
        self._is_dictionary = self._is_large and self.lengths.total() >= 2 * commonest

    @property
    def appearance(self) -> str:
        return appearance(self._tables)

    def words(self, length: int) -> Words:
        words = Words()
        for entries in self._answers:
            self._read(entries, length, words)
        for entries in self._guesses:
            spelt = (self.alphabet.spell(word) for _, word, _ in entries)
            words.guesses.update(word for word in spelt if len(word) == length and is_word(word))
            self.notes.append(f"{self._name}: took {quoted(entries.table.name)} for guesses.")
        limits.check(len(words.guesses), limits.MAX_WORDS, "words of one length")
        return words

    def _sorted_out(self) -> tuple[Sequence[Table], Sequence[Table]]:
        """The answers and the other guesses, where JSON has several lists."""
        found = self._tables
        if len(found) > 1:  # a keyboard's rows, or notes on the file, are no list
            found = [table for table in found if _is_of_words(table)] or found[:1]
        if len(found) == 1 or all(len(t.name) == 1 or t.name.isdigit() for t in found):
            return found, []  # by letter, or by length
        answers = [table for table in found if _ANSWERS.search(table.name)]
        answers = answers or [table for table in found if not _GUESSES.search(table.name)]
        if len(answers) != 1:
            names = ", ".join(quoted(table.name) for table in found[:4])
            raise BadInput(
                f"{self._name} has {len(found):,} lists, such as {names}."
                ' Keep one, or name the one that has the answers "answers".'
            )
        return answers, [table for table in found if table is not answers[0]]

    def _read(self, entries: Entries, length: int, words: Words) -> None:
        mark = cache(lambda: decimal_mark_of(cell for _, _, cell in entries))
        seen: dict[str, tuple[float, int]] = {}
        counts: Counter[str] = Counter()
        examples: dict[str, str] = {}
        aside = {"name": words.names, "word of weight 0": words.guesses}
        for line, spelling, cell in entries:
            try:
                kind, weight = self._why_left_out(spelling, length), 1.0
                if cell != "" and is_word(spelling):
                    weight = parse_weight(cell, mark)
                    if weight == 0 and self._is_large:  # a corpus never saw it
                        kind = kind or "word of weight 0"
                    else:
                        weight = check_weight(weight, cell)
                if not kind:
                    word = self.alphabet.spell(spelling)
                    # Está and esta are two entries and one word, whose counts add up.
                    entry = spelling if self.alphabet.is_given else word
                    if entry not in seen:
                        earlier = words.weights.get(word, 0) if cell != "" else 0
                        words.weights[word], seen[entry] = earlier + weight, (weight, line)
                    elif seen[entry][0] != weight:
                        place = entries.table.place(seen[entry][1])
                        raise BadInput(f"{quoted(word)} has another weight on {place}.")
                    limits.check(len(words.weights), limits.MAX_WORDS, "words of one length")
                    kind = "unweighted" if cell == "" else "weighted"
                elif kind in aside and self.alphabet.length(spelling) == length:
                    aside[kind].add(self.alphabet.spell(spelling))
            except BadInput as error:
                message = entries.table.place(line).says(error)
                raise type(error)(
                    message if words.weights else f"{message}\n{WHAT_IS_READ}"
                ) from None
            counts[kind] += 1
            if kind not in examples:
                examples[kind] = f"such as {quoted(spelling)} on {entries.table.place(line)}"
        self.notes += self._account(counts, examples)

    def _why_left_out(self, spelling: str, length: int) -> str | None:
        if len(spelling) > limits.MAX_ROW:
            raise TooLarge(f"an entry is longer than {limits.MAX_ROW:,} characters.")
        if not is_word(spelling):
            if spelling.lower().endswith(("'s", "’s")):
                return "possessive"
            if self._is_dictionary or _has_only_signs(spelling):
                return "word with other signs than letters"
            raise BadInput(f"{quoted(spelling)} is not a word. A line starts with letters only.")
        if self._has_names and not self._is_common(spelling) and spelling != spelling.lower():
            return "name"
        return None if self.alphabet.length(spelling) == length else "word of another length"

    def _account(self, counts: Counter[str], examples: dict[str, str]) -> Iterator[str]:
        weighted, unweighted = counts.pop("weighted", 0), counts.pop("unweighted", 0)
        for kind, count in sorted(counts.items()):
            noun, gap, detail = kind.partition(" ")
            yield f"{self._name}: left out {counted(count, noun)}{gap}{detail}, {examples[kind]}."
        if weighted and unweighted:
            yield (
                f"{self._name}: gave weight 1 to {counted(unweighted, 'word')} with no weight,"
                f" {examples['unweighted']}."
            )


def _is_of_words(table: Table) -> bool:
    top = [record.cells for record in islice(table, 20) if record.cells]
    is_notes = all(len(cells) == 2 and isinstance(cells[1], str) for cells in top)
    texts = [cell for cells in top for cell in cells[:5] if isinstance(cell, str)]
    return not is_notes and 2 * sum(len(text) > 1 and is_word(text) for text in texts) > len(top)


def _is_no_acronym(word: str) -> bool:
    return word.islower() or word.istitle()


def _has_only_signs(word: str) -> bool:
    """Whether all that is not a letter is a space or punctuation."""
    return all(unicodedata.category(c)[0] in "LMPSZ" or c in "\u200c\u200d" for c in word)


class GivenWords:
    """The words that a program hands over. No line is a heading, and no capital marks a name."""

    def __init__(self, words: Iterable[str] | Mapping[str, float], alphabet: Alphabet) -> None:
        self._is_weighted = isinstance(words, Mapping)
        weights = words if isinstance(words, Mapping) else dict.fromkeys(words, 1.0)
        self.alphabet = alphabet.suiting(weights)
        self._pairs = [
            (self.alphabet.spell(w), weight) for w, weight in weights.items() if w.strip()
        ]
        self.lengths = Counter(len(word) for word, _ in self._pairs)
        self.notes: list[str] = []

    def words(self, length: int) -> Words:
        weights: dict[str, float] = {}
        for word, weight in self._pairs:
            if len(word) == length:
                weight = check_weight(weight, f"{word} {weight}")
                if self.alphabet.is_given and self._is_weighted:
                    weight += weights.pop(word, 0)
                if weights.setdefault(as_word(word), weight) != weight:
                    raise BadInput(f"{quoted(word)} has two weights.")
        limits.check(len(weights), limits.MAX_WORDS, "words of one length")
        if others := self.lengths.total() - self.lengths[length]:
            self.notes.append(f"Left out {counted(others, 'word')} of another length.")
        return Words(weights)
