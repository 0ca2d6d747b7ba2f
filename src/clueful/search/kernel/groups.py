"""The groups into which a guess splits the candidates."""

from clueful.search.kernel.bounds import (
    cheap_bound,
    collision_price,
    least_value,
    one_ply_bound,
    total_weight,
)
from clueful.search.kernel.crowds import sure_collisions
from clueful.search.kernel.intrinsics import at, invariant
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import gather, patterns_of
from clueful.search.kernel.table import CHEAP, Key, key_of
from clueful.search.layout import GROUP_FIELDS, NODES, Ints, Matrix, Node, Workspace
from clueful.search.thresholds import FEW, FEWEST_CROWDED, LANES
from clueful.search.values import INFINITY

#: A group's fields: its members' place, a bound on its value and that bound's kind, and its key.
START, SIZE, BOUND, KIND, KEY, CHECK = range(GROUP_FIELDS)


@compiled
def groups_at(w: Workspace, turns: int) -> Ints:
    groups: Ints = at(w.groups, turns * w.max_rows * GROUP_FIELDS)
    return groups


@compiled
def split(w: Workspace, matrix: Matrix, node: Node, column: int) -> tuple[int, int]:
    """The bound of a guess, and how many of its groups may cost more than their part of it.

    Those are the groups of three or more. They are listed largest first.
    """
    patterns = gather(w, node, patterns_of(w, matrix, node, column // LANES), column % LANES)
    groups, grouped = groups_at(w, node.turns), at(w.grouped, node.turns * (w.max_rows + 2))
    sizes, ends = w.group_sizes, w.group_ends

    # 1. Count the groups. The small ones are all sent past the last member, and not kept.
    total = collisions = own = count = 0
    for i in range(node.size):
        row = node.members[i]
        pattern, weight = patterns[i], matrix.weights[row]
        earlier = sizes[pattern]
        sizes[pattern], ends[pattern] = earlier + 1, node.size
        total += weight
        collisions += weight * (earlier > 0)
        own += weight * (row == column)
        w.group_patterns[count] = pattern
        count += earlier == 2

    # 2. Sort the large ones by size, and deal the members out to them.
    groups[SIZE] = 0  # so that with none, the largest is empty
    for i in range(count):
        pattern, place = w.group_patterns[i], i
        while place and sizes[w.group_patterns[place - 1]] < sizes[pattern]:
            w.group_patterns[place] = w.group_patterns[place - 1]
            place -= 1
        w.group_patterns[place] = pattern
    start = 0
    for i in range(count):
        group, pattern = at(groups, i * GROUP_FIELDS), w.group_patterns[i]
        group[START] = ends[pattern] = start
        group[SIZE] = sizes[pattern]
        start += sizes[pattern]
    for i in range(node.size):
        pattern = patterns[i]
        grouped[ends[pattern]] = node.members[i]
        ends[pattern] += 1
        sizes[pattern] = 0

    # 3. The bound of `bounds.py`.
    bound = ((2 * total - own) << w.guess_bits) + collision_price(w, node) * collisions
    if node.turns == 2:
        return bound, 0
    if count and groups[SIZE] == node.size:
        return INFINITY, 0  # it tells nothing, so any candidate is a better guess
    return bound, count


@compiled
def key_at(group: Ints) -> Key:
    return group[KEY], group[CHECK]


@compiled
def child_of(w: Workspace, node: Node, group: Ints, last_guess: int) -> Node:
    members = at(w.grouped, node.turns * (w.max_rows + 2) + group[START])
    return Node(members, group[SIZE], node.turns - 1, last_guess)


@compiled
def is_within_reach(w: Workspace, total: int, limit: int) -> bool:
    """Whether bounds may refute a guess. Until the last turns, they charge four guesses at most."""
    return limit <= 4 * total << w.guess_bits


@compiled
def may_settle(node: Node) -> bool:
    """Whether one ply may give a node's value. It seldom does for a large one."""
    return node.turns == 2 or node.size < FEW


@compiled
def bound_guess(
    w: Workspace, matrix: Matrix, node: Node, column: int, last_guess: int, limit: int
) -> tuple[int, int]:
    """Raise a guess's bound by cheap means, until it reaches `limit`. Count its groups too."""
    w.counters[NODES] += 1
    value, count = split(w, matrix, node, column)
    within_reach = is_within_reach(w, total_weight(matrix, node), limit)
    value = raise_cheaply(w, matrix, node, count, last_guess, value, limit, within_reach)
    return raise_by_scans(w, matrix, node, count, last_guess, value, limit, within_reach), count


@compiled
def raise_cheaply(
    w: Workspace,
    matrix: Matrix,
    node: Node,
    count: int,
    last_guess: int,
    value: int,
    limit: int,
    within_reach: bool,
) -> int:
    """Add to `value` what is known of each group of the last split, without a scan."""
    for i in range(count):
        if value >= limit:
            break
        group = at(groups_at(w, node.turns), i * GROUP_FIELDS)
        child = child_of(w, node, group, last_guess)
        total = total_weight(matrix, child)
        bound = least_value(w, matrix, child, total)
        rest = value - bound
        if within_reach and _is_crowd(matrix, child):
            bound += collision_price(w, child) * sure_collisions(w, matrix, child, total)
            if rest + bound >= limit:
                return rest + bound
        group[KEY], group[CHECK] = key_of(w, matrix, child)
        known, group[KIND] = cheap_bound(w, matrix, child, key_at(group), total)
        group[BOUND] = max(bound, known)
        value = rest + group[BOUND]
    return value


@compiled
def raise_by_scans(
    w: Workspace,
    matrix: Matrix,
    node: Node,
    count: int,
    last_guess: int,
    value: int,
    limit: int,
    within_reach: bool,
) -> int:
    """After `raise_cheaply`, go on with each group's one-ply bound."""
    for i in range(count):
        if value >= limit:
            break
        group = at(groups_at(w, node.turns), i * GROUP_FIELDS)
        child = child_of(w, node, group, last_guess)
        if group[KIND] == CHEAP and (within_reach or may_settle(child)):
            rest, as_crowd = value - group[BOUND], within_reach and _is_crowd(matrix, child)
            # A crowd is scanned to the end, since later guesses may need more of it than this one.
            ceiling = INFINITY if as_crowd and child.turns > 2 else limit - rest
            bound, group[KIND] = one_ply_bound(w, matrix, child, key_at(group), ceiling, as_crowd)
            invariant(group[KIND] == CHEAP or bound >= group[BOUND])
            group[BOUND] = max(bound, group[BOUND])
            value = rest + group[BOUND]
    return value


@compiled
def _is_crowd(matrix: Matrix, node: Node) -> bool:
    return matrix.crowd_rows > 0 and node.size >= FEWEST_CROWDED
