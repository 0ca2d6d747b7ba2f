"""Lower bounds on a position's value, from one guess ahead.

Take a guess, and the groups that it splits the candidates into. Every candidate pays for this
guess. All but the guess itself pay for a second. All but the heaviest of each group, the *crowd*,
pay for a third, or are lost if there is no third turn. With `total` the candidates' weight:

    value >= 2 * total - (the guess's own weight) + price * (the crowd's weight)

It is the exact value if no group has more than two words, or with two turns left.
"""

from typing import Any

from clueful.search.kernel.intrinsics import (
    both,
    compiled,
    filled,
    first_below,
    least,
    load,
    minus,
    observe,
    plus_capped,
    smallest,
    store,
    xor,
)
from clueful.search.kernel.patterns import blocks_of, illegal_lanes, list_required, tile_of
from clueful.search.kernel.table import EXACT, GLANCED, PEEKED, Key, recall, remember
from clueful.search.layout import (
    INFINITY,
    LANES,
    LOST,
    NODE_LIMIT,
    NODES,
    STAMP,
    STOP,
    Lanes,
    Level,
    Node,
    Workspace,
)

FULL = 255  # a lane this high is out of the running
MOST_PAIRWISE = 600  # comparing pairs is quadratic: above this, counting one by one wins
MOST_GLANCED = 8
WORK_PER_NODE = 4096


@compiled
def halted(w: Workspace) -> bool:
    """Whether the search must stop. From then on nothing is stored, and results mean nothing."""
    stop: int = observe(w.shared, STOP)
    return stop != 0 or w.tally[NODES] > w.tally[NODE_LIMIT]


@compiled
def count_scan(w: Workspace, level: Level, node: Node) -> None:
    """A scan of every guess counts by its size, so that a budget of nodes bounds the time too."""
    work = blocks_of(level.columns) * node.size * min(node.size + 32, MOST_PAIRWISE)
    w.tally[NODES] += 1 + work // WORK_PER_NODE


@compiled
def _price(node: Node) -> int:
    return LOST if node.turns == 2 else 1


@compiled
def total_weight(level: Level, node: Node) -> int:
    total = 0
    for i in range(node.size):
        total += level.weights[node.members[i]]
    return total


@compiled
def column_of(w: Workspace, node: Node, tile: Lanes, lane: int) -> Lanes:
    """The members' patterns for one guess. Gathered first, they are counted faster."""
    members, patterns = node.members, w.column
    for i in range(node.size):
        patterns[i] = tile[members[i] * LANES + lane]
    return patterns


@compiled
def crowd_weight(w: Workspace, level: Level, node: Node, tile: Lanes, lane: int) -> int:
    """The weight of the crowd of one guess."""
    w.tally[STAMP] += 2
    stamp, seen, patterns, crowd = w.tally[STAMP], w.seen, column_of(w, node, tile, lane), 0
    for i in range(node.size):
        crowd += level.weights[node.members[i]] * (seen[patterns[i]] == stamp)
        seen[patterns[i]] = stamp
    return crowd


@compiled
def _leaves_only_pairs(w: Workspace, level: Level, node: Node, column: int) -> bool:
    tile = tile_of(w, level, node, column // LANES)
    w.tally[STAMP] += 2
    stamp, seen = w.tally[STAMP], w.seen
    for i in range(node.size):
        pattern = tile[node.members[i] * LANES + column % LANES]
        if seen[pattern] > stamp:
            return False
        seen[pattern] = stamp + (seen[pattern] == stamp)
    return True


@compiled
def set_unit(w: Workspace, level: Level, node: Node, reach: int) -> int:
    """Choose a unit in which `reach` fits a lane, and round the weights down to it."""
    unit, previous, rough = (reach + FULL - 2) // (FULL - 1), 0, 0
    for i in range(node.size):
        weight = level.weights[node.members[i]]
        if weight != previous:  # equal weights are neighbours, and division is slow
            previous, rough = weight, min(weight // unit, FULL)
        w.rough_weights[i] = rough
    return unit


@compiled
def rough_crowds(w: Workspace, node: Node, tile: Lanes, crowds: Any, enough: int) -> Any:
    """Add to `crowds` the crowd of every guess in a tile, in rough weights, so never too much.

    It stops early once every lane has `enough`.
    """
    members = node.members
    for i in range(1, min(node.size, MOST_PAIRWISE)):
        if w.rough_weights[i] == 0 or (i & 1 and smallest(crowds) >= enough):
            break
        mine = load(tile, members[i] * LANES)
        # Lanes of 0 and 1 are fast on every CPU; vectors of single bits need AVX-512.
        alone = filled(tile, 1)
        for j in range(i):
            alone = least(alone, xor(mine, load(tile, members[j] * LANES)))
        crowds = plus_capped(crowds, both(minus(alone, 1), w.rough_weights[i]))
    return crowds


@compiled
def _weighed(
    w: Workspace, level: Level, node: Node, tile: Lanes, lane: int, rough: int, unit: int
) -> int:
    """A guess's crowd. In a unit of 1 the rough figure is the true one, unless it overflowed."""
    if unit == 1 and rough < FULL and node.size <= MOST_PAIRWISE:
        return rough
    return crowd_weight(w, level, node, tile, lane)


@compiled
def _best_member(w: Workspace, level: Level, node: Node, total: int, limit: int) -> tuple[int, int]:
    """The least bound of a guess that could be the answer and its column, or `limit` and -1."""
    best, best_column, block, tile, price = limit, -1, -1, w.tile, _price(node)
    reach = limit - 2 * total + level.weights[node.members[0]]
    reach = max(min(((reach - 1) // LOST + 1) if node.turns == 2 else reach, total), 1)
    unit = set_unit(w, level, node, reach)
    for i in range(node.size):
        column = node.members[i]
        bound = 2 * total - level.weights[column]
        if bound >= best:
            break  # the members after it are no heavier
        if column // LANES != block:
            block = column // LANES
            tile = tile_of(w, level, node, block)
            store(w.block, 0, rough_crowds(w, node, tile, filled(tile, 0), FULL))
        rough = w.block[column % LANES]
        if bound + price * rough * unit < best:
            bound += price * _weighed(w, level, node, tile, column % LANES, rough, unit)
            if bound < best:
                best, best_column = bound, column
    return best, best_column


@compiled
def _least_crowd(w: Workspace, level: Level, node: Node, reach: int) -> tuple[int, int]:
    """The lightest crowd of any legal guess and its column, or `reach` and -1 if none is less."""
    required, unit = list_required(w, level, node), set_unit(w, level, node, reach)
    best, best_column, enough = reach, -1, (reach + unit - 1) // unit
    for block in range(blocks_of(level.columns)):
        if best == 0 or halted(w):
            break
        crowds = illegal_lanes(w, level, block, required)
        if required and smallest(crowds):
            continue
        tile = tile_of(w, level, node, block)
        crowds = rough_crowds(w, node, tile, crowds, enough)
        # Rough crowds only say where to look. The most promising is weighed first.
        rough = smallest(crowds)
        while rough < enough:
            lane = first_below(crowds, rough + 1)
            crowd = _weighed(w, level, node, tile, lane, rough, unit)
            if crowd < best:
                best, best_column, enough = crowd, block * LANES + lane, (crowd + unit - 1) // unit
            if rough >= enough:
                break
            store(w.block, 0, crowds)
            w.block[lane] = FULL
            crowds = load(w.block, 0)
            rough = smallest(crowds)
    return best, best_column


@compiled
def glance(w: Workspace, level: Level, node: Node, key: Key) -> tuple[int, int]:
    """A bound that costs next to nothing, and how much it says."""
    total, heaviest = total_weight(level, node), level.weights[node.members[0]]
    if node.turns == 1:
        return total + LOST * (total - heaviest), EXACT
    bound = 2 * total - heaviest
    if node.size <= 2:
        return bound, EXACT
    if node.size <= MOST_GLANCED and level.rows:
        # A guess that cannot be the answer costs at least 2 * total.
        bound, column = _best_member(w, level, node, total, 2 * total + 1)
        if column >= 0 and _leaves_only_pairs(w, level, node, column):
            return bound, EXACT
        bound = min(bound, 2 * total)
    value, known = recall(w, key)
    return max(value, bound), known


@compiled
def peek(w: Workspace, level: Level, node: Node, key: Key, limit: int) -> tuple[int, int]:
    """The least bound of any guess, or `limit` if that is less, and how much it says."""
    count_scan(w, level, node)
    total, price = total_weight(level, node), _price(node)
    bound, column = _best_member(w, level, node, total, limit)
    if bound > 2 * total and not w.only_candidates:
        crowd, probe = _least_crowd(w, level, node, (bound - 2 * total + price - 1) // price)
        if probe >= 0:
            bound, column = 2 * total + price * crowd, probe
    if halted(w):
        return INFINITY, GLANCED
    known = GLANCED
    if column >= 0:
        known = EXACT if node.turns == 2 or _leaves_only_pairs(w, level, node, column) else PEEKED
    remember(w, key, node.size, bound, known)
    return bound, known
