"""Lower bounds on a position's value, from one guess ahead.

Take a guess, and the groups that it splits the candidates into. Every candidate pays for this
guess. All but the guess itself pay for a second. All but the heaviest of each group *collide*:
they pay for a third, or are lost if there is no third turn. With `total` the candidates' weight:

    value >= guess * (2 * total - the guess's own weight) + price * (the weight of the collisions)

It is the exact value if no group has more than two words, or with two turns left. A loss costs more
than a guess at any price. "Heaviest" means first: no heavier member may be guessed before that one.
"""

from clueful.search.kernel.collisions import (
    FULL,
    choose_unit,
    coarse_collisions,
    divide_up,
    weigh_collisions,
)
from clueful.search.kernel.counting import count_scan, stopped
from clueful.search.kernel.crowds import keep_crowd
from clueful.search.kernel.dominance import reduce_matrix
from clueful.search.kernel.intrinsics import (
    first_below,
    insert_lane,
    invariant,
    lane_max,
    reduce_min,
    splat,
    store,
)
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import (
    barred_lanes,
    blocks_of,
    is_playable,
    list_required,
    patterns_of,
)
from clueful.search.kernel.sorting import is_sortable, missing_groups, weigh_missing
from clueful.search.kernel.table import CHEAP, EXACT, ONE_PLY, Key, look_up, save
from clueful.search.layout import STAMP, Lanes, Matrix, Node, Workspace
from clueful.search.thresholds import LANES, MOST_CHEAP, MOST_PAIRWISE, REDUCE_ONE_PLY
from clueful.search.values import INFINITY


@compiled
def total_weight(matrix: Matrix, node: Node) -> int:
    total = 0
    for i in range(node.size):
        invariant(i == 0 or node.members[i - 1] < node.members[i])
        total += matrix.weights[node.members[i]]
    return total


@compiled
def least_value(w: Workspace, matrix: Matrix, node: Node, total: int) -> int:
    """What `split` charges a group for its later turns. `total` is its weight."""
    # No guess has more weight of its own than the heaviest member, nor under 0 collisions.
    return (2 * total - matrix.weights[node.members[0]]) << w.guess_bits


@compiled
def cheap_bound(w: Workspace, matrix: Matrix, node: Node, key: Key, total: int) -> tuple[int, int]:
    """A bound that costs next to nothing, and its kind. `total` is the members' weight."""
    invariant(node.turns >= 2 and node.size > 2)  # the others are settled where they are split off
    bound, probe = least_value(w, matrix, node, total), twice(w, total)
    if node.size <= MOST_CHEAP:
        # A guess that is no member costs at least `probe`, so a member within that is the best.
        bound, column = _best_member(w, matrix, node, total, probe + 1)
        if column >= 0 and _leaves_only_pairs(w, matrix, node, column):
            return bound, EXACT
        bound = min(bound, probe)
    value, kind = look_up(w, key)
    return max(value, bound), kind


@compiled
def one_ply_bound(
    w: Workspace, matrix: Matrix, node: Node, key: Key, limit: int, as_crowd: bool
) -> tuple[int, int]:
    """The least bound of any guess, or `limit` if that is less; and its kind."""
    given, crowd = matrix, node
    if (
        not matrix.rows
        and node.size >= REDUCE_ONE_PLY
        and (w.hard or not is_sortable(matrix, node))
    ):
        matrix, node = reduce_matrix(w, matrix, node, False)
    count_scan(w, matrix, node)
    total, price = total_weight(matrix, node), collision_price(w, node)
    probe = twice(w, total)
    bound, column = _best_member(w, matrix, node, total, limit)
    if bound > probe and not w.only_candidates:
        # Rounded up: for whole c, price * c < gap exactly when c < ceil(gap / price).
        ceiling = divide_up(bound - probe, price)
        collisions, other = _fewest_collisions(w, matrix, node, ceiling)
        if as_crowd and collisions:  # if the search was stopped, so is the use of this matrix
            keep_crowd(w, given, crowd, total - collisions)
        if other >= 0:
            bound, column = probe + price * collisions, other
    if stopped(w):
        return INFINITY, CHEAP
    kind = CHEAP  # a higher limit might raise it
    if column >= 0:
        kind = EXACT if node.turns == 2 or _leaves_only_pairs(w, matrix, node, column) else ONE_PLY
    save(w, key, node.size, bound, kind)
    return bound, kind


@compiled
def twice(w: Workspace, weight: int) -> int:
    """The value of two guesses at words of this weight."""
    return 2 * weight << w.guess_bits


@compiled
def collision_price(w: Workspace, node: Node) -> int:
    return w.loss if node.turns == 2 else 1 << w.guess_bits


@compiled
def _best_member(
    w: Workspace, matrix: Matrix, node: Node, total: int, limit: int
) -> tuple[int, int]:
    """The least bound of a playable member and its column, or `limit` and -1."""
    best, best_column, block, patterns = limit, -1, -1, w.bare_patterns
    price = collision_price(w, node)
    # Collisions from here up cannot matter. It only sets the precision: any unit is sound.
    ceiling = limit - least_value(w, matrix, node, total)
    ceiling = divide_up(ceiling, price) if node.turns == 2 else ceiling >> w.guess_bits
    unit = choose_unit(w, matrix, node, max(min(ceiling, total), 1))
    sortable = is_sortable(matrix, node)
    for i in range(node.size):
        column = node.members[i]
        if not is_playable(w, matrix, node, column):
            continue
        bound = (2 * total - matrix.weights[column]) << w.guess_bits
        if bound >= best:
            break  # the playable members after it are no heavier
        if column // LANES != block:
            block = column // LANES
            patterns = patterns_of(w, matrix, node, block)
            if sortable:
                lanes = missing_groups(w, node, patterns)
            else:
                lanes = coarse_collisions(w, node, patterns, splat(patterns, 0), FULL)
            store(w.member_collisions, 0, lanes)
        coarse = w.member_collisions[column % LANES]
        if sortable:
            bound += price * weigh_missing(w, matrix, node, coarse)
        elif bound + price * coarse * unit < best:  # coarse * unit is at most the true weight
            bound += price * _refined(w, matrix, node, patterns, column % LANES, coarse, unit)
        else:
            continue
        if bound < best:
            best, best_column = bound, column
    return best, best_column


@compiled
def _fewest_collisions(w: Workspace, matrix: Matrix, node: Node, ceiling: int) -> tuple[int, int]:
    """The lightest collisions of a free guess and its column, or `ceiling` and -1 if no less."""
    required, unit = list_required(w, matrix, node), choose_unit(w, matrix, node, ceiling)
    total, sortable = total_weight(matrix, node), is_sortable(matrix, node)
    # Rounded up: a lane of at least `enough` weighs at least unit * enough >= best.
    best, best_column, enough = ceiling, -1, divide_up(ceiling, unit)
    for block in range(blocks_of(matrix.columns)):
        if best == 0 or stopped(w):
            break
        if total - matrix.capacities[block] >= best:
            continue
        lanes = barred_lanes(w, matrix, block, required)
        if reduce_min(lanes):
            continue
        if sortable:
            lanes = lane_max(lanes, missing_groups(w, node, patterns_of(w, matrix, node, block)))
            missing = reduce_min(lanes)
            collisions = weigh_missing(w, matrix, node, missing)
            if collisions < best:
                best, best_column = collisions, block * LANES + first_below(lanes, missing + 1)
            continue
        if unit > 1 and enough < FULL // 2:  # a finer unit lets lighter words refute guesses too
            unit = choose_unit(w, matrix, node, best)
            enough = divide_up(best, unit)
        patterns = patterns_of(w, matrix, node, block)
        lanes = coarse_collisions(w, node, patterns, lanes, enough)
        # Coarse figures only say where to look. The most promising is weighed first.
        coarse = reduce_min(lanes)
        while coarse < enough:
            lane = first_below(lanes, coarse + 1)
            collisions = _refined(w, matrix, node, patterns, lane, coarse, unit)
            if collisions < best:
                best, best_column = collisions, block * LANES + lane
                enough = divide_up(best, unit)
            if coarse >= enough:
                break  # the other lanes are no lower
            lanes = insert_lane(lanes, lane, FULL)
            coarse = reduce_min(lanes)
    return best, best_column


@compiled
def _refined(
    w: Workspace, matrix: Matrix, node: Node, patterns: Lanes, lane: int, coarse: int, unit: int
) -> int:
    """The true weight of a guess's collisions, given its `coarse` figure."""
    if unit == 1 and coarse < FULL and node.size <= MOST_PAIRWISE:
        return coarse  # nothing was rounded, nothing saturated, and no member was left out
    collisions = weigh_collisions(w, matrix, node, patterns, lane)
    invariant(coarse * unit <= collisions)
    return collisions


@compiled
def _leaves_only_pairs(w: Workspace, matrix: Matrix, node: Node, column: int) -> bool:
    patterns = patterns_of(w, matrix, node, column // LANES)
    w.counters[STAMP] += 1
    stamp, seen, seen_twice = w.counters[STAMP], w.seen, w.seen_twice
    for i in range(node.size):
        pattern = patterns[node.members[i] * LANES + column % LANES]
        if seen_twice[pattern] == stamp:
            return False
        seen_twice[pattern], seen[pattern] = seen[pattern], stamp
    return True
