"""The best guess for a position, with a few others to compare."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from clueful.coach import book
from clueful.coach.advice import LIKELIEST, Advice, Rating
from clueful.coach.effort import Effort, given
from clueful.coach.evaluation import Evaluation
from clueful.errors import GameOver
from clueful.game import contradictions
from clueful.game.position import Position, Startable, position_of
from clueful.rules.phrasing import counted
from clueful.rules.spelling import capitals
from clueful.rules.tiles import all_green
from clueful.search.budget import Budget

if TYPE_CHECKING:
    from clueful.coach.analysis import Analysis

ALTERNATIVES = 4
# Of what is left of the effort when each begins.
MAIN_SHARE, RATED_SHARE, ALTERNATIVES_SHARE, CONTENDERS_SHARE = 0.9, 0.3, 0.3, 0.4
#: After an exact search the other words get as much work as it took, and at least this.
ALTERNATIVES_NODES = 10_000_000
#: With more candidates, to compare the first guesses would take far longer than to prove one.
MOST_TO_COMPARE = 300


class _Found(NamedTuple):
    #: Best first, and whether no other guess does better than that.
    guesses: list[Evaluation]
    proven: bool
    rated: list[Evaluation]
    compared: bool = True


def advise(
    position: Startable,
    effort: Effort | None = None,
    *,
    rate: str | Sequence[str] | None = None,
    alternatives: int = ALTERNATIVES,
) -> Advice:
    """The best guess that `effort` finds. `rate` values words of the player's own beside it."""
    position, effort = position_of(position), given(effort)
    _check_playable(position)
    words = list(
        dict.fromkeys(map(position.accept, [rate] if isinstance(rate, str) else rate or ()))
    )
    return _advice(position, _find(position, effort, words, alternatives), alternatives)


def best_word(position: Position, effort: Effort) -> tuple[str, bool]:
    """The guess that `advise` names and whether it is proven, without the cost of its figures."""
    _check_playable(position)
    if has_a_days_opener(position):
        return _days_openers(position, effort, effort.budget(), [], 0)[0][0], False
    found = _find(position, effort, [], 0)
    return found.guesses[0].guess, found.proven


def _find(position: Position, effort: Effort, words: list[str], alternatives: int) -> _Found:
    if openings := book.openings(position):
        return _from_book(position, effort, openings, words)
    if has_a_days_opener(position):
        return _for_the_day(position, effort, words, alternatives)
    return _search(position, effort, words, alternatives)


def compare_openers(start: Position, guess: str, effort: Effort, alternatives: int) -> Advice:
    """`advise` for the day's opener and one legal `guess`, sooner: both are only estimated."""
    from clueful.coach.opening import BEAM

    words, _ = _days_openers(start, effort, effort.budget(), [guess], alternatives)
    analysis = _analyse(start, effort)
    found = {word: analysis.estimate(word, effort.budget(), BEAM) for word in words}
    ranked = _with_rated(start, [], list(found.values()))
    return _advice(start, _Found(ranked, False, [found[guess]]), alternatives)


def _advice(position: Position, found: _Found, alternatives: int) -> Advice:
    shown, familiar = _shortlist(position, found.guesses, alternatives)
    ratings = {each: describe(position, each) for each in {*shown, *found.rated}}
    return Advice(
        best=ratings[shown[0]],
        proven=found.proven,
        candidates=len(position.candidates),
        likeliest=tuple(islice(position.probabilities.items(), LIKELIEST)),
        loss_price=position.loss_price,
        alternatives=tuple(ratings[each] for each in shown[1:]),
        best_familiar=ratings[familiar] if familiar and found.compared else None,
        all_rated=tuple(ratings[each] for each in found.rated),
        compared=found.compared,
    )


def rate_alone(position: Position, guess: str, effort: Effort) -> Rating:
    """One legal guess, with all of the effort. The book's figure counts, if it is better."""
    openings = book.openings(position)
    known = [each for each in openings.evaluations if each.guess == guess] if openings else []
    if not (known and known[0].proven):
        analysis = _analyse(position, effort)
        known.append(analysis.rate(guess, analysis.budget))
    return describe(position, _ranked(known)[0])


def has_a_days_opener(position: Position) -> bool:
    """With two turns or fewer, the search tries every first guess at once."""
    return position.word_list.changes_daily and not position.clues and position.turns_left > 2


def describe(position: Position, evaluation: Evaluation) -> Rating:
    weights, bits, left = position.candidate_weights, 0.0, 0.0
    total = sum(weights.values())
    for tiles, words in position.groups(evaluation.guess).items():
        chance = sum(map(weights.__getitem__, words)) / total
        bits -= chance * math.log2(chance) if chance else 0
        left += 0 if all_green(tiles) else chance * len(words)
    return Rating(
        guess=evaluation.guess,
        expected=evaluation.expected,
        loss=evaluation.loss,
        proven=evaluation.proven,
        bits=max(bits, 0.0),
        words_left=left,
        chance=position.probabilities.get(evaluation.guess, 0.0),
        familiar=evaluation.guess in position.word_list.familiar,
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
    position: Position, effort: Effort, openings: book.Openings, words: list[str]
) -> _Found:
    """The book's words. Only the rated are searched, and the first if it must be exact."""
    found = openings.evaluations
    wanted = words or [found[0].guess] * (effort.is_exact and not found[0].proven)
    if not wanted:
        return _Found(found, openings.proven, [])
    analysis = _analyse(position, effort)
    searched = _rate_each(analysis, wanted, analysis.budget)
    known = {each.guess: each for each in _ranked([*found, *searched])}
    rated = [each if each.proven else known[each.guess] for each in searched]
    return _Found(_with_rated(position, found, rated), openings.proven, rated[: len(words)])


def _for_the_day(position: Position, effort: Effort, words: list[str], others: int) -> _Found:
    """The most promising opener and the rated ones, searched alike; then others, as time allows."""
    analysis = _analyse(position, effort)
    budget = analysis.budget.part(CONTENDERS_SHARE)
    needed, rest = _days_openers(position, effort, budget, words, others)
    found = _rate_each(analysis, needed, analysis.budget)
    found = [e if e.proven else analysis.prove(e.guess, analysis.budget) or e for e in found]
    rated = [found[needed.index(word)] for word in words]
    spare = _spare_budget(analysis, effort, analysis.budget)
    # A runner-up that is not familiar is never listed, but it may turn out the best.
    more = [
        w for w in rest if w not in needed and (w == rest[0] or w in position.word_list.familiar)
    ]
    for word in more[:others]:
        if not (found[0].proven and (evaluation := analysis.prove(word, spare))):
            break
        found.append(evaluation)
    return _Found(_with_rated(position, [], found), False, rated)


def _days_openers(
    start: Position, effort: Effort, budget: Budget, words: list[str], others: int
) -> tuple[list[str], list[str]]:
    """Those that must be valued, the most promising first; and that one's runners-up."""
    from clueful.coach.opening import contenders

    first, *rest = contenders(start, effort, budget)
    familiar = [word for word in (first, *rest) if word in start.word_list.familiar][:1]
    return list(dict.fromkeys([first, *words, *(familiar if others else ())])), rest


def _search(position: Position, effort: Effort, words: list[str], alternatives: int) -> _Found:
    analysis = _analyse(position, effort)
    main = analysis.budget.part(MAIN_SHARE if alternatives else 1)
    rated = _rate_each(analysis, words, main.part(RATED_SHARE))
    if rated and effort.is_exact and not position.clues:
        if len(position.candidates) > MOST_TO_COMPARE:
            return _Found(_ranked(rated), False, rated, compared=False)
        main = _spare_budget(analysis, effort, main)
    found = analysis.best(main)
    proven = found[0].proven
    again = _rate_each(analysis, [each.guess for each in rated if not each.proven], main)
    known = {each.guess: each for each in _ranked([*rated, *again, *found])}
    rated = [known[word] for word in words]
    if alternatives:
        budget = _spare_budget(analysis, effort, analysis.budget)
        found += _alternatives(analysis, found, alternatives, budget)
    found = _with_rated(position, found, [] if proven else rated)
    # A search that did not finish may not find its own sure win again next turn. The book will.
    kept = None if proven else book.continuation(position)
    if kept and kept.lost <= found[0].lost:
        found = _ranked([kept, *(each for each in found if each.value >= kept.value)])
    return _Found(found, proven, rated)


def _rate_each(analysis: Analysis, words: Sequence[str], budget: Budget) -> list[Evaluation]:
    """Each may have somewhat more than an even share of what is left, as most end early."""
    shares = (min(1.3 / (len(words) - done), 1) for done in range(len(words)))
    return [analysis.rate(w, budget.part(share)) for w, share in zip(words, shares, strict=True)]


def _spare_budget(analysis: Analysis, effort: Effort, budget: Budget) -> Budget:
    """What is not asked to be exact has a bound: a runner-up can take far longer than the best."""
    if not budget.is_unbounded:
        return budget
    return replace(effort, nodes=max(analysis.nodes, ALTERNATIVES_NODES)).budget()


def _alternatives(
    analysis: Analysis, best: list[Evaluation], count: int, budget: Budget
) -> list[Evaluation]:
    """The best familiar word, the best candidate, and then the next best familiar ones."""
    position, found, quickly = analysis.position, list(best), not best[0].proven
    familiar = _familiar_words(position)
    if not any(evaluation.guess in familiar for evaluation in found):
        found += analysis.best(budget.part(MAIN_SHARE), familiar, quickly=quickly) or [
            analysis.rate(next(word for word in position.weights if word in familiar), budget)
        ]
    # With the answer proven, the player is not kept waiting for the rest of the time.
    budget = budget.part(1 if quickly else ALTERNATIVES_SHARE)
    if not any(evaluation.guess in position.candidate_weights for evaluation in found):
        found += analysis.best(budget.part(0.6), frozenset(position.candidates), quickly=quickly)
    while sum(each.guess in familiar for each in found) <= count and len(position.candidates) > 1:
        tried = [evaluation.guess for evaluation in found]
        if not (more := analysis.best(budget.part(0.6), familiar, tried, quickly=quickly)):
            break
        found += more
    return found[len(best) :]


def _familiar_words(position: Position) -> frozenset[str]:
    """Those that advice in familiar words may use now, which take in the likeliest answer."""
    familiar = position.word_list.familiar
    if next(iter(position.weights)) in familiar:
        return familiar
    keeping = position.under(position.rules.changed(familiar=True))
    return familiar.union(filter(keeping.is_advisable, position.weights))


def _shortlist(
    position: Position, ranked: list[Evaluation], count: int
) -> tuple[list[Evaluation], Evaluation | None]:
    """The first, and up to `count` others: a candidate and familiar words. The best familiar."""
    if not count:
        return ranked[:1], None
    words, candidates = _familiar_words(position), position.candidate_weights
    familiar = [each for each in ranked if each.guess in words]
    answers = [each for each in ranked if each.guess in candidates]
    chosen = list(dict.fromkeys([ranked[0], *familiar[:1], *answers[:1], *familiar]))[: count + 1]
    return sorted(chosen, key=ranked.index), familiar[0] if familiar else None


def _with_rated(
    position: Position, found: list[Evaluation], rated: list[Evaluation]
) -> list[Evaluation]:
    """A rated word may turn out the best found, unless advice would refuse it."""
    return _ranked([*found, *(each for each in rated if position.is_advisable(each.guess))])


def _ranked(evaluations: Iterable[Evaluation]) -> list[Evaluation]:
    """Best first, with each guess once, at the least value found for it. Ties keep their order."""
    best: dict[str, Evaluation] = {}
    for evaluation in evaluations:
        known = best.setdefault(evaluation.guess, evaluation)
        if (evaluation.value, not evaluation.proven) < (known.value, not known.proven):
            best[evaluation.guess] = evaluation
    return sorted(best.values(), key=lambda evaluation: evaluation.value)
