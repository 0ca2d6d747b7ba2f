"""Sort guesses by how much their features tell, so that the strong ones share a few blocks.

A feature tells most if half of the members have it. A guess's *shelf* is the lower the more its
features tell together. So a dominator is never on a later shelf, and twins are on the same one.
"""

from clueful.search.kernel.collisions import divide_up
from clueful.search.kernel.intrinsics import store
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import barred_lanes, blocks_of, features_of, list_required
from clueful.search.layout import Matrix, Node, Workspace
from clueful.search.thresholds import LANES, SHELVES_A_FEATURE


@compiled
def shelve_guesses(w: Workspace, matrix: Matrix, node: Node, features: int) -> int:
    """Put the free guesses that are not members in `w.shelved`, and count them."""
    tells, ends, last = w.feature_shelves, w.shelf_ends, 2 * w.length * SHELVES_A_FEATURE
    for i in range(features):
        having = tells[w.features_met[i]]
        pairs = 4 * having * (node.size - having)
        tells[w.features_met[i]] = divide_up(pairs * SHELVES_A_FEATURE, node.size * node.size)
    for shelf in range(last + 2):
        ends[shelf] = 0
    count = _list_guesses(w, matrix, node)
    for i in range(count):
        own, shelf = features_of(w, w.unsorted[2 * i]), last
        for slot in range(2 * w.length):
            shelf -= tells[own[slot]]
        w.unsorted[2 * i + 1] = shelf
        ends[shelf + 1] += 1
    for shelf in range(last):
        ends[shelf + 1] += ends[shelf]
    for i in range(count):
        shelf = w.unsorted[2 * i + 1]
        w.shelved[ends[shelf]] = w.unsorted[2 * i]
        ends[shelf] += 1
    return count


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
