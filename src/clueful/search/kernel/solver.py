"""The search itself.

A node's *value* is the least weighted number of guesses that it still needs, plus LOST for each
unit of weight left unsolved. Every function here that takes a `limit` returns an r such that

    r <  limit  implies  r == value
    r >= limit  implies  r <= value

With a width set, only that many guesses are tried at each node. An r under the limit is then the
value of a real strategy, though perhaps not of the best.
"""

from clueful.search.kernel.bounds import FULL, glance, halted, peek, total_weight
from clueful.search.kernel.intrinsics import at, compiled, fetch_add, fetch_min, inlined, observe
from clueful.search.kernel.narrowing import narrow
from clueful.search.kernel.patterns import tile_of
from clueful.search.kernel.queue import pop, queue_guesses, waiting
from clueful.search.kernel.table import EXACT, GLANCED, PEEKED, key_of, recall, remember
from clueful.search.layout import (
    BARRED,
    FOUND,
    GROUP_FIELDS,
    INFINITY,
    LANES,
    LIMIT,
    LOST,
    NODES,
    TICKET,
    WIDTH,
    Ints,
    Level,
    Node,
    Workspace,
)

START, SIZE, BOUND, KNOWN, KEY = range(GROUP_FIELDS)
NARROW_BARE = 24  # candidates from which a bare level is narrowed before any guess is tried
NARROW_WORK = 1500  # candidates times guesses waiting from which narrowing pays


@compiled
def _groups_at(w: Workspace, turns: int) -> Ints:
    groups: Ints = at(w.groups, turns * w.max_rows * GROUP_FIELDS)
    return groups


@compiled
def _split(w: Workspace, level: Level, node: Node, column: int) -> tuple[int, int]:
    """The bound of a guess, and how many of its groups may cost more than their part of it.

    Those are the groups of three or more. They are listed largest first.
    """
    tile = at(tile_of(w, level, node, column // LANES), column % LANES)
    groups, grouped = _groups_at(w, node.turns), at(w.grouped, node.turns * (w.max_rows + 2))
    counts, cursors = w.counts, w.cursors
    total = crowd = own = count = 0
    for i in range(node.size):
        row = node.members[i]
        pattern, weight = tile[row * LANES], level.weights[row]
        earlier = counts[pattern]
        counts[pattern], cursors[pattern] = earlier + 1, node.size  # small groups are not kept
        total += weight
        crowd += weight * (earlier > 0)
        own += weight * (row == column)
        w.ranked[count] = pattern
        count += earlier == 2

    for i in range(count):
        pattern, place = w.ranked[i], i
        while place and counts[w.ranked[place - 1]] < counts[pattern]:
            w.ranked[place] = w.ranked[place - 1]
            place -= 1
        w.ranked[place] = pattern
    start = 0
    for i in range(count):
        group, pattern = at(groups, i * GROUP_FIELDS), w.ranked[i]
        group[START] = cursors[pattern] = start
        group[SIZE] = counts[pattern]
        start += counts[pattern]
    for i in range(node.size):
        pattern = tile[node.members[i] * LANES]
        grouped[cursors[pattern]] = node.members[i]
        cursors[pattern] += 1
        counts[pattern] = 0

    if node.turns == 2:
        return 2 * total - own + LOST * crowd, 0
    if count and groups[SIZE] == node.size:
        return INFINITY, 0  # it tells nothing, so any candidate is a better guess
    return 2 * total - own + crowd, count


@compiled
def _child(w: Workspace, node: Node, group: Ints, after: int) -> Node:
    members = at(w.grouped, node.turns * (w.max_rows + 2) + group[START])
    return Node(members, group[SIZE], node.turns - 1, after)


@compiled
def _bound_guess(
    w: Workspace, level: Level, node: Node, column: int, after: int, limit: int
) -> tuple[int, int]:
    """Raise a guess's bound by cheap means, until it reaches `limit`. Count its groups too."""
    w.tally[NODES] += 1
    value, count = _split(w, level, node, column)
    groups = _groups_at(w, node.turns)
    for i in range(count):
        if value >= limit:
            return value, 0
        group = at(groups, i * GROUP_FIELDS)
        child = _child(w, node, group, after)
        group[KEY] = key_of(w, level, child)
        group[BOUND], group[KNOWN] = glance(w, level, child, group[KEY])
        value += group[BOUND] - 2 * total_weight(level, child) + level.weights[child.members[0]]
    for i in range(count):
        if value >= limit:
            return value, 0
        group = at(groups, i * GROUP_FIELDS)
        if group[KNOWN] == GLANCED:
            rest = value - group[BOUND]
            child = _child(w, node, group, after)
            bound, group[KNOWN] = peek(w, level, child, group[KEY], limit - rest)
            group[BOUND] = max(bound, group[BOUND])
            value = rest + group[BOUND]
    return value, count


@inlined
def _try_guess(w: Workspace, level: Level, node: Node, column: int, limit: int) -> int:
    """The value of a node if the guess in `column` comes first."""
    after = level.words[column] if w.hard else -1
    value, count = _bound_guess(w, level, node, column, after, limit)
    for i in range(count):
        if value >= limit:
            break
        group = at(_groups_at(w, node.turns), i * GROUP_FIELDS)
        if group[KNOWN] != EXACT:
            rest = value - group[BOUND]
            child = _child(w, node, group, after)
            value = rest + _search(w, level, child, group[KEY], group[BOUND], limit - rest)
    return value


@compiled
def _search(w: Workspace, level: Level, node: Node, key: int, floor: int, limit: int) -> int:
    """The value of a node that is worth at least `floor`, and that `peek` did not settle."""
    # 1. What a narrow search finds is not the true value, so it is filed under another key.
    width = w.tally[WIDTH]
    if width:
        key ^= w.turn_salts[0] * width << 8
        value, known = recall(w, key)
        if known == EXACT or value >= limit:
            return value

    # 2. Queue the guesses by their bounds.
    narrowed = not level.rows and node.size >= NARROW_BARE
    if narrowed:
        level, node = narrow(w, level, node, False)
    queue = queue_guesses(w, level, node, limit)

    # 3. Try them in order, until none left can beat the best.
    best, tried = limit, 0
    while best > floor and (width == 0 or tried < width) and not halted(w):
        column = pop(queue, best)
        if column < 0:
            break
        best = min(best, _try_guess(w, level, node, column, best))
        tried += 1
        # 4. With a first value in hand, see whether enough work is left to pay for narrowing.
        if tried == 1 and not narrowed and best > floor:
            left = waiting(queue, best)
            if (min(left, width) if width else left) * node.size >= NARROW_WORK:
                level, node = narrow(w, level, node, False)
                queue, narrowed = queue_guesses(w, level, node, best), True

    # 5. A search that was cut short has proven nothing.
    if halted(w):
        return INFINITY
    remember(w, key, best, EXACT if best < limit else PEEKED)
    return best


@compiled
def solve(w: Workspace, level: Level, node: Node, limit: int, deep: bool) -> int:
    """A node's value. Unless `deep`, just a lower bound."""
    key = key_of(w, level, node)
    value, known = glance(w, level, node, key)
    if known == GLANCED and value < limit:
        bound, known = peek(w, level, node, key, limit)
        value = max(value, bound)
    if known == EXACT or value >= limit or not deep:
        return value
    return _search(w, level, node, key, value, limit)


@compiled
def contest(
    w: Workspace, level: Level, node: Node, shared: Ints, limit: int, width: int, margin: int
) -> None:
    """Try a node's unbarred guesses along with any other threads that are given `shared`.

    Each guess that comes under the shared limit goes into `w.found`, and lowers the limit to its
    value plus `margin`. The threads build the same queue, and draw tickets for its places.
    """
    level, node = narrow(w, level, node, True)
    queue = queue_guesses(w, level, node, limit)
    for column in range(level.columns):
        if w.standing[level.words[column]] == BARRED:
            queue.lanes[column] = FULL
    place = 0
    while not halted(w):
        ticket, limit, column = fetch_add(at(shared, TICKET), 1), observe(shared, LIMIT), -1
        while place <= ticket < width:
            column, place = pop(queue, limit), place + 1
        if column < 0:
            return
        value = _try_guess(w, level, node, column, limit)
        if value < limit and not halted(w):
            fetch_min(at(shared, LIMIT), value + margin)
            found = at(w.found, 2 * w.tally[FOUND])
            found[0], found[1] = level.words[column], value
            w.tally[FOUND] += 1
