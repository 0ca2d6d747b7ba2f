"""Allocates the arrays that `layout` describes."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clueful.search.layout import (
    BUCKET,
    GROUP_FIELDS,
    INDEX_ROWS,
    LANES,
    SLOT_BITS,
    TABLE_MASK,
    Level,
    Workspace,
)

Array = NDArray[Any]
ARENA_BYTES = 24_000_000
_CACHE_LINE = 64


class Words:
    """Words of one length, as rows of small integers. A word's number is its row."""

    def __init__(self, letters: Array) -> None:
        count, self.length = letters.shape
        alphabet = int(letters.max()) + 1
        self.lane = np.dtype(np.uint8 if self.length <= 5 and alphabet <= 256 else np.uint16)
        self.letters = np.ascontiguousarray(letters.T, self.lane)  # [position][word]
        features = np.empty((2 * self.length, count), np.int32)
        for i, row in enumerate(self.letters):
            shifted = row.astype(np.int32) << SLOT_BITS
            features[i] = shifted + i
            features[self.length + i] = shifted + self.length + (self.letters[:i] == row).sum(0)
        self.features = np.ascontiguousarray(features.T)
        self.feature_salts = salts(alphabet << SLOT_BITS, 1)

    def __len__(self) -> int:
        return len(self.features)


class Record:
    """A named tuple of `layout` in memory, with the arrays that it points to kept alive."""

    def __init__(self, fields: Sequence[str], values: Mapping[str, Array | int]) -> None:
        self.values: Mapping[str, Any] = values
        items = (values[field] for field in fields)
        self._packed = np.array([x if isinstance(x, int) else address(x) for x in items], np.int64)
        self.address = address(self._packed)


def address(array: Array) -> int:
    found: int = array.__array_interface__["data"][0]
    return found


def salts(count: int, stream: int) -> Array:
    """Fixed random numbers, by SplitMix64. Importing `numpy.random` would slow every hint."""
    x = (np.arange(1, count + 1, dtype=np.uint64) + (stream << 32)) * 0x9E3779B97F4A7C15
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9
    x = (x ^ x >> 27) * 0x94D049BB133111EB
    return (x ^ x >> 31).view(np.int64)


def root_level(words: Words, columns: Array, weights: Array) -> Record:
    """A bare level. The first of `columns` are the candidates."""
    padded = np.full(_padded(len(columns)), columns[-1], np.int32)
    padded[: len(columns)] = columns
    letters = _aligned(len(padded) * words.length, words.lane)
    blocks = words.letters.take(padded, 1).reshape(words.length, -1, LANES)
    letters.reshape(-1, words.length, LANES)[:] = blocks.swapaxes(0, 1)
    values: dict[str, Array | int] = {
        "columns": len(columns),
        "words": padded,
        "letters": letters,
        "weights": weights,
        "salts": salts(len(weights), 2),
        "rows": 0,
        "patterns": 0,
        "arena_used": 0,
        "turns": 0,
    }
    return Record(Level._fields, values)


def shared_memory(words: Words, level: Record, turns: int, megabytes: int) -> dict[str, Any]:
    """The part of a workspace that all threads share, but for the rules."""
    rows = len(level.values["weights"])
    buckets = 1 << (megabytes * 1_000_000 // (8 * BUCKET)).bit_length() - 1
    shared = np.zeros(2, np.int64)
    shared[TABLE_MASK] = min(buckets, 64 << rows.bit_length()) - 1
    return {
        "length": words.length,
        "max_rows": rows,
        "max_columns": len(level.values["words"]),
        "features": words.features,
        "feature_salts": words.feature_salts,
        "turn_salts": salts(turns + 1, 3),
        "counting": np.arange(rows, dtype=np.int32),
        "table": _aligned(buckets * BUCKET, np.dtype(np.int64), np.zeros),
        "table_buckets": buckets,
        "shared": shared,
    }


def workspace(words: Words, shared: Mapping[str, Any]) -> Record:
    """One thread's workspace. The system provides its pages only as they are touched."""
    rows, columns, depths = shared["max_rows"], shared["max_columns"], len(shared["turn_salts"])
    length, patterns, features = words.length, 3**words.length, len(words.feature_salts)
    arena = min(ARENA_BYTES // words.lane.itemsize, 3 * rows * columns)
    lanes = {
        "arena": arena,
        "level_letters": depths * columns * length,
        "queues": depths * columns,
        "tile": rows * LANES,
        "block": length * LANES,
        "column": rows,
        "rough_weights": rows,
        "feature_index": (columns // (8 * LANES) + 1) * INDEX_ROWS * LANES,
    }
    ids = {
        "level_words": depths * columns,
        "grouped": depths * (rows + 2),
        "required": 2 * length + 1,
        "cursors": patterns,
        "pattern_list": rows + 1,
        "feature_list": features + 1,
        "ranked": (2 * length + 1) * columns,
    }
    ints = {
        "found": 2 * columns,
        "crowds": columns,
        "level_weights": depths * rows,
        "level_salts": depths * rows,
        "groups": depths * rows * GROUP_FIELDS,
        "row_keys": INDEX_ROWS + 1,
        "rank_sizes": 2 * length + 1,
    }
    own = {
        **{name: _aligned(size, words.lane) for name, size in lanes.items()},
        **{name: np.empty(size, np.int32) for name, size in ids.items()},
        **{name: np.empty(size, np.int64) for name, size in ints.items()},
        "arena_size": arena,
        "tally": np.zeros(_CACHE_LINE, np.int64),  # long, to keep it clear of other threads' lines
        "standing": np.zeros(len(words), np.int32),
        "stand_ins": np.zeros(len(words), np.int32),
        "seen": np.zeros(patterns, np.int64),
        "counts": np.zeros(patterns, np.int32),
        "feature_keys": np.zeros(features, np.int64),
        "feature_rows": np.zeros(features, np.int32),
    }
    return Record(Workspace._fields, {**shared, **own})


def _padded(columns: int) -> int:
    return -(-columns // LANES) * LANES


def _aligned(size: int, kind: np.dtype[Any], allocate: Any = np.empty) -> Array:
    """An array that starts on a cache line: a vector that straddles two takes two loads."""
    raw: Array = allocate(size + _CACHE_LINE, kind)
    return raw[-address(raw) % _CACHE_LINE // kind.itemsize :][:size]
