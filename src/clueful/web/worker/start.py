"""What Python needs in a browser, once the worker has put the site's files in `folder`."""

import ctypes
import importlib
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from clueful.app.hints import use_kernels
from clueful.errors import BadInput


class _OnDemand:
    """An import finder that finds nothing itself. NumPy is unpacked when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name == "numpy" and (archive := self.folder / "numpy.zip").exists():
            shutil.unpack_archive(archive, self.folder)
            archive.unlink()
            importlib.invalidate_caches()
        if name == "regex":  # it has no build for WebAssembly
            raise BadInput("The site cannot read this language. Keep the game on a computer.")


def start(folder: str) -> None:
    def load(lane_bits: int) -> Callable[[str], int]:
        kernel = ctypes.CDLL(f"{folder}/kernel{lane_bits}.so")
        return lambda symbol: ctypes.cast(kernel[symbol], ctypes.c_void_p).value or 0

    sys.meta_path.insert(0, _OnDemand(Path(folder)))
    use_kernels(load)
