"""The memory that Python allocates and the compiled kernel works in.

`docs/search.md` has a glossary. Each assertion ties a width that is chosen here to `limits.py`.
"""

from typing import NamedTuple, Protocol

from clueful import limits
from clueful.search.values import INFINITY, MOST_CANDIDATES

#: A lane has 8 bits where patterns and letters both fit, and otherwise this many.
WIDE_LANE_BITS = 16
assert 3**limits.MAX_LENGTH <= 1 << WIDE_LANE_BITS, "a pattern fits a lane"
assert limits.MAX_LETTERS <= 1 << WIDE_LANE_BITS, "a letter fits a lane"

#: A feature is `letter << SLOT_BITS | slot`. Slot i says "letter is at position i", and slot
#: length + k says "letter occurs more than k times". A word has two features for each letter.
SLOT_BITS = 5
MOST_FEATURES = 2 * limits.MAX_LENGTH
assert MOST_FEATURES <= 1 << SLOT_BITS, "a slot fits its bits"
assert max(limits.MAX_LETTERS << SLOT_BITS, MOST_CANDIDATES) < 1 << 31, "both are kept as Ids"
assert limits.MAX_LETTERS << limits.MAX_LENGTH < 1 << 31, "so is a placing"

#: A key's second hash is a sum of Zobrist numbers, each without this many of its 64 bits.
HEADROOM_BITS = 20
assert MOST_CANDIDATES + MOST_FEATURES <= 1 << HEADROOM_BITS, "the sum cannot overflow"

#: An entry of the table is `value << KIND_BITS | kind`.
KIND_BITS = 2
assert INFINITY << KIND_BITS < 1 << 63, "any value fits an entry"
REGISTERS_A_PART = 4  # an inner loop holds two vectors, and some CPUs have only 16 registers
BUCKET = 8  # integers in a bucket of the table: one cache line
GROUP_FIELDS = 6
FIGURES = 4  # of one guess, from `measure_splits`

# Places in `Workspace.shared`, in `Workspace.counters`, and in what a root search's threads share.
STOP, TABLE_MASK = 0, 1
NODES, NODE_LIMIT, SLICE_END, BEAM, STAMP, SAVES, FOUND = range(7)
TICKET, LIMIT = 0, 1
#: At the root, a guess is tried unless it is dominated; or is not tried; or is tried regardless.
ALLOWED, EXCLUDED, FORCED = range(3)


class Pointer(Protocol):
    """An array, of which compiled code sees the address alone. Indexes are not checked."""

    def __getitem__(self, index: int, /) -> int: ...

    def __setitem__(self, index: int, value: int, /) -> None: ...


class Ints(Pointer, Protocol):
    """64-bit integers."""


class Ids(Pointer, Protocol):
    """32-bit integers."""


class Lanes(Pointer, Protocol):
    """Unsigned integers of a lane's width."""


class Floats(Protocol):
    """Doubles."""

    def __getitem__(self, index: int, /) -> float: ...

    def __setitem__(self, index: int, value: float, /) -> None: ...


class Block(Protocol):
    """A vector with a lane for each guess in a block."""


class Part(Protocol):
    """A vector with some of those lanes."""


class Callback(Protocol):
    """The address of a C function that takes and returns nothing."""


class Matrix(NamedTuple):
    """Some candidates, a row each, and the guesses worth trying on them, a column each.

    Rows go by falling weight, but that avoided words come last. The guess in column i is the
    candidate in row i. The last block of columns is padded with copies of the last guess.
    """

    columns: int
    words: Ids  # [column]
    letters: Lanes  # [block][position][lane]
    reserved: Lanes  # [column]: all ones if its word has a tier, else 0
    weights: Ints  # [row]
    zobrist: Ints  # [row]
    #: The rows in `patterns`. With 0 the matrix is bare: patterns are computed when needed.
    rows: int
    patterns: Lanes  # [block][row][lane]
    capacities: Ints  # [block]: see `crowds`
    #: The rows in its crowds, or 0 if it has no room for any.
    crowd_rows: int
    arena_used: int
    #: The turns left at the node that it was reduced for, or 0.
    turns: int


class Node(NamedTuple):
    """A position in the search."""

    members: Ids  # its candidates: rows of a matrix, ascending
    size: int
    turns: int
    #: In hard mode the word just guessed, which with any member fixes what is legal. Else -1.
    last_guess: int


class Parts(NamedTuple):
    """A node's members, in the groups that an earlier guess made. Each part's are ascending."""

    node: Node
    starts: Ints  # [part], and then the end of the last
    size: int


class Workspace(NamedTuple):
    """What one thread needs. Arrays marked [turns] have a part for each depth of the search."""

    # Shared by all threads.
    length: int
    pattern_count: int
    hard: int
    only_candidates: int
    guess_bits: int  # with `loss`, a `values.Tariff`
    loss: int
    #: [word]: 0 if it may always be guessed. Else it is *reserved*: it may be guessed only as a
    #: member, and only if the first member has the same tier. A tier's rows are neighbours.
    tiers: Ids
    max_rows: int
    max_columns: int  # a multiple of LANES
    features: Ids  # [word][2 * length]
    #: A *placing* is a letter with all its places in a candidate: `letter << length | places`.
    #: Placing 0 has no places, and stands for each later copy of a letter.
    placings: Ids
    placing_count: int
    kept_blocks: int  # of the root's matrix, whose placings' patterns are computed only once
    word_placings: Ids  # [word][length], for the candidates
    feature_zobrist: Ints
    turn_zobrist: Ints
    doubts: Floats  # [weight]: that weight times its logarithm
    counting: Ids  # 0, 1, 2, ...
    table: Ints
    table_buckets: int
    shared: Ints

    # The thread's own.
    counters: Ints
    end_slice: Callback  # called each time that NODES passes SLICE_END
    root_flags: Ids  # [word]: ALLOWED, EXCLUDED or FORCED
    root_results: Ints  # pairs of a word and its value
    dominators: Ids  # [word]: the guess that the root search tried in its place

    # Reduced matrices, and the search's stack.
    arena: Lanes
    arena_size: int
    matrix_words: Ids  # [turns]
    matrix_letters: Lanes  # [turns]
    matrix_reserved: Lanes  # [turns]
    matrix_weights: Ints  # [turns]
    matrix_zobrist: Ints  # [turns]
    matrix_capacities: Ints  # [turns]
    crowd_counts: Ints  # [turns]: how many its matrix has met
    crowd_units: Ints  # [turns]
    crowd_weights: Lanes  # [turns]
    crowd_required: Ids  # [turns]
    queues: Lanes  # [turns]
    groups: Ints  # [turns]
    grouped: Ids  # [turns]

    # Scratch, by the file that fills it. Each array has one job, and holds nothing across a call
    # to the search. Those that are "left zero" are cleared by whoever used them.
    # patterns.py
    bare_patterns: Lanes  # [row][lane]: one block of a bare matrix
    placing_patterns: Lanes  # [1 + kept block][placing][lane]: what it adds to a block's patterns
    placing_stamps: Ints  # [1 + kept block][placing]: the stamp of the scoring that filled those
    guess_patterns: Lanes  # [member]: one guess's patterns
    required: Ids  # the features that hard mode demands
    # collisions.py and capacity.py
    coarse_weights: Lanes  # [member]
    collision_sums: Lanes  # [lane]
    # sorting.py and splits.py
    sorted_patterns: Lanes  # [member][lane of a part]
    block_missing: Lanes  # [lane]: the missing groups of a block
    # bounds.py
    member_collisions: Lanes  # [lane]: the figures of a block that holds members
    seen: Ints  # [pattern]: the stamp of the last count that met it
    seen_twice: Ints  # [pattern]: the stamp of the last count that met it twice
    # queue.py and partners.py
    collisions: Ints  # [column]
    member_lanes: Lanes  # [member]: its place in the queue, while the others are cleared
    # groups.py and splits.py
    group_sizes: Ids  # [pattern], left zero
    group_patterns: Ids  # the patterns of the groups found
    group_ends: Ids  # [pattern]: where its group's next member goes
    group_tallies: Ints  # [pattern], left zero
    group_weights: Ints  # [pattern]: its first's weight; left zero. `collisions.py` has it too
    word_letters: Lanes  # [position][lane]: a block of any words
    figures: Floats
    # partners.py
    part_sizes: Ints  # [part]: its members that are not light
    part_gains: Ints  # [part]: what the cheap bounds add
    partner_words: Ids  # [lane]
    refuted_partners: Lanes  # [lane]
    # dominance.py
    feature_keys: Ints  # [feature]: a hash of the members that have it; left zero
    feature_rows: Ids  # [feature]: its row of the index; left zero
    features_met: Ids
    row_keys: Ints  # [row of the index]
    feature_index: Lanes  # [chunk][row][lane of a part]
    word_rows: Ids  # [feature of one word]
    # shelves.py
    feature_shelves: Ids  # [feature]: the members that have it, then what it tells; left zero
    unshelved: Lanes  # [lane]: whether a guess is barred or a member
    unsorted: Ids  # [column]: pairs of a guess and its shelf
    shelf_ends: Ids  # [shelf]
    shelved: Ids  # [column]
