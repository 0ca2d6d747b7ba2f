"""Compile the kernel for a width of lanes and a target, and write its object code to a file."""

import sys
from pathlib import Path

from clueful.search.kernel.compiler import for_webassembly, linked_module, object_code
from clueful.search.machine_code import NATIVE, target_machine

lane_bits, target, path = sys.argv[1:]
module = linked_module(int(lane_bits))
machine = target_machine() if target == NATIVE else for_webassembly(module, target)
Path(path).write_bytes(object_code(module, machine))
