"""Refute many guesses at once, with three turns left.

Take any subset of the candidates, and let no legal guess split it into more than `capacity` groups.
The last two turns then find at most that many of its words, one in each group. So a guess that
leaves more of them in one group loses the rest, at best the lightest.
"""

from clueful.search.kernel.collisions import FULL, choose_unit, coarse_collisions, divide_up
from clueful.search.kernel.intrinsics import (
    add,
    add_saturated,
    bit_and,
    compiled,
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
from clueful.search.kernel.patterns import blocks_of, illegal_lanes, list_required, patterns_of
from clueful.search.kernel.queue import Queue, waiting
from clueful.search.layout import Matrix, Node, Workspace
from clueful.search.thresholds import FEWEST_DROPPED, FEWEST_WAITING, LANES
from clueful.search.values import LOST


@compiled
def _capacity(w: Workspace, matrix: Matrix, subset: Node) -> int:
    """The most groups that a legal guess makes of `subset`, or more, which refutes less."""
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
    # Rounded up: a guess that loses this much weight has a value >= LOST * fatal >= limit.
    capacity, fatal = _capacity(w, matrix, subset), divide_up(limit, LOST)
    unit, members = choose_unit(w, matrix, subset, fatal), subset.members
    # A coarse loss above this is at least ceil(fatal / unit), and so weighs at least `fatal`.
    bearable = divide_up(fatal, unit) - 1
    for block in range(queue.blocks if capacity < subset.size else 0):
        lanes = load(queue.lanes, block * LANES)
        if reduce_min(lanes) == FULL:
            continue
        patterns = patterns_of(w, matrix, subset, block)
        lost = splat(patterns, 0)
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
