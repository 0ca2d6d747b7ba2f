"""From a name, a file or some words to a `WordList`."""

import os
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from clueful import limits
from clueful.errors import BadInput
from clueful.files import printable, quoted, read_text
from clueful.lexicon import likelihood
from clueful.lexicon.history import History
from clueful.lexicon.installed import words_in
from clueful.lexicon.list_file import DEFAULT_LENGTH, ListFile
from clueful.lexicon.word_list import WordList
from clueful.rules.puzzles import today

#: A list's name, a file's path, some words, or words with their weights.
Source = str | os.PathLike[str] | Iterable[str] | Mapping[str, float]

DEFAULT = "nyt"
#: Each named list's installed files of answers and of accepted guesses.
NAMED = {
    "nyt": ("nyt-2023-answers", "nyt-guesses"),
    "nyt-2023": ("nyt-2023-answers", "nyt-guesses"),
    "classic": ("classic-answers", "classic-guesses"),
    "nyt-all": ("nyt-guesses", "nyt-guesses"),
    "classic-all": ("classic-guesses", "classic-guesses"),
    "english": ("english", "english"),
    "english-common": ("english-common", "english"),
}


def lengths_of(name: str) -> range:
    """The word lengths that a named list has."""
    return range(4, 11) if name.startswith("english") else range(5, 6)


def list_name(source: Source) -> str | None:
    """The named list that `source` means, if it means one."""
    name = source.strip().lower() if isinstance(source, str) else None
    return name if name in NAMED else None


def load(
    source: Source = DEFAULT,
    *,
    guesses: Source | None = None,
    length: int | None = None,
    history: History | None = None,
    puzzle: int | None = None,
) -> WordList:
    """The list of answers in `source`, with `guesses` accepted as well.

    `history` and `puzzle` matter to `nyt` alone. They default to the installed history and today.
    """
    if length is not None and not limits.MIN_LENGTH <= length <= limits.MAX_LENGTH:
        raise BadInput(
            f"Words have {limits.MIN_LENGTH} to {limits.MAX_LENGTH} letters, not {length}."
        )
    name = list_name(source)
    if name is None:
        return _custom(source, guesses, length)
    if guesses is not None:
        raise BadInput(f"The {name} list has its own guesses. Extra guesses go with a list file.")
    length = length or DEFAULT_LENGTH
    if length not in lengths_of(name):
        raise BadInput(
            f"The {name} list has no words of {length} letters. The english list has 4 to 10."
        )
    if name == DEFAULT:
        return _nyt(history or History(), today() if puzzle is None else puzzle)
    return _fixed(name, length)


def every_word(source: Source) -> tuple[Mapping[str, float], list[str]]:
    """A list's answers of every length with their weights, and notes on what was left out."""
    if name := list_name(source):
        return dict.fromkeys(sorted(words_in(NAMED[name][0], None)), 1.0), []
    file = _open(source)
    return file.weights(None), file.notes


def _nyt(history: History, puzzle: int) -> WordList:
    known = history.before(puzzle)
    uninformed = not (known.answers or history.installed)
    weights = (
        dict.fromkeys(sorted(likelihood.pool(known)), 1.0)
        if uninformed
        else likelihood.pool_weights(known, puzzle)
    )
    return WordList(
        DEFAULT,
        weights,
        words_in("nyt-guesses") | weights.keys(),
        is_named=True,
        has_long_shots=True,
        avoided=words_in("blocklist"),
        used=known.last_uses(),
        history_line=known.reach(puzzle),
    )


@cache
def _fixed(name: str, length: int) -> WordList:
    answers, guesses = (words_in(file, length) for file in NAMED[name])
    avoided = words_in("blocklist", length) if name.startswith("english") else frozenset()
    return WordList(
        name, dict.fromkeys(sorted(answers), 1.0), guesses, is_named=True, avoided=avoided
    )


def _custom(source: Source, guesses: Source | None, length: int | None) -> WordList:
    name = str(source) if isinstance(source, str | os.PathLike) else "your words"
    file = _open(source)
    length = length or file.usual_length()
    answers = file.weights(length)
    if not answers or not limits.MIN_LENGTH <= length <= limits.MAX_LENGTH:
        raise BadInput(
            f"There are no playable words of {length} letters in {printable(name)}."
            f" Choose a length that it has, from {limits.MIN_LENGTH} to {limits.MAX_LENGTH}."
        )
    accepted, notes = frozenset(answers), file.notes
    if guesses is not None and (named := list_name(guesses)):
        accepted |= words_in(NAMED[named][1], length)
    elif guesses is not None:
        extra = _open(guesses)
        accepted |= extra.weights(length).keys()
        notes += extra.notes
    return WordList(name, dict(sorted(answers.items())), accepted, notes=tuple(notes))


def _open(source: Source) -> ListFile:
    if isinstance(source, Mapping):
        return ListFile("your words", (f"{w}\t{float(x)!r}" for w, x in source.items()))
    if not isinstance(source, str | os.PathLike):
        return ListFile("your words", (word.lower() for word in source))
    if isinstance(source, str) and source.replace("-", "").isalnum() and not Path(source).exists():
        guess = get_close_matches(source.lower(), NAMED, n=1)
        hint = f"Did you mean {guess[0]}?" if guess else f"The lists are {', '.join(NAMED)}."
        raise BadInput(f"There is no list or file called {quoted(source)}. {hint}")
    return ListFile(source, read_text(Path(source), limits.MAX_LIST_BYTES).splitlines())
