"""Bound a group by its likeness to sets of words that were scanned before.

The *capacity* of some words, under a guess, is the weight that it keeps out of collisions. Adding a
word raises it by no more than that word's weight, and taking one away does not raise it. So:

    capacity(this set) <= capacity(that set) + the weight of this set that lies outside that one

A matrix knows the highest capacity of all its rows in each block of guesses, so that a group's scan
can pass over the weak blocks. And since thousands of guesses leave nearly the same words together,
it keeps the groups that were scanned last, its *crowds*, each with its highest capacity under any
free guess. In hard mode a crowd serves only the groups that require all that it did.
"""

from clueful.search.kernel.collisions import FULL, divide_up
from clueful.search.kernel.intrinsics import (
    add_saturated,
    at,
    first_below,
    insert_lane,
    load,
    reduce_min,
    store,
)
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import blocks_of, list_required
from clueful.search.layout import Ids, Lanes, Matrix, Node, Workspace
from clueful.search.thresholds import CROWD_BLOCKS, CROWD_PARTS, LANES


@compiled
def crowd_lanes(rows: int) -> int:
    """The room that a matrix's crowds take, as [block][row][lane].

    A lane is a crowd, with each row's weight if that lies outside it, and then with its capacity.
    Both are rounded up.
    """
    return CROWD_BLOCKS * (rows + 1) * LANES


@compiled
def usurpers(matrix: Matrix, node: Node) -> int:
    """The weight of the avoided members that come after lighter ones.

    They are the exception: one may become first in its group when a word is taken away.
    """
    lightest, total = matrix.weights[node.members[0]], 0
    for i in range(node.size):
        weight = matrix.weights[node.members[i]]
        total, lightest = total + weight * (weight > lightest), min(lightest, weight)
    return total


@compiled
def keep_crowd(w: Workspace, matrix: Matrix, node: Node, capacity: int) -> None:
    """Once every lane is taken, it has the oldest one's."""
    count, rows = w.crowd_counts[matrix.turns], matrix.crowd_rows
    weights = at(w.crowd_weights, matrix.turns * w.max_rows)
    if count == 0:
        w.crowd_units[matrix.turns] = _choose_unit(matrix, weights)
    w.crowd_counts[matrix.turns], crowd = count + 1, count % (CROWD_BLOCKS * LANES)
    lane = at(_block(w, matrix, crowd // LANES), crowd % LANES)
    if count == crowd and crowd % LANES == 0:
        store(lane, rows * LANES, FULL)
    for row in range(rows):
        lane[row * LANES] = weights[row]
    for i in range(node.size):
        lane[node.members[i] * LANES] = 0
    capacity += usurpers(matrix, node)
    lane[rows * LANES] = min(divide_up(capacity, w.crowd_units[matrix.turns]), FULL)
    required = _required_by(w, matrix, crowd)
    required[0] = list_required(w, matrix, node)
    for r in range(required[0]):
        required[1 + r] = w.required[r]


@compiled
def sure_collisions(w: Workspace, matrix: Matrix, node: Node, total: int) -> int:
    """A weight of collisions that every playable guess has. `total` is the members' weight."""
    count, unit = w.crowd_counts[matrix.turns], w.crowd_units[matrix.turns]
    if count == 0 or matrix.reserved[node.members[0]]:
        return 0  # with a reserved word first, not only free guesses are playable
    required = list_required(w, matrix, node)
    capacity = useless = min(total // unit, FULL)  # FULL may stand for more
    for block in range(min(blocks_of(count), CROWD_BLOCKS)):
        outside = _block(w, matrix, block)
        lanes = load(outside, matrix.crowd_rows * LANES)
        for i in range(node.size):
            lanes = add_saturated(lanes, load(outside, node.members[i] * LANES))
        least = reduce_min(lanes)
        while least < capacity:
            lane = first_below(lanes, least + 1)
            if _requires_all(w, required, _required_by(w, matrix, block * LANES + lane)):
                capacity = least
            else:
                lanes = insert_lane(lanes, lane, FULL)
                least = reduce_min(lanes)
    return total - capacity * unit if capacity < useless else 0


@compiled
def _choose_unit(matrix: Matrix, weights: Lanes) -> int:
    """Any is sound. In this one a capacity fits a lane, and equal weights are not rounded."""
    total, heaviest = 0, matrix.weights[0]
    for row in range(matrix.crowd_rows):
        total += matrix.weights[row]
    unit = divide_up(heaviest, divide_up(heaviest * CROWD_PARTS, total))
    for row in range(matrix.crowd_rows):
        weights[row] = min(divide_up(matrix.weights[row], unit), FULL)
    return unit


@compiled
def _block(w: Workspace, matrix: Matrix, block: int) -> Lanes:
    """The crowds end the matrix's part of the arena."""
    start = matrix.arena_used - crowd_lanes(matrix.crowd_rows)
    lanes: Lanes = at(w.arena, start + block * (matrix.crowd_rows + 1) * LANES)
    return lanes


@compiled
def _required_by(w: Workspace, matrix: Matrix, crowd: int) -> Ids:
    """How many features a crowd required, and then those."""
    place = matrix.turns * CROWD_BLOCKS * LANES + crowd
    required: Ids = at(w.crowd_required, place * (2 * w.length + 1))
    return required


@compiled
def _requires_all(w: Workspace, required: int, theirs: Ids) -> bool:
    shared = 0
    for i in range(theirs[0]):
        for r in range(required):
            shared += theirs[1 + i] == w.required[r]
    return shared == theirs[0]
