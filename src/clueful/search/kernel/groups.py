"""The groups into which a guess splits the candidates."""

from clueful.search.kernel.bounds import column_of, glance, peek, total_weight
from clueful.search.kernel.intrinsics import at, compiled
from clueful.search.kernel.patterns import tile_of
from clueful.search.kernel.table import GLANCED, Key, key_of
from clueful.search.layout import (
    GROUP_FIELDS,
    INFINITY,
    LANES,
    LOST,
    NODES,
    Ints,
    Level,
    Node,
    Workspace,
)

#: A group's fields: its members' place, a bound on its value with how much that says, and its key.
START, SIZE, BOUND, KNOWN, KEY, CHECK = range(GROUP_FIELDS)


@compiled
def groups_at(w: Workspace, turns: int) -> Ints:
    groups: Ints = at(w.groups, turns * w.max_rows * GROUP_FIELDS)
    return groups


@compiled
def split(w: Workspace, level: Level, node: Node, column: int) -> tuple[int, int]:
    """The bound of a guess, and how many of its groups may cost more than their part of it.

    Those are the groups of three or more. They are listed largest first.
    """
    patterns = column_of(w, node, tile_of(w, level, node, column // LANES), column % LANES)
    groups, grouped = groups_at(w, node.turns), at(w.grouped, node.turns * (w.max_rows + 2))
    counts, cursors = w.counts, w.cursors
    total = crowd = own = count = 0
    for i in range(node.size):
        row = node.members[i]
        pattern, weight = patterns[i], level.weights[row]
        earlier = counts[pattern]
        counts[pattern], cursors[pattern] = earlier + 1, node.size  # small groups are not kept
        total += weight
        crowd += weight * (earlier > 0)
        own += weight * (row == column)
        w.pattern_list[count] = pattern
        count += earlier == 2

    groups[SIZE] = 0
    for i in range(count):
        pattern, place = w.pattern_list[i], i
        while place and counts[w.pattern_list[place - 1]] < counts[pattern]:
            w.pattern_list[place] = w.pattern_list[place - 1]
            place -= 1
        w.pattern_list[place] = pattern
    start = 0
    for i in range(count):
        group, pattern = at(groups, i * GROUP_FIELDS), w.pattern_list[i]
        group[START] = cursors[pattern] = start
        group[SIZE] = counts[pattern]
        start += counts[pattern]
    for i in range(node.size):
        pattern = patterns[i]
        grouped[cursors[pattern]] = node.members[i]
        cursors[pattern] += 1
        counts[pattern] = 0

    if node.turns == 2:
        return 2 * total - own + LOST * crowd, 0
    if count and groups[SIZE] == node.size:
        return INFINITY, 0  # it tells nothing, so any candidate is a better guess
    return 2 * total - own + crowd, count


@compiled
def key_at(group: Ints) -> Key:
    return group[KEY], group[CHECK]


@compiled
def child_of(w: Workspace, node: Node, group: Ints, after: int) -> Node:
    members = at(w.grouped, node.turns * (w.max_rows + 2) + group[START])
    return Node(members, group[SIZE], node.turns - 1, after)


@compiled
def bound_guess(
    w: Workspace, level: Level, node: Node, column: int, after: int, limit: int
) -> tuple[int, int]:
    """Raise a guess's bound by cheap means, until it reaches `limit`. Count its groups too."""
    w.tally[NODES] += 1
    value, count = split(w, level, node, column)
    groups = groups_at(w, node.turns)
    for i in range(count):
        if value >= limit:
            return value, 0
        group = at(groups, i * GROUP_FIELDS)
        child = child_of(w, node, group, after)
        key = key_of(w, level, child)
        group[KEY], group[CHECK] = key
        group[BOUND], group[KNOWN] = glance(w, level, child, key)
        value += group[BOUND] - 2 * total_weight(level, child) + level.weights[child.members[0]]
    for i in range(count):
        if value >= limit:
            return value, 0
        group = at(groups, i * GROUP_FIELDS)
        if group[KNOWN] == GLANCED:
            rest = value - group[BOUND]
            child = child_of(w, node, group, after)
            bound, group[KNOWN] = peek(w, level, child, key_at(group), limit - rest)
            group[BOUND] = max(bound, group[BOUND])
            value = rest + group[BOUND]
    return value, count
