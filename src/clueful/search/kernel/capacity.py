"""Refute many guesses at once, with three turns left.

Take any subset of the candidates, and let no legal guess split it into more than `capacity` groups.
The last two turns then find at most that many of its words, one in each group. So a guess that
leaves more of them in one group loses the rest, at best the lightest. Their price comes on top of
the guess's one-ply bound, which charges no word for more than three guesses.
"""

from clueful.search.kernel.collisions import FULL, coarse_collisions, divide_up
from clueful.search.kernel.intrinsics import (
    add,
    add_saturated,
    bit_and,
    invariant,
    lane_max,
    lane_min,
    load,
    reduce_min,
    splat,
    store,
    subtract,
    subtract_saturated,
    xor,
)
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import blocks_of, illegal_lanes, list_required, patterns_of
from clueful.search.kernel.queue import Queue, waiting
from clueful.search.layout import Matrix, Node, Workspace
from clueful.search.thresholds import FEWEST_DROPPED, FEWEST_WAITING, LANES


@compiled
def _capacity(w: Workspace, matrix: Matrix, subset: Node) -> int:
    """The most groups that a legal guess makes of `subset`, or more, which refutes less.

    Reserved guesses count too, since any of them may come first in some group.
    """
    for i in range(subset.size):
        w.coarse_weights[i] = 1  # so that the collisions are the words less the groups
    required, fewest = list_required(w, matrix, subset), subset.size - 1
    for block in range(blocks_of(matrix.columns)):
        lanes = illegal_lanes(w, matrix, block, required)
        if not reduce_min(lanes):
            patterns = patterns_of(w, matrix, subset, block)
            fewest = min(fewest, reduce_min(coarse_collisions(w, subset, patterns, lanes, fewest)))
    return subset.size - fewest


@compiled
def drop_losers(w: Workspace, matrix: Matrix, subset: Node, queue: Queue, limit: int) -> bool:
    """Take out of `queue` guesses that lose too much of `subset` to come under `limit`.

    Say whether that was worth the work.
    """
    invariant(subset.turns == 2)
    before = waiting(queue, limit)
    # A count of the subset's words must fit a lane.
    if before < FEWEST_WAITING or not 2 < subset.size < FULL:
        return False
    capacity, members = _capacity(w, matrix, subset), subset.members
    # The unit is the queue's, unless the gap to the limit is too wide for that to span it.
    gap = max(limit - queue.base, 1)
    unit = max(queue.unit, divide_up(gap, FULL - 1))
    bearable = divide_up(gap, unit) - 1  # a sum above this is worth at least the gap
    coarse = FULL
    for i in range(subset.size):
        # Rounded down, and never rising, so that the last of a group are its lightest.
        coarse = min(coarse, w.loss * matrix.weights[members[i]] // unit)
        w.coarse_weights[i] = coarse
    for block in range(queue.blocks if capacity < subset.size else 0):
        lanes = load(queue.lanes, block * LANES)
        if reduce_min(lanes) == FULL:
            continue
        patterns = patterns_of(w, matrix, subset, block)
        lost = lanes if unit == queue.unit else splat(patterns, 0)
        for i in range(capacity, subset.size):
            mine, apart = load(patterns, members[i] * LANES), splat(patterns, 0)
            for j in range(i):
                apart = add(apart, lane_min(xor(mine, load(patterns, members[j] * LANES)), 1))
            # Its group has i - apart heavier words, and it is safe if they are under `capacity`.
            safe = lane_min(subtract_saturated(apart, i - capacity), 1)
            lost = add_saturated(lost, bit_and(subtract(safe, 1), w.coarse_weights[i]))
        loses = lane_min(subtract_saturated(lost, bearable), 1)
        refuted = bit_and(subtract(splat(patterns, 0), loses), FULL)
        store(queue.lanes, block * LANES, lane_max(lanes, refuted))
    return before - waiting(queue, limit) >= FEWEST_DROPPED
