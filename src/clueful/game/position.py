"""A moment in a game, and everything that follows from its clues."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol, Unpack, cast

from clueful import limits
from clueful.errors import BadInput, HardModeViolation, NotInWordList, WrongLength
from clueful.game.rules import USUAL_RULES, RuleKeywords, Rules
from clueful.lexicon import catalogue
from clueful.lexicon.catalogue import Source
from clueful.lexicon.named_lists import DEFAULT
from clueful.lexicon.word_list import WordList
from clueful.rules import drawing, hard_mode
from clueful.rules.clue import Clue, as_clues
from clueful.rules.phrasing import counted, listed
from clueful.rules.spelling import as_word, capitals
from clueful.rules.tiles import cached_tiles, split
from clueful.text.quoting import printable


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Position:
    """A list, the rules and the clues so far. It never changes: `after` gives the next one.

    The list may be given as `load_list` takes it. A keyword such as `hard=True` changes a rule.
    """

    word_list: WordList
    rules: Rules
    clues: tuple[Clue, ...] = field(default=(), init=False)
    previous: Position | None = field(default=None, init=False, repr=False)
    # Siblings share the work of sorting their parent's words into groups. None marks a guess
    # that has led to one position so far, for which filtering is quicker.
    _splits: dict[tuple[str, bool], dict[str, list[str]] | None] = field(init=False, repr=False)

    def __init__(
        self,
        word_list: WordList | Source = DEFAULT,
        rules: Rules = USUAL_RULES,
        **changes: Unpack[RuleKeywords],
    ) -> None:
        if not isinstance(rules, Rules):
            raise BadInput(f"{rules!r:.40} is no Rules. Give a rule by its name, as in hard=True.")
        if not isinstance(word_list, WordList):
            word_list = catalogue.load(word_list)
        vars(self).update(word_list=word_list, rules=rules.changed(**changes), _splits={})

    def __repr__(self) -> str:
        return f"<Position {self.description}>"

    def _repr_html_(self) -> str:
        count = len(self.candidates)
        fit = f"{counted(count, 'word')} left: {listed(self.candidates, 12)}." if count else None
        return drawing.board(self.clues) + drawing.lines(self._setting, None if self.won else fit)

    def after(self, *clues: Clue | str | Iterable[Clue | str]) -> Position:
        """The position once `clues` are known too. Their guesses need not be on the list.

        They may be typed, as in `crane=bygbb`.
        """
        position, alphabet = self, self.word_list.alphabet
        for clue in as_clues(clues, alphabet.code):
            clue = clue.spelt_in(alphabet)
            self._check_length(clue.guess)
            position = position._next(clue)
        return position

    def on(self, word_list: WordList) -> Position:
        """The same rules and clues, on another list."""
        if word_list is self.word_list:
            return self
        return Position(word_list, self.rules).after(*self.clues)

    def under(self, rules: Rules) -> Position:
        """The same list and clues, under other rules."""
        if rules == self.rules:
            return self
        other = Position(self.word_list, rules).after(*self.clues)
        same = "_likely", "_unlikely", "weights"  # no rule changes what fits
        vars(other).update({name: vars(self)[name] for name in same if name in vars(self)})
        return other

    def without_long_shots(self) -> Position:
        """Unless nothing else fits."""
        return self if self.on_long_shots else self.on(self.word_list.without_long_shots())

    def for_a_person(self) -> Position:
        """With advice that keeps to familiar words, if the list's players expect that."""
        if self.rules.familiar is None and self.word_list.changes_daily:
            return self.under(self.rules.changed(familiar=True))
        return self

    def allowing_for(self, answer: str) -> Position:
        """On a wider list, if this one lacks `answer` and no longer has a word that fits.

        Only then, since a wider list from the start would say something of the answer.
        """
        return self if self.candidates else self.on(self.word_list.accepting(answer).widened())

    @property
    def description(self) -> str:
        """One short line, which names no word that fits."""
        clues = "… " * (len(self.clues) > 6) + " ".join(map(str, self.clues[-6:]))
        words = "won" if self.won else counted(len(self.candidates), "word")
        return f"{self._setting}{clues and f', after {clues}'}: {words}"

    @property
    def _setting(self) -> str:
        name = printable(self.word_list.name[-40:])
        return f"{name}{', hard mode' * self.hard}, {counted(self.turns_left, 'turn')} left"

    @property
    def loss_price(self) -> float:
        price = self.rules.loss_price
        return self.word_list.loss_price if price is None else price

    @property
    def hard(self) -> bool:
        return self.rules.hard

    @property
    def start(self) -> Position:
        """The position before the first guess."""
        return self.previous.start if self.previous else self

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].tiles.won

    @property
    def turns_left(self) -> int:
        return max(self.rules.turns - len(self.clues), 0)

    @property
    def on_long_shots(self) -> bool:
        """Whether no likely word fits, so that the long shots are the candidates."""
        return bool(self.word_list.long_shots) and not self._likely

    @cached_property
    def weights(self) -> Mapping[str, float]:
        """Every word that fits with its weight on the list, likeliest first."""
        if not self.long_shots:
            return self.candidate_weights
        unlikely = self.word_list.long_shots
        weights = {**self.candidate_weights, **{word: unlikely[word] for word in self.long_shots}}
        return _by_weight(weights, weights)

    @cached_property
    def candidate_weights(self) -> Mapping[str, float]:
        """`weights`, for the candidates alone."""
        if self.on_long_shots:
            return _by_weight(self._unlikely, self.word_list.long_shots)
        return _by_weight(self._likely, self.word_list.answers)

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The likely words that fit, or else the long shots. Likeliest first, then by alphabet."""
        return tuple(self.candidate_weights)

    @cached_property
    def probabilities(self) -> Mapping[str, float]:
        """The chance of each word that fits, long shots too. None is rounded to nothing."""
        total, least = sum(self.weights.values()), sys.float_info.min
        return {word: max(weight / total, least) for word, weight in self.weights.items()}

    @cached_property
    def long_shots(self) -> tuple[str, ...]:
        """The unlikely words that fit and are not candidates, likeliest first."""
        if self.on_long_shots:
            return ()
        return tuple(_by_weight(self._unlikely, self.word_list.long_shots))

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """The words that may be guessed now, in alphabetical order."""
        if self.rules.only_candidates:
            return tuple(sorted(self.weights))
        if self.previous is None or not self.hard:
            return self.word_list.guesses
        return tuple(hard_mode.allowed(self.previous.guesses, self.clues[-1]))

    @cached_property
    def free_words(self) -> frozenset[str]:
        """The accepted words that advice may use, whether or not they could be the answer."""
        words = self.word_list
        return words.familiar if self.rules.familiar else words.unavoided

    def is_advisable(self, guess: str) -> bool:
        """Whether advice may use a legal guess now.

        It uses an avoided word only if nothing else fits. If it keeps to familiar words, it uses
        another only if that is the likeliest answer, and no familiar one is as likely.
        """
        if self.rules.only_candidates and guess not in self.weights:
            return False
        return guess in self.free_words or (
            guess in self.weights and self.standing(guess) == self._first_standing
        )

    def standing(self, word: str) -> tuple[bool, float, bool]:
        """Of the words that fit and are not free, advice may use those that stand lowest of all."""
        is_avoided = word in self.word_list.avoided
        if is_avoided and not self.rules.familiar:
            return True, 0, True
        return is_avoided, -self.weights[word], word not in self.free_words

    def accept(self, guess: str) -> str:
        """A typed guess in its one spelling, or the `RefusedGuess` that the game gives it."""
        try:
            word = as_word(guess, self.word_list.alphabet)
        except BadInput as error:
            raise NotInWordList(str(error)) from None
        self._check_length(word)
        if word not in self.word_list.accepted:
            other = self.word_list.excuse("It is,", lambda each, words: each.spell(word) in words)
            raise other.for_error(NotInWordList, f"{capitals(word)} is not in the word list.")
        if self.hard and (reason := hard_mode.violation(word, self.clues)):
            raise HardModeViolation(f"{reason}.")
        return word

    def groups(self, guess: str) -> Mapping[str, list[str]]:
        """The candidates, grouped by the tiles that each would give to `guess`."""
        return self._split(self._spelt(guess), unlikely=self.on_long_shots)

    def outcomes(self, guess: str) -> list[Position]:
        """Every position that `guess` can lead to."""
        guess = self._spelt(guess)
        return [self._next(Clue(guess, cached_tiles(tiles))) for tiles in self.groups(guess)]

    def _next(self, clue: Clue) -> Position:
        limits.check(len(self.clues) + 1, limits.MAX_DEPTH, "rows in one game")
        position = Position(self.word_list, self.rules)
        vars(position).update(clues=(*self.clues, clue), previous=self)
        return position

    @cached_property
    def _first_standing(self) -> tuple[bool, float, bool]:
        return min(map(self.standing, self.weights))

    @cached_property
    def _likely(self) -> list[str]:
        return self._fitting(unlikely=False)

    @cached_property
    def _unlikely(self) -> list[str]:
        return self._fitting(unlikely=True)

    def _fitting(self, *, unlikely: bool) -> list[str]:
        if self.previous is None:
            return list(self.word_list.long_shots if unlikely else self.word_list.answers)
        previous, clue = self.previous, self.clues[-1]
        if (clue.guess, unlikely) in previous._splits:
            return previous._split(clue.guess, unlikely=unlikely).get(clue.tiles, [])
        previous._remember((clue.guess, unlikely), None)
        return clue.filter(previous._unlikely if unlikely else previous._likely)

    def _split(self, guess: str, *, unlikely: bool) -> dict[str, list[str]]:
        groups = self._splits.get((guess, unlikely))
        if groups is None:
            groups = split(guess, self._unlikely if unlikely else self._likely)
            self._remember((guess, unlikely), groups)
        return groups

    def _remember(self, key: tuple[str, bool], groups: dict[str, list[str]] | None) -> None:
        if len(self._splits) > 4:
            self._splits.clear()  # a strategy may try thousands of guesses on one position
        self._splits[key] = groups

    def _spelt(self, guess: str) -> str:
        if guess not in self.word_list.accepted:
            guess = as_word(guess, self.word_list.alphabet)
            self._check_length(guess)
        return guess

    def _check_length(self, word: str) -> None:
        if len(word) != self.word_list.length:
            raise WrongLength(
                f"{capitals(word)} has {len(word)} letters; this game's words have"
                f" {self.word_list.length}."
            )


class InPlay(Protocol):
    """A game or a helper."""

    position: Position


#: What the library's functions take for a position: it, what has one, or a list to start from.
Startable = Position | InPlay | WordList | Source


def position_of(given: Startable) -> Position:
    found = getattr(given, "position", given)
    return found if isinstance(found, Position) else Position(cast(Source, given))


def _by_weight(words: Iterable[str], weights: Mapping[str, float]) -> dict[str, float]:
    """The sort keeps the order of `words` among equals."""
    return {word: weights[word] for word in sorted(words, key=weights.__getitem__, reverse=True)}
