"""Where a board's five columns are. It goes by brightness, since JPEG smears colour."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from clueful.lexicon.named_lists import WORDLE_LENGTH

Array = NDArray[Any]

#: Of 255: what counts as an edge. A dimmed board needs the first, and a noisy one the last.
_STEPS = (5, 10, 20)
_NARROWEST = 7  # pixels
_FEWEST_LINES = 3
_MOST_TRIED = 300


class Columns(NamedTuple):
    centres: Array
    #: A tile's width.
    size: float
    #: The y of some lines that pass through five tiles.
    lines: Array


def find_columns(light: Array) -> Columns | None:
    """`light` is the brightness at [y][x]."""
    smooth = (light[:-2] + light[1:-1] + light[2:]) / 3
    slope = abs(smooth[:, 2:] - smooth[:, :-2])
    found = (_lines_through_five_tiles(smooth, slope < step, step) for step in _STEPS)
    lines, centres, widths = map(np.concatenate, zip(*found, strict=True))
    if len(lines) < _FEWEST_LINES:
        return None
    # The board is where most such lines agree on the first centre and on the last.
    ends = centres[:, [0, -1]]
    agree = abs(ends[:: -(-len(ends) // _MOST_TRIED), None] - ends).max(axis=2) <= widths / 10
    chosen = agree[agree.sum(axis=1).argmax()]
    first, last = np.median(ends[chosen], axis=0)
    across = np.linspace(first, last, WORDLE_LENGTH)
    return Columns(across, _size(smooth[lines[chosen]], across), lines[chosen] + 1)


def _size(lines: Array, across: Array) -> float:
    """A run stops short of its tile's edges, so the width is taken where they are steepest."""
    pitch = across[1] - across[0]
    halves = np.arange(0.38, 0.5, 0.005) * pitch
    slope = abs(np.diff(lines, axis=1)).mean(axis=0)
    edges = across[:, None, None] + np.array([-1, 1])[:, None] * halves
    steepness = np.interp(edges, np.arange(len(slope)) + 0.5, slope).sum(axis=(0, 1))
    return float(2 * halves[steepness.argmax()])


def _lines_through_five_tiles(light: Array, is_flat: Array, step: int) -> tuple[Array, ...]:
    """Above and below its letters, a row is five flat runs of one width, with gaps between.

    For each such line: its y, the runs' centres, and their width. A keyboard has more than five.
    """
    is_flat = np.pad(is_flat, ((0, 0), (1, 1)))
    y, x = np.nonzero(is_flat[:, 1:] != is_flat[:, :-1])
    y, start, end = y[::2], x[::2] + 1, x[1::2] + 1
    y, start, end = (each[end - start >= _NARROWEST] for each in (y, start, end))
    count, width, centre = len(y), end - start, (start + end - 1) / 2
    face = light[y, centre.astype(int)]

    following = np.full(count + 1, count)  # the last entry stands for none
    for skip in (2, 1):  # a gap may be a run too
        one, two = np.arange(count - skip), np.arange(skip, count)
        gap = light[y[one], (end[one] + start[two] - 1) // 2 * (y[one] == y[two])]
        before, after = face[one] - gap, face[two] - gap
        is_next = (
            (y[one] == y[two])
            & (abs(width[one] - width[two]) <= 0.12 * width[one] + 3)
            & (start[two] - end[one] <= 0.25 * width[one] + 5)
            & (np.minimum(abs(before), abs(after)) >= step)
            & (before * after > 0)
        )
        following[one[is_next]] = two[is_next]
    is_first = np.ones(count + 1, bool)
    is_first[following] = False
    chain = [np.flatnonzero(is_first)]
    for _ in range(WORDLE_LENGTH):
        chain.append(following[chain[-1]])
    runs = np.stack(chain[:-1], axis=1)[(chain[-2] < count) & (chain[-1] == count)]
    widths = width[runs].mean(axis=1)
    is_even = np.ptp(np.diff(centre[runs]), axis=1) <= 0.06 * widths + 2
    return y[runs[is_even, 0]], centre[runs[is_even]], widths[is_even]
