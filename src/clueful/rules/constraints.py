"""Words of any length under letter constraints, for puzzles other than Wordle."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial

from clueful.errors import BadInput
from clueful.rules.alphabets import Alphabet, alphabet_of
from clueful.rules.spelling import as_word, is_word
from clueful.text.quoting import quoted

BLANKS = "._?-*"


def filter_words(
    words: Iterable[str],
    *,
    pattern: str | None = None,
    not_at: Mapping[int, str] | None = None,
    at_least: Mapping[str, int] | None = None,
    exactly: Mapping[str, int] | None = None,
    gray: str = "",
    gold: Mapping[str, Iterable[int]] | None = None,
    anagram: str | None = None,
    language: str | None = None,
) -> list[str]:
    """The words that meet every constraint, in their own order. Positions count from 1.

    `pattern` has a letter where one is known and a dot elsewhere. `not_at` bars letters from a
    position. `at_least` and `exactly` count letters. `gold` letters are present, but not at the
    positions given. A `gray` letter has no more copies than the other constraints ask for.
    """
    words = list(words)
    alphabet = alphabet_of(language).suiting(words)
    letters_of = partial(letters_in, alphabet=alphabet)
    fixed = {} if pattern is None else _fixed_letters(pattern, alphabet)
    barred = {
        (place, letter) for place, text in (not_at or {}).items() for letter in letters_of(text)
    }
    least = Counter(fixed.values()) | Counter(_counts(at_least, alphabet))
    for text, places in (gold or {}).items():
        barred |= {(place, letter) for place in places for letter in letters_of(text)}
        least |= Counter(set(letters_of(text)))
    most = {letter: least[letter] for letter in letters_of(gray)} | _counts(exactly, alphabet)
    least |= Counter(_counts(exactly, alphabet))
    letters = None if anagram is None else sorted(letters_of(anagram))
    length = None if pattern is None else len(alphabet.spell(pattern))
    for place, _ in barred:
        if place < 1 or (length is not None and place > length):
            raise BadInput(f"There is no position {place}: they count from 1 to the word's length.")

    def meets(word: str) -> bool:
        return (
            length in (None, len(word))
            and (letters is None or sorted(word) == letters)
            and all(word[place] == letter for place, letter in fixed.items())
            and not any(word[place - 1 : place] == letter for place, letter in barred)
            and all(word.count(letter) >= copies for letter, copies in least.items())
            and all(word.count(letter) <= copies for letter, copies in most.items())
        )

    return [word for word in dict.fromkeys(map(alphabet.spell, words)) if word and meets(word)]


def _fixed_letters(pattern: str, alphabet: Alphabet) -> dict[int, str]:
    fixed = {place: c for place, c in enumerate(alphabet.spell(pattern)) if c not in BLANKS}
    if not all(map(is_word, fixed.values())):
        raise BadInput(f"{quoted(pattern)} is not a pattern: use letters, and a dot for a blank.")
    return fixed


def letters_in(text: Iterable[str], alphabet: Alphabet) -> str:
    """Typed letters, without the spaces or commas between them."""
    bare = "".join("".join(text).replace(",", " ").split())
    return as_word(bare, alphabet) if bare else ""


def _counts(counts: Mapping[str, int] | None, alphabet: Alphabet) -> dict[str, int]:
    by_letter: dict[str, int] = {}
    for text, copies in (counts or {}).items():
        if copies < 0:
            raise BadInput("A letter cannot appear fewer than 0 times.")
        for letter in letters_in(text, alphabet):
            if by_letter.setdefault(letter, copies) != copies:
                raise BadInput(f"{quoted(letter)} has two counts.")
    return by_letter
