"""Refute many guesses at once, with three turns left.

Take any subset of the candidates, and let no legal guess split it into more than `capacity` groups.
The last two turns then find at most that many of its words. So a guess that leaves more of them in
one group loses the rest, at best the lightest.
"""

from clueful.search.kernel.bounds import FULL, rough_crowds, set_unit
from clueful.search.kernel.intrinsics import (
    both,
    compiled,
    filled,
    least,
    load,
    minus,
    minus_capped,
    most,
    plus,
    plus_capped,
    smallest,
    store,
    xor,
)
from clueful.search.kernel.patterns import blocks_of, illegal_lanes, list_required, tile_of
from clueful.search.kernel.queue import Queue, waiting
from clueful.search.layout import INFINITY, LANES, LOST, Level, Node, Workspace

FEWEST_WAITING, FEWEST_DROPPED = 7, 3


@compiled
def _capacity(w: Workspace, level: Level, subset: Node) -> int:
    for i in range(subset.size):
        w.rough_weights[i] = 1
    required, crowd = list_required(w, level, subset), subset.size - 1
    for block in range(blocks_of(level.columns)):
        crowds = illegal_lanes(w, level, block, required)
        if not smallest(crowds):
            tile = tile_of(w, level, subset, block)
            crowd = min(crowd, smallest(rough_crowds(w, subset, tile, crowds, crowd)))
    return subset.size - crowd


@compiled
def drop_losers(w: Workspace, level: Level, subset: Node, queue: Queue, limit: int) -> bool:
    """Take out of `queue` guesses that lose too much of `subset` to come under `limit`.

    Say whether that was worth the work.
    """
    before = waiting(queue, limit)
    if before < FEWEST_WAITING or not 2 < subset.size < FULL or limit == INFINITY:
        return False
    capacity, loss = _capacity(w, level, subset), (limit + LOST - 1) // LOST
    unit, members = set_unit(w, level, subset, loss), subset.members
    for block in range(queue.blocks if capacity < subset.size else 0):
        lanes = load(queue.lanes, block * LANES)
        if smallest(lanes) == FULL:
            continue
        tile = tile_of(w, level, subset, block)
        lost = filled(tile, 0)
        for i in range(capacity, subset.size):
            mine, apart = load(tile, members[i] * LANES), filled(tile, 0)
            for j in range(i):
                apart = plus(apart, least(xor(mine, load(tile, members[j] * LANES)), 1))
            # It is safe unless `capacity` heavier words are in its group.
            safe = least(minus_capped(apart, i - capacity), 1)
            lost = plus_capped(lost, both(minus(safe, 1), w.rough_weights[i]))
        loses = least(minus_capped(lost, (loss - 1) // unit), 1)
        store(queue.lanes, block * LANES, most(lanes, both(minus(filled(tile, 0), loses), FULL)))
    return before - waiting(queue, limit) >= FEWEST_DROPPED
