"""What is known of positions already met. All threads share it.

A bucket is a version and three entries. A writer makes the version odd while it works, and a reader
that sees it odd or changed takes nothing, so that no thread ever reads half an entry.
"""

from clueful.search.kernel.intrinsics import at, compiled, observe, publish, swap_if
from clueful.search.kernel.patterns import list_required
from clueful.search.layout import BUCKET, STORES, TABLE_MASK, Ints, Level, Node, Workspace

#: How much is known of a value: a lower bound, one that `peek` cannot raise, or the value itself.
GLANCED, PEEKED, EXACT = range(3)
_SIZE_BITS = 0xFF


@compiled
def key_of(w: Workspace, level: Level, node: Node) -> int:
    """A hash of all that a position's value depends on. Its lowest byte is the size."""
    key = w.turn_salts[node.turns]
    for i in range(node.size):
        key ^= level.salts[node.members[i]]
    for r in range(list_required(w, level, node)):
        key ^= w.feature_salts[w.required[r]]
    return key & ~_SIZE_BITS | min(node.size, _SIZE_BITS)


@compiled
def _bucket(w: Workspace, key: int) -> Ints:
    bucket: Ints = at(w.table, (key >> 8 & observe(w.shared, TABLE_MASK)) * BUCKET)
    return bucket


@compiled
def recall(w: Workspace, key: int) -> tuple[int, int]:
    """A position's value and how well it is known. An unknown one is at least 0."""
    bucket = _bucket(w, key)
    version, entry = observe(bucket, 0), 0
    for slot in range(1, BUCKET - 1, 2):
        value = observe(bucket, slot + 1)
        if observe(bucket, slot) == key:
            entry = value
    if version & 1 or observe(bucket, 0) != version:
        entry = 0
    return entry >> 2, entry & 3


@compiled
def remember(w: Workspace, key: int, value: int, known: int) -> None:
    """Store a value in place of the bucket's smallest position, which is the cheapest to redo."""
    bucket = _bucket(w, key)
    version = observe(bucket, 0)
    if version & 1 or not swap_if(bucket, version, version + 1):
        return
    chosen = 1
    for slot in range(1, BUCKET - 1, 2):
        if bucket[slot] == key:
            chosen = slot
            break
        if bucket[slot] & _SIZE_BITS < bucket[chosen] & _SIZE_BITS:
            chosen = slot
    entry = value << 2 | known
    publish(bucket, chosen + 1, max(entry, bucket[chosen + 1]) if bucket[chosen] == key else entry)
    publish(bucket, chosen, key)
    publish(bucket, 0, version + 2)
    _grow(w)


@compiled
def _grow(w: Workspace) -> None:
    """Use more of the table as it fills: a small search then touches little memory."""
    w.tally[STORES] += 1
    mask = observe(w.shared, TABLE_MASK)
    if w.tally[STORES] > mask and 2 * mask + 1 < w.table_buckets:
        publish(w.shared, TABLE_MASK, 2 * mask + 1)
