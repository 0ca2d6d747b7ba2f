"""The search itself.

A node's *value* is the least weighted number of guesses that it still needs, plus LOST for each
unit of weight left unsolved. Every function here that takes a `limit` returns an r such that

    r <  limit  implies  r == value
    r >= limit  implies  r <= value

With a width set, only that many guesses are tried at each node. An r under the limit is then the
value of a real strategy, though perhaps not of the best.
"""

from clueful.search.kernel.bounds import FULL, glance, halted, peek
from clueful.search.kernel.capacity import drop_losers
from clueful.search.kernel.groups import BOUND, KNOWN, bound_guess, child_of, groups_at, key_at
from clueful.search.kernel.intrinsics import at, compiled, fetch_add, fetch_min, inlined, observe
from clueful.search.kernel.narrowing import narrow
from clueful.search.kernel.queue import pop, queue_guesses, waiting
from clueful.search.kernel.table import EXACT, GLANCED, PEEKED, Key, key_of, recall, remember
from clueful.search.layout import (
    BARRED,
    FOUND,
    GROUP_FIELDS,
    INFINITY,
    LIMIT,
    TICKET,
    WIDTH,
    Ints,
    Level,
    Node,
    Workspace,
)

NARROW_PEEK = 110  # candidates from which narrowing pays even for one scan
NARROW_BARE = 40  # candidates from which a bare level is narrowed before any guess is tried
NARROW_WORK = 1500  # candidates times guesses waiting, from which narrowing pays
NARROW_LATE = 12  # guesses tried before narrowing with three turns, where most nodes end sooner
PATIENCE = 4  # calls of `drop_losers` at a node that may come to little


@inlined
def _try_guess(w: Workspace, level: Level, node: Node, column: int, limit: int) -> int:
    """The value of a node if the guess in `column` comes first."""
    after = level.words[column] if w.hard else -1
    value, count = bound_guess(w, level, node, column, after, limit)
    # Small groups first: they are quick to search, and tighten the limit for the large ones.
    for i in range(count - 1, -1, -1):
        if value >= limit:
            break
        group = at(groups_at(w, node.turns), i * GROUP_FIELDS)
        if group[KNOWN] != EXACT:
            rest, child = value - group[BOUND], child_of(w, node, group, after)
            value = rest + _search(w, level, child, key_at(group), group[BOUND], limit - rest)
    return value


@compiled
def _search(w: Workspace, level: Level, node: Node, key: Key, floor: int, limit: int) -> int:
    """The value of a node that is worth at least `floor`, and that `peek` did not settle."""
    # 1. What a search of limited width finds is not the true value, so it has a key of its own.
    width = w.tally[WIDTH]
    if width:
        key = key[0] ^ width, key[1] + width
        value, known = recall(w, key)
        if known == EXACT or value >= limit:
            return value

    # 2. Queue the guesses by their bounds.
    narrowed = level.turns == node.turns
    if not (narrowed or level.rows) and node.size >= NARROW_BARE:
        level, node = narrow(w, level, node, False)
        narrowed = True
    queue = queue_guesses(w, level, node, limit)

    # 3. Try them in order, until none that is left can beat the best.
    best, tried, patience = limit, 0, PATIENCE if node.turns == 3 else 0
    while best > floor and (width == 0 or tried < width) and not halted(w):
        column = pop(queue, best)
        if column < 0:
            break
        best = min(best, _try_guess(w, level, node, column, best))
        tried += 1

        # 4. Near the last turn, the words that one guess left together refute many others.
        if patience and best > floor:
            largest = child_of(w, node, groups_at(w, node.turns), node.after)
            patience -= not drop_losers(w, level, largest, queue, best)

        # 5. With a value in hand, see whether enough work is left to pay for narrowing.
        if tried == (NARROW_LATE if node.turns == 3 else 1) and best > floor and not narrowed:
            left = waiting(queue, best)
            if (min(left, width) if width else left) * node.size >= NARROW_WORK:
                level, node = narrow(w, level, node, False)
                queue = queue_guesses(w, level, node, best)

    # 6. A search that was cut short has proven nothing.
    if halted(w):
        return INFINITY
    remember(w, key, node.size, best, EXACT if best < limit else PEEKED)
    return best


@compiled
def solve(w: Workspace, level: Level, node: Node, limit: int, deep: bool) -> int:
    """A node's value. Unless `deep`, just a lower bound."""
    key = key_of(w, level, node)
    value, known = glance(w, level, node, key)
    if known == GLANCED and value < limit:
        if node.size >= NARROW_PEEK:
            level, node = narrow(w, level, node, False)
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
