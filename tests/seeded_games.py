"""Positions for the brute force to judge. Each comes from a seed and a mode."""

import math
import random
from dataclasses import replace

from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.lexicon.installed import words_in
from clueful.rules.clue import Clue, parse_clues
from clueful.search import thresholds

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


def as_for_a_player(position, seed):
    """The same game with a price for a loss, light words, and words that advice does not use."""
    rng, words = random.Random(f"player {seed}"), position.word_list
    others = [word for word in words.guesses if word not in words.answers]
    long_shots = sorted(rng.sample(others, min(len(others), rng.choice([0, 4, 8]))))
    scale = rng.choice([1, 30, 1000, 1000])
    words = replace(
        words,
        answers={word: weight * scale for word, weight in words.answers.items()},
        long_shots={word: rng.choice([1, 1, 2, 5]) for word in long_shots},
        avoided=frozenset(w for w in words.guesses if rng.random() < [0, 0.1, 0.6][seed % 5 % 3]),
    )
    share = rng.choice([0.2, 0.5, 0.8])
    vars(words)["familiar"] = frozenset(w for w in sorted(words.unavoided) if rng.random() < share)
    price = rng.choice([0, 0.1, 1, 2.5, 30, 30, 1000, math.inf])
    rules = position.rules.changed(loss_price=price, familiar=rng.random() < 0.5)
    return Position(words, rules).after(*position.clues)


def large_game(seed, mode):
    """Enough real words for several blocks of guesses, reducing and a second thread."""
    rng = random.Random(seed)
    ending = rng.choice(["er", "y", "ch", "ed"])
    family = [word for word in sorted(words_in("nyt-2023-answers")) if word.endswith(ending)]
    answers = rng.sample(family, 44)
    guesses = rng.sample(sorted(words_in("nyt-guesses")), 230)
    word_list = catalogue.load(weigh(rng, answers), guesses=guesses)
    return Position(word_list, turns=3, **MODES[mode])


def deep_game(seed, mode):
    """Few letters and many turns, which make a search go far down."""
    rng = random.Random(seed)
    length, alphabet = rng.choice(
        [(2, "abcdefghijkl"), (3, "abcdef"), (3, "abcdefghi"), (4, "abc")]
    )
    guesses = invented(rng, length, alphabet, rng.randint(30, 70))
    answers = rng.sample(guesses, rng.randint(10, min(len(guesses), 18)))
    word_list = catalogue.load(weigh(rng, answers), guesses=guesses, length=length)
    return Position(word_list, turns=rng.randint(3, 6), **MODES[mode])


def close_game(seed, mode):
    """Words that are hard to tell apart, with weights so close that only exact sums rank them."""
    rng = random.Random(seed)
    alphabet = "abcdefghijklmn"[: rng.randint(9, 14)]
    answers = {rng.choice(alphabet) + rng.choice("aab") + rng.choice("cccd") for _ in range(24)}
    weights = {word: rng.randint(1000, 1003) for word in sorted(answers)}
    word_list = catalogue.load(weights, guesses=invented(rng, 3, alphabet, 24), length=3)
    return Position(word_list, turns=rng.randint(3, 4), **MODES[mode])


def reserved_game(seed, mode):
    """Two families of words, of which one is told apart best by a word that advice holds back."""
    rng = random.Random(seed)
    heavy = [letter + "yyyy" for letter in "pqrs"[: rng.randint(2, 4)]]
    held = [letter + "xxxx" for letter in "abcdef"[: rng.randint(4, 6)]]
    probe, others = "bcdek", [*invented(rng, 5, "pqrkzz", 8), "pqrzz", "pqrkz", "abzzz", "cdzzz"]
    is_blocked = seed % 2
    weights = dict.fromkeys(heavy, rng.choice([10, 12, 20])) | dict.fromkeys(held, 5)
    weights |= {probe: rng.choice([5, 9])}
    if is_blocked:
        weights |= {word: rng.choice([4, 5, 60]) for word in [*held, probe]}
    words = catalogue.load(weights, guesses=rng.sample(others, 9))
    order = rng.sample([*weights], len(weights))  # which decides among equals
    words = replace(words, answers={word: weights[word] for word in order})
    if is_blocked:
        words = replace(
            words, avoided=frozenset([probe, *rng.sample(held, rng.choice([2, len(held)]))])
        )
    vars(words)["familiar"] = words.unavoided - {probe, *held[: rng.choice([0, 6])]}
    rules = {"turns": rng.randint(3, 6), "loss_price": rng.choice([0, 2, 30, math.inf])}
    return Position(words, familiar=not is_blocked, **rules, **MODES[mode])


def blocked_game(seed, mode):
    """A trap whose heaviest words are blocked, and so stand last in the search."""
    rng, words = random.Random(seed), close_game(seed, mode).word_list
    blocked = frozenset(rng.sample(sorted(words.answers), 4))
    answers = {word: 1500 if word in blocked else weight for word, weight in words.answers.items()}
    words = replace(words, answers=answers, avoided=blocked)
    return Position(words, turns=4, loss_price=rng.choice([30, math.inf]), **MODES[mode])


def usurped_game(seed, mode):
    """Some blocked words far outweigh the rest and so matter most where they stand first."""
    rng, position = random.Random(seed), deep_game(seed, mode)
    words = position.word_list
    blocked = frozenset(rng.sample(sorted(words.answers), rng.randint(2, 5)))
    answers = {word: rng.choice([8, 30]) if word in blocked else 1 for word in words.answers}
    return Position(replace(words, answers=answers, avoided=blocked), position.rules, turns=4)


def overflowing_game(seed, mode):
    """A family of equal words that no guess splits well, and an outsider that splits them worse."""
    rng = random.Random(seed)
    letters = "abcdefghijkl"[: rng.randint(7, 12)]
    answers = [*(letter + "zz" for letter in letters), rng.choice(["wxy", "wxa"])]
    words = catalogue.load(answers, guesses=invented(rng, 3, letters, 8), length=3)
    rules = {"turns": rng.choice([2, 3, 3, 5]), "loss_price": rng.choice([0, 0, 1, math.inf])}
    return Position(words, **rules, **MODES[mode])


def dense_game(seed, mode):
    """Too many candidates to be ordered by coarse weights."""
    rng = random.Random(seed)
    answers = invented(rng, 4, "abcdefg", 130)
    assert len(answers) > thresholds.MOST_COARSE
    word_list = catalogue.load(weigh(rng, answers), guesses=invented(rng, 4, "abcdefg", 20))
    return Position(word_list, turns=3, **MODES[mode])


def crowded_game(seed, mode):
    """More candidates than are compared in pairs, and more guesses than one chunk indexes."""
    rng = random.Random(seed)
    answers = rng.sample(sorted(words_in("nyt-2023-answers")), thresholds.MOST_PAIRWISE + 50)
    guesses = rng.sample(sorted(words_in("nyt-guesses")), 8 * thresholds.LANES)
    return Position(catalogue.load(weigh(rng, answers), guesses=guesses), turns=2, **MODES[mode])


def ordinary_hint(clues, mode, others=None):
    """The default list with a day's weights, and a few of the long shots.

    `others` limits the guesses that do not fit.
    """
    position = Position(catalogue.load(puzzle=1900), **MODES[mode]).after(*parse_clues(clues))
    fitting = [*position.candidates, *position.long_shots[::4][: 12 if others else 2]][:63]
    probes = [word for word in position.guesses if word not in position.weights]
    probes = random.Random(0).sample(probes, others) if others else probes
    words = position.word_list.only({*fitting, *probes} - position.word_list.avoided)
    return position.on(words)
