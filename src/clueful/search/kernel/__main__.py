"""Compile the kernel for lanes of the given width, and write its object code to the given file."""

import sys
from pathlib import Path

from clueful.search.kernel.compiler import linked_module, object_code
from clueful.search.machine_code import target_machine

Path(sys.argv[2]).write_bytes(object_code(linked_module(int(sys.argv[1])), target_machine()))
