"""The brute force again, on arrays, so that it reaches a real hint. It prunes nothing either.

A set of candidates is a mask of bits. `test_against_brute_force` checks it against the plain one.
"""

import math

import numba
import numpy as np
from brute_force import worth
from numba import types
from numba.typed import Dict

from clueful.coach.whole_weights import whole_weights
from clueful.rules import hard_mode
from clueful.rules.clue import Clue
from clueful.rules.tiles import Tiles, split
from clueful.search.values import tariff

#: With a price, a guess's value: above any weight, which leaves the low bits to the weight lost.
GUESS = 1 << 27
NUMBERS, TABLE = types.int64[::1], types.int64[:, ::1]
STATE = types.UniTuple(types.int64, 3)


def rate_all(position):
    """As `BruteForce.rate_all`, for up to 63 candidates. Any legal word may be guessed.

    The price is whole, or infinite.
    """
    price = position.loss_price
    weights = whole_weights(position.weights, tariff(price).most_weight)
    guess_value, loss = (1, 1 << 32) if price == math.inf else (GUESS, int(price) * GUESS + 1)
    row = {word: index for index, word in enumerate(weights)}
    guesses, demands, legal = position.guesses, {}, []
    # For each guess and answer: the answer's group, and the row of `legal` that then applies.
    groups, after = np.zeros((2, len(guesses), len(row)), np.int64)
    for column, guess in enumerate(guesses):
        for tiles, words in split(guess, weights).items():
            clue = Clue(guess, Tiles(tiles))
            greens = "".join(c if tile == "g" else "." for c, tile in zip(*clue, strict=True))
            demand = position.hard and (greens, frozenset(clue.revealed.items()))
            if demands.setdefault(demand, len(legal)) == len(legal):
                allowed = set(hard_mode.allowed(guesses, clue) if position.hard else guesses)
                legal.append([word in allowed for word in guesses])
            rows = [row[word] for word in words if word != guess]
            groups[column, rows] = sum(1 << each for each in rows)
            after[column, rows] = demands[demand]
    values = _rate_each(
        (1 << len(row)) - 1,
        position.turns_left,
        (guess_value, loss),
        np.arange(len(guesses)),
        np.array(list(weights.values())),
        groups,
        after,
        np.array(legal, np.int64),
        Dict.empty(STATE, types.int64),
    )
    found = {}
    for guess, value in zip(guesses, values.tolist(), strict=True):
        lost = value >> 32 if price == math.inf else value % GUESS
        found[guess] = worth(price, lost, (value - lost * loss) // guess_value)
    return found


@numba.njit(
    NUMBERS(
        types.int64,
        types.int64,
        types.UniTuple(types.int64, 2),
        NUMBERS,
        NUMBERS,
        TABLE,
        TABLE,
        TABLE,
        types.DictType(STATE, types.int64),
    )
)
def _rate_each(words, turns, costs, guesses, weights, groups, after, legal, known):
    rows = np.flatnonzero(words >> np.arange(len(weights)) & 1)
    values = np.full(len(guesses), costs[0] * weights[rows].sum())
    distinct = guesses
    if len(legal) == 1:
        # Guesses that make the same groups here make the same of any part, so one will do.
        by_groups = {}
        for guess in guesses:
            key = 0
            for row in rows:
                key = (key ^ key >> 29) * 0x2545F4914F6CDD1D + (groups[guess, row] & words) + 1
            by_groups[key] = guess
        distinct = np.array(list(by_groups.values()))
    for index, guess in enumerate(guesses):
        for row in rows:
            group = groups[guess, row] & words
            if group and turns == 1:
                values[index] += (costs[0] + costs[1]) * weights[row]
            elif group == 1 << row:
                values[index] += costs[0] * weights[row]
            elif group & -group == 1 << row:  # once for each group
                # What a legal guess reveals takes in all that was revealed before it.
                state = group, turns - 1, after[guess, row]
                if state not in known:
                    options = distinct[legal[state[2]][distinct] == 1]
                    terms = weights, groups, after, legal, known
                    known[state] = _rate_each(group, turns - 1, costs, options, *terms).min()
                values[index] += known[state]
    return values
