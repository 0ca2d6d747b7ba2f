"""From a name, a file or some words to a `WordList`."""

import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from clueful import limits
from clueful.errors import BadInput, NoSuchLength
from clueful.lexicon import likelihood
from clueful.lexicon.history import History
from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import (
    ANY_LENGTH,
    DEFAULT,
    NAMED,
    WORDLE_LENGTH,
    NamedList,
    named_list,
)
from clueful.lexicon.word_list import WordList
from clueful.rules.alphabets import Alphabet, alphabet_of
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import today
from clueful.text.files import read_text
from clueful.text.quoting import printable, quoted

if TYPE_CHECKING:
    from clueful.lexicon.list_file import GivenWords, ListFile

#: A list's name, a file's path, some words, or words with their weights.
Source = str | os.PathLike[str] | Iterable[str] | Mapping[str, float]


def load(
    source: Source = DEFAULT,
    *,
    guesses: Source | None = None,
    length: int | None = None,
    language: str | None = None,
    history: History | None = None,
    puzzle: int | None = None,
) -> WordList:
    """The list of answers in `source`, with `guesses` accepted as well.

    `history` and `puzzle` matter to a list that changes daily. They default to the installed
    history and today.
    """
    named = named_list(source)
    if named is None:
        word_list = custom(source, guesses, length, language)
        limits.check_length(word_list.length)
        return word_list
    name = named.name
    if guesses is not None:
        raise BadInput(f"The {name} list has its own guesses. Extra guesses go with a list file.")
    if alphabet_of(language).code:
        raise BadInput(f"The {name} list is English. A language goes with a list file.")
    length = WORDLE_LENGTH if length is None else length
    if length not in named.lengths:
        other = f"the {ANY_LENGTH} list" if length in NAMED[ANY_LENGTH].lengths else "a list file"
        cause = f"The {name} list has no words of {counted(length, 'letter')}."
        raise NoSuchLength(f"{cause} Try {other}.", length)
    if named.changes_daily:
        return _of_the_day(named, history or History(), today() if puzzle is None else puzzle)
    return _fixed(named, length)


def custom(
    source: Source,
    guesses: Source | None = None,
    length: int | None = None,
    language: str | None = None,
) -> WordList:
    """The list in a file or in some words. Unlike `load`, it takes words of any length."""
    from clueful.lexicon.list_file import WHAT_IS_READ, ListFile  # named lists start without it

    file = _opened(source, alphabet_of(language))
    if length is None and file.lengths and WORDLE_LENGTH not in file.lengths:
        length = file.lengths.most_common(1)[0][0]
    words, notes = file.words(WORDLE_LENGTH if length is None else length), file.notes
    if not words.weights:
        which = f" of {counted(length, 'letter')}" if length else ""
        reason = f"There are no words{which} in {printable(_name_of(source))}"
        more = (
            f", which seems to be {file.appearance}.\n{WHAT_IS_READ}"
            if isinstance(file, ListFile)
            else "."
        )
        raise BadInput("\n".join([*notes, reason + more]))
    length = len(next(iter(words.weights)))
    accepted = frozenset(words.weights).union(words.guesses)
    if guesses is not None and (named := named_list(guesses)):
        accepted |= words_in(named.guesses, length)
    elif guesses is not None:
        other = _opened(guesses, file.alphabet)
        extra = other.words(length)
        accepted, notes = accepted.union(extra.weights, extra.guesses), notes + other.notes
    return WordList(
        _name_of(source),
        dict(sorted(words.weights.items())),
        accepted,
        notes=tuple(notes),
        alphabet=file.alphabet,
        names=frozenset(words.names),
    )


def _of_the_day(named: NamedList, history: History, puzzle: int) -> WordList:
    known = history.before(puzzle)
    likely, long_shots = (
        likelihood.day_weights(known, puzzle)
        if known.dated or history.installed
        else likelihood.even_weights(likelihood.pool(known))
    )
    accepted = words_in(named.guesses)
    return WordList(
        named.name,
        likely,
        accepted if accepted.issuperset(likely) else accepted.union(likely),
        named=named,
        long_shots=long_shots,
        avoided=_avoided(named, WORDLE_LENGTH),
        puzzle=puzzle,
        used=known.last_uses(),
        reach=history.reach(puzzle),
    )


@cache
def _fixed(named: NamedList, length: int) -> WordList:
    answers = dict.fromkeys(sorted(words_in(named.answers, length)), 1.0)
    accepted = words_in(named.guesses, length)
    return WordList(named.name, answers, accepted, named, avoided=_avoided(named, length))


def _avoided(named: NamedList, length: int) -> frozenset[str]:
    return words_in("blocklist", length) if named.has_blocklist else frozenset()


def _name_of(source: Source) -> str:
    return str(source) if isinstance(source, str | os.PathLike) else "your words"


def _opened(source: Source, alphabet: Alphabet) -> "GivenWords | ListFile":
    from clueful.lexicon.list_file import GivenWords, ListFile

    if not isinstance(source, os.PathLike | Iterable):
        raise BadInput(f"{source!r:.40} is no list. Give a name, a file's path or some words.")
    if not isinstance(source, str | os.PathLike):
        return GivenWords(source, alphabet)
    _check_is_no_typo(str(source))
    return ListFile(source, read_text(Path(source), limits.MAX_LIST_BYTES), alphabet)


def _check_is_no_typo(source: str) -> None:
    if source.replace("-", "").isalnum() and not os.path.lexists(source):
        from difflib import get_close_matches

        guess = get_close_matches(source.lower(), NAMED, n=1)
        hint = f"Did you mean {guess[0]}?" if guess else f"The lists are {', '.join(NAMED)}."
        raise BadInput(f"There is no list or file called {quoted(source)}. {hint}")
