"""What is known of positions already met. All threads share it.

A bucket is a version and two entries. A writer makes the version odd while it works, and a reader
that sees it odd or changed takes nothing, so that no thread ever reads half an entry.
"""

from clueful.search.kernel.intrinsics import at, compiled, observe, publish, swap_if
from clueful.search.kernel.patterns import list_required
from clueful.search.layout import BUCKET, STORES, TABLE_MASK, Ints, Level, Node, Workspace

#: Two hashes of a position: the exclusive or of its salts, and their sum.
Key = tuple[int, int]
#: How much is known of a value: a lower bound, one that `peek` cannot raise, or the value itself.
GLANCED, PEEKED, EXACT = range(3)
# The first entry keeps the largest position, which is the dearest to redo. The second takes any.
VERSION, LARGEST, FIRST, SECOND = 0, 1, 2, 5
_HEADROOM = 20  # bits that keep a sum of salts from overflowing


@compiled
def key_of(w: Workspace, level: Level, node: Node) -> Key:
    """It covers all that a position's value depends on."""
    mixed, summed = w.turn_salts[node.turns], 0
    for i in range(node.size):
        salt = level.salts[node.members[i]]
        mixed, summed = mixed ^ salt, summed + (salt >> _HEADROOM)
    for r in range(list_required(w, level, node)):
        salt = w.feature_salts[w.required[r]]
        mixed, summed = mixed ^ salt, summed + (salt >> _HEADROOM)
    return mixed, summed


@compiled
def _bucket(w: Workspace, key: Key) -> Ints:
    bucket: Ints = at(w.table, (key[0] & observe(w.shared, TABLE_MASK)) * BUCKET)
    return bucket


@compiled
def _holds(bucket: Ints, slot: int, key: Key) -> bool:
    return bool(observe(bucket, slot) == key[0] and observe(bucket, slot + 1) == key[1])


@compiled
def recall(w: Workspace, key: Key) -> tuple[int, int]:
    """A position's value and how well it is known. An unknown one is at least 0."""
    bucket = _bucket(w, key)
    version, entry = observe(bucket, VERSION), 0
    if _holds(bucket, FIRST, key):
        entry = observe(bucket, FIRST + 2)
    elif _holds(bucket, SECOND, key):
        entry = observe(bucket, SECOND + 2)
    if version & 1 or observe(bucket, VERSION) != version:
        entry = 0
    return entry >> 2, entry & 3


@compiled
def remember(w: Workspace, key: Key, size: int, value: int, known: int) -> None:
    """Store a position's value, unless more is known of it already."""
    bucket = _bucket(w, key)
    version = observe(bucket, VERSION)
    if version & 1 or not swap_if(bucket, version, version + 1):
        return
    slot, entry = SECOND, value << 2 | known
    if size >= bucket[LARGEST] and not _holds(bucket, SECOND, key):
        if not _holds(bucket, FIRST, key):
            for i in range(3):
                publish(bucket, SECOND + i, bucket[FIRST + i])
        slot, bucket[LARGEST] = FIRST, size
    if _holds(bucket, slot, key):
        entry = max(entry, bucket[slot + 2])
    publish(bucket, slot, key[0])
    publish(bucket, slot + 1, key[1])
    publish(bucket, slot + 2, entry)
    publish(bucket, VERSION, version + 2)
    _grow(w)


@compiled
def _grow(w: Workspace) -> None:
    """Use more of the table as it fills: a small search then touches little memory."""
    w.tally[STORES] += 1
    mask = observe(w.shared, TABLE_MASK)
    if 2 * w.tally[STORES] > mask and 2 * mask + 1 < w.table_buckets:
        publish(w.shared, TABLE_MASK, 2 * mask + 1)
