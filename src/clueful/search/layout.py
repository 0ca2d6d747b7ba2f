"""The memory that Python allocates and the compiled kernel works in."""

from typing import NamedTuple

#: Guesses handled at once. At 64 a scan waits on its loads and takes twice as long.
LANES = 256
#: The weights of one search add up to no more than this.
MAX_WEIGHT = 1 << 27
#: The price of one unit of weight left unsolved. It outweighs any total of guesses.
LOST = 1 << 32
INFINITY = 1 << 60

#: A feature is `letter << SLOT_BITS | slot`. Slot i says "letter is at position i", and slot
#: length + k says "letter occurs more than k times". A word has two features for each letter.
SLOT_BITS = 5
INDEX_ROWS = 512  # in the index of features that `narrow` builds
GROUP_FIELDS = 6
BUCKET = 8  # integers in a bucket of the table: one cache line

# Places in `Workspace.shared`, `Workspace.tally` and a contest.
STOP, TABLE_MASK = 0, 1
NODES, NODE_LIMIT, WIDTH, STAMP, STORES, FOUND = range(6)
TICKET, LIMIT = 0, 1
#: In a contest a guess may be tried or have a stand-in; or is not tried; or is tried itself.
FREE, BARRED, INVITED = range(3)


class Pointer:
    """An array's address, as compiled code sees it. Indexes are not checked."""

    def __getitem__(self, index: int) -> int:
        raise NotImplementedError

    def __setitem__(self, index: int, value: float) -> None:
        raise NotImplementedError


class Ints(Pointer):
    """64-bit integers."""


class Ids(Pointer):
    """32-bit integers."""


class Lanes(Pointer):
    """Bytes; or 16 bits each, when patterns or letters do not fit a byte."""


class Floats(Pointer):
    """Doubles."""


class Level(NamedTuple):
    """Some candidates, a row each, and the guesses worth trying on them, a column each.

    Rows go by falling weight, and the guess in column i is the candidate in row i.
    """

    columns: int
    words: Ids  # [column]
    letters: Lanes  # [block][position][lane]
    weights: Ints  # [row]
    salts: Ints  # [row], random: a set's key is made of its members'
    #: The rows in `patterns`. With 0 the level is bare, and patterns are computed when needed.
    rows: int
    patterns: Lanes  # [block][row][lane]
    arena_used: int
    #: The turns left at the node that it was narrowed for, or 0.
    turns: int


class Node(NamedTuple):
    """A position in the search."""

    members: Ids  # rows of a level, ascending
    size: int
    turns: int
    #: In hard mode the word just guessed, which with any member fixes what is legal. Else -1.
    after: int


class Workspace(NamedTuple):
    """What one thread needs. Arrays marked [turns] have a slice for each depth of the search."""

    # Shared by all threads.
    length: int
    hard: int
    only_candidates: int
    max_rows: int
    max_columns: int  # a multiple of LANES
    features: Ids  # [word][2 * length]
    feature_salts: Ints
    turn_salts: Ints
    counting: Ids  # 0, 1, 2, ...
    table: Ints
    table_buckets: int
    shared: Ints

    # The thread's own.
    tally: Ints
    standing: Ids  # [word]: FREE, BARRED or INVITED
    found: Ints  # a contest's results, as pairs of a word and its value
    stand_ins: Ids  # [word]: the guess that a contest tried in its place

    # Narrowed levels, and the search's stack.
    arena: Lanes
    arena_size: int
    level_words: Ids  # [turns]
    level_letters: Lanes  # [turns]
    level_weights: Ints  # [turns]
    level_salts: Ints  # [turns]
    queues: Lanes  # [turns]
    groups: Ints  # [turns]
    grouped: Ids  # [turns]

    # Scratch, which no function keeps across a call to the search.
    tile: Lanes  # [row][lane]
    block: Lanes  # [position][lane]
    column: Lanes  # [member]
    rough_weights: Lanes
    required: Ids
    seen: Ints  # [pattern], stamped
    counts: Ids  # [pattern], left zero
    cursors: Ids  # [pattern]
    pattern_list: Ids
    crowds: Ints  # [column]
    feature_keys: Ints  # [feature], left zero
    feature_rows: Ids  # [feature], left zero
    feature_list: Ids
    row_keys: Ints
    feature_index: Lanes  # [chunk][row][lane]
    ranked: Ids  # [rank][column]
    rank_sizes: Ints
