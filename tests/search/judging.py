"""Every question that the search answers, put to the brute force too."""

import random

import numpy as np
import pytest
from brute_force import BruteForce, worth

from clueful.coach.advisor import describe
from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.coach.splits import measure_splits, most_informative
from clueful.coach.vocabulary import vocabulary_of
from clueful.coach.whole_weights import whole_weights
from clueful.rules.clue import Clue
from clueful.rules.tiles import split
from clueful.search.layout import ALLOWED, EXCLUDED, FORCED
from clueful.search.values import FAR, INFINITY
from clueful.search.workers import RootSearch


def worth_of(evaluation):
    return worth(evaluation.price, evaluation.lost, evaluation.guesses)


def check(position, values=None, **effort):
    """`values` are the true ones, if known. `effort` changes an exact `Effort` on one thread."""
    effort = Effort(None, **{"threads": 1, "table_megabytes": 1} | effort)
    judge = BruteForce(position)
    every = values or judge.rate_all()
    values = {word: every[word] for word in judge.advisable(position.weights, position.guesses)}
    assert values.keys() == set(filter(position.is_advisable, position.guesses))
    least = min(values.values())

    def value(evaluation):
        assert evaluation.proven
        return worth_of(evaluation)

    analysis = Analysis(position, effort)
    best = analysis.best(analysis.budget)
    assert value(best[0]) == least
    ties = {guess for guess in values if values[guess] == least}
    winners = ties & set(position.weights)
    found = {evaluation.guess for evaluation in best}
    assert winners <= found <= ties if winners else found == ties

    for guess in random.Random(0).sample(position.guesses, min(len(position.guesses), 6)):
        evaluation = analysis.rate(guess, analysis.budget)
        assert value(evaluation) == every[guess]
        fresh = Analysis(position, effort)
        bound = fresh.bound(guess, fresh.budget)
        assert bound <= evaluation.value or bound >= FAR
        assert fresh.rate_under(guess, evaluation.value, fresh.budget) is None
        assert fresh.rate_under(guess, evaluation.value + 1, fresh.budget) == evaluation

    answers = analysis.best(analysis.budget, among=frozenset(position.weights))
    assert value(answers[0]) == min(v for word, v in values.items() if word in position.weights)
    for other in analysis.best(analysis.budget, but=sorted(ties))[:1]:
        assert value(other) == min(v for guess, v in values.items() if guess not in ties)


def check_queue(position):
    """No guess that tells anything is queued with a bound above its value."""
    analysis = Analysis(position, Effort(None, threads=1, table_megabytes=1))
    words, search, values = (
        position.word_list.guesses,
        analysis._search,
        BruteForce(position).rate_all(),
    )
    for guess in filter(position.is_advisable, position.guesses):
        evaluation, number = analysis.rate(guess, analysis.budget), words.index(guess)
        assert worth_of(evaluation) == values[guess]
        if len(split(guess, position.weights)) > 1:
            root = RootSearch(search._root, evaluation.value + 1, 0)
            flags = np.where(np.arange(len(words)) == number, FORCED, EXCLUDED)
            search._search_root(root, flags, analysis.budget)
            assert root.found == {number: evaluation.value}


def check_cut_short(position, nodes):
    """A search that is stopped claims no less than the truth, and spoils no later search."""
    values = BruteForce(position).rate_all()
    least = min(value for guess, value in values.items() if position.is_advisable(guess))
    analysis = Analysis(position, Effort(None, threads=1, table_megabytes=1))
    for budget in nodes:
        found = analysis.best(Effort(None, budget).budget())[0]
        assert worth_of(found) >= values[found.guess]
        assert not found.proven or worth_of(found) == least
        rated = analysis.rate(position.guesses[0], Effort(None, budget).budget())
        assert worth_of(rated) >= values[rated.guess]
    found = analysis.best(analysis.budget)[0]
    assert (worth_of(found), found.proven) == (least, True)


def check_splits(position):
    """The kernel's figures for every guess are those that a hint works out in Python."""
    splits = measure_splits(position, position.guesses)
    for guess, bits, left, largest, bound in zip(position.guesses, *splits.figures, strict=True):
        rating = describe(position, Evaluation(guess, 0, 1, 1, False))
        assert (bits, left) == pytest.approx((rating.bits, rating.words_left), abs=1e-5)
        assert largest == max(
            len(words) * (words != [guess]) for words in position.groups(guess).values()
        )
        weights = position.candidate_weights
        found = sum(max(map(weights.get, words)) for words in position.groups(guess).values())
        assert bound == pytest.approx(3 - (found + weights.get(guess, 0)) / sum(weights.values()))
    advisable = measure_splits(position)
    ranked = [word for word, _ in advisable.by(-advisable.figures.bits)]
    assert sorted(ranked) == list(filter(position.is_advisable, position.guesses))
    assert most_informative(position) == ranked[0]


def check_pairs(position):
    """Each pair has the brute force's value, and no bound on it is higher in either order."""
    judge, effort = BruteForce(position), Effort(None, threads=1, table_megabytes=1)
    analysis, vocabulary = Analysis(position, effort), vocabulary_of(position.word_list)
    words = list(filter(position.is_advisable, position.guesses))
    for first in random.Random(0).sample(words, min(len(words), 2)):
        seconds, values = [word for word in words if word != first], []
        for second in seconds:
            evaluation = analysis.rate(first, analysis.budget, [second])
            assert worth_of(evaluation) == judge.rate_pair(first, second)
            values.append(
                min(evaluation.value, analysis.rate(second, analysis.budget, [first]).value)
            )
        for limit in {INFINITY, *sorted(values)[:: len(values) // 2 + 1]}:
            fresh = Analysis(position, effort)
            bounds = fresh.bound_partners(first, vocabulary.number(seconds), limit, fresh.budget)
            assert (bounds <= values).all()
        splitter, weights = vocabulary.splitter, whole_weights(position.candidate_weights)
        terms = vocabulary.number(weights), list(weights.values()), vocabulary.number(seconds)
        bits = splitter.measure(*terms, vocabulary.numbers[first]).bits
        most = bits.max(initial=0)
        hurried = splitter.measure(*terms, vocabulary.numbers[first], most).bits
        assert np.where(bits == most, hurried == most, hurried < most).all()
        for nodes in 1, 6:
            budget = Effort(None, nodes).budget()
            bounds = analysis.bound_partners(first, vocabulary.number(seconds), INFINITY, budget)
            assert bounds is None or (bounds <= values).all()


def check_dominators(position):
    """Each guess that the root drops has one that serves every group as well. Count those kept."""
    analysis = Analysis(position, Effort(None, threads=1, table_megabytes=1))
    words, search = position.word_list.guesses, analysis._search
    search._search_root(
        RootSearch(search._root, INFINITY, 1), np.full(len(words), ALLOWED), analysis.budget
    )
    dominators = enumerate(search._pool.workers[0].arrays["dominators"].tolist())
    pairs = [(words[dropped], words[kept]) for dropped, kept in dominators if kept >= 0]
    for dropped, kept in pairs:
        assert dropped not in position.weights
        assert kept in position.free_words
        for answer, *_ in split(kept, position.weights).values():
            finer, coarser = (position.after(Clue.scored(w, answer)) for w in (kept, dropped))
            assert finer.weights.keys() <= coarser.weights.keys()
            assert not position.hard or set(finer.guesses) >= set(coarser.guesses)
    return len(position.guesses) - len(pairs)
