"""Why a guess was worse than the best, in words that a player can use next time."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from clueful.coach.advice import NOTABLE_RISK, Rating
from clueful.game.position import Position
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted, ordinal, percent
from clueful.rules.puzzles import date_of
from clueful.rules.spelling import capitals
from clueful.rules.tiles import GREEN

PROBING_LETTERS = 2  # untried letters of the candidates that show a guess to be meant as a probe
UNLIKELY = 1 / 3  # of the likeliest word's chance
#: A chance of winning that is passed up is the reason, if it is this part of what was given away.
TELLING_PART = 0.15
SOUND_COST = 0.15  # under it a guess is good, if it adds no risk
FAIR_CHANCE = 0.05  # under it, nobody plays a word in the hope that it wins


class Reason(StrEnum):
    IGNORED_CLUE = "ignored_clue"
    PAST_ANSWER = "past_answer"
    UNLIKELY_WORD = "unlikely_word"
    RISK = "risk"
    SHOULD_PROBE = "should_probe"
    SHOULD_GUESS = "should_guess"
    WEAK_SPLIT = "weak_split"


#: What each says of a guess, to end a sentence.
IN_SHORT = {
    Reason.IGNORED_CLUE: "ignored a clue",
    Reason.PAST_ANSWER: "happened to be a past answer",
    Reason.UNLIKELY_WORD: "was unlikely to be the answer",
    Reason.RISK: "raised the chance of losing",
    Reason.SHOULD_PROBE: "tried one word when there were several to test",
    Reason.SHOULD_GUESS: "passed up a good chance to win",
    Reason.WEAK_SPLIT: "did too little to narrow the words down",
}


class Choice(NamedTuple):
    """A guess beside the best one."""

    before: Position
    best: Rating
    played: Rating
    #: What it gave away in guesses, the price of its risk included.
    regret: float

    @property
    def cost(self) -> float:
        return self.played.expected - self.best.expected

    @property
    def risk(self) -> float:
        return max(self.played.loss - self.best.loss, 0)

    @property
    def broken_clue(self) -> Clue | None:
        return next((clue for clue in self.before.clues if not clue.fits(self.played.guess)), None)

    @property
    def fits(self) -> bool:
        """Whether the player could have hoped to win with the guess."""
        return not self.broken_clue if self.before.clues else self.played.chance > 0

    @property
    def likeliest(self) -> tuple[str, float]:
        return next(iter(self.before.probabilities.items()))

    @property
    def is_unlikely(self) -> bool:
        """Whether the guess fits, but is far from the likeliest word that does."""
        return self.fits and self.played.chance < UNLIKELY * self.likeliest[1]


def reason_for(choice: Choice) -> Reason:
    """The one cause to name, for a guess that was less than good."""
    before, best, played, regret = choice
    fits, regret = choice.fits, min(regret, 1)
    if choice.broken_clue and not _is_probe(before, played.guess, sound=False):
        return Reason.IGNORED_CLUE
    if (choice.is_unlikely and choice.likeliest[1] - played.chance >= TELLING_PART * regret) or (
        fits and best.chance - played.chance >= regret / 2
    ):
        return Reason.PAST_ANSWER if _was_used(choice) else Reason.UNLIKELY_WORD
    if choice.risk >= NOTABLE_RISK:
        return Reason.RISK
    if played.chance >= FAIR_CHANCE and best.chance < UNLIKELY * played.chance:
        return Reason.SHOULD_PROBE
    if not fits and best.chance >= max(FAIR_CHANCE, regret / 2):
        return Reason.SHOULD_GUESS
    return Reason.WEAK_SPLIT


def remarks_on(choice: Choice, reason: Reason | None, *, won: bool = False) -> Iterator[str]:
    """The sentence for `reason` if there is one, and then whatever else is worth knowing."""
    before, best, played, regret = choice
    word, said = capitals(played.guess), [reason] if reason else []
    if choice.risk >= NOTABLE_RISK:
        said.append(Reason.RISK)
    if choice.broken_clue and not _is_probe(before, played.guess, sound=not reason):
        said.append(Reason.IGNORED_CLUE)
    is_telling = choice.likeliest[1] >= FAIR_CHANCE or (reason and before.clues)
    if choice.is_unlikely and is_telling and not won:
        said.append(Reason.PAST_ANSWER if _was_used(choice) else Reason.UNLIKELY_WORD)
    yield from (_sentence(each, choice) for each in dict.fromkeys(said))

    if choice.broken_clue and not {Reason.IGNORED_CLUE, Reason.SHOULD_GUESS} & {*said}:
        yield f"{word} could not be the answer, but was a probe for more letters."
    if reason and choice.risk < NOTABLE_RISK and choice.cost < min(SOUND_COST, regret - 0.01):
        yield f"{word} was also a little less safe than {capitals(best.guess)}, which counts too."
    if best.loss - played.loss >= NOTABLE_RISK / 2:
        yield f"{word} was slower than {capitals(best.guess)}, but safer."


def remarks_on_long_shots(before: Position, after: Position) -> Iterator[str]:
    guess = after.clues[-1].guess
    if after.won and guess not in after.word_list.answers:
        yield f"{capitals(guess)} was a long shot, so winning with it counts as luck."
    elif after.on_long_shots and not before.on_long_shots:
        yield "No likely word fits from here on. The answer was a long shot, which is bad luck."


def _sentence(reason: Reason, choice: Choice) -> str:
    _, best, played, _ = choice
    word, other = capitals(played.guess), capitals(best.guess)
    match reason:
        case Reason.IGNORED_CLUE:
            assert choice.broken_clue
            return f"{word} ignored a clue: {_ignored(played.guess, choice.broken_clue)}."
        case Reason.PAST_ANSWER | Reason.UNLIKELY_WORD:
            return _on_chance(choice)
        case Reason.RISK:
            return _on_risk(best, played)
        case Reason.SHOULD_PROBE:
            return f"It was too soon to try the words one by one. {_on_split(best, played)}"
        case Reason.SHOULD_GUESS:
            chance = percent(best.chance)
            return f"{word} could not be the answer, while {other} had a {chance} chance to win."
        case Reason.WEAK_SPLIT:
            return _on_split(best, played)


def _was_used(choice: Choice) -> bool:
    words = choice.before.word_list
    return choice.is_unlikely and choice.played.guess in words.used


def _on_chance(choice: Choice) -> str:
    before, _, played, _ = choice
    words, word, (likeliest, most) = before.word_list, capitals(played.guess), choice.likeliest
    if not played.chance:
        return f"{word} fitted the clues, but is not one of this list's answers."
    odds = f"Its chance was {percent(played.chance)}, against {percent(most)} for"
    odds += f" {capitals(likeliest)}."
    if not _was_used(choice):
        kind = "a long shot" if played.guess in words.long_shots else "a less likely word"
        return f"{word} fitted the clues, but was {kind}. {odds}"
    if (puzzle := words.used[played.guess]) is None:
        return f"{word} had been the answer before, and repeats are rare. {odds}"
    day = date_of(puzzle)
    return f"{word} was already the answer on {day.day} {day:%B %Y}, and repeats are rare. {odds}"


def _on_risk(best: Rating, played: Rating) -> str:
    word, other = capitals(played.guess), capitals(best.guess)
    chance = ("" if played.proven else "about ") + percent(played.loss)
    if best.loss:
        return (
            f"{word} made the chance of losing {chance}. With {other} it was {percent(best.loss)}."
        )
    return (
        f"A win was still sure before {word}, which made the chance of losing {chance}."
        f" {other} would have kept it sure."
    )


def _on_split(best: Rating, played: Rating) -> str:
    word, other = capitals(played.guess), capitals(best.guess)
    mine, theirs = (f"{r.words_left:,.{0 if r.words_left >= 20 else 1}f}" for r in (played, best))
    if played.words_left > best.words_left and mine != theirs:
        return f"{word} leaves {mine} words on average, and {other} only {theirs}."
    return f"The words that {word} leaves are harder to tell apart than those that {other} leaves."


def _is_probe(before: Position, guess: str, *, sound: bool) -> bool:
    """Whether a word that cannot be the answer was worth playing, or looks meant to be."""
    if before.turns_left == 1 or len(before.candidates) <= 2:
        return False
    untried = set(guess).difference(*(clue.guess for clue in before.clues))
    return sound or len(untried.intersection(chain(*before.candidates))) >= PROBING_LETTERS


def _ignored(guess: str, clue: Clue) -> str:
    """Why `guess` does not fit `clue`."""
    showed, revealed = f"{capitals(clue.guess)} showed", clue.revealed
    for place, (letter, tile) in enumerate(zip(clue.guess, clue.tiles, strict=True)):
        name, copies = capitals(letter), revealed[letter]
        if tile == GREEN and guess[place] != letter:
            return f"{showed} that the {ordinal(place + 1)} letter is {name}"
        if letter in guess and not copies:
            return f"{showed} that there is no {name}"
        if tile != GREEN and guess[place] == letter:
            return f"{showed} that the {ordinal(place + 1)} letter is not {name}"
        if guess.count(letter) < copies:
            return f"{showed} that {name} is in the word" + f" {copies} times" * (copies > 1)
    letter = next(c for c in clue.guess if revealed[c] < min(guess.count(c), clue.guess.count(c)))
    return (
        f"{showed} that {capitals(letter)} is in the word only {counted(revealed[letter], 'time')}"
    )
