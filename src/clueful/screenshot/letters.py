"""How unlike each letter the ink on a tile is."""

from functools import cache
from pathlib import Path

import numpy as np

from clueful.screenshot.columns import Array
from clueful.screenshot.tiles import SIDE, Tile

#: [font][letter][y][x], from 0 to 255, by `scripts/make_templates.py`.
TEMPLATES = Path(__file__).parent / "templates.npy"
#: A template's size, and that of the capital at its centre.
HEIGHT, WIDTH, CAPITAL = 24, 28, 16
_SHIFTS = (-1.0, -0.5, 0.0, 0.5, 1.0)  # in a template's samples
_LEAST_NOISE = 2.0
_WORST_FIT = 30


def costs_of(tiles: list[Tile]) -> Array | None:
    """[tile][letter], in units of the board's own noise, the best being 0. None without letters."""
    boxes = [_box(tile) for tile in tiles]
    whole = np.array([box for box in boxes if box is not None])
    if 2 * len(whole) < len(tiles):
        return None
    usual = np.median(whole, axis=0)
    if abs(usual[:2] - SIDE / 2).max() > SIDE / 7:  # as on keys that were taken for tiles
        return None
    errors = np.array([_errors(tile, box, usual) for tile, box in zip(tiles, boxes, strict=True)])
    best = errors.min(axis=1, keepdims=True)
    noise = float(np.median(best))
    if noise > _WORST_FIT:
        return None
    # A tile that fits no letter well says less against the others.
    costs: Array = (errors - best) / np.maximum(best, max(noise, _LEAST_NOISE))
    return costs


def _box(tile: Tile) -> tuple[float, float, float] | None:
    """The centre of the ink, down and across, and its height."""
    down, across = (np.flatnonzero(tile.ink.max(axis=axis) > 0.5) for axis in (1, 0))
    if len(down) < SIDE / 5:
        return None
    return (down[0] + down[-1]) / 2, (across[0] + across[-1]) / 2, down[-1] - down[0] + 1


def _errors(tile: Tile, box: tuple[float, float, float] | None, usual: Array) -> Array:
    """For each letter, its least squared error in any font, where the board's letters sit."""
    y, x, height = usual
    places = [(y, x)]
    if box and abs(box[2] - height) <= 0.25 * height:  # whole, if perhaps not in its place
        places.append(box[:2])
    step = height / CAPITAL
    downs = np.concatenate([at + step * np.array(_SHIFTS[::2]) for at, _ in places])
    acrosses = np.concatenate([at + step * np.array(_SHIFTS) for _, at in places])
    rows, columns = _sampler(downs, HEIGHT, step), _sampler(acrosses, WIDTH, step)
    ink, seen = (
        ((rows @ each)[:, None] @ columns.swapaxes(1, 2)).reshape(-1, HEIGHT * WIDTH)
        for each in (tile.ink.astype(np.float32), tile.seen.astype(np.float32))
    )
    seen = (seen > 0.9).astype(np.float32)
    templates, ink = _templates(), ink * seen
    errors = (ink * ink).sum(axis=1)[:, None] - 2 * ink @ templates.T + seen @ (templates**2).T
    least: Array = errors.reshape(-1, 26).min(axis=0)
    return least


def _sampler(centres: Array, count: int, step: float) -> Array:
    """[centre][sample][position]: the weights that give `count` blurred samples about each."""
    wanted = centres[:, None] + step * (np.arange(count) - (count - 1) / 2)
    return blur(wanted[..., None] - np.arange(SIDE), step)


def blur(distances: Array, step: float) -> Array:
    """Weights along the last axis, for samples that are `step` apart. It hides a font's details."""
    weights = np.exp(-0.5 * (distances / (0.7 * step)) ** 2) / (0.7 * step * np.sqrt(2 * np.pi))
    return np.asarray(weights, np.float32)


@cache
def _templates() -> Array:
    return np.asarray(np.load(TEMPLATES).reshape(-1, HEIGHT * WIDTH) / 255, np.float32)
