"""The collisions of many words of one weight, which are the words less the groups.

A sorting network puts each lane's patterns in order, and then a group starts wherever the pattern
changes. That takes n log² n steps, where comparing pairs takes n².
"""

from clueful.search.kernel.collisions import weigh_collisions
from clueful.search.kernel.intrinsics import (
    lane_max,
    lane_min,
    load,
    load_part,
    splat_part,
    store,
    subtract,
    xor,
)
from clueful.search.kernel.language import compiled
from clueful.search.layout import Block, Ints, Lanes, Matrix, Node, Workspace
from clueful.search.thresholds import FEWEST_SORTED, LANES, PART


@compiled
def is_sortable(matrix: Matrix, node: Node) -> bool:
    return node.size >= FEWEST_SORTED and _is_even(matrix, node)


@compiled
def weigh_block(
    w: Workspace, matrix: Matrix, node: Node, patterns: Lanes, barred: Lanes, out: Ints
) -> None:
    """Write the exact collisions of each guess in a block. A `barred` one may get 0."""
    if _is_even(matrix, node):
        store(w.block_missing, 0, missing_groups(w, node, patterns))
        least, weight = weigh_missing(w, matrix, node, 0), matrix.weights[node.members[0]]
        for lane in range(LANES):
            out[lane] = least + weight * w.block_missing[lane]
    else:
        for lane in range(LANES):
            out[lane] = 0 if barred[lane] else weigh_collisions(w, matrix, node, patterns, lane)


@compiled
def _is_even(matrix: Matrix, node: Node) -> bool:
    for i in range(node.size - 1, 0, -1):
        if matrix.weights[node.members[i]] != matrix.weights[node.members[0]]:
            return False
    return True


@compiled
def missing_groups(w: Workspace, node: Node, patterns: Lanes) -> Block:
    """For each guess in a block, how many fewer groups it makes than there could be."""
    return _less_changes(w, node, patterns, 1, min(node.size, w.pattern_count) - 1)


@compiled
def overflow(w: Workspace, node: Node, patterns: Lanes, room: int) -> Block:
    """For each guess, the words past the first `room` of each group; or fewer, if a lane wraps."""
    return _less_changes(w, node, patterns, room, node.size - room)


@compiled
def _less_changes(w: Workspace, node: Node, patterns: Lanes, distance: int, start: int) -> Block:
    """`start`, less the sorted patterns that differ from the one at a `distance` before them."""
    rows = w.sorted_patterns
    for part in range(0, LANES, PART):
        for i in range(node.size):
            store(rows, i * PART, load_part(patterns, node.members[i] * LANES + part))
        _sort(rows, node.size)
        left = splat_part(rows, start)
        for i in range(distance, node.size):
            change = xor(load_part(rows, i * PART), load_part(rows, (i - distance) * PART))
            left = subtract(left, lane_min(change, 1))
        store(w.collision_sums, part, left)
    lanes: Block = load(w.collision_sums, 0)
    return lanes


@compiled
def weigh_missing(w: Workspace, matrix: Matrix, node: Node, missing: int) -> int:
    """The collisions of a guess with so many `missing_groups`."""
    return (max(node.size - w.pattern_count, 0) + missing) * matrix.weights[node.members[0]]


@compiled
def _sort(rows: Lanes, count: int) -> None:
    """Batcher's merge exchange, as in Knuth's Algorithm 5.2.2M."""
    top = 1
    while 2 * top < count:
        top *= 2
    bit = top
    while bit:
        _exchange(rows, count, bit, 0, bit)
        span = top
        while span > bit:
            _exchange(rows, count, bit, bit, span - bit)
            span >>= 1
        bit >>= 1


@compiled
def _exchange(rows: Lanes, count: int, bit: int, first: int, distance: int) -> None:
    """Put in order each row whose `bit` is as in `first`, and the row at a `distance` after it."""
    i = first
    while i + distance < count:
        low, high = load_part(rows, i * PART), load_part(rows, (i + distance) * PART)
        store(rows, i * PART, lane_min(low, high))
        store(rows, (i + distance) * PART, lane_max(low, high))
        i += 1 + (((i + 1) ^ first) & bit)
