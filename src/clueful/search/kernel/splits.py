"""How guesses split the candidates, for callers that look no further."""

import math

from clueful.search.kernel.bounds import total_weight
from clueful.search.kernel.intrinsics import at, reduce_min, store
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import features_of, score_members
from clueful.search.kernel.sorting import missing_groups
from clueful.search.layout import (
    FIGURES,
    SLOT_BITS,
    Floats,
    Ids,
    Lanes,
    Matrix,
    Node,
    Parts,
    Workspace,
)
from clueful.search.thresholds import LANES, TABLED_WEIGHTS
from clueful.search.values import MAX_WEIGHT

#: Sums over a guess's groups, but for the largest. `splitter.py` says what they come to.
DOUBT, LEFT, LARGEST, FOUND = range(FIGURES)
#: A group's tally is its size and its weight in one sum.
SIZE_SHIFT = MAX_WEIGHT.bit_length()
ONE_WORD = 1 << SIZE_SHIFT
TIE = 1e-10  # in bits: sums in another order differ by less


@compiled
def part_of(parts: Parts, index: int) -> Node:
    start = parts.starts[index]
    return Node(
        at(parts.node.members, start), parts.starts[index + 1] - start, parts.node.turns, -1
    )


@compiled
def score_words(w: Workspace, matrix: Matrix, node: Node, words: Ids, count: int) -> Lanes:
    """The members' patterns for a block of any words. Lanes past `count` repeat the last."""
    for lane in range(LANES):
        features = features_of(w, words[min(lane, count - 1)])
        for i in range(w.length):
            w.word_letters[i * LANES + lane] = features[i] >> SLOT_BITS
    score_members(w, matrix, node, w.word_letters, -1, w.bare_patterns)
    return w.bare_patterns


@compiled
def score_word(w: Workspace, matrix: Matrix, node: Node, word: Ids, out: Lanes) -> None:
    """Write the pattern that each member gives to any one word."""
    patterns = score_words(w, matrix, node, word, 1)
    for i in range(node.size):
        out[i] = patterns[node.members[i] * LANES]


@compiled
def measure_splits(
    w: Workspace, matrix: Matrix, parts: Parts, words: Ids, count: int, most_doubt: int, out: Floats
) -> None:
    """Add each word's figures to `out`, for the groups that it makes within the parts.

    Doubt only grows from part to part, so a word that is past `most_doubt` is measured no further.
    """
    for first in range(0, count, LANES):
        patterns = score_words(w, matrix, parts.node, at(words, first), count - first)
        for index in range(parts.size):
            part = part_of(parts, index)
            for lane in range(min(LANES, count - first)):
                figures = at(out, FIGURES * (first + lane))
                if figures[DOUBT] <= most_doubt:
                    _measure(w, matrix, part, at(patterns, lane), figures)


@compiled
def most_informative(w: Workspace, matrix: Matrix, node: Node, words: Ids, count: int) -> int:
    """The first of `words` that leaves the least doubt."""
    total, most_groups = total_weight(matrix, node), min(node.size, w.pattern_count)
    best, least, spare, out = 0, math.inf, most_groups - 1, w.figures
    for first in range(0, count, LANES):
        patterns = score_words(w, matrix, node, at(words, first), count - first)
        lanes = missing_groups(w, node, patterns)
        store(w.block_missing, 0, lanes)
        for lane in range(min(LANES, count - first) if reduce_min(lanes) <= spare else 0):
            if w.block_missing[lane] > spare:
                continue
            out[DOUBT] = 0.0
            _measure(w, matrix, node, at(patterns, lane), out)
            if out[DOUBT] < least:
                best, least = words[first + lane], out[DOUBT] - TIE * total
                if most_groups - w.block_missing[lane] == node.size:
                    return best  # it tells all
                # Groups leave the least doubt if they are equal, so a better guess needs so many.
                while total * math.log2(total / (most_groups - spare)) >= least:
                    spare -= 1
    return best


@compiled
def _measure(w: Workspace, matrix: Matrix, node: Node, patterns: Lanes, out: Floats) -> None:
    tallies, firsts, met = w.group_tallies, w.group_weights, w.group_patterns
    for i in range(node.size - 1, -1, -1):  # backwards, so that each group's first is written last
        row = node.members[i]
        met[i] = pattern = patterns[row * LANES]
        firsts[pattern] = weight = matrix.weights[row]
        tallies[pattern] += ONE_WORD + weight
    winning = w.pattern_count - 1  # which leaves no word, and is found a turn sooner
    tallies[winning] &= ONE_WORD - 1
    doubt, left, largest, found = 0.0, 0, 0, firsts[winning]
    met = met if node.size < w.pattern_count else w.counting
    for i in range(min(node.size, w.pattern_count)):  # a pattern that is met again adds nothing
        size, weight = tallies[met[i]] >> SIZE_SHIFT, tallies[met[i]] & ONE_WORD - 1
        doubt += w.doubts[weight] if weight < TABLED_WEIGHTS else weight * math.log2(weight)
        left, largest, found = left + weight * size, max(largest, size), found + firsts[met[i]]
        tallies[met[i]] = firsts[met[i]] = 0
    out[DOUBT] += doubt
    out[LEFT] += left
    out[LARGEST] = max(out[LARGEST], float(largest))
    out[FOUND] += found
