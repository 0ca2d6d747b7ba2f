"""Compile the kernel for lanes of the given width, and write its object code to standard output."""

import sys

from clueful.search.kernel.compiler import linked_module, object_code
from clueful.search.machine_code import target_machine

sys.stdout.buffer.write(object_code(linked_module(int(sys.argv[1])), target_machine()))
