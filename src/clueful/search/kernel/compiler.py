"""From the kernel's Python to object code, with the C functions that `interface` describes."""

from collections.abc import Callable
from typing import Any, get_args

import llvmlite.binding as llvm
from llvmlite import ir
from numba import types
from numba.core import cgutils, compiler, typed_passes, untyped_passes
from numba.core.compiler_lock import global_compiler_lock
from numba.core.compiler_machinery import FunctionPass, PassManager, register_pass
from numba.core.ir import Assign, Const, Global
from numba.core.registry import cpu_target

from clueful.search.interface import FUNCTIONS, fields_of
from clueful.search.kernel import partners, solver, splits  # noqa: F401  # for their part of KERNEL
from clueful.search.kernel.language import KERNEL, WORD, Array, Constants, Plain, declare
from clueful.search.layout import Block, Callback, Floats, Ids, Ints, Lanes, Part, Workspace
from clueful.search.thresholds import LANES, PART


@register_pass(mutates_CFG=False, analysis_only=False)
class _PlainIntegers(FunctionPass):  # type: ignore[misc]
    """Numba would give each integer constant a type of its own, and try each operator twice."""

    _name = "plain_integers"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            for line in block.find_insts(Assign):
                if isinstance(line.value, Const | Global) and type(line.value.value) is int:
                    line.value = Const(line.value.value, line.loc, use_literal_type=False)
        return True


class _Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    """Only the passes that loops over integers need."""

    def define_pipelines(self) -> list[Any]:
        passes = PassManager("kernel")
        for each in (
            untyped_passes.TranslateByteCode,
            untyped_passes.FixupArgs,
            untyped_passes.IRProcessing,
            _PlainIntegers,
            typed_passes.NopythonTypeInference,
            typed_passes.NativeLowering,
            typed_passes.NoPythonBackend,
        ):
            passes.add_pass(each)
        passes.finalize()
        return [passes]


class _Kernel:
    """One library for all functions. `numba.njit` would make machine code of each, to no use."""

    def __init__(self, lane_bits: int) -> None:
        self.context = cpu_target.target_context.with_aot_codegen("kernel")
        self.library = self.context.codegen().create_library("kernel")
        self.links = self.library.create_ir_module("links")
        lane = ir.IntType(lane_bits)
        items = {Ints: WORD, Ids: ir.IntType(32), Lanes: lane, Floats: ir.DoubleType()}
        self.types: dict[Any, Any] = {hint: Array(item) for hint, item in items.items()}
        self.types |= {Block: Plain(ir.VectorType(lane, LANES)), Callback: types.voidptr}
        self.types |= {Part: Plain(ir.VectorType(lane, PART)), None: types.void}
        self.types |= {int: types.int64, bool: types.boolean, float: types.float64}
        fields = {name: self.type(hint) for name, hint in fields_of(Workspace).items()}
        kinds = list(map(self.context.get_value_type, fields.values()))
        self.types[Workspace] = Constants(fields, kinds)

    def type(self, hint: Any) -> Any:
        """The Numba type for an annotation."""
        if hint in self.types:
            return self.types[hint]
        if get_args(hint):
            return types.Tuple(list(map(self.type, get_args(hint))))
        return types.BaseTuple.from_types(list(map(self.type, fields_of(hint).values())), hint)

    def signature(self, function: Callable[..., Any]) -> Any:
        result = self.type(function.__annotations__["return"])
        return result(*map(self.type, fields_of(function).values()))

    def link(self, module: Any, function: Callable[..., Any]) -> Any:
        """The name by which `module` calls `function`, whether or not that is compiled yet."""
        signature = self.signature(function)
        result, *arguments = map(
            self.context.get_value_type, (signature.return_type, *signature.args)
        )
        name = f"{function.__module__}.{function.__name__}"
        return cgutils.get_or_insert_function(module, ir.FunctionType(result, arguments), name)

    def declare(self, function: Callable[..., Any]) -> None:
        signature = self.signature(function)
        declare(
            function,
            lambda *given: signature if len(given) == len(signature.args) else None,
            lambda _, builder, __, values: builder.call(
                self.link(builder.module, function), values
            ),
        )

    def define(self, function: Callable[..., Any]) -> None:
        signature, flags = self.signature(function), compiler.Flags()
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.nrt, flags.error_model = False, "numpy"  # it allocates nothing, and raises nothing
        contexts = cpu_target.typing_context, self.context
        terms: Any = signature.args, signature.return_type, flags, {}, self.library, _Pipeline
        body = compiler.compile_extra(*contexts, function, *terms).fndesc
        link = self.link(self.links, function)
        builder = ir.IRBuilder(link.append_basic_block())
        builder.ret(self.context.call_internal_no_propagate(builder, body, signature, link.args)[1])

    def export(self, symbol: str, function: Callable[..., Any]) -> None:
        link = self.link(self.links, function)
        kind = ir.FunctionType(WORD, [ir.LiteralStructType(link.ftype.args).as_pointer()])
        entry = ir.Function(self.links, kind, symbol)
        builder = ir.IRBuilder(entry.append_basic_block())
        arguments = cgutils.unpack_tuple(builder, builder.load(entry.args[0]))
        result = builder.call(link, arguments)
        builder.ret(result if result.type == WORD else WORD(0))


@global_compiler_lock  # type: ignore[untyped-decorator]
def linked_module(lane_bits: int) -> Any:
    """The kernel's LLVM code, not yet optimised."""
    kernel, named = _Kernel(lane_bits), {function.__name__: function for function in KERNEL}
    for function in KERNEL:
        kernel.declare(function)
    for function in KERNEL:
        kernel.define(function)
    for symbol, stated in FUNCTIONS.items():
        kernel.export(symbol, named[stated.__name__])
    kernel.library.add_ir_module(kernel.links)
    kernel.library.finalize()
    module = llvm.parse_assembly(kernel.library.get_llvm_str())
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
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = options.loop_unrolling = False  # the loops are short
    options.inlining_threshold = 60  # more would only take longer to compile
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    code: bytes = machine.emit_object(module)
    return code
