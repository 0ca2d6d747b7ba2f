"""Every bound, stand-in and shortcut of the search, judged on seeded games."""

import random

import pytest
from brute_force import BruteForce

from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.lexicon.installed import words_in
from clueful.rules.clue import Clue

MODES = {
    "normal": {},
    "hard": {"hard": True},
    "only-candidates": {"only_candidates": True},
}


def invented(rng, length, alphabet, count):
    """Few letters make many repeats, traps and ties."""
    return sorted({"".join(rng.choices(alphabet, k=length)) for _ in range(count)})


def weigh(rng, words):
    choices = rng.choice([[1], [1, 2, 3], [1, 1, 40], range(1, 1000), [1, 1000, 1_000_000]])
    return {word: rng.choice(choices) for word in words}


def small_game(seed, mode):
    rng = random.Random(seed)
    length = rng.choice([2, 3, 3, 4, 5, 6])
    guesses = invented(rng, length, "abcdefgh"[: rng.randint(2, 8)], rng.randint(5, 36))
    if seed % 3 == 0:  # a family that differs in one letter
        guesses = sorted({*guesses, *(c + guesses[0][1:] for c in "abcdefgh")})
    answers = rng.sample(guesses, rng.randint(1, min(len(guesses), 24)))
    word_list = catalogue.load(weigh(rng, answers), guesses=guesses, length=length)
    position = Position(word_list, turns=rng.randint(1, 5), **MODES[mode])
    if seed % 4 == 0 and position.rules.turns > 1:
        position = position.after(Clue.scored(rng.choice(guesses), rng.choice(answers)))
    return position


def large_game(seed, mode):
    """Enough real words for several blocks of guesses, narrowing and a second thread."""
    rng = random.Random(seed)
    ending = rng.choice(["er", "y", "ch", "ed"])
    family = [word for word in sorted(words_in("nyt-2023-answers")) if word.endswith(ending)]
    answers = rng.sample(family, 44)
    guesses = rng.sample(sorted(words_in("nyt-guesses")), 230)
    word_list = catalogue.load(weigh(rng, answers), guesses=guesses)
    return Position(word_list, turns=3, **MODES[mode])


def crowded_game(seed, mode):
    """More candidates than are compared in pairs."""
    rng = random.Random(seed)
    count, turns = rng.choice([(130, 3), (400, 2)])
    answers = invented(rng, 4, "abcdefg", count)
    word_list = catalogue.load(weigh(rng, answers), guesses=invented(rng, 4, "abcdefg", 20))
    return Position(word_list, turns=turns, **MODES[mode])


def check(position, threads=1):
    judge = BruteForce(
        position.weights, hard=position.hard, only_candidates=position.rules.only_candidates
    )
    terms = tuple(sorted(position.candidates)), position.guesses, position.turns_left
    values = {guess: judge.rate(guess, *terms) for guess in position.guesses}
    least = min(values.values())
    # The search scales equal weights to 1.
    scale = max(position.weights.values()) if len(set(position.weights.values())) == 1 else 1

    def value(evaluation):
        assert evaluation.proven
        return evaluation.lost * scale, evaluation.guesses * scale

    analysis = Analysis(position, Effort(None, threads=threads, table_megabytes=1))
    best = analysis.best(analysis.budget)
    assert value(best[0]) == least
    ties = {guess for guess in values if values[guess] == least}
    winners = ties & set(position.candidates)
    found = {evaluation.guess for evaluation in best}
    assert winners <= found <= ties if winners else found == ties

    for guess in random.Random(0).sample(position.guesses, min(len(position.guesses), 6)):
        evaluation = analysis.rate(guess, analysis.budget)
        assert value(evaluation) == values[guess]
        fresh = Analysis(position, Effort(None, threads=1, table_megabytes=1))
        assert fresh.rate_under(guess, evaluation.value, fresh.budget) is None
        assert fresh.rate_under(guess, evaluation.value + 1, fresh.budget) == evaluation

    answers = analysis.best(analysis.budget, among=position.candidates)
    assert value(answers[0]) == min(values[word] for word in position.candidates)
    for other in analysis.best(analysis.budget, but=sorted(ties))[:1]:
        assert value(other) == min(v for guess, v in values.items() if guess not in ties)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seeds", [range(100), range(100, 200)], ids=str)
def test_small_games(mode, seeds):
    for seed in seeds:
        position = small_game(seed, mode)
        if not position.won:
            check(position)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [large_game, crowded_game])
def test_large_games(game, mode, seed):
    check(game(seed * 3 + 2, mode), threads=1 + seed)


@pytest.mark.parametrize("nodes", [1, 5, 30, 200, 1000])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_search_cut_short_leaves_nothing_false(mode, nodes):
    position = large_game(7, mode)
    position = Position(position.word_list, turns=4, **MODES[mode])
    clean = Analysis(position, Effort(None, threads=1))
    truth = clean.best(clean.budget)

    analysis = Analysis(position, Effort(None, threads=1))
    for _ in range(3):
        rough = analysis.best(Effort(None, nodes).budget())[0]
        assert rough.value >= clean.rate(rough.guess, clean.budget).value
        assert not rough.proven or rough == truth[0]
    assert analysis.best(analysis.budget) == truth
