"""A player's habits in sentences. None claims what chance could well explain."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from statistics import fmean, variance
from typing import Self

from clueful.coach.habits import USUAL_OPENERS, ByReason, Habits, Pair, Totals
from clueful.coach.reasons import Reason
from clueful.coach.summary import Summary
from clueful.coach.verdicts import accounted
from clueful.lexicon.named_lists import DEFAULT, NAMED
from clueful.rules.phrasing import counted
from clueful.rules.spelling import capitals

#: Guesses a game. Less is not worth a player's attention.
NOTABLE = 0.02
#: Standard errors. With `FEWEST_GAMES` or more, chance goes so far about once in a hundred.
BEYOND_CHANCE, FEWEST_GAMES = 2.9, 20
FEWEST_OPENINGS = 3  # with one word, for it to have a record
_CHANGES = {
    Reason.IGNORED_CLUE: "Checking each guess against every tile on the board",
    Reason.PAST_ANSWER: "Passing over words that have already been the answer",
    Reason.UNLIKELY_WORD: "Trying the everyday words that fit before rare ones and plurals",
    Reason.RISK: "Playing safe when many similar words fit",
    Reason.SHOULD_PROBE: "Testing several words with one guess before you try them one by one",
    Reason.SHOULD_GUESS: "Going for the win when one word is likely",
    Reason.WEAK_SPLIT: "Choosing words that test more of the letters still in doubt",
}


@dataclass(frozen=True)
class Findings:
    #: The one change that would save the most.
    change: str
    #: The reason to drill for it, if there is one.
    theme: str | None
    luck: str
    trend: str
    #: What the risky guesses come to, if there are any.
    risk: str | None
    #: On the opener with the best record, if there are two to compare.
    opener: str | None
    #: On the most played pair, if there is one.
    pair: str | None

    @classmethod
    def of(cls, games: Sequence[Summary], habits: Habits) -> Self:
        """There is at least one game, and the oldest comes first."""
        risk = _risk(games)
        on_risk = (
            f"Your risky guesses would lose you {_losses(risk / len(games))}." if risk else None
        )
        on_openings = _opener(habits), _pair(habits.pairs[0]) if habits.pairs else None
        return cls(*_change(games, habits), _luck(games), _trend(games), on_risk, *on_openings)


def against_par(totals: Totals) -> str:
    """Luck takes up the rounding of the others, so that the figures shown add up."""
    took, par, cost = (
        round(x / totals.games, 2) for x in (totals.guesses, totals.par, totals.cost)
    )
    return f"{took:.2f} guesses a game: {accounted(par, cost, round(par + cost - took, 2))}."


def _risk(games: Sequence[Summary]) -> float:
    return sum(move.risk for game in games for move in game.moves if move.reason == Reason.RISK)


def _losses(chance: float) -> str:
    if chance > 1 / 10:
        return f"about {min(chance, 1):.0%} of your games"
    return f"about one game in {float(f'{1 / chance:.2g}'):,.0f}"


def _change(games: Sequence[Summary], habits: Habits) -> tuple[str, str | None]:
    count, opening, risk = len(games), habits.turns[0].cost, _risk(games)

    def saves(cost: float) -> str:
        return f"would save you the most: about {cost / count:.2f} guesses a game"

    def stake(habit: ByReason) -> float:
        """A risk costs few guesses, so it is priced as advice prices it."""
        return habit.cost + (habit.reason == Reason.RISK) * risk * NAMED[DEFAULT].loss_price

    for habit in sorted(habits.reasons, key=stake, reverse=True):
        # A poor opener has a reason too, but its remedy is simpler than that reason's.
        first = sum(game.moves[0].cost for game in games if game.moves[0].reason == habit.reason)
        if stake(habit) - first > opening and stake(habit) >= NOTABLE * count:
            line = f"{_CHANGES[Reason(habit.reason)]} {saves(habit.cost)}"
            if habit.reason == Reason.RISK:
                line += f", and the loss of {_losses(risk / count)}"
            seen = f"The habit showed in {habit.games:,} of {count:,} games."
            return f"{line}. {seen if count > 1 else 'That rests on one game.'}", habit.reason
    if opening >= NOTABLE * count:
        best = next(g.moves[0].best for g in reversed(games) if g.moves[0].best != g.moves[0].guess)
        over = counted(count, "game")
        return f"A better opener, such as {capitals(best)}, {saves(opening)} over {over}.", None
    cost = f"{habits.totals.cost / count:.2f} guesses a game over {counted(count, 'game')}"
    return f"No one change would save much: all your choices together cost {cost}.", None


def _luck(games: Sequence[Summary]) -> str:
    lucks, over = [game.luck for game in games], counted(len(games), "game")
    if len(games) < FEWEST_GAMES:
        return f"Over only {over}, luck can hide a lot. Cost is the better guide to your skill."
    if abs(fmean(lucks)) < max(BEYOND_CHANCE * _error(lucks), NOTABLE):
        return f"Your luck over {over} is no more than chance often gives."
    return f"Your luck over {over} is {'better' if sum(lucks) > 0 else 'worse'} than is usual."


def _trend(games: Sequence[Summary]) -> str:
    if len(games) < FEWEST_GAMES:
        return f"It takes {FEWEST_GAMES} games to look for a trend."
    earlier, later = games[: len(games) // 2], games[len(games) // 2 :]

    def mean(figure: Callable[[Summary], float], some: Sequence[Summary]) -> str:
        return f"{fmean(map(figure, some)):.2f}"

    def direction(figure: Callable[[Summary], float]) -> int:
        before, after = list(map(figure, earlier)), list(map(figure, later))
        rise, noise = fmean(after) - fmean(before), math.hypot(_error(before), _error(after))
        return 0 if abs(rise) < max(BEYOND_CHANCE * noise, NOTABLE) else 1 if rise > 0 else -1

    cost, par = attrgetter("cost"), attrgetter("par")
    figures = (
        f"your choices cost {mean(cost, later)} a game in your last {len(later):,} games,"
        f" and {mean(cost, earlier)} in the {len(earlier):,} before"
    )
    # Par falls as the answers are used up, and then the very same play costs more.
    if (way := direction(cost)) and way == direction(lambda game: game.par + game.cost):
        return f"{'You are getting better' if way < 0 else 'Your play has slipped'}: {figures}."
    if way and way == -direction(par):
        moved = f"par went from {mean(par, earlier)} to {mean(par, later)}"
        return f"No clear trend: {figures}. But {moved}, and a lower par makes any play cost more."
    return f"No clear trend: {figures}. Chance could explain any difference."


def _error(values: Sequence[float]) -> float:
    """The standard error of their mean."""
    return math.sqrt(variance(values) / len(values))


def _opener(habits: Habits) -> str | None:
    usual = [opener for opener in habits.openers[:USUAL_OPENERS] if opener.games >= FEWEST_OPENINGS]
    if len(usual) < 2:
        return None
    luckiest = min(usual, key=lambda opener: (opener.average, opener.cost / opener.games))
    best = min(usual, key=lambda opener: opener.cost / opener.games)
    gap = luckiest.cost / luckiest.games - best.cost / best.games
    record = (
        f"Of your most played openers, {capitals(luckiest.guess)} has the best record:"
        f" {luckiest.average:.2f} over {luckiest.games:,} games."
    )
    if gap < NOTABLE:
        return f"{record} It is also as good a word as any of them."
    return f"{record} But {capitals(best.guess)} is the better word, by {gap:.2f} guesses a game."


def _pair(pair: Pair) -> str:
    first, second = map(capitals, pair.guesses)
    cost, later = (round(each / pair.games, 2) for each in (pair.cost, pair.second_cost))
    return (
        f"In {pair.games:,} games you opened with {first} and then {second}. That costs"
        f" {cost:z.2f} guesses a game: {cost - later:z.2f} for {first}, and {later:z.2f} for"
        f" playing {second} in place of the best word for your tiles."
    )
