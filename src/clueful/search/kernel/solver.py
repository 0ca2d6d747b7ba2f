"""The search itself.

A node's *value* is the least that it costs in guesses and in losses, by a `values.Tariff`.
Every function here that takes a `limit` returns an r such that

    r <  limit  implies  r == value
    r >= limit  implies  r <= value

With a beam set, only that many guesses are tried at each node. An r under the limit is then the
value of a real strategy, though perhaps not of the best, and any other r says nothing.
"""

from clueful.search.kernel.bounds import cheap_bound, least_value, one_ply_bound, total_weight
from clueful.search.kernel.capacity import drop_losers
from clueful.search.kernel.collisions import FULL
from clueful.search.kernel.counting import stopped
from clueful.search.kernel.dominance import fill_matrix, reduce_matrix
from clueful.search.kernel.groups import (
    BOUND,
    KIND,
    bound_guess,
    child_of,
    groups_at,
    is_within_reach,
    key_at,
    may_settle,
    split,
)
from clueful.search.kernel.intrinsics import (
    at,
    fetch_add,
    fetch_min,
    invariant,
    load_acquire,
)
from clueful.search.kernel.language import compiled
from clueful.search.kernel.light_words import Heavy, first_members, heavy_part
from clueful.search.kernel.queue import Queue, charge_overflow, pop, queue_guesses, waiting
from clueful.search.kernel.shelves import reshelve
from clueful.search.kernel.sorting import is_sortable
from clueful.search.kernel.table import CHEAP, EXACT, ONE_PLY, Key, key_of, look_up, save
from clueful.search.layout import (
    BEAM,
    EXCLUDED,
    FOUND,
    GROUP_FIELDS,
    LIMIT,
    TICKET,
    Ints,
    Matrix,
    Node,
    Workspace,
)
from clueful.search.thresholds import (
    HARD_EAGERNESS,
    LIGHT_PARTS,
    LIGHTER,
    PATIENCE,
    PRICED_PATIENCE,
    REDUCE_BARE,
    REDUCE_LATE,
    REDUCE_WORK,
    RESHELVE_WORK,
)
from clueful.search.values import FAR, INFINITY


@compiled
def _try_guess(
    w: Workspace, matrix: Matrix, node: Node, heavy: Heavy, column: int, limit: int
) -> int:
    """The value of a node if the guess in `column` comes first. Ever more members are tried."""
    size, light_cost = heavy if limit < FAR else Heavy(node.size, 0)
    parts = LIGHT_PARTS
    while True:
        part = first_members(node, size)
        value = light_cost + _try_groups(w, matrix, part, column, limit - light_cost)
        # A guess that tells nothing of the heavy words may still tell of the others.
        if size == node.size or limit <= value < INFINITY:
            return value
        parts *= LIGHTER
        size, light_cost = heavy_part(w, matrix, node, parts)


@compiled
def _try_groups(w: Workspace, matrix: Matrix, node: Node, column: int, limit: int) -> int:
    """`_try_guess`, for just these members."""
    last_guess = matrix.words[column] if w.hard else -1
    value, count = bound_guess(w, matrix, node, column, last_guess, limit)
    # Small groups first: they are quick to search, and tighten the limit for the large ones.
    for i in range(count - 1, -1, -1):
        if value >= limit:
            break
        group = at(groups_at(w, node.turns), i * GROUP_FIELDS)
        if group[KIND] != EXACT:
            rest, child = value - group[BOUND], child_of(w, node, group, last_guess)
            value = rest + _search(w, matrix, child, key_at(group), group[BOUND], limit - rest)
    return value


@compiled
def _search(w: Workspace, matrix: Matrix, node: Node, key: Key, floor: int, limit: int) -> int:
    """The value of a node that is worth at least `floor`, and that one ply did not settle."""
    invariant(node.turns >= 3 and floor < limit)

    # 1. What a search with a beam finds is not the true value, so it has a key of its own.
    beam = w.counters[BEAM]
    if beam:
        key = key[0] ^ beam, key[1] + beam
        value, kind = look_up(w, key)
        if kind == EXACT or value >= limit:
            return value

    # 2. Queue the guesses by their bounds, on a matrix of the node's own if it is large.
    reduced, eagerness = matrix.turns == node.turns, HARD_EAGERNESS if w.hard else 1
    if not (reduced or matrix.rows) and node.size * eagerness >= REDUCE_BARE:
        matrix, node = reduce_matrix(w, matrix, node, False)
        reduced = True
    heavy = heavy_part(w, matrix, node, LIGHT_PARTS)
    queue = queue_guesses(w, matrix, node, heavy.size, limit)

    # 3. Try them in order, until none that is left can beat the best.
    best, tried, patience = limit, 0, 0
    if node.turns == 3:
        patience = PRICED_PATIENCE if w.guess_bits else PATIENCE
    while best > floor and (beam == 0 or tried < beam) and not stopped(w):
        column = pop(queue, best)
        if column < 0:
            break
        best = min(best, _try_guess(w, matrix, node, heavy, column, best))
        tried += 1

        # 4. Near the last turn, the words that one guess left together refute many others.
        if patience and best > floor:
            largest = child_of(w, node, groups_at(w, node.turns), node.last_guess)
            patience -= not drop_losers(w, matrix, largest, queue, best)

        # 5. With a value in hand, see whether enough work is left to pay for a better matrix.
        if tried == (REDUCE_LATE if node.turns == 3 else 1) and best > floor:
            left = waiting(queue, best)
            work = (min(left, beam) if beam else left) * node.size
            if not reduced and work * eagerness >= REDUCE_WORK:
                matrix, node = reduce_matrix(w, matrix, node, False)
                queue = queue_guesses(w, matrix, node, heavy.size, best)
            elif reduced and work >= RESHELVE_WORK:
                queue = _reshelved(w, matrix, node, heavy, queue, limit)

    # 6. A search that was cut short has proven nothing.
    if stopped(w):
        return INFINITY
    invariant(best >= floor)
    save(w, key, node.size, best, EXACT if best < limit else ONE_PLY)
    return best


@compiled
def _reshelved(
    w: Workspace, matrix: Matrix, node: Node, heavy: Heavy, queue: Queue, limit: int
) -> Queue:
    reshelve(w, matrix, node, queue.lanes)
    fill_matrix(w, matrix, node)
    queue = queue_guesses(w, matrix, node, heavy.size, limit)
    if is_sortable(matrix, node) and not stopped(w):
        charge_overflow(w, matrix, node, queue)
    return queue


@compiled
def solve(w: Workspace, matrix: Matrix, node: Node, limit: int) -> int:
    """A node's value."""
    key, total = key_of(w, matrix, node), total_weight(matrix, node)
    value, kind = cheap_bound(w, matrix, node, key, total)
    if kind == CHEAP and value < limit and (is_within_reach(w, total, limit) or may_settle(node)):
        bound, kind = one_ply_bound(w, matrix, node, key, limit, False)
        value = max(value, bound)
    if kind == EXACT or value >= limit:
        return value
    return _search(w, matrix, node, key, value, limit)


@compiled
def plain_value(w: Workspace, matrix: Matrix, node: Node) -> int:
    """The value of always guessing the first member: the answer when there is no time."""
    value, count = split(w, matrix, node, node.members[0])
    for i in range(count):
        child = child_of(w, node, at(groups_at(w, node.turns), i * GROUP_FIELDS), -1)
        value -= least_value(w, matrix, child, total_weight(matrix, child))
        value += plain_value(w, matrix, child)
    return value


@compiled
def value_guess(
    w: Workspace, matrix: Matrix, node: Node, column: int, limit: int, deep: int
) -> int:
    """The value of one guess, or INFINITY if it tells nothing. Unless `deep`, a lower bound."""
    if deep:
        return _try_guess(w, matrix, node, heavy_part(w, matrix, node, LIGHT_PARTS), column, limit)
    last_guess = matrix.words[column] if w.hard else -1
    value, _ = bound_guess(w, matrix, node, column, last_guess, limit)
    return value


@compiled
def root_search(
    w: Workspace, matrix: Matrix, node: Node, shared: Ints, limit: int, beam: int, margin: int
) -> None:
    """Try a node's allowed guesses along with any other threads that are given `shared`.

    Each guess that comes under the shared limit goes into `w.root_results`, and lowers the limit
    to its value plus `margin`. The threads build the same queue, and draw tickets for its places.
    """
    matrix, node = reduce_matrix(w, matrix, node, True)
    heavy = heavy_part(w, matrix, node, LIGHT_PARTS)
    queue = queue_guesses(w, matrix, node, heavy.size, limit)
    if min(waiting(queue, limit), beam) * node.size >= RESHELVE_WORK:
        queue = _reshelved(w, matrix, node, heavy, queue, limit)
    for column in range(matrix.columns):
        if w.root_flags[matrix.words[column]] == EXCLUDED:
            queue.lanes[column] = FULL
    place = 0
    while not stopped(w):
        ticket, limit, column = fetch_add(at(shared, TICKET), 1), load_acquire(shared, LIMIT), -1
        while place <= ticket < beam:
            column, place = pop(queue, limit), place + 1
        if column < 0:
            return
        value = _try_guess(w, matrix, node, heavy, column, limit)
        if value < limit and not stopped(w):
            fetch_min(at(shared, LIMIT), value + margin)
            found = at(w.root_results, 2 * w.counters[FOUND])
            found[0], found[1] = matrix.words[column], value
            w.counters[FOUND] += 1
