"""The transposition table: what is known of positions already met. All threads share it.

A bucket is a version and two entries. A writer makes the version odd while it works, and a reader
that sees it odd or changed takes nothing, so that no thread ever reads half an entry.
"""

from clueful.search.kernel.intrinsics import (
    at,
    compare_exchange,
    invariant,
    load_acquire,
    store_release,
)
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import list_required
from clueful.search.layout import (
    BUCKET,
    HEADROOM_BITS,
    KIND_BITS,
    SAVES,
    TABLE_MASK,
    Ints,
    Matrix,
    Node,
    Workspace,
)
from clueful.search.values import INFINITY

#: Two hashes of a position: the exclusive or of its Zobrist numbers, and their sum.
Key = tuple[int, int]
#: An entry's kind: a lower bound, one that `one_ply_bound` cannot raise, or the value itself.
CHEAP, ONE_PLY, EXACT = range(3)
# The first entry keeps the largest position, which is the dearest to redo. The second takes any.
VERSION, LARGEST, FIRST, SECOND = 0, 1, 2, 5
assert EXACT < 1 << KIND_BITS and SECOND + 3 == BUCKET


@compiled
def key_of(w: Workspace, matrix: Matrix, node: Node) -> Key:
    """It covers all that a position's value depends on."""
    mixed, summed = w.turn_zobrist[node.turns], 0
    for i in range(node.size):
        number = matrix.zobrist[node.members[i]]
        mixed, summed = mixed ^ number, summed + (number >> HEADROOM_BITS)
    for r in range(list_required(w, matrix, node)):
        number = w.feature_zobrist[w.required[r]]
        mixed, summed = mixed ^ number, summed + (number >> HEADROOM_BITS)
    return mixed, summed


@compiled
def _bucket(w: Workspace, key: Key) -> Ints:
    bucket: Ints = at(w.table, (key[0] & load_acquire(w.shared, TABLE_MASK)) * BUCKET)
    return bucket


@compiled
def _holds(bucket: Ints, slot: int, key: Key) -> bool:
    return bool(load_acquire(bucket, slot) == key[0] and load_acquire(bucket, slot + 1) == key[1])


@compiled
def look_up(w: Workspace, key: Key) -> tuple[int, int]:
    """A position's value and its kind. An unknown one is at least 0."""
    bucket = _bucket(w, key)
    version, entry = load_acquire(bucket, VERSION), 0
    if _holds(bucket, FIRST, key):
        entry = load_acquire(bucket, FIRST + 2)
    elif _holds(bucket, SECOND, key):
        entry = load_acquire(bucket, SECOND + 2)
    if version & 1 or load_acquire(bucket, VERSION) != version:
        entry = 0
    return entry >> KIND_BITS, entry & (1 << KIND_BITS) - 1


@compiled
def save(w: Workspace, key: Key, size: int, value: int, kind: int) -> None:
    """Store a position's value, unless more is known of it already."""
    invariant(0 < value <= INFINITY)
    bucket = _bucket(w, key)
    version = load_acquire(bucket, VERSION)
    if version & 1 or not compare_exchange(bucket, version, version + 1):
        return
    slot, entry = SECOND, value << KIND_BITS | kind
    if size >= bucket[LARGEST] and not _holds(bucket, SECOND, key):
        if not _holds(bucket, FIRST, key):
            for i in range(3):
                store_release(bucket, SECOND + i, bucket[FIRST + i])
        slot, bucket[LARGEST] = FIRST, size
    if _holds(bucket, slot, key):
        # No bound is above the value itself, so the greater entry says more.
        entry = max(entry, bucket[slot + 2])
    store_release(bucket, slot, key[0])
    store_release(bucket, slot + 1, key[1])
    store_release(bucket, slot + 2, entry)
    store_release(bucket, VERSION, version + 2)
    _grow(w)


@compiled
def _grow(w: Workspace) -> None:
    """Use more of the table as it fills: a small search then touches little memory."""
    w.counters[SAVES] += 1
    mask = load_acquire(w.shared, TABLE_MASK)
    if w.counters[SAVES] > mask and 2 * mask + 1 < w.table_buckets:
        store_release(w.shared, TABLE_MASK, 2 * mask + 1)
