"""The guesses at a node, in the order of their lower bounds.

The queue is one lane for each column. A guess's bound is at least `base + unit * lane`.
"""

from typing import NamedTuple

from clueful.search.kernel.bounds import (
    FULL,
    MOST_PAIRWISE,
    count_scan,
    crowd_weight,
    halted,
    rough_crowds,
    set_unit,
    total_weight,
)
from clueful.search.kernel.intrinsics import (
    at,
    compiled,
    count_below,
    first_below,
    least,
    load,
    most,
    plus_capped,
    smallest,
    store,
)
from clueful.search.kernel.patterns import blocks_of, illegal_lanes, list_required, tile_of
from clueful.search.layout import LANES, Lanes, Level, Node, Workspace

MOST_ROUGH = 100  # with more candidates, rough weights would order the guesses poorly


class Queue(NamedTuple):
    lanes: Lanes
    blocks: int
    base: int
    unit: int


@compiled
def queue_guesses(w: Workspace, level: Level, node: Node, limit: int) -> Queue:
    """Bound every legal guess. Bounds from `limit` up need not be told apart."""
    count_scan(w, level, node)
    total, heaviest = total_weight(level, node), level.weights[node.members[0]]
    base = 2 * total - heaviest
    reach = max(min(limit - base, total + 1), 1)
    unit = set_unit(w, level, node, reach + heaviest)
    queue = Queue(at(w.queues, node.turns * w.max_columns), blocks_of(level.columns), base, unit)
    for block in range(queue.blocks):
        store(queue.lanes, block * LANES, FULL)
    if node.size <= MOST_ROUGH or (unit == 1 and node.size <= MOST_PAIRWISE):
        _queue_roughly(w, level, node, queue, min((reach + heaviest + unit - 1) // unit, FULL))
    else:
        queue = _queue_exactly(w, level, node, queue, total)
    for padding in range(level.columns, queue.blocks * LANES):
        queue.lanes[padding] = FULL

    # So far no guess has been credited with winning at once.
    for i in range(node.size):
        saved = (level.weights[node.members[i]] + queue.unit - 1) // queue.unit
        w.column[i] = max(min(queue.lanes[node.members[i]], FULL - 1) - saved, 0)
    for block in range(queue.blocks if w.only_candidates else 0):
        store(queue.lanes, block * LANES, FULL)
    for i in range(node.size):
        queue.lanes[node.members[i]] = w.column[i]
    return queue


@compiled
def _queue_roughly(w: Workspace, level: Level, node: Node, queue: Queue, enough: int) -> None:
    required = list_required(w, level, node)
    for block in range(queue.blocks):
        illegal = illegal_lanes(w, level, block, required)
        if not smallest(illegal) and not halted(w):
            start = plus_capped(illegal, w.rough_weights[0])
            crowds = rough_crowds(w, node, tile_of(w, level, node, block), start, enough)
            store(queue.lanes, block * LANES, most(least(crowds, FULL - 1), illegal))


@compiled
def _queue_exactly(w: Workspace, level: Level, node: Node, queue: Queue, total: int) -> Queue:
    """Weigh each crowd, and spread the lanes over the range of the better guesses."""
    required, crowds, lightest = list_required(w, level, node), w.crowds, total
    for block in range(queue.blocks):
        if halted(w):
            return queue
        store(queue.lanes, block * LANES, illegal_lanes(w, level, block, required))
        tile = tile_of(w, level, node, block)
        for column in range(block * LANES, (block + 1) * LANES):
            if not queue.lanes[column]:
                crowds[column] = crowd_weight(w, level, node, tile, column % LANES)
                lightest = min(lightest, crowds[column])
    base = 2 * total + lightest - level.weights[node.members[0]]
    queue = Queue(queue.lanes, queue.blocks, base, 1 + (3 * total - base) // FULL)
    for column in range(queue.blocks * LANES):
        legal = not queue.lanes[column]
        queue.lanes[column] = _lane(queue, 2 * total + crowds[column]) if legal else FULL
    return queue


@compiled
def _lane(queue: Queue, bound: int) -> int:
    """A bound under the base gets lane 0, which is never cut off."""
    return max(0, min((bound - queue.base) // queue.unit, FULL - 1))


@compiled
def _cutoff(queue: Queue, limit: int) -> int:
    """The least lane whose guess cannot come under `limit`."""
    return max(1, min((limit - queue.base + queue.unit - 1) // queue.unit, FULL))


@compiled
def waiting(queue: Queue, limit: int) -> int:
    """How many guesses could still come under `limit`."""
    count, cutoff = 0, _cutoff(queue, limit)
    for block in range(queue.blocks):
        count += count_below(load(queue.lanes, block * LANES), cutoff)
    return count


@compiled
def pop(queue: Queue, limit: int) -> int:
    """Take out the column with the least bound, or give -1 if none can come under `limit`."""
    lowest = load(queue.lanes, 0)
    for block in range(1, queue.blocks):
        lowest = least(lowest, load(queue.lanes, block * LANES))
    rough = smallest(lowest)
    if rough >= _cutoff(queue, limit):
        return -1
    column = 0
    while first_below(load(queue.lanes, column), rough + 1) == LANES:
        column += LANES
    lane: int = first_below(load(queue.lanes, column), rough + 1)
    queue.lanes[column + lane] = FULL
    return column + lane
