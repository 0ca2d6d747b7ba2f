"""Which of a list's entries are words of the game, and what each weighs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice

from clueful import limits
from clueful.errors import BadInput
from clueful.lexicon.entries import Entries
from clueful.lexicon.weights import check_weight, decimal_mark_of, parse_weight
from clueful.rules.phrasing import counted
from clueful.rules.spelling import as_word, fold, is_word
from clueful.text.quoting import at_line, printable, quoted

_DICTIONARY_LINES = 1000
_MOST_SURVEYED = 1_000_000  # enough to tell what kind of list it is
_PUNCTUATION = str.maketrans("", "", "'’-.&/")


class ListFile:
    """The words in a list's text. `notes` accounts for every line that gives no word."""

    def __init__(self, source: object, text: str) -> None:
        self._source, self._entries = source, Entries(source, text)
        self.notes = self._entries.notes
        surveyed = islice(self._entries, _MOST_SURVEYED)
        shapes = Counter((len(fold(word)), word.islower()) for _, word, _ in surveyed)
        self._has_names = 2 * sum(n for (_, lower), n in shapes.items() if lower) > shapes.total()
        #: How many of the entries surveyed, names apart, have each length.
        self.lengths: Counter[int] = Counter()
        for (length, lower), count in shapes.items():
            if lower or not self._has_names:
                self.lengths[length] += count
        # In a dictionary "2nd" is an entry like any other. In a list made for a game it is a slip.
        entries = self.lengths.total()
        self._is_dictionary = entries >= max(
            _DICTIONARY_LINES, 2 * max(self.lengths.values(), default=0)
        )

    def weights(self, length: int) -> dict[str, float]:
        """The words of one length. A word with no weight has weight 1."""
        mark = cache(lambda: decimal_mark_of(cell for _, _, cell in self._entries))
        weights: dict[str, float] = {}
        lines: dict[str, int] = {}
        counts: Counter[str] = Counter()
        examples: dict[str, str] = {}
        try:
            for line, spelling, cell in self._entries:
                word = fold(spelling)
                kind = self._why_left_out(spelling, word, length)
                weight = parse_weight(cell, mark) if cell and is_word(word) else 1.0
                if not kind:
                    if weights.setdefault(word, weight) != weight:
                        raise BadInput(f"{quoted(word)} has another weight on line {lines[word]}.")
                    lines.setdefault(word, line)
                    limits.check(len(weights), limits.MAX_WORDS, "words of one length")
                    kind = "weighted" if cell else "unweighted"
                counts[kind] += 1
                if kind not in examples:
                    examples[kind] = f"such as {quoted(spelling)} on line {line}"
        except BadInput as error:
            raise type(error)(at_line(self._source, line, error)) from None
        self._account_for(counts, examples)
        return weights

    def _why_left_out(self, spelling: str, word: str, length: int) -> str | None:
        if word.endswith(("'s", "’s")):
            return "possessive"
        if not is_word(word):
            if self._is_dictionary or is_word(word.translate(_PUNCTUATION)):
                return "word with other signs than letters"
            raise BadInput(f"{quoted(spelling)} is not a word. A line starts with letters only.")
        if self._has_names and spelling != spelling.lower():
            return "name"
        return None if len(word) == length else "word of another length"

    def _account_for(self, counts: Counter[str], examples: dict[str, str]) -> None:
        name = printable(str(self._source))
        weighted, unweighted = counts.pop("weighted", 0), counts.pop("unweighted", 0)
        for kind, count in sorted(counts.items()):
            noun, gap, detail = kind.partition(" ")
            self.notes.append(
                f"{name}: left out {counted(count, noun)}{gap}{detail}, {examples[kind]}."
            )
        if weighted and unweighted:
            self.notes.append(
                f"{name}: gave weight 1 to {counted(unweighted, 'word')} with no weight,"
                f" {examples['unweighted']}."
            )


class GivenWords:
    """The words that a program hands over. No line is a heading, and no capital marks a name."""

    def __init__(self, words: Iterable[str] | Mapping[str, float]) -> None:
        pairs = words.items() if isinstance(words, Mapping) else ((word, 1.0) for word in words)
        self._pairs = [(fold(word.strip()), weight) for word, weight in pairs if word.strip()]
        self.lengths = Counter(len(word) for word, _ in self._pairs)
        self.notes: list[str] = []

    def weights(self, length: int) -> dict[str, float]:
        weights: dict[str, float] = {}
        for word, weight in self._pairs:
            if len(word) == length:
                check_weight(weight, f"{word} {weight}")
                if weights.setdefault(as_word(word), float(weight)) != float(weight):
                    raise BadInput(f"{quoted(word)} has two weights.")
        limits.check(len(weights), limits.MAX_WORDS, "words of one length")
        if others := self.lengths.total() - self.lengths[length]:
            self.notes.append(f"Left out {counted(others, 'word')} of another length.")
        return weights
