"""The guesses at a node, in the order of their one-ply bounds.

The queue has one lane for each column. FULL or more marks a guess that is illegal, tried or
refuted. For any other, bound >= base + unit * lane, and each rounding below keeps that true.
Until the queue is handed over, those figures are in guesses and not in values.
"""

from typing import NamedTuple

from clueful.search.kernel.bounds import total_weight
from clueful.search.kernel.collisions import (
    FULL,
    choose_unit,
    coarse_collisions,
    divide_up,
    weigh_collisions,
)
from clueful.search.kernel.counting import count_scan, stopped
from clueful.search.kernel.crowds import usurpers
from clueful.search.kernel.intrinsics import (
    add_saturated,
    at,
    count_below,
    first_below,
    invariant,
    lane_max,
    lane_min,
    load,
    multiply,
    reduce_min,
    store,
)
from clueful.search.kernel.language import compiled
from clueful.search.kernel.light_words import first_members
from clueful.search.kernel.patterns import (
    barred_lanes,
    blocks_of,
    is_playable,
    list_required,
    patterns_of,
)
from clueful.search.kernel.sorting import is_sortable, overflow, weigh_block
from clueful.search.layout import Lanes, Matrix, Node, Workspace
from clueful.search.thresholds import LANES, MOST_COARSE, MOST_PAIRWISE


class Queue(NamedTuple):
    lanes: Lanes
    blocks: int
    base: int
    unit: int


@compiled
def queue_guesses(w: Workspace, matrix: Matrix, node: Node, heavy_size: int, limit: int) -> Queue:
    """Bound every legal guess. Bounds from `limit` up need not be told apart."""
    count_scan(w, matrix, node)
    total, heaviest = total_weight(matrix, node), matrix.weights[node.members[0]]
    base = 2 * total - heaviest
    # With room for a member's own weight, which is taken off below.
    ceiling = max(min((limit >> w.guess_bits) - base, total + 1), 1) + heaviest
    unit = choose_unit(w, matrix, node, ceiling)
    queue = Queue(at(w.queues, node.turns * w.max_columns), blocks_of(matrix.columns), base, unit)
    for block in range(queue.blocks):
        store(queue.lanes, block * LANES, FULL)
    heavy = first_members(node, heavy_size)  # without the others' collisions, a bound is no higher
    is_fine = heavy.size <= MOST_COARSE or (unit == 1 and node.size <= MOST_PAIRWISE)
    if is_fine and not is_sortable(matrix, heavy):
        # A cap only lowers a lane, so any is sound. The 2 allows for rounding a member's weight.
        _queue_coarsely(w, matrix, node, queue, min(divide_up(ceiling, unit) + 2, FULL - 1))
    else:
        queue = _queue_exactly(w, matrix, heavy, queue, total)
    for padding in range(matrix.columns, queue.blocks * LANES):
        queue.lanes[padding] = FULL

    _place_members(w, matrix, node, queue, total)
    for block in range(queue.blocks if w.only_candidates else 0):
        store(queue.lanes, block * LANES, FULL)
    for i in range(node.size):
        queue.lanes[node.members[i]] = w.member_lanes[i]
    if matrix.turns == node.turns:
        _note_capacities(matrix, queue, 3 * total + usurpers(matrix, node))
    return Queue(queue.lanes, queue.blocks, queue.base << w.guess_bits, queue.unit << w.guess_bits)


@compiled
def _note_capacities(matrix: Matrix, queue: Queue, most: int) -> None:
    """A guess's bound is at most three guesses a word, less its capacity."""
    for block in range(queue.blocks):
        least = queue.base + queue.unit * reduce_min(load(queue.lanes, block * LANES))
        matrix.capacities[block] = min(matrix.capacities[block], most - least)


@compiled
def _place_members(w: Workspace, matrix: Matrix, node: Node, queue: Queue, total: int) -> None:
    """Credit each member with winning at once. The reserved ones have no lane so far."""
    block, patterns = -1, w.bare_patterns
    for i in range(node.size):
        column = node.members[i]
        if not is_playable(w, matrix, node, column):
            w.member_lanes[i] = FULL
            continue
        if matrix.reserved[column]:
            if column // LANES != block:
                block = column // LANES
                patterns = patterns_of(w, matrix, node, block)
            collisions = weigh_collisions(w, matrix, node, patterns, column % LANES)
            lane = (2 * total + collisions - queue.base) // queue.unit  # down, as for the others
        else:
            lane = queue.lanes[column]
        # Rounded up, so that the lane falls by no less than the bound. Lane 0 is always tried.
        saved = divide_up(matrix.weights[column], queue.unit)
        w.member_lanes[i] = max(min(lane, FULL - 1) - saved, 0)


@compiled
def _queue_coarsely(w: Workspace, matrix: Matrix, node: Node, queue: Queue, enough: int) -> None:
    """A bound is base + heaviest + collisions, and a lane is those two in coarse weights."""
    required = list_required(w, matrix, node)
    for block in range(queue.blocks):
        illegal = barred_lanes(w, matrix, block, required)
        if not reduce_min(illegal) and not stopped(w):
            lanes = add_saturated(illegal, w.coarse_weights[0])
            lanes = coarse_collisions(w, node, patterns_of(w, matrix, node, block), lanes, enough)
            # Capped, so that a legal guess stays in the queue however high its bound, and so that
            # no lane depends on where this CPU's parts stopped.
            store(queue.lanes, block * LANES, lane_max(lane_min(lanes, enough), illegal))


@compiled
def _queue_exactly(w: Workspace, matrix: Matrix, node: Node, queue: Queue, total: int) -> Queue:
    """Weigh each guess's collisions, and spread the lanes over the range that bounds can have."""
    required, collisions, lightest = list_required(w, matrix, node), w.collisions, total
    for block in range(queue.blocks):
        if stopped(w):
            return queue
        barred, own = at(queue.lanes, block * LANES), at(collisions, block * LANES)
        store(barred, 0, barred_lanes(w, matrix, block, required))
        weigh_block(w, matrix, node, patterns_of(w, matrix, node, block), barred, own)
        for lane in range(LANES):
            if not barred[lane]:
                lightest = min(lightest, own[lane])
    # No free guess has lighter collisions or more weight of its own, so none is under this.
    base = 2 * total + lightest - matrix.weights[node.members[0]]
    # Every bound is under 3 * total < base + unit * FULL, so each lane is under FULL.
    unit = 1 + (3 * total - base) // FULL
    for column in range(queue.blocks * LANES):
        lane = FULL
        if not queue.lanes[column]:
            lane = (2 * total + collisions[column] - base) // unit  # down, so the bound is no less
            invariant(0 <= lane < FULL)
        queue.lanes[column] = lane
    return Queue(queue.lanes, queue.blocks, base, unit)


@compiled
def charge_overflow(w: Workspace, matrix: Matrix, node: Node, queue: Queue) -> None:
    """Look a guess further, for equal words on their own matrix.

    No guess keeps more of them out of collisions than the matrix's highest capacity. So each word
    past that many in a group costs one guess more than the bound has charged.
    """
    weight, capacity, reserved = matrix.weights[0], 0, 0
    for block in range(queue.blocks):
        capacity = max(capacity, matrix.capacities[block])
    for row in range(node.size):
        reserved |= matrix.reserved[row]  # which the capacities may leave out
    if reserved or node.turns == 2:
        return
    # Rounded down. A product that wraps is only the lower for it.
    room, each = min(capacity // weight, node.size), (weight << w.guess_bits) // queue.unit
    for block in range(queue.blocks):
        lanes = load(queue.lanes, block * LANES)
        words = overflow(w, node, patterns_of(w, matrix, node, block), room)
        raised = add_saturated(lanes, multiply(words, each))
        store(queue.lanes, block * LANES, lane_max(lanes, lane_min(raised, FULL - 1)))


@compiled
def _cutoff(queue: Queue, limit: int) -> int:
    """A lane from which no guess can come under `limit`."""
    # Rounded up: lane >= cutoff gives bound >= base + unit * cutoff >= limit. Raising it to 1 only
    # keeps more guesses, and lowering it to FULL drops none that is in the queue.
    return max(1, min(divide_up(limit - queue.base, queue.unit), FULL))


@compiled
def waiting(queue: Queue, limit: int) -> int:
    """How many guesses could still come under `limit`."""
    count, cutoff = 0, _cutoff(queue, limit)
    for block in range(queue.blocks):
        count += count_below(load(queue.lanes, block * LANES), cutoff)
    return count


@compiled
def pop(queue: Queue, limit: int) -> int:
    """Take out the column with the least lane, or give -1 if none can come under `limit`."""
    lanes = load(queue.lanes, 0)
    for block in range(1, queue.blocks):
        lanes = lane_min(lanes, load(queue.lanes, block * LANES))
    lowest = reduce_min(lanes)
    if lowest >= _cutoff(queue, limit):
        return -1
    column = 0
    while first_below(load(queue.lanes, column), lowest + 1) == LANES:
        column += LANES
    lane: int = first_below(load(queue.lanes, column), lowest + 1)
    queue.lanes[column + lane] = FULL
    return column + lane
