"""Compile the kernel for lanes of the given width, and write its object code to standard output."""

import sys

import llvmlite.binding as llvm

from clueful.search.kernel.exports import llvm_code
from clueful.search.machine_code import ARGUMENTS, target_machine


def object_code(lane_bits: int) -> bytes:
    module = llvm.parse_assembly("")
    for name in ARGUMENTS:
        text, symbol = llvm_code(name, lane_bits)
        part = llvm.parse_assembly(text)
        part.get_function(symbol).name = f"clueful_{name}"
        module.link_in(part)
    # With all else private, LLVM sees that nothing raises, and drops every call into Python.
    for function in module.functions:
        if not function.is_declaration and not function.name.startswith("clueful_"):
            function.linkage = "internal"
    machine, options = target_machine(), llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.loop_unrolling = False  # the loops are short
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    code: bytes = machine.emit_object(module)
    return code


sys.stdout.buffer.write(object_code(int(sys.argv[1])))
