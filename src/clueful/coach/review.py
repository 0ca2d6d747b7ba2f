"""What was skill and what was luck in a finished game.

Before a guess, V is the guesses still expected under best play, and Q the same if the player's word
is guessed. Then cost = Q - V and luck = Q - (1 + the next V), so that with par the first V,

    guesses taken = par + costs - luck
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise

from clueful.coach import book
from clueful.coach.advice import Advice, Rating
from clueful.coach.advisor import advise, compare_openers, has_a_days_opener, rate_alone
from clueful.coach.effort import Effort, given
from clueful.coach.reasons import IN_SHORT
from clueful.coach.self_play import opening_with, optimal, play_out
from clueful.coach.verdicts import Judged, Row, accounted, cost_and_luck, rows_of
from clueful.errors import AnswerNeeded, BadInput, GameNotOver
from clueful.game.game import Game
from clueful.game.position import Position, Startable, position_of
from clueful.game.rules import Rules
from clueful.progress import Progress
from clueful.rules import drawing
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted
from clueful.rules.share import share_text
from clueful.rules.spelling import capitals, typed_words

REVIEW_SECONDS = 1.0  # for each search
#: Stored reviews are made again when this changes. A test gives its new value when it must.
METHOD = "9c9eae3e6c5a"


@dataclass(frozen=True, repr=False)
class Review:
    answer: str
    rows: tuple[Row, ...]
    rules: Rules
    #: The game that the program would have played, if need be past the last turn.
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
    def shown_cost(self) -> float:
        return sum(row.shown_cost for row in self.rows)

    @property
    def shown_luck(self) -> float:
        return sum(row.shown_luck for row in self.rows)

    @property
    def program_won(self) -> bool:
        return len(self.program) <= self.rules.turns

    @property
    def summary(self) -> str:
        result = f"Won in {self.guesses}" if self.won else f"Lost, which counts as {self.guesses}"
        return f"{result}: {accounted(self.par, self.shown_cost, self.shown_luck)}."

    @property
    def slip(self) -> int | None:
        """The row, from 1, that gave most away, of those that were less than good and no win."""
        missed = self.rows[:-1] if self.won else self.rows
        rows = [(row.regret, row.risk, -n) for n, row in enumerate(missed, 1) if row.reason]
        return -max(rows)[-1] if rows else None

    @property
    def _gambled(self) -> bool:
        """Whether the last guess was unsound, or a long shot that was let off its cost."""
        last = self.rows[-1]
        long_shot = not any(self.answer in words for words in last.split.values())
        return bool(last.reason) or (self.won and long_shot and last.verdict != "best")

    @property
    def lesson(self) -> str:
        """One line on where the game slipped."""
        if self.slip is None and self._gambled:
            return f"No row slipped, though {capitals(self.answer)} was a gamble that came off."
        if self.slip is None:
            return "No row slipped: every guess was good."
        row = self.rows[self.slip - 1]
        assert row.reason
        word = capitals(row.clue.guess)
        return f"The game slipped on row {self.slip}, where {word} {IN_SHORT[row.reason]}."

    def share(
        self,
        *,
        number: int | None = None,
        name: str = "clueful",
        high_contrast: bool = False,
        figures: bool = False,
    ) -> str:
        """The squares with the words left after each row, which gives no word away.

        With `figures` each row has its cost and luck too, and a last line has their sums.
        """
        remarks = [
            ([] if row.clue.tiles.won else [f"{row.after:,} left"])
            + ([cost_and_luck(row.shown_cost, row.shown_luck)] if figures else [])
            for row in self.rows
        ]
        text = share_text(
            [row.clue.tiles for row in self.rows],
            name=name,
            number=number,
            turns=self.rules.turns,
            hard=self.rules.hard,
            high_contrast=high_contrast,
            remarks=[", ".join(parts) for parts in remarks],
        )
        sums = f"Par {self.par:.2f}, {cost_and_luck(self.shown_cost, self.shown_luck)}"
        return f"{text}\n\n{sums}" if figures else text

    def __repr__(self) -> str:
        return f"<Review of {capitals(self.answer)}. {self.summary}>"

    def _repr_html_(self) -> str:
        rows = (
            (
                row.clue,
                row.verdict,
                f"{row.shown_cost:z.2f}",
                f"{row.shown_luck:+z.2f}",
                capitals(row.best),
                " ".join(row.remarks),
            )
            for row in self.rows
        )
        headings = "Guess", "Verdict", "Cost", "Luck", "Best", "Why"
        return drawing.table(headings, rows) + drawing.lines(self.summary, self.lesson)


def review(
    start: Startable,
    guesses: str | Sequence[str] = (),
    answer: str | None = None,
    effort: Effort | None = None,
    progress: Progress | None = None,
) -> Review:
    """Judge the `guesses` of a game that is over. It is the same on any machine, under any load.

    Without an `answer`, the last guess is taken to have won. Without `guesses`, they are those that
    `start` has made. `effort` bounds each search.
    """
    effort, position = given(effort, REVIEW_SECONDS).repeating(), position_of(start)
    words = typed_words(guesses)
    if not words:
        if isinstance(start, Game) and not start.over:
            raise GameNotOver("The game is not over, and a review would give its answer away.")
        if not (words := [clue.guess for clue in position.clues]):
            raise BadInput("A review needs the game's guesses.")
        answer = start.secret if isinstance(start, Game) else answer
        if not (answer or position.won):
            raise AnswerNeeded("The game was not won, so its review needs the answer.")
        position = position.start
    answer = position.accept(words[-1] if answer is None else answer)
    judged = judge(replay(position, words, answer), effort, progress)
    rows, first = rows_of(judged), judged[0].before
    # As far as the player made the program's own moves, those need no second search.
    advised = [each.advice.guess for each in judged]
    agreed = next((i for i, row in enumerate(rows) if advised[i] != row.clue.guess), len(rows))
    strategy = opening_with(first, advised[: agreed + 1], optimal(effort))
    return Review(answer, rows, first.rules, play_out(first, answer, strategy).clues)


def replay(start: Position, guesses: Sequence[str], answer: str) -> list[Position]:
    """Each position of a finished game, as a person is judged in it."""
    if len(guesses) > start.rules.turns:
        raise BadInput(
            f"That is {len(guesses)} guesses, in a game of {counted(start.rules.turns, 'turn')}."
        )
    positions = [start.for_a_person()]
    for number, typed in enumerate(guesses, 1):
        if positions[-1].won:
            raise BadInput(f"The game ended on row {number - 1}, with {capitals(answer)}.")
        try:
            guess = positions[-1].accept(typed)
        except BadInput as error:
            raise type(error)(f"Row {number}: {error}").at(number - 1) from None
        positions.append(positions[-1].after(Clue.scored(guess, answer)).allowing_for(answer))
    if not positions[-1].won and positions[-1].turns_left:
        raise BadInput(
            f"The game is not over: {capitals(answer)} is not found, and there are turns left."
            " Give every guess, the winning one too."
        )
    return positions


def judge(
    positions: list[Position], effort: Effort, progress: Progress | None = None
) -> list[Judged]:
    done, moves = count(1), list(pairwise(positions))

    def judge_one(move: tuple[Position, Position]) -> Judged:
        before, after = move
        judged = Judged(before, after, *compared(before, after.clues[-1].guess, effort))
        if progress:
            progress(next(done), len(moves))
        return judged

    return effort.each(judge_one, moves)


def compared(position: Position, guess: str, effort: Effort) -> tuple[Advice, Rating]:
    """The best guess and a legal one. Each gets a search of its own, with the same effort."""
    alternatives = 0 if position.rules.familiar else 1
    if has_a_days_opener(position) and not effort.is_exact:
        advice = compare_openers(position, guess, effort, alternatives)
        return advice, advice.all_rated[0]
    advice = advise(position, effort, alternatives=alternatives)
    if not advice.best.proven and book.openings(position):
        advice = replace(advice, best=rate_alone(position, advice.guess, effort))
    is_known = guess == advice.guess and advice.best.proven
    return advice, advice.best if is_known else rate_alone(position, guess, effort)
