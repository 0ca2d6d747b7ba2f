"""From the kernel's Python to object code, with the C functions that `interface` describes."""

from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
import numba
from numba import types

from clueful.search.interface import FUNCTIONS, fields_of
from clueful.search.kernel import solver, splits
from clueful.search.kernel.intrinsics import OPTIONS
from clueful.search.layout import Callback, Floats, Ids, Ints, Lanes

_DEFINITIONS = vars(solver) | vars(splits)


def linked_module(lane_bits: int) -> Any:
    """The kernel's LLVM code, not yet optimised."""
    module = llvm.parse_assembly("")
    for symbol, signature in FUNCTIONS.items():
        arguments = types.Tuple([_type(hint, lane_bits) for hint in fields_of(signature).values()])
        as_c = numba.cfunc(types.int64(types.CPointer(arguments)), **OPTIONS)
        compiled = as_c(_unpacking(_DEFINITIONS[signature.__name__]))
        part = llvm.parse_assembly(compiled.inspect_llvm())
        part.get_function(compiled.native_name).name = symbol
        module.link_in(part)
    # With all else private, LLVM sees that nothing raises, and drops every call into Python.
    for function in module.functions:
        if not function.is_declaration and function.name not in FUNCTIONS:
            function.linkage = "internal"
    return module


def for_webassembly(module: Any, triple: str) -> Any:
    """Turn `module` to a browser's 32-bit addresses, and give the machine that compiles it."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(triple).create_target_machine(
        features="+simd128", opt=3, reloc="pic", codemodel="default"
    )
    module.triple, module.data_layout = triple, str(machine.target_data)
    for variable in module.global_variables:  # Numba's are common symbols, which it cannot have
        if not variable.is_declaration:
            variable.linkage = "internal"
    return machine


def object_code(module: Any, machine: Any) -> bytes:
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.loop_unrolling = False  # the loops are short
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    code: bytes = machine.emit_object(module)
    return code


def _unpacking(function: Callable[..., int | None]) -> Callable[[Any], int]:
    def with_result(arguments: Any) -> Any:
        return function(*arguments[0])

    def without(arguments: Any) -> int:
        function(*arguments[0])
        return 0

    return with_result if function.__annotations__["return"] else without


def _type(hint: Any, lane_bits: int) -> Any:
    """The Numba type for an annotation."""
    lane = types.uint8 if lane_bits == 8 else types.uint16
    items = {Ints: types.int64, Ids: types.int32, Lanes: lane, Floats: types.float64}
    if hint is int:
        return types.int64
    if hint is Callback:
        return types.voidptr
    if hint in items:
        return types.CPointer(items[hint])
    return types.NamedTuple([_type(field, lane_bits) for field in fields_of(hint).values()], hint)
