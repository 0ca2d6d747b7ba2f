"""From a name, a file or some words to a `WordList`."""

import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from clueful import limits
from clueful.errors import BadInput
from clueful.files import printable, quoted, read_text
from clueful.lexicon import likelihood
from clueful.lexicon.history import History
from clueful.lexicon.installed import words_in
from clueful.lexicon.word_list import WordList
from clueful.rules.puzzles import today
from clueful.rules.spelling import counted

#: A list's name, a file's path, some words, or words with their weights.
Source = str | os.PathLike[str] | Iterable[str] | Mapping[str, float]

DEFAULT = "nyt"
DEFAULT_LENGTH = 5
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
    name = list_name(source)
    if name is None:
        word_list = custom(source, guesses, length)
        limits.check_length(word_list.length)
        return word_list
    if guesses is not None:
        raise BadInput(f"The {name} list has its own guesses. Extra guesses go with a list file.")
    length = DEFAULT_LENGTH if length is None else length
    if length not in lengths_of(name):
        other = "the english list" if length in lengths_of("english") else "a list file"
        raise BadInput(f"The {name} list has no words of {counted(length, 'letter')}. Try {other}.")
    if name == DEFAULT:
        return _nyt(history or History(), today() if puzzle is None else puzzle)
    return _fixed(name, length)


def custom(source: Source, guesses: Source | None = None, length: int | None = None) -> WordList:
    """The list in a file or in some words. Unlike `load`, it takes words of any length."""
    answers, notes = _read(source, length)
    if not answers:
        which = f" of {counted(length, 'letter')}" if length else ""
        reason = f"There are no words{which} in {printable(_name_of(source))}."
        raise BadInput("\n".join([*notes, reason]))
    length = len(next(iter(answers)))
    accepted = frozenset(answers)
    if guesses is not None and (named := list_name(guesses)):
        accepted |= words_in(NAMED[named][1], length)
    elif guesses is not None:
        extra, more_notes = _read(guesses, length)
        accepted, notes = accepted.union(extra), notes + more_notes
    return WordList(_name_of(source), dict(sorted(answers.items())), accepted, notes=tuple(notes))


def _nyt(history: History, puzzle: int) -> WordList:
    known = history.before(puzzle)
    weights = (
        likelihood.pool_weights(known, puzzle)
        if known.answers or history.installed
        else dict.fromkeys(sorted(likelihood.pool(known)), 1.0)
    )
    accepted = words_in("nyt-guesses")
    return WordList(
        DEFAULT,
        weights,
        accepted if accepted.issuperset(weights) else accepted.union(weights),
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


def _name_of(source: Source) -> str:
    return str(source) if isinstance(source, str | os.PathLike) else "your words"


def _read(source: Source, length: int | None) -> tuple[dict[str, float], list[str]]:
    """The words of one length with their weights, and notes on what was left out."""
    from clueful.lexicon.list_file import GivenWords, ListFile  # named lists start without them

    words: GivenWords | ListFile
    if isinstance(source, str | os.PathLike):
        _check_is_no_typo(str(source))
        words = ListFile(source, read_text(Path(source), limits.MAX_LIST_BYTES))
    else:
        words = GivenWords(source)
    if length is None and words.lengths and DEFAULT_LENGTH not in words.lengths:
        length = words.lengths.most_common(1)[0][0]
    return words.weights(DEFAULT_LENGTH if length is None else length), words.notes


def _check_is_no_typo(source: str) -> None:
    if source.replace("-", "").isalnum() and not os.path.lexists(source):
        from difflib import get_close_matches

        guess = get_close_matches(source.lower(), NAMED, n=1)
        hint = f"Did you mean {guess[0]}?" if guess else f"The lists are {', '.join(NAMED)}."
        raise BadInput(f"There is no list or file called {quoted(source)}. {hint}")
