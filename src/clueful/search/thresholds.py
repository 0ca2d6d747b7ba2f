"""Where the search changes from one method to another. None of these changes a proven value.

The tests make them tiny, so that games small enough for a brute force take every path. Python's
side therefore reads them as `thresholds.NAME`, when it needs them.
"""

#: Guesses in a block, which are handled at once. At 64 a scan takes twice as long.
LANES = 256
#: The lanes of a block that an inner loop keeps in registers. The compiler fits it to the CPU.
PART = 256
#: Rows in the index that finds dominated guesses. With more features than fit, none is dropped.
INDEX_ROWS = 512
#: For each thread's stored patterns. Those that do not fit are computed when they are needed.
ARENA_BYTES = 24_000_000
#: For each thread's kept patterns of placings.
PLACING_LANES = 8_000_000
#: Blocks of crowds that a matrix keeps, and about how many units its rows weigh in them.
CROWD_BLOCKS, CROWD_PARTS = 2, 512
#: The steps in which `shelves.py` measures what a feature tells.
SHELVES_A_FEATURE = 50
#: Weights below this have their logarithm looked up.
TABLED_WEIGHTS = 256
#: The part of the table in use at first.
BUCKETS_A_CANDIDATE = 8
#: Nodes between two returns to the caller, in a search on the caller's thread.
SLICE_NODES = 4000

# Candidates, up to which...
MOST_CHEAP = 10  # the cheap bound tries each of them as the guess
MOST_COARSE = 100  # coarse weights order the guesses well enough
MOST_PAIRWISE = 600  # comparing pairs, which is quadratic, beats counting one guess at a time

# Candidates, from which...
FEW = 40  # a search gains from narrow passes first, and from several threads
MANY = 700  # a bounded search is unlikely to finish
FEWEST_CROWDED = 12  # a group is kept as a crowd, and compared with the others
FEWEST_SORTED = 64  # sorting beats comparing pairs
REDUCE_BARE = 100  # a bare matrix is reduced before any guess is tried
REDUCE_ONE_PLY = 110  # reducing pays even for one scan

REDUCE_WORK = 9000  # candidates times guesses waiting, from which reducing pays
HARD_EAGERNESS = 5  # times sooner than those two in hard mode, where it drops the illegal guesses
RESHELVE_WORK = 250_000  # the same work, from which sorting the guesses by their bounds pays
REDUCE_LATE = 12  # guesses tried before reducing with three turns, where most nodes end sooner

LIGHT_PARTS = 64  # the words that are left out at first have one such part of the weight
LIGHTER = 8  # times as many parts at each later try
FEWEST_LIGHT = 4  # words, for leaving them out to pay

FEWEST_WAITING = 7  # guesses in the queue, for `drop_losers` to be tried
FEWEST_DROPPED = 3  # guesses that it must drop to have paid
PATIENCE = 4  # calls of it at one node that may fail to pay
PRICED_PATIENCE = 60  # the same with a finite price, where no other bound sees a loss coming
