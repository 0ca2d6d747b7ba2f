"""A position's value as one integer: its weighted guesses, plus LOST for each unit unsolved."""

from clueful import limits

#: The weights of one search add up to no more than this.
MAX_WEIGHT = 1 << 27
#: The price of one unit of weight left unsolved.
LOST = 1 << 32
INFINITY = 1 << 60
#: A list's answers and its extra guesses may all be candidates.
MOST_CANDIDATES = 2 * limits.MAX_WORDS

assert MOST_CANDIDATES <= MAX_WEIGHT // 2, "each word keeps a weight of 1, with room to differ"
assert MAX_WEIGHT * limits.MAX_TURNS < LOST, "a loss outweighs any total of guesses"
assert MAX_WEIGHT * LOST + LOST < INFINITY, "losing every word has a finite value"
assert 2 * INFINITY < 1 << 63, "a stopped search adds INFINITY to a finite value"
