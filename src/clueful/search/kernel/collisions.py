"""The weight of a guess's collisions: the members that share a pattern with a heavier one.

It is counted exactly for one guess, or coarsely for a whole block at once. A coarse weight is in a
unit that lets it fit a lane, and is rounded down, so that unit * coarse <= exact for every guess.
"""

from clueful.search.kernel.intrinsics import (
    add_saturated,
    any_below,
    at,
    bit_and,
    invariant,
    lane_min,
    load,
    load_part,
    splat_part,
    store,
    subtract,
    xor,
)
from clueful.search.kernel.language import compiled
from clueful.search.layout import Block, Lanes, Matrix, Node, Part, Workspace
from clueful.search.thresholds import LANES, MOST_PAIRWISE, PART

FULL = 255  # a lane this high is out of the running


@compiled
def divide_up(amount: int, unit: int) -> int:
    return (amount + unit - 1) // unit


@compiled
def weigh_collisions(w: Workspace, matrix: Matrix, node: Node, patterns: Lanes, lane: int) -> int:
    """Exactly, for the guess in one lane of a block."""
    firsts, own, collisions = w.group_weights, w.guess_patterns, 0
    for i in range(node.size - 1, -1, -1):  # backwards, so that each group's first is written last
        row = node.members[i]
        own[i] = pattern = patterns[row * LANES + lane]
        firsts[pattern] = weight = matrix.weights[row]
        collisions += weight
    for i in range(node.size):
        collisions -= firsts[own[i]]
        firsts[own[i]] = 0
    return collisions


@compiled
def choose_unit(w: Workspace, matrix: Matrix, node: Node, ceiling: int) -> int:
    """Give the members coarse weights, in a unit in which `ceiling` stays under FULL."""
    invariant(ceiling >= 1)
    # Rounded up, so that ceil(ceiling / unit) <= FULL - 1.
    unit, previous, coarse = divide_up(ceiling, FULL - 1), 0, 0
    for i in range(node.size):
        weight = matrix.weights[node.members[i]]
        if weight != previous:  # equal weights are neighbours, and division is slow
            # Rounded down and capped, so that unit * coarse <= weight.
            previous, coarse = weight, min(weight // unit, FULL)
        w.coarse_weights[i] = coarse
    return unit


@compiled
def coarse_collisions(
    w: Workspace, node: Node, patterns: Lanes, lanes: Block, enough: int
) -> Block:
    """Add to `lanes` the coarse collisions of every guess in a block, or less.

    It leaves out the members past MOST_PAIRWISE, and stops where all lanes have `enough`. Like the
    saturating sum, both can only lower a figure.
    """
    sums = w.collision_sums
    store(sums, 0, lanes)
    for part in range(0, LANES, PART):
        store(sums, part, _add_up(w, node, at(patterns, part), load_part(sums, part), enough))
    total: Block = load(sums, 0)
    return total


@compiled
def _add_up(w: Workspace, node: Node, patterns: Lanes, lanes: Part, enough: int) -> Part:
    members = node.members
    for i in range(1, min(node.size, MOST_PAIRWISE)):
        if w.coarse_weights[i] == 0 or (i & 1 and not any_below(lanes, enough)):
            break
        mine = load_part(patterns, members[i] * LANES)
        # Lanes of 0 and 1 are fast on every CPU; vectors of single bits need AVX-512.
        alone = splat_part(patterns, 1)
        for j in range(i):
            alone = lane_min(alone, xor(mine, load_part(patterns, members[j] * LANES)))
        # alone - 1 is all ones where this member collides.
        lanes = add_saturated(lanes, bit_and(subtract(alone, 1), w.coarse_weights[i]))
    return lanes
