"""How guesses split the candidates, for callers that look no further."""

import math

from clueful.search.kernel.bounds import total_weight
from clueful.search.kernel.intrinsics import store
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import blocks_of, features_of, patterns_of, score_members
from clueful.search.layout import SLOT_BITS, Floats, Lanes, Matrix, Node, Workspace
from clueful.search.thresholds import LANES


@compiled
def score_word(w: Workspace, matrix: Matrix, node: Node, word: int, out: Lanes) -> None:
    """Write the pattern that each member gives to any one word."""
    for i in range(w.length):
        store(w.word_letters, i * LANES, features_of(w, word)[i] >> SLOT_BITS)
    score_members(w, matrix, node, w.word_letters, -1, w.bare_patterns)
    for i in range(node.size):
        out[i] = w.bare_patterns[node.members[i] * LANES]


@compiled
def measure_splits(w: Workspace, matrix: Matrix, node: Node, winning: int, out: Floats) -> None:
    """Write for each column its bits, the words that it leaves on average and at worst, a bound.

    The `winning` pattern leaves none. The bound is that of `bounds.py`, as a mean of guesses.
    """
    sizes, weights, total = w.group_sizes, w.group_weights, total_weight(matrix, node)
    for block in range(blocks_of(matrix.columns)):
        patterns = patterns_of(w, matrix, node, block)
        for lane in range(min(LANES, matrix.columns - block * LANES)):
            groups = collisions = 0
            for i in range(node.size):
                row = node.members[i]
                pattern = patterns[row * LANES + lane]
                w.group_patterns[groups] = pattern
                groups += sizes[pattern] == 0
                collisions += matrix.weights[row] * (sizes[pattern] != 0)
                weights[pattern] += matrix.weights[row]
                sizes[pattern] += 1
            bits, left, largest = 0.0, 0.0, 0
            sizes[winning], bound = 0, 2 + (collisions - weights[winning]) / total
            for i in range(groups):
                pattern = w.group_patterns[i]
                chance = weights[pattern] / total
                bits -= chance * math.log2(chance)
                left += chance * sizes[pattern]
                largest = max(largest, sizes[pattern])
                sizes[pattern] = weights[pattern] = 0
            first = 4 * (block * LANES + lane)
            out[first], out[first + 1], out[first + 2], out[first + 3] = bits, left, largest, bound
