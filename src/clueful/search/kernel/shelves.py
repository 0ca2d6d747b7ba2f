"""Sort guesses by their strength, so that the strong ones share a few blocks.

At first a guess's *shelf* is the lower the more its features tell together, and a feature tells
most if half of the members have it. So a dominator is never on a later shelf, and twins are on the
same one. Where much work is left, the guesses are sorted again by their bounds.
"""

import math

from clueful.search.kernel.collisions import FULL
from clueful.search.kernel.intrinsics import at, store
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import barred_lanes, blocks_of, features_of, list_required
from clueful.search.layout import Ids, Lanes, Matrix, Node, Workspace
from clueful.search.thresholds import LANES, SHELVES_A_FEATURE


@compiled
def shelve_guesses(w: Workspace, matrix: Matrix, node: Node, features: int) -> int:
    """Put the free guesses that are not members in `w.shelved`, and count them."""
    tells, last = w.feature_shelves, 2 * w.length * SHELVES_A_FEATURE
    for i in range(features):
        having = tells[w.features_met[i]]
        spread = 2 * math.sqrt(having * (node.size - having)) / node.size
        tells[w.features_met[i]] = math.ceil(min(spread, 1.0) * SHELVES_A_FEATURE)
    count = _list_guesses(w, matrix, node)
    for i in range(count):
        own, shelf = features_of(w, w.unsorted[2 * i]), last
        for slot in range(2 * w.length):
            shelf -= tells[own[slot]]
        w.unsorted[2 * i + 1] = shelf
    _sort(w, count, last, w.shelved)
    return count


@compiled
def reshelve(w: Workspace, matrix: Matrix, node: Node, lanes: Lanes) -> None:
    """Sort the words of a node's own matrix by their queue's `lanes`. Those tried come first."""
    count = matrix.columns - node.size
    for i in range(count):
        w.unsorted[2 * i] = matrix.words[node.size + i]
        w.unsorted[2 * i + 1] = lanes[node.size + i] % FULL
    _sort(w, count, FULL, at(matrix.words, node.size))


@compiled
def _sort(w: Workspace, count: int, last: int, out: Ids) -> None:
    ends = w.shelf_ends
    for shelf in range(last + 2):
        ends[shelf] = 0
    for i in range(count):
        ends[w.unsorted[2 * i + 1] + 1] += 1
    for shelf in range(last):
        ends[shelf + 1] += ends[shelf]
    for i in range(count):
        shelf = w.unsorted[2 * i + 1]
        out[ends[shelf]] = w.unsorted[2 * i]
        ends[shelf] += 1


@compiled
def _list_guesses(w: Workspace, matrix: Matrix, node: Node) -> int:
    required, member, count = list_required(w, matrix, node), 0, 0
    for block in range(blocks_of(matrix.columns)):
        store(w.unshelved, 0, barred_lanes(w, matrix, block, required))
        while member < node.size and node.members[member] < (block + 1) * LANES:
            w.unshelved[node.members[member] % LANES] = 1
            member += 1
        for lane in range(min(LANES, matrix.columns - block * LANES)):
            w.unsorted[2 * count] = matrix.words[block * LANES + lane]
            count += w.unshelved[lane] == 0
    return count
