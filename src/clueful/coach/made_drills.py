"""Drills that are made for a reason: games are played until a tempting guess is proven bad."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from clueful.coach.drills import Drill, grade
from clueful.coach.effort import Effort
from clueful.coach.reasons import UNLIKELY, Reason
from clueful.coach.traps import MOST_WORDS_IN_A_TRAP, largest_group
from clueful.game.position import Position
from clueful.lexicon.word_list import WordList
from clueful.rules import hard_mode
from clueful.rules.clue import Clue

OPENERS = "adieu arise audio crane house least ocean plant raise slate stare train".split()  # noqa: SIM905
GAMES_AN_OPENER = 8  # they share the work of its split
MOST_GAMES = 2000  # without a new drill, before it is given up
#: In hard mode these have few words to choose from.
NEED_PROBES = Reason.SHOULD_PROBE, Reason.SHOULD_GUESS


def made_drills(
    start: Position, forgetful: WordList, reason: Reason, lots: Random, effort: Effort
) -> Iterator[Drill]:
    """In each, the mistake is proven to be less than good, and the best guess is familiar.

    Unless past answers are the lesson, both hold too on the `forgetful` list, which knows none.
    """
    secrets, seen, in_vain = start.word_list.secrets, set(), 0
    odds = list(accumulate(map(start.word_list.answers.__getitem__, secrets)))
    unaided = Position(forgetful, start.rules)

    def is_clear(position: Position, word: str) -> bool:
        found = grade(position, word, effort)
        if not (found.is_mistake and found.reason == reason and found.choice.best.familiar):
            return False
        other = unaided.after(*position.clues)
        return reason == Reason.PAST_ANSWER or (
            grade(other, found.best, effort).is_right and grade(other, word, effort).is_mistake
        )

    while in_vain < MOST_GAMES and not effort.cancel.is_set():
        if in_vain % GAMES_AN_OPENER == 0:
            opener = lots.choice(OPENERS)
        in_vain += 1
        for position in _positions(start, opener, lots.choices(secrets, cum_weights=odds)[0], lots):
            word = None if position.clues in seen else _tempting(position, reason)
            seen.add(position.clues)
            if word and is_clear(position, word):
                yield Drill(position.clues, start.hard, word, reason, start.word_list.puzzle)
                in_vain = 0
                break


def _positions(start: Position, opener: str, secret: str, lots: Random) -> Iterator[Position]:
    """Where someone who plays words that fit comes to have a few words and a choice."""
    position = start.after(Clue.scored(opener, secret))
    while position.turns_left > 1 and len(position.candidates) > 1:
        if len(position.candidates) <= MOST_WORDS_IN_A_TRAP:
            yield position
        words = start.word_list.polite(position.candidates)
        [guess] = lots.choices(words, [position.candidate_weights[word] for word in words])
        position = position.after(Clue.scored(guess, secret))


def _tempting(position: Position, reason: Reason) -> str | None:
    """A word that a person might well play, and that may be bad for this reason."""
    words, weights = position.word_list, position.candidate_weights
    first = position.candidates[0]
    likely = [word for word, weight in weights.items() if weight >= UNLIKELY * weights[first]]
    ideas: list[str] = []
    match reason:
        case Reason.IGNORED_CLUE:
            ideas = _near_misses(position)
        case Reason.PAST_ANSWER:
            ideas = [word for word in weights if word in words.used and word not in likely]
        case Reason.UNLIKELY_WORD:
            ideas = [w for w in position.weights if w not in words.used and w not in likely]
        case Reason.RISK if len(likely) > position.turns_left:
            ideas = sorted(likely, key=lambda word: -largest_group(position, word))
        case Reason.SHOULD_PROBE if len(likely) > 3:
            ideas = [first]
        case Reason.SHOULD_GUESS if len(weights) > 2 and 2 * weights[first] > sum(weights.values()):
            telling = set().union(*weights) - set(first).intersection(*weights)
            probes = (word for word in words.answers if word not in weights)
            ideas = sorted(probes, key=lambda word: -len(telling.intersection(word)))
        case Reason.WEAK_SPLIT if len(likely) > 5:
            ideas = sorted(likely, key=lambda word: len(position.groups(word)))
    return next((word for word in ideas if word in words.familiar and words.polite([word])), None)


def _near_misses(position: Position) -> list[str]:
    """Words that keep the greens and yellows, and are one letter from the likeliest answer."""
    words: Sequence[str] = list(position.word_list.answers)
    for clue in position.clues:
        words = hard_mode.allowed(words, clue)
    first, played = position.candidates[0], {clue.guess for clue in position.clues}
    close = (word for word in words if sum(map(str.__ne__, word, first)) == 1)
    return [word for word in close if word not in position.weights and word not in played]
