"""What one tile shows: its colour, its ink, and how much of it a message hides."""

from typing import NamedTuple

import numpy as np

from clueful.rules.tiles import GRAY, GREEN, YELLOW
from clueful.screenshot.columns import Array
from clueful.screenshot.grid import LUMA, Grid

SIDE = 48  # samples across a tile
#: Hues in degrees. In high contrast, orange is green and blue is yellow.
_HUES = {GREEN: [(72, 175), (5, 35)], YELLOW: [(35, 72), (185, 222)]}
_LEAST_SATURATION, _LEAST_CHROMA = 0.24, 14
_RIM, _MARGIN = 3, 7  # samples: the rim is unsafe, and no letter reaches into the margin
_CORNERS = np.r_[:13, -13:0]  # where a game may put a mark, for those who cannot tell colours


class Tile(NamedTuple):
    #: None while it turns over, or if it is all hidden.
    colour: str | None
    #: [y][x]: how much of each sample is letter, from 0 to 1; and whether it can be seen.
    ink: Array
    seen: Array


def tiles_in(pixels: Array, grid: Grid) -> list[Tile]:
    """Row by row."""
    patches = [_patch(pixels, x, y, grid.size) for y in grid.down for x in grid.across]
    faces = [_face(patch, grid.background) for patch in patches]
    return [_tile(patch, *face) for patch, face in zip(patches, faces, strict=True)]


def _patch(pixels: Array, x: float, y: float, size: float) -> Array:
    """Each sample is the mean of four pixels."""
    steps = (np.arange(2 * SIDE) + 0.5) * (size / (2 * SIDE)) - size / 2
    ys, xs = (
        (at + steps).round().astype(int).clip(0, n - 1)
        for at, n in ((y, len(pixels)), (x, pixels.shape[1]))
    )
    fine = pixels[ys[:, None], xs].astype(np.float32)
    patch: Array = (fine[::2, ::2] + fine[1::2, ::2] + fine[::2, 1::2] + fine[1::2, 1::2]) / 4
    return patch


def _face(patch: Array, background: float) -> tuple[str | None, Array]:
    """The tile's colour, by name and as red, green and blue."""
    inner = patch[_RIM:-_RIM, _RIM:-_RIM].reshape(-1, 3)
    red, green, blue = inner.T
    brightest = inner.max(axis=1)
    chroma = brightest - inner.min(axis=1)
    hue = np.degrees(np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue)) % 360
    is_vivid = (chroma >= _LEAST_CHROMA) & (chroma >= _LEAST_SATURATION * brightest)
    shown = {
        name: is_vivid & np.any([(hue >= low) & (hue < high) for low, high in spans], axis=0)
        for name, spans in _HUES.items()
    }
    name = max(shown, key=lambda name: shown[name].sum())
    if shown[name].mean() > 0.15:
        return name, np.median(inner[shown[name]], axis=0)
    # A message comes from above, so the bottom is the last part to be hidden.
    face = np.median(patch[-_MARGIN:-_RIM, _RIM:-_RIM], axis=(0, 1))
    return (GRAY if abs(face @ LUMA - background) > 4 else None), face


def _tile(patch: Array, colour: str | None, face: Array) -> Tile:
    contrast = abs((patch - face) @ LUMA)
    full = max(float(np.percentile(contrast[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN], 98)), 20)
    is_other = contrast > 0.3 * full
    seen = np.zeros((SIDE, SIDE), bool)
    seen[_RIM:-_RIM, _RIM:-_RIM] = True
    seen[np.ix_(_CORNERS, _CORNERS)] = False
    for side in np.s_[:, :], np.s_[:, ::-1]:  # a message is a box that comes in from a side
        covered = is_other[side][:, _RIM : _RIM + 2].all(axis=1)
        covered[:_RIM] = covered[-_RIM:] = False
        if covered.sum() > 1:
            reach = is_other[side][covered, _RIM:].cumprod(axis=1).sum(axis=1)
            near = np.convolve(covered, np.ones(3), "same") > 0
            seen[side][near, : _RIM + int(np.percentile(reach, 80)) + 1] = False
    return Tile(colour, (contrast / full * 1.6 - 0.3).clip(0, 1) * seen, seen)
