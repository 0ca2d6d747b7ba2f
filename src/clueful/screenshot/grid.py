"""Where the played tiles are in a picture, whatever its theme."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from clueful.game.rules import DEFAULT_TURNS
from clueful.screenshot.columns import Array, Columns, find_columns

LUMA = np.array([0.3, 0.59, 0.11], np.float32)
_MOST_SEARCHED = 1_200_000  # pixels: a larger picture is searched at every second one, or third
_FAINTEST = 0.14  # of the board's strongest tile: less than gray, and more than a typed tile
_LEAST_SHOWN, _SLIVER = 0.6, 0.15  # of a row at the picture's edge: to be read, and to be noticed
# From a tile's centre, in its widths, on the left and on the right.
_MARGINS = np.outer([-1, 1], [0.33, 0.36, 0.39])
_OUTLINES = np.outer([-1, 1], [0.46, 0.48])


class Grid(NamedTuple):
    """In pixels. A tile is `size` wide, and about as high."""

    #: The centres of the columns, and of the rows that are played.
    across: Array
    down: Array
    size: float
    #: The brightness between the tiles.
    background: float
    #: Whether the picture's edge leaves too little of a further row to read it.
    is_cut: bool

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its left, top, width and height."""
        left, top = self.across[0] - self.size / 2, self.down[0] - self.size / 2
        width, height = np.ptp(self.across) + self.size, np.ptp(self.down) + self.size
        return round(left), round(top), round(width), round(height)


def find_grid(pixels: Array) -> Grid | None:
    """`pixels` are [y][x][red, green, blue]."""
    scale = int(np.ceil(np.sqrt(pixels.shape[0] * pixels.shape[1] / _MOST_SEARCHED)))
    light = pixels[::scale, ::scale] @ LUMA
    if min(light.shape) < 3 or not (columns := find_columns(light)):
        return None
    rows = _Rows(light, columns)
    found = rows.played()
    down = np.array([y for y in found if rows.shown(y) >= _LEAST_SHOWN][:DEFAULT_TURNS])
    if not len(down):
        return None
    is_cut = len(down) < min(len(found), DEFAULT_TURNS)
    return Grid(
        columns.centres * scale, down * scale, columns.size * scale, rows.background, is_cut
    )


class _Rows:
    """The picture seen down the tiles' margins, where no letter reaches, and down their gaps."""

    def __init__(self, light: Array, columns: Columns) -> None:
        def down(xs: Array) -> Array:
            return light[:, xs.round().astype(int).clip(0, light.shape[1] - 1)]

        across, self.size, self.lines = columns
        self.pitch = across[1] - across[0]
        gaps = down((across[1:] + across[:-1]) / 2)
        self.background = float(np.median(gaps[self.lines]))
        margins = down(across[:, None, None] + self.size * _MARGINS).mean(axis=3) - self.background
        sign = np.sign(np.median(margins[self.lines]))
        outlines = down(across[:, None, None] + self.size * _OUTLINES) - self.background
        #: [y][column][left, right], and [y][gap]: how far each is from the background.
        self.margins, self.outlines = sign * margins, (sign * outlines).max(axis=3)
        self.gaps = sign * (gaps - self.background)
        self.faintest = max(_FAINTEST * np.percentile(self.margins[self.lines], 95), 3)

    def played(self) -> list[float]:
        """The centres of the filled rows that adjoin the plainest one."""
        centres = np.arange(0, len(self.margins), 0.5)
        is_near = abs(centres[:, None] - np.unique(self.lines)).min(axis=1) < 0.45 * self.size
        fit = self._fit(centres)
        is_peak = (fit >= np.roll(fit, 1)) & (fit >= np.roll(fit, -1))
        for start in centres[is_near & is_peak][np.argsort(-fit[is_near & is_peak])]:
            if self._is_played(start):
                return sorted([*self._walk(start, -1), start, *self._walk(start, 1)])
        return []

    def shown(self, y: float) -> float:
        return len(self.margins[self._span(y, 0.5)]) / self.size

    def _walk(self, y: float, direction: int) -> Iterator[float]:
        for _ in range(DEFAULT_TURNS - 1):
            y += direction * self.pitch
            if self.shown(y) > 0.95:
                near = y + self.pitch * np.linspace(-0.1, 0.1, 21)
                y = near[self._fit(near).argmax()]
            if self.shown(y) < _SLIVER or not self._is_played(y):
                return
            yield y

    def _fit(self, centres: Array) -> Array:
        """How well a tile's top and bottom match the edges about each centre."""
        filled = self.margins.clip(0, 3 * self.faintest).mean(axis=(1, 2))
        sums = np.concatenate([[0], np.cumsum(filled)])

        def within(half: float) -> Array:
            ys = np.arange(len(sums)) - 0.5
            found: Array = np.interp(centres + half, ys, sums) - np.interp(centres - half, ys, sums)
            return found

        inside, gap = within(self.size / 2), self.pitch - self.size
        fit: Array = inside - 2 * (within(self.size / 2 + gap) - inside)
        return fit

    def _is_played(self, y: float) -> bool:
        """Most tiles are filled, and some gaps show. A message may hide the others."""
        span = self._span(y, 0.42)
        if not len(self.margins[span]):
            return False
        faces, outlines = (
            np.median(each[span], axis=0).min(axis=1) for each in (self.margins, self.outlines)
        )
        is_filled = (faces > self.faintest) & (outlines < 2.5 * faces)  # a typed tile is outlined
        fainter = np.minimum(faces[1:], faces[:-1])
        gaps = np.percentile(self.gaps[span], 25, axis=0)
        is_gap = (abs(gaps) < 0.7 * np.maximum(faces[1:], faces[:-1])) & (gaps < fainter)
        return bool(is_filled.sum() >= 3 and is_gap.sum() >= 2)

    def _span(self, y: float, half: float) -> slice:
        return slice(*(max(round(y + side * half * self.size + 0.5), 0) for side in (-1, 1)))
