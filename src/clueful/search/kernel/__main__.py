"""Compile the kernel for a width of lanes and a target, and write its object code to a file."""

import gc
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from clueful.search import thresholds
from clueful.search.layout import REGISTERS_A_PART
from clueful.search.machine_code import NATIVE, register_bits, target_machine


def end_with_the_parent(folder: Path) -> None:
    """A write to the parent fails once it is gone, on any system."""
    with suppress(OSError):
        while True:
            os.write(sys.stdout.fileno(), b" ")
            time.sleep(0.1)
    with suppress(OSError):
        folder.rmdir()  # the one that it made for the code, if that is empty
    os._exit(1)


def main(lane_bits: int, target: str, path: Path) -> None:
    threading.Thread(target=end_with_the_parent, args=[path.parent], daemon=True).start()
    gc.disable()  # the process is short, and nearly all that it makes is kept
    thresholds.PART = REGISTERS_A_PART * register_bits(target) // lane_bits
    from clueful.search.kernel import compiler  # only now, since the kernel takes PART as it loads

    module = compiler.linked_module(lane_bits)
    machine = target_machine() if target == NATIVE else compiler.for_webassembly(module, target)
    path.write_bytes(compiler.object_code(module, machine))
    gc.freeze()


main(int(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
