"""Compile the kernel for a width of lanes and a target, and write its object code to a file."""

import gc
import sys
from pathlib import Path

from clueful.search import thresholds
from clueful.search.layout import REGISTERS_A_PART
from clueful.search.machine_code import NATIVE, register_bits, target_machine


def main(lane_bits: int, target: str, path: Path) -> None:
    gc.disable()  # the process is short, and nearly all that it makes is kept
    thresholds.PART = REGISTERS_A_PART * register_bits(target) // lane_bits
    from clueful.search.kernel import compiler  # only now, since the kernel takes PART as it loads

    module = compiler.linked_module(lane_bits)
    machine = target_machine() if target == NATIVE else compiler.for_webassembly(module, target)
    path.write_bytes(compiler.object_code(module, machine))
    gc.freeze()


main(int(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
