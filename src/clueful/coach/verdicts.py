"""One row of a review: from a guess and the best one, its figures, its verdict and its reason."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from clueful.coach.advice import NOTABLE_RISK, Advice, Rating
from clueful.coach.reasons import (
    FAIR_CHANCE,
    SOUND_COST,
    Choice,
    Reason,
    reason_for,
    remarks_on,
    remarks_on_long_shots,
)
from clueful.game.position import Position
from clueful.rules.clue import Clue
from clueful.rules.phrasing import with_chances
from clueful.search.values import tariff

#: Each verdict, with the regret in guesses that it stays under.
VERDICTS = {"best": 0.005, "good": SOUND_COST, "loose": 0.5, "poor": math.inf}
LIKELIEST_SHOWN = 4


@dataclass(frozen=True, repr=False)
class Row:
    clue: Clue
    #: The candidates before and after the guess.
    before: int
    after: int
    #: The player's own word, if no other is notably better.
    best: str
    #: A familiar word that is nearly as good, when the best is not one.
    familiar: str | None
    #: V: the guesses expected under best play before this row, this one included.
    expected: float
    cost: float
    luck: float
    #: How much the guess raised the chance of losing.
    risk: float
    #: The cost and the priced risk together. The verdict follows it.
    regret: float
    #: Whether the cost is proven, and not an estimate.
    proven: bool
    verdict: str
    #: Why the verdict is less than good, if it is. The first remark says it in a sentence.
    reason: Reason | None
    remarks: tuple[str, ...]
    #: Each word that fitted before the guess with its chance, likeliest first.
    chances: Mapping[str, float]
    #: The candidates, by the tiles that each gives to the guess and to the best one.
    split: Mapping[str, Sequence[str]]
    best_split: Mapping[str, Sequence[str]]

    def __repr__(self) -> str:
        return f"<Row {self.clue}: {self.verdict}, {cost_and_luck(self.cost, self.luck)}>"

    @property
    def likeliest(self) -> str | None:
        """A line on the likeliest words, once one stands out."""
        words = list(islice(self.chances.items(), min(self.before, LIKELIEST_SHOWN)))
        if is_even(self.chances, self.split) or words[0][1] < FAIR_CHANCE:
            return None
        return f"Likeliest: {with_chances(words)}."

    @property
    def shown_cost(self) -> float:
        return as_shown(self.cost, self.luck)[0]

    @property
    def shown_luck(self) -> float:
        return as_shown(self.cost, self.luck)[1]


def as_shown(cost: float, luck: float) -> tuple[float, float]:
    """A guess that is quicker only by being riskier has saved nothing: that counts as luck."""
    return max(cost, 0), luck - min(cost, 0)


def cost_and_luck(cost: float, luck: float) -> str:
    return f"cost {cost:z.2f}, luck {luck:+z.2f}"


def accounted(par: float, cost: float, luck: float) -> str:
    did = "saved" if luck >= 0 else "cost"
    return f"par was {par:.2f}, your choices cost {cost:.2f} and luck {did} {abs(luck):.2f}"


def is_even(chances: Mapping[str, float], split: Mapping[str, Sequence[str]]) -> bool:
    """Whether the words in a split are equally likely."""
    return len({chances[word] for words in split.values() for word in words}) == 1


class Judged(NamedTuple):
    """A guess, and the advice that it is judged by."""

    before: Position
    after: Position
    advice: Advice
    played: Rating

    @property
    def best(self) -> Rating:
        return self.advice.best_with(self.played)


def rows_of(judged: Sequence[Judged]) -> tuple[Row, ...]:
    return tuple(map(_row_of, judged, [*judged[1:], None]))


def _row_of(this: Judged, following: Judged | None) -> Row:
    (before, after, advice, _), best = this, this.best
    clue, played = after.clues[-1], _charged(this, following)
    choice = Choice(before, best, played, regret_of(before, best, played))
    verdict = next((name for name, most in VERDICTS.items() if choice.regret < most), "poor")
    reason = None if verdict in ("best", "good") else reason_for(choice)
    if reason and choice.risk >= NOTABLE_RISK:
        verdict = "risky"
    elif verdict == "best" and regret_of(before, best, this.played) >= VERDICTS["best"]:
        verdict = "good"  # it was let off, which does not make it the best
    named = played if verdict == "best" else best
    still_expected = following.best.expected if following else 0 if after.won else 1
    return Row(
        clue=clue,
        before=len(before.candidates),
        after=len(after.candidates),
        best=named.guess,
        familiar=None if verdict == "best" else _familiar(this),
        expected=best.expected,
        cost=choice.cost,
        luck=played.expected - 1 - still_expected,
        risk=choice.risk,
        regret=choice.regret,
        proven=advice.proven and played.proven,
        verdict=verdict,
        reason=reason,
        remarks=(*remarks_on(choice, reason, won=after.won), *remarks_on_long_shots(before, after)),
        chances=before.probabilities,
        split=before.groups(clue.guess),
        best_split=before.groups(named.guess),
    )


def regret_of(before: Position, best: Rating, played: Rating) -> float:
    """What a guess gives away, in guesses, with the price of its risk."""
    cost, risk = played.expected - best.expected, played.loss - best.loss
    if not tariff(before.loss_price).is_infinite:
        return max(cost + before.loss_price * risk, 0)
    if risk >= NOTABLE_RISK:
        return math.inf
    return max(cost, VERDICTS["best"]) if risk else cost


def _charged(this: Judged, following: Judged | None) -> Rating:
    """The player's guess, with only the cost and the risk that are fair to charge to it."""
    (_, after, _, played), best = this, this.best
    if after.won and played.guess not in after.word_list.answers:  # a long shot came off
        return replace(played, expected=best.expected, loss=best.loss)
    # A search that was cut short may have missed a sure win, unless the next row proves not.
    gave_up_the_win = (
        tariff(after.loss_price).is_infinite
        and not best.loss
        and following is not None
        and following.advice.proven
        and following.best.loss > 0
        and not after.on_long_shots
    )
    if played.proven or gave_up_the_win:
        return played
    return replace(played, expected=max(played.expected, best.expected), loss=best.loss)


def _familiar(this: Judged) -> str | None:
    best, familiar = this.best, this.advice.best_familiar
    if best.familiar or not familiar or familiar.guess in (best.guess, this.played.guess):
        return None
    return familiar.guess if regret_of(this.before, best, familiar) < VERDICTS["good"] else None
