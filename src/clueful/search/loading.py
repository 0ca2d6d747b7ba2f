"""Which compiled kernel the searches use: this computer's own, unless another is given."""

import threading
from collections.abc import Callable

from clueful.search.interface import Kernel, bind

#: Given the bits in a lane, it puts a kernel in memory for good, and gives each symbol's address.
Loader = Callable[[int], Callable[[str], int]]

_lock = threading.Lock()
_loader: Loader | None = None
_loaded: dict[int, Kernel] = {}


def use_loader(loader: Loader | None) -> None:
    """From now on, take kernels from `loader`. None is the native one."""
    global _loader
    with _lock:
        _loader = loader
        _loaded.clear()


def kernel(lane_bits: int = 8) -> Kernel:
    with _lock:
        if lane_bits not in _loaded:
            _loaded[lane_bits] = bind((_loader or _native)(lane_bits))
        return _loaded[lane_bits]


def _native(lane_bits: int) -> Callable[[str], int]:
    from clueful.search.machine_code import load  # no other loader needs llvmlite

    return load(lane_bits)
