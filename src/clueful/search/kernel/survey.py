"""How guesses split the candidates, for strategies that look no further."""

import math

from clueful.search.kernel.intrinsics import compiled, store
from clueful.search.kernel.patterns import blocks_of, features_of, score_members, tile_of
from clueful.search.layout import LANES, SLOT_BITS, Floats, Level, Node, Workspace


@compiled
def score_word(w: Workspace, level: Level, node: Node, word: int) -> None:
    """Put the patterns of any one word in the first lane of `w.tile`."""
    for i in range(w.length):
        store(w.block, i * LANES, features_of(w, word)[i] >> SLOT_BITS)
    score_members(w, level, node, w.block, w.tile)


@compiled
def survey(w: Workspace, level: Level, node: Node, total: int, out: Floats) -> None:
    """For each column: its bits of information, words left on average, and largest group."""
    counts, weights = w.counts, w.seen
    for block in range(blocks_of(level.columns)):
        tile = tile_of(w, level, node, block)
        for lane in range(min(LANES, level.columns - block * LANES)):
            groups = 0
            for i in range(node.size):
                row = node.members[i]
                pattern = tile[row * LANES + lane]
                w.pattern_list[groups] = pattern
                groups += counts[pattern] == 0
                weights[pattern] = level.weights[row] + weights[pattern] * (counts[pattern] > 0)
                counts[pattern] += 1
            bits, left, largest = 0.0, 0.0, 0
            for i in range(groups):
                pattern = w.pattern_list[i]
                chance = weights[pattern] / total
                bits -= chance * math.log2(chance)
                left += chance * counts[pattern]
                largest = max(largest, counts[pattern])
                counts[pattern] = weights[pattern] = 0
            first = 3 * (block * LANES + lane)
            out[first], out[first + 1], out[first + 2] = bits, left, largest
