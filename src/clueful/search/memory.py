"""Allocates the arrays that `layout` describes."""

import sys
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clueful.search import thresholds
from clueful.search.interface import Record, address
from clueful.search.layout import (
    BUCKET,
    FIGURES,
    GROUP_FIELDS,
    SLOT_BITS,
    TABLE_MASK,
    WIDE_LANE_BITS,
    Matrix,
    Workspace,
)
from clueful.search.values import INFINITY

Array = NDArray[Any]
_CACHE_LINE = 64
#: glibc keeps freed blocks of up to 32 MB, and over many searches every page of them gets touched.
#: So a large array asks for more than that, which costs nothing while it is unused.
_LARGE, _RETURNED = 4 << 20, 33 << 20


class Words:
    """Words of one length, as rows of small integers. A word's number is its row."""

    def __init__(self, letters: Array) -> None:
        count, self.length = letters.shape
        alphabet = int(letters.max()) + 1
        #: The pattern of all greens, which is the highest.
        self.winning: int = 3**self.length - 1
        self.lane = self.lane_for(max(self.winning, alphabet - 1))
        self.letters = np.ascontiguousarray(letters.T, self.lane)  # [position][word]
        features = np.empty((2 * self.length, count), np.int32)
        for i, row in enumerate(self.letters):
            shifted = row.astype(np.int32) << SLOT_BITS
            features[i] = shifted + i
            features[self.length + i] = shifted + self.length + (self.letters[:i] == row).sum(0)
        self.features = np.ascontiguousarray(features.T)
        self.feature_zobrist = zobrist(alphabet << SLOT_BITS, 1)

    @staticmethod
    def lane_for(highest: int) -> np.dtype[Any]:
        return np.dtype(np.uint8 if highest < 1 << 8 else f"uint{WIDE_LANE_BITS}")

    def __len__(self) -> int:
        return len(self.features)


def zobrist(count: int, stream: int) -> Array:
    """Fixed random numbers, by SplitMix64. Importing `numpy.random` would slow every hint."""
    x = (np.arange(1, count + 1, dtype=np.uint64) + (stream << 32)) * 0x9E3779B97F4A7C15
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9
    x = (x ^ x >> 27) * 0x94D049BB133111EB
    return (x ^ x >> 31).view(np.int64)


def root_matrix(words: Words, columns: Array, weights: Array, tiers: Array) -> Record[Matrix]:
    """A bare matrix. The first of `columns` are the candidates."""
    padded = np.full(_padded(len(columns)), columns[-1], np.int32)
    padded[: len(columns)] = columns
    letters = _aligned(len(padded) * words.length, words.lane)
    blocks = words.letters.take(padded, 1).reshape(words.length, -1, thresholds.LANES)
    letters.reshape(-1, words.length, thresholds.LANES)[:] = blocks.swapaxes(0, 1)
    reserved = _aligned(len(padded), words.lane)
    reserved[:] = np.where(tiers[padded], np.iinfo(words.lane).max, 0)
    values: dict[str, Array | int] = {
        "columns": len(columns),
        "words": padded,
        "letters": letters,
        "reserved": reserved,
        "weights": weights,
        "zobrist": zobrist(len(weights), 2),
        "rows": 0,
        "patterns": 0,
        "capacities": np.full(len(padded) // thresholds.LANES, INFINITY, np.int64),
        "crowd_rows": 0,
        "arena_used": 0,
        "turns": 0,
    }
    return Record(Matrix, values)


def shared_memory(
    words: Words, matrix: Record[Matrix], turns: int, megabytes: int
) -> dict[str, Any]:
    """The part of a workspace that all threads share, but for the rules."""
    rows, columns = len(matrix.values["weights"]), len(matrix.values["words"])
    # A power of two, so that a mask picks a bucket.
    buckets = 1 << (megabytes * 1_000_000 // (8 * BUCKET)).bit_length() - 1
    shared = np.zeros(2, np.int64)
    shared[TABLE_MASK] = min(buckets, thresholds.BUCKETS_A_CANDIDATE << rows.bit_length()) - 1
    placings, word_placings = _placings(words, matrix.values["words"][:rows])
    weights = np.arange(thresholds.TABLED_WEIGHTS)
    return {
        "length": words.length,
        "pattern_count": words.winning + 1,
        "placings": placings,
        "placing_count": len(placings),
        "kept_blocks": min(columns, thresholds.PLACING_LANES // len(placings)) // thresholds.LANES,
        "word_placings": word_placings,
        "max_rows": rows,
        "max_columns": columns,
        "features": words.features,
        "feature_zobrist": words.feature_zobrist,
        "turn_zobrist": zobrist(turns + 1, 3),
        "doubts": weights * np.log2(np.maximum(weights, 1)),
        "counting": np.arange(rows, dtype=np.int32),
        "table": _aligned(buckets * BUCKET, np.dtype(np.int64), np.zeros),
        "table_buckets": buckets,
        "shared": shared,
    }


def _placings(words: Words, candidates: Array) -> tuple[Array, Array]:
    """The candidates' placings, and for each word the numbers of its own."""
    letters = words.letters.take(candidates, 1).astype(np.int32)
    places = sum((letters == row) << place for place, row in enumerate(letters))
    is_first = places & -places == 1 << np.arange(words.length)[:, None]
    each = np.where(is_first, letters << words.length | places, 0)
    placings, numbers = np.unique(np.append(each.T, 0), return_inverse=True)
    own = np.empty((len(words), words.length), np.int32)
    own[candidates] = numbers[:-1].reshape(-1, words.length)
    return placings.astype(np.int32), own


def workspace(words: Words, shared: Mapping[str, Any]) -> Record[Workspace]:
    """One thread's workspace. The system provides its pages only as they are touched."""
    rows, columns, depths = shared["max_rows"], shared["max_columns"], len(shared["turn_zobrist"])
    length, patterns, features = words.length, words.winning + 1, len(words.feature_zobrist)
    crowds = thresholds.CROWD_BLOCKS * thresholds.LANES
    matrices = min(depths - 2, 3) * (rows + 1) * (columns + crowds)
    arena = min(thresholds.ARENA_BYTES // words.lane.itemsize, matrices)
    placings = (1 + shared["kept_blocks"]) * shared["placing_count"]
    lanes = {
        "arena": arena,
        "matrix_letters": depths * columns * length,
        "matrix_reserved": depths * columns,
        "queues": depths * columns,
        "crowd_weights": depths * rows,
        "bare_patterns": rows * thresholds.LANES,
        "placing_patterns": placings * thresholds.LANES,
        "word_letters": length * thresholds.LANES,
        "member_collisions": thresholds.LANES,
        "collision_sums": thresholds.LANES,
        "block_missing": thresholds.LANES,
        "refuted_partners": thresholds.LANES,
        "unshelved": thresholds.LANES,
        "guess_patterns": rows,
        "sorted_patterns": rows * thresholds.LANES,
        "member_lanes": rows,
        "coarse_weights": rows,
        "feature_index": (columns // (8 * thresholds.LANES) + 1)
        * thresholds.INDEX_ROWS
        * thresholds.LANES,
    }
    ids = {
        "matrix_words": depths * columns,
        "grouped": depths * (rows + 2),
        "required": 2 * length + 1,
        "group_ends": patterns,
        "group_patterns": rows + 1,
        "features_met": features + 1,
        # With room to sort guesses by a lane's 256 values as well.
        "shelf_ends": 2 * length * thresholds.SHELVES_A_FEATURE + 258,
        "unsorted": 2 * columns,
        "partner_words": thresholds.LANES,
        "word_rows": 2 * length,
        "shelved": columns,
        "crowd_required": depths * crowds * (2 * length + 1),
    }
    ints = {
        "root_results": 2 * columns,
        "collisions": columns,
        "matrix_weights": depths * rows,
        "matrix_zobrist": depths * rows,
        "groups": depths * rows * GROUP_FIELDS,
        "matrix_capacities": depths * columns // thresholds.LANES,
        "crowd_units": depths,
        "part_sizes": rows,
        "part_gains": rows,
        "row_keys": thresholds.INDEX_ROWS + 1,
    }
    own = {
        **{name: _aligned(size, words.lane) for name, size in lanes.items()},
        **{name: np.empty(size, np.int32) for name, size in ids.items()},
        **{name: np.empty(size, np.int64) for name, size in ints.items()},
        "arena_size": arena,
        "end_slice": 0,
        "figures": np.zeros(FIGURES),
        "crowd_counts": np.zeros(depths, np.int64),
        "feature_shelves": np.zeros(features, np.int32),
        "counters": np.zeros(_CACHE_LINE, np.int64),  # long, to keep off other threads' lines
        "root_flags": np.zeros(len(words), np.int32),
        "dominators": np.zeros(len(words), np.int32),
        "placing_stamps": np.zeros(placings, np.int64),
        "seen": np.zeros(patterns, np.int64),
        "seen_twice": np.zeros(patterns, np.int64),
        "group_weights": np.zeros(patterns, np.int64),
        "group_tallies": np.zeros(patterns, np.int64),
        "group_sizes": np.zeros(patterns, np.int32),
        "feature_keys": np.zeros(features, np.int64),
        "feature_rows": np.zeros(features, np.int32),
    }
    return Record(Workspace, {**shared, **own})


def _padded(columns: int) -> int:
    return -(-columns // thresholds.LANES) * thresholds.LANES


def _aligned(size: int, kind: np.dtype[Any], allocate: Any = np.empty) -> Array:
    """An array that starts on a cache line: a vector that straddles two takes two loads."""
    room = size + _CACHE_LINE
    if sys.platform == "linux" and room * kind.itemsize > _LARGE:
        room = max(room, _RETURNED // kind.itemsize)
    raw: Array = allocate(room, kind)
    return raw[-address(raw) % _CACHE_LINE // kind.itemsize :][:size]
