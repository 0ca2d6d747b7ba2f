"""The best guess for a position, with a few others to compare."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from clueful.coach import book
from clueful.coach.advice import Advice, Rating
from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.errors import GameOver
from clueful.game import contradictions
from clueful.game.position import Position
from clueful.lexicon.installed import familiarity, words_in
from clueful.rules.phrasing import counted
from clueful.rules.spelling import capitals
from clueful.rules.tiles import all_green
from clueful.search.budget import Budget

if TYPE_CHECKING:
    from clueful.coach.analysis import Analysis

ALTERNATIVES = 4
LIKELIEST = 8
# Of what is left of the effort when each begins.
MAIN_SHARE, RATED_SHARE, ALTERNATIVES_SHARE = 0.9, 0.3, 0.3
#: After an exact search the alternatives get as much work as it took, and at least this.
ALTERNATIVES_NODES = 10_000_000


def advise(
    position: Position,
    effort: Effort | None = None,
    *,
    rate: str | None = None,
    alternatives: int = ALTERNATIVES,
) -> Advice:
    """The best guess that `effort` finds. `rate` values a word of the player's own beside it."""
    effort = effort or Effort()
    _check_playable(position)
    rate = None if rate is None else position.accept(rate)
    if not position.clues and (openings := book.openings(position)):
        found, proven, rated = _from_book(position, effort, openings, rate)
    elif not position.clues and rate and effort.is_exact:
        analysis = _analyse(position, effort)
        rated = analysis.rate(rate, analysis.budget)
        found, proven = [rated], False
    else:
        found, proven, rated = _search(position, effort, rate, alternatives)
    return Advice(
        best=describe(position, found[0]),
        proven=proven,
        candidates=len(position.candidates),
        likeliest=tuple(position.probabilities.items())[:LIKELIEST],
        alternatives=tuple(describe(position, other) for other in found[1 : 1 + alternatives]),
        rated=rated and describe(position, rated),
        has_long_shots=bool(position.long_shots),
    )


def describe(position: Position, evaluation: Evaluation) -> Rating:
    chances, bits, left = position.probabilities, 0.0, 0.0
    for tiles, words in position.groups(evaluation.guess).items():
        chance = sum(map(chances.__getitem__, words))
        bits -= chance * math.log2(chance) if chance else 0
        left += 0 if all_green(tiles) else chance * len(words)
    return Rating(
        guess=evaluation.guess,
        expected=evaluation.expected,
        loss=evaluation.loss,
        proven=evaluation.proven,
        bits=max(bits, 0.0),
        words_left=left,
        chance=chances.get(evaluation.guess, 0.0),
        familiar=familiarity(evaluation.guess) == 2,
    )


def _check_playable(position: Position) -> None:
    contradictions.check(position)
    if position.won:
        raise GameOver(f"The word is already found: {capitals(position.clues[-1].guess)}.")
    if not position.turns_left:
        raise GameOver(f"No turn is left in a game of {counted(position.rules.turns, 'turn')}.")


def _analyse(position: Position, effort: Effort) -> Analysis:
    from clueful.coach.analysis import Analysis  # the book does without NumPy

    return Analysis(position, effort)


def _from_book(
    position: Position, effort: Effort, openings: book.Openings, rate: str | None
) -> tuple[list[Evaluation], bool, Evaluation | None]:
    """The book's words. Only a rated word is searched, or else the first if it must be exact."""
    found = openings.evaluations
    # A word that has joined the pool since the book was made may need a better line than it has.
    outdated = found[0].lost and position.word_list.changes_daily
    if rate is None and (found[0].proven or not effort.is_exact) and not outdated:
        return found, openings.proven, None
    analysis = _analyse(position, effort)
    searched = analysis.rate(rate or found[0].guess, analysis.budget)
    found = _ranked([*found, searched])
    rated = next(each for each in found if each.guess == rate) if rate else None
    return found, openings.proven, searched if rate and searched.proven else rated


def _search(
    position: Position, effort: Effort, rate: str | None, alternatives: int
) -> tuple[list[Evaluation], bool, Evaluation | None]:
    """The best guesses, whether the first is proven, and the rated word."""
    analysis = _analyse(position, effort)
    main = analysis.budget.part(MAIN_SHARE if alternatives else 1)
    rated = analysis.rate(rate, main.part(RATED_SHARE)) if rate else None
    found = analysis.best(main)
    proven = found[0].proven
    if rated:
        again = [] if rated.proven else [analysis.rate(rated.guess, main)]
        rated = _ranked([rated, *again, *(w for w in found if w.guess == rated.guess)])[0]
    if alternatives:
        # With the answer proven, the player is not kept waiting for the rest of the time.
        budget = analysis.budget.part(ALTERNATIVES_SHARE if proven else 1)
        if budget.is_unbounded:  # a runner-up with no sure win can take far longer than the best
            budget = replace(effort, nodes=max(analysis.nodes, ALTERNATIVES_NODES)).budget()
        found += _alternatives(analysis, found, alternatives, budget)
    if rated and not proven and _is_advisable(position, rated.guess):
        found.append(rated)
    found = _ranked(found)
    # A search that did not finish may not find its own sure win again next turn. The book will.
    kept = None if proven else book.continuation(position)
    if kept and kept.lost <= found[0].lost:
        found = _ranked([kept, *(each for each in found if each.value >= kept.value)])
    return _shortlist(position, found, alternatives), proven, rated


def _alternatives(
    analysis: Analysis, best: list[Evaluation], count: int, budget: Budget
) -> list[Evaluation]:
    """The best possible answer, the best familiar word, and then the next best of any kind."""
    position, found, quickly = analysis.position, list(best), not best[0].proven
    for among in position.weights, words_in("english-common", position.word_list.length):
        if not any(evaluation.guess in among for evaluation in found):
            found += analysis.best(budget.part(0.6), among, quickly=quickly)
    while len(found) <= count and len(position.candidates) > 1:
        more = analysis.best(budget.part(0.6), but=[w.guess for w in found], quickly=quickly)
        if not more:
            break
        found += more
    return found[len(best) :]


def _shortlist(position: Position, ranked: list[Evaluation], count: int) -> list[Evaluation]:
    """The first, and `count` others that take in a possible answer and a familiar word."""
    answer = next((each for each in ranked if each.guess in position.weights), ranked[0])
    familiar = next((each for each in ranked if familiarity(each.guess) == 2), ranked[0])
    chosen = list(dict.fromkeys([ranked[0], answer, familiar, *ranked[: count + 1]]))[: count + 1]
    return sorted(chosen, key=ranked.index)


def _ranked(evaluations: Iterable[Evaluation]) -> list[Evaluation]:
    """Best first, with each guess once, at the least value found for it. Ties keep their order."""
    best: dict[str, Evaluation] = {}
    for evaluation in evaluations:
        known = best.setdefault(evaluation.guess, evaluation)
        if (evaluation.value, not evaluation.proven) < (known.value, not known.proven):
            best[evaluation.guess] = evaluation
    return sorted(best.values(), key=lambda evaluation: evaluation.value)


def _is_advisable(position: Position, guess: str) -> bool:
    return guess in position.guesses and guess not in position.word_list.avoided
