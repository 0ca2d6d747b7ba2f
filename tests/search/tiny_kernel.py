"""Compile a kernel with tiny thresholds, which notes how each of its conditions came out.

    python tiny_kernel.py LANE_BITS FOLDER

It writes the object code to `code`, and the conditions to `conditions.json`. When condition n is
false or true, the code sets byte 2n or 2n + 1 of the symbol `outcomes`, which its user provides.
"""

import ast
import json
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path

import llvmlite.binding as llvm

from clueful.search import thresholds
from clueful.search.machine_code import target_machine

TINY = {
    "LANES": 4,
    "PART": 2,
    "INDEX_ROWS": 45,
    "ARENA_BYTES": 1100,
    "PLACING_LANES": 150,
    "CROWD_BLOCKS": 2,
    "CROWD_PARTS": 40,
    "SHELVES_A_FEATURE": 2,
    "TABLED_WEIGHTS": 4,
    "BUCKETS_A_CANDIDATE": 1,
    "SLICE_NODES": 3,
    "MOST_CHEAP": 4,
    "MOST_COARSE": 4,
    "MOST_PAIRWISE": 8,
    "FEW": 6,
    "MANY": 14,
    "FEWEST_CROWDED": 4,
    "FEWEST_SORTED": 5,
    "REDUCE_BARE": 7,
    "REDUCE_ONE_PLY": 8,
    "REDUCE_WORK": 20,
    "HARD_EAGERNESS": 2,
    "RESHELVE_WORK": 40,
    "REDUCE_LATE": 2,
    "LIGHT_PARTS": 3,
    "LIGHTER": 3,
    "FEWEST_LIGHT": 1,
    "FEWEST_WAITING": 2,
    "FEWEST_DROPPED": 2,
    "PATIENCE": 2,
    "PRICED_PATIENCE": 3,
}


class Noting(ast.NodeTransformer):
    """Wraps each condition, down to the operands of `and` and `or`, in a call of `note`."""

    def __init__(self):
        self.conditions = []

    def visit_FunctionDef(self, node):
        self.function = node.name
        return self.generic_visit(node)

    def visit_If(self, node):
        self.generic_visit(node)
        node.test = self._operands_noted(node.test)
        return node

    visit_IfExp = visit_While = visit_If  # noqa: N815

    def visit_Call(self, node):
        if ast.unparse(node.func) == "invariant":
            return self._noted(node.args[0], ast.unparse(node))
        return self.generic_visit(node)

    def _operands_noted(self, test):
        if isinstance(test, ast.Constant):
            return test
        if isinstance(test, ast.BoolOp):
            test.values = list(map(self._operands_noted, test.values))
            return test
        return self._noted(test, ast.unparse(test))

    def _noted(self, test, text):
        number = len(self.conditions)
        self.conditions.append(f"{self.function}: {text}")
        return ast.parse(f"note({number}, bool({ast.unparse(test)}))", mode="eval").body


def intrinsic_note():
    from llvmlite import ir
    from numba import types
    from numba.extending import intrinsic

    def emit(context, builder, signature, arguments):
        number, holds = arguments
        byte, module = ir.IntType(8), builder.module
        outcomes = module.globals.get("outcomes") or ir.GlobalVariable(module, byte, "outcomes")
        place = builder.add(builder.add(number, number), builder.zext(holds, number.type))
        builder.store(byte(1), builder.gep(outcomes, [place]))
        return holds

    llvm.add_symbol("outcomes", 1)  # Numba links the code here too, though it never runs it
    return intrinsic(lambda _, number, holds: (types.boolean(types.int64, types.boolean), emit))


def main(lane_bits, folder):
    vars(thresholds).update(TINY)
    noting, note, plainly = Noting(), intrinsic_note(), SourceFileLoader.exec_module

    def exec_module(loader, module):
        package, _, name = module.__name__.rpartition(".")
        if package != "clueful.search.kernel" or name in ("compiler", "intrinsics", "language"):
            return plainly(loader, module)
        source = ast.unparse(noting.visit(ast.parse(Path(loader.path).read_bytes())))
        module.note = note
        return exec(compile(source, f"<{name}>", "exec"), vars(module))

    SourceFileLoader.exec_module = exec_module
    from clueful.search.kernel.compiler import linked_module, object_code

    (folder / "code").write_bytes(object_code(linked_module(lane_bits), target_machine()))
    (folder / "conditions.json").write_text(json.dumps(noting.conditions))


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
