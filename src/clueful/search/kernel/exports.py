"""The kernel's functions as C sees them, and their LLVM code."""

from typing import Any, get_type_hints

import numba
from numba import types

from clueful.search.kernel.intrinsics import OPTIONS
from clueful.search.kernel.solver import contest, solve
from clueful.search.kernel.survey import score_word, survey
from clueful.search.layout import Floats, Ids, Ints, Lanes, Level, Node, Workspace


def _solve(
    w: list[Workspace],
    level: list[Level],
    members: Ids,
    size: int,
    turns: int,
    after: int,
    limit: int,
    deep: int,
) -> int:
    return solve(w[0], level[0], Node(members, size, turns, after), limit, deep != 0)


def _contest(
    w: list[Workspace],
    level: list[Level],
    members: Ids,
    size: int,
    turns: int,
    after: int,
    shared: Ints,
    limit: int,
    width: int,
    margin: int,
) -> int:
    contest(w[0], level[0], Node(members, size, turns, after), shared, limit, width, margin)
    return 0


def _score_word(w: list[Workspace], level: list[Level], members: Ids, size: int, word: int) -> int:
    score_word(w[0], level[0], Node(members, size, 0, -1), word)
    return 0


def _survey(
    w: list[Workspace], level: list[Level], members: Ids, size: int, total: int, out: Floats
) -> int:
    survey(w[0], level[0], Node(members, size, 0, -1), total, out)
    return 0


def llvm_code(name: str, lane_bits: int) -> tuple[str, str]:
    """Compile one function. Give the module that holds it, and its symbol there."""
    function = globals()[f"_{name}"]
    *arguments, result = (_type(hint, lane_bits) for hint in get_type_hints(function).values())
    compiled = numba.cfunc(result(*arguments), **OPTIONS)(function)
    return compiled.inspect_llvm(), compiled.native_name


def _type(hint: Any, lane_bits: int) -> Any:
    """The Numba type for an annotation. A list stands for a pointer to one tuple."""
    lane = types.uint8 if lane_bits == 8 else types.uint16
    items = {Ints: types.int64, Ids: types.int32, Lanes: lane, Floats: types.float64}
    if hint is int:
        return types.int64
    if hint in items:
        return types.CPointer(items[hint])
    (record,) = hint.__args__
    fields = [_type(field, lane_bits) for field in get_type_hints(record).values()]
    return types.CPointer(types.NamedTuple(fields, record))
