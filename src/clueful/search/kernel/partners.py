"""Lower bounds on playing one second guess, whatever the first one showed.

The value is a sum over the first guess's groups, here called parts, and so is each bound. They are
those of any other guess, and each is raised in every part before a dearer one is tried in any.
"""

from clueful.search.kernel.bounds import collision_price, total_weight, twice
from clueful.search.kernel.counting import stopped
from clueful.search.kernel.groups import raise_by_scans, raise_cheaply, split
from clueful.search.kernel.intrinsics import at, store
from clueful.search.kernel.language import compiled
from clueful.search.kernel.light_words import first_members, heavy_part
from clueful.search.kernel.sorting import weigh_block
from clueful.search.kernel.splits import part_of, score_words
from clueful.search.layout import NODES, Ids, Ints, Matrix, Node, Parts, Workspace
from clueful.search.thresholds import LANES, LIGHT_PARTS


@compiled
def bound_partners(
    w: Workspace, matrix: Matrix, parts: Parts, columns: Ids, count: int, limit: int, bounds: Ints
) -> None:
    """Add to each column's bound until it reaches `limit`. The caller credits its own weight."""
    least = 0
    for index in range(parts.size):
        part = part_of(parts, index)
        w.part_sizes[index], light_cost = heavy_part(w, matrix, part, LIGHT_PARTS)
        least += light_cost + twice(w, total_weight(matrix, _heavy(w, parts, index)))
    for first in range(0, count, LANES):
        lanes, own = min(LANES, count - first), at(bounds, first)
        for lane in range(lanes):
            own[lane] += least
            w.partner_words[lane] = matrix.words[columns[first + lane]]
        _add_collisions(w, matrix, parts, lanes, limit, own)
        for lane in range(lanes):
            if own[lane] < limit and not stopped(w):
                own[lane] = _look_ahead(w, matrix, parts, columns[first + lane], own[lane], limit)
        if stopped(w):
            return


@compiled
def _heavy(w: Workspace, parts: Parts, index: int) -> Node:
    return first_members(part_of(parts, index), w.part_sizes[index])


@compiled
def _add_collisions(
    w: Workspace, matrix: Matrix, parts: Parts, lanes: int, limit: int, bounds: Ints
) -> None:
    w.counters[NODES] += lanes
    patterns = score_words(w, matrix, parts.node, w.partner_words, lanes)
    price, refuted = collision_price(w, parts.node), w.refuted_partners
    store(refuted, 0, 1)
    for lane in range(lanes):
        refuted[lane] = 0
    for index in range(parts.size):
        part, waiting = _heavy(w, parts, index), 0
        if part.size == 1:
            continue
        weigh_block(w, matrix, part, patterns, refuted, w.collisions)
        for lane in range(lanes):
            bounds[lane] += price * w.collisions[lane]
            refuted[lane] = int(bounds[lane] >= limit)
            waiting += bounds[lane] < limit
        if not waiting:
            return


@compiled
def _look_ahead(
    w: Workspace, matrix: Matrix, parts: Parts, column: int, value: int, limit: int
) -> int:
    for scans in range(2):
        for index in range(parts.size):
            part = _heavy(w, parts, index)
            if value >= limit:
                return value
            if part.size > 2:
                _, count = split(w, matrix, part, column)
                rest = value - w.part_gains[index] * scans
                value = raise_cheaply(w, matrix, part, count, -1, rest, limit, False)
                w.part_gains[index] = value - rest
                if scans:
                    value = raise_by_scans(w, matrix, part, count, -1, value, limit, True)
    return value
