"""What was skill and what was luck in a finished game.

Before a guess, V is the guesses still expected under best play, and Q the same if the player's word
is guessed. Then cost = Q - V and luck = Q - (1 + the next V), so that with par the first V,

    guesses taken = par + costs - luck
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from clueful.coach import remarks
from clueful.coach.advice import Advice, Rating
from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
from clueful.coach.self_play import opening_with, optimal, play_out
from clueful.errors import BadInput
from clueful.game.position import Position
from clueful.game.rules import Rules
from clueful.progress import Progress
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted
from clueful.rules.share import share_text
from clueful.rules.spelling import capitals

REVIEW_SECONDS = 1.0  # for each search
#: Each verdict, with the cost in guesses that it stays under.
VERDICTS = {"best": 0.005, "good": 0.15, "loose": 0.5, "poor": float("inf")}
#: The least rise in the chance of losing that makes a guess risky.
NOTABLE_RISK = 0.001


@dataclass(frozen=True)
class Row:
    clue: Clue
    #: The candidates before and after the guess.
    before: int
    after: int
    best: str
    #: A common word that is nearly as good, when the best is not one.
    familiar: str | None
    #: V: the guesses expected under best play before this row, this one included.
    expected: float
    cost: float
    luck: float
    #: How much the guess raised the chance of losing.
    risk: float
    #: Whether the cost is proven, and not an estimate.
    proven: bool
    verdict: str
    remarks: tuple[str, ...]
    #: The candidates, by the tiles that each gives to the guess and to the best one.
    split: Mapping[str, Sequence[str]]
    best_split: Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Review:
    answer: str
    rows: tuple[Row, ...]
    rules: Rules
    #: The game that the program would have played.
    program: tuple[Clue, ...]

    @property
    def won(self) -> bool:
        return self.rows[-1].clue.tiles.won

    @property
    def guesses(self) -> int:
        """A loss counts one more than the turns."""
        return len(self.rows) + (not self.won)

    @property
    def par(self) -> float:
        return self.rows[0].expected

    @property
    def cost(self) -> float:
        return sum(row.cost for row in self.rows)

    @property
    def luck(self) -> float:
        return sum(row.luck for row in self.rows)

    @property
    def summary(self) -> str:
        result = f"Won in {self.guesses}" if self.won else f"Lost, which counts as {self.guesses}"
        luck = "saved" if self.luck >= 0 else "cost"
        choices = "cost" if self.cost > -0.005 else "saved"
        return (
            f"{result}: par was {self.par:.2f}, your choices {choices} {abs(self.cost):.2f}"
            f" and luck {luck} {abs(self.luck):.2f}."
        )

    def share(
        self, *, number: int | None = None, name: str = "clueful", high_contrast: bool = False
    ) -> str:
        """The squares with the words left after each row, which gives no word away."""
        return share_text(
            [row.clue.tiles for row in self.rows],
            name=name,
            number=number,
            turns=self.rules.turns,
            hard=self.rules.hard,
            high_contrast=high_contrast,
            remarks=["" if row.clue.tiles.won else f"{row.after:,} left" for row in self.rows],
        )


class _Judged(NamedTuple):
    """A guess beside the best one found in its position."""

    after: Position
    advice: Advice
    best: Rating
    played: Rating


def review(
    start: Position,
    guesses: Sequence[str],
    answer: str | None = None,
    effort: Effort | None = None,
    progress: Progress | None = None,
) -> Review:
    """Judge the `guesses` of a game that is over. `effort` bounds each search.

    Without an `answer`, the last guess is taken to have won.
    """
    if not guesses:
        raise BadInput("A review needs the game's guesses.")
    effort = effort or Effort(REVIEW_SECONDS)
    answer = start.accept(guesses[-1] if answer is None else answer)
    admitting = start.on(start.word_list.admitting(answer))
    judged: list[_Judged] = []
    for before, after in pairwise(_replay(admitting, guesses, answer)):
        if progress:
            progress(len(judged), len(guesses))
        judged.append(_judge(before, after, effort))
    rows = tuple(map(_row, judged, [*judged[1:], None]))
    # As far as the player made the program's own moves, those need no second search.
    agreed = next((i for i, row in enumerate(rows) if row.best != row.clue.guess), len(rows))
    strategy = opening_with(start, [row.best for row in rows[: agreed + 1]], optimal(effort))
    return Review(answer, rows, start.rules, play_out(start, answer, strategy).clues)


def _replay(start: Position, guesses: Sequence[str], answer: str) -> list[Position]:
    if len(guesses) > start.rules.turns:
        raise BadInput(
            f"That is {len(guesses)} guesses, in a game of {counted(start.rules.turns, 'turn')}."
        )
    positions = [start]
    for number, typed in enumerate(guesses, 1):
        if positions[-1].won:
            raise BadInput(f"The game ended on row {number - 1}, with {capitals(answer)}.")
        try:
            guess = positions[-1].accept(typed)
        except BadInput as error:
            raise type(error)(f"Row {number}: {error}") from None
        positions.append(positions[-1].after(Clue.scored(guess, answer)))
    if not positions[-1].won and positions[-1].turns_left:
        raise BadInput(
            f"The game is not over: {capitals(answer)} is not found, and there are turns left."
            " Give every guess, the winning one too."
        )
    return positions


def _judge(before: Position, after: Position, effort: Effort) -> _Judged:
    guess = after.clues[-1].guess
    advice = advise(before, effort, rate=guess, alternatives=2)
    played = advice.rated
    assert played
    if effort.is_exact and not (advice.proven or advice.alternatives):
        advice = advise(before, effort, alternatives=2)  # that search was of the rated opener alone
    ratings = [advice.best, played]
    if not before.clues and before.word_list.named:
        # The player's word has had a search on the day's weights, so the book's gets one too.
        booked = next((r for r in (advice.best, *advice.alternatives) if r.guess != guess), None)
        if booked and not booked.proven:
            ratings.append(advise(before, effort, rate=booked.guess, alternatives=0).best)
    best = min(ratings, key=lambda rating: (rating.loss, rating.expected))
    return _Judged(after, advice, best, played)


def _charged(this: _Judged, following: _Judged | None) -> Rating:
    """The player's guess, with only the cost and the risk that are fair to charge to it."""
    after, _, best, played = this
    if after.won and played.guess not in after.word_list.answers:  # a long shot came off
        return replace(played, expected=best.expected, loss=best.loss)
    # A search that ran out of time may have missed a sure win, unless the next row proves not.
    gave_up_the_win = (
        not best.loss
        and following is not None
        and following.advice.proven
        and following.best.loss > 0
        and not after.on_long_shots
    )
    if played.proven or gave_up_the_win:
        return played
    return replace(played, expected=max(played.expected, best.expected), loss=best.loss)


def _row(this: _Judged, following: _Judged | None) -> Row:
    after, advice, best, _ = this
    before, clue, played = after.previous, after.clues[-1], _charged(this, following)
    assert before
    cost, risk = played.expected - best.expected, played.loss - best.loss
    still_expected = following.best.expected if following else 0 if after.won else 1
    return Row(
        clue=clue,
        before=len(before.candidates),
        after=len(after.candidates),
        best=best.guess,
        familiar=_familiar(this),
        expected=best.expected,
        cost=cost,
        luck=played.expected - 1 - still_expected,
        risk=risk,
        proven=advice.proven and played.proven,
        verdict=_verdict(cost, risk),
        remarks=tuple(remarks.on_row(after, best, played, sound=cost < VERDICTS["good"])),
        split=before.groups(clue.guess),
        best_split=before.groups(best.guess),
    )


def _verdict(cost: float, risk: float) -> str:
    if risk >= NOTABLE_RISK:
        return "risky"
    verdict = next(name for name, most in VERDICTS.items() if cost < most)
    return "good" if risk and verdict == "best" else verdict


def _familiar(this: _Judged) -> str | None:
    _, advice, best, played = this
    nearly_as_good = (
        rating.guess
        for rating in (advice.best, *advice.alternatives)
        if rating.familiar
        and rating.guess != played.guess
        and rating.loss <= best.loss
        and rating.expected - best.expected < VERDICTS["good"]
    )
    return None if best.familiar else next(nearly_as_good, None)
