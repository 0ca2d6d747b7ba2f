"""Vectors, pointers and atomics, which Numba lacks, as LLVM instructions.

A vector has LANES or PART unsigned lanes. LLVM lowers it to the registers that the CPU has.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from clueful.search.kernel.language import INDEX, WORD, Plain, compiled, declare
from clueful.search.layout import REGISTERS_A_PART
from clueful.search.thresholds import LANES, PART

_REGISTER = max(PART // REGISTERS_A_PART, 1)  # in lanes


@compiled
def invariant(holds: bool) -> None:
    """An assertion. It compiles to nothing, except in the tests' kernel, which checks it."""


def _instruction(result: Callable[[Any], Any], emit: Callable[..., Any]) -> Any:
    """A function whose type is `result` of its first argument's."""

    def function(*_: Any) -> Any:
        raise NotImplementedError("It exists only in compiled code.")

    def signature(*kinds: Any) -> Any:
        return result(kinds[0])(*kinds)

    declare(function, signature, lambda _, builder, __, values: emit(builder, *values))
    return function


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


def _spread(builder: Any, kind: Any, value: Any) -> Any:
    """A vector as it is, or an integer in every lane."""
    if isinstance(value.type, ir.VectorType):
        return value
    first = builder.insert_element(kind(None), builder.trunc(value, kind.element), WORD(0))
    return builder.shuffle_vector(first, kind(None), ir.VectorType(INDEX, kind.count)(None))


def _vector_at(builder: Any, pointer: Any, offset: Any, lanes: int = LANES) -> Any:
    kind = ir.VectorType(pointer.type.pointee, lanes)
    return builder.bitcast(builder.gep(pointer, [offset]), kind.as_pointer())


def _lanewise(name: str) -> Any:
    """An operation on a vector and another, or an integer."""

    def emit(builder: Any, a: Any, b: Any) -> Any:
        b = _spread(builder, a.type, b)
        if hasattr(builder, name):
            return getattr(builder, name)(a, b)
        return _call(builder, f"llvm.{name}.v{a.type.count}{a.type.element}", a.type, a, b)

    return _instruction(_same, emit)


def _piece(builder: Any, vector: Any, start: int, lanes: int) -> Any:
    places = ir.VectorType(INDEX, lanes)(list(range(start, start + lanes)))
    return builder.shuffle_vector(vector, vector, places)


def _below(builder: Any, vector: Any, bound: Any) -> Any:
    """One bit for each lane that is less than `bound`."""
    # A register at a time. Given more, LLVM's WebAssembly back end goes lane by lane.
    bits = ir.IntType(vector.type.count)(0)
    for start in range(0, vector.type.count, _REGISTER):
        piece = _piece(builder, vector, start, _REGISTER)
        less = builder.icmp_unsigned("<", piece, _spread(builder, piece.type, bound))
        some = builder.zext(builder.bitcast(less, ir.IntType(_REGISTER)), bits.type)
        bits = builder.or_(bits, builder.shl(some, bits.type(start)))
    return bits


def _any_below(builder: Any, vector: Any, bound: Any) -> Any:
    while (half := vector.type.count // 2) >= _REGISTER:
        pair = [_piece(builder, vector, start, half) for start in (0, half)]
        vector = _call(builder, f"llvm.umin.v{half}{vector.type.element}", pair[0].type, *pair)
    bits = _below(builder, vector, bound)
    return builder.icmp_unsigned("!=", bits, bits.type(0))


def _first_below(builder: Any, vector: Any, bound: Any) -> Any:
    bits = _below(builder, vector, bound)
    return _as_word(builder, builder.cttz(bits, ir.IntType(1)(0)))


def _as_word(builder: Any, count: Any) -> Any:
    return (builder.trunc if count.type.width > WORD.width else builder.zext)(count, WORD)


def _reduce_min(builder: Any, vector: Any) -> Any:
    lane = vector.type.element
    return builder.zext(
        _call(builder, f"llvm.vector.reduce.umin.v{vector.type.count}{lane}", lane, vector), WORD
    )


def _store(builder: Any, pointer: Any, offset: Any, vector: Any) -> None:
    address = _vector_at(builder, pointer, offset, getattr(vector.type, "count", LANES))
    builder.store(_spread(builder, address.type.pointee, vector), address, align=1)


def _store_release(builder: Any, pointer: Any, index: Any, value: Any) -> None:
    builder.store_atomic(value, builder.gep(pointer, [index]), "release", 8)


def _compare_exchange(builder: Any, pointer: Any, expected: Any, value: Any) -> Any:
    return builder.extract_value(builder.cmpxchg(pointer, expected, value, "acq_rel", "acquire"), 1)


def _call_address(builder: Any, address: Any) -> None:
    function = builder.bitcast(address, ir.FunctionType(ir.VoidType(), []).as_pointer())
    builder.call(function, [])


def _same(kind: Any) -> Any:
    return kind


def _vector(pointer: Any) -> Any:
    return Plain(ir.VectorType(pointer.item, LANES))


def _part(pointer: Any) -> Any:
    return Plain(ir.VectorType(pointer.item, PART))


def _integer(_: Any) -> Any:
    return types.int64


#: `at(pointer, offset)` points that many items further on.
at = _instruction(_same, lambda b, pointer, offset: b.gep(pointer, [offset]))

load = _instruction(_vector, lambda b, p, offset: b.load(_vector_at(b, p, offset), align=1))
load_part = _instruction(_part, lambda b, p, i: b.load(_vector_at(b, p, i, PART), align=1))
store = _instruction(lambda _: types.void, _store)
#: `splat(pointer, n)` is a vector of the pointer's kind with n in every lane.
splat = _instruction(_vector, lambda b, p, n: _spread(b, ir.VectorType(p.type.pointee, LANES), n))
splat_part = _instruction(_part, lambda b, p, n: _spread(b, ir.VectorType(p.type.pointee, PART), n))

add, subtract, multiply = _lanewise("add"), _lanewise("sub"), _lanewise("mul")
bit_and, xor = _lanewise("and_"), _lanewise("xor")
lane_min, lane_max = _lanewise("umin"), _lanewise("umax")
add_saturated, subtract_saturated = _lanewise("uadd.sat"), _lanewise("usub.sat")

reduce_min = _instruction(_integer, _reduce_min)
extract_lane = _instruction(_integer, lambda b, v, lane: b.zext(b.extract_element(v, lane), WORD))
insert_lane = _instruction(
    _same, lambda b, v, lane, n: b.insert_element(v, b.trunc(n, v.type.element), lane)
)
#: The first lane that is less than a bound, or LANES.
first_below = _instruction(_integer, _first_below)
any_below = _instruction(lambda _: types.boolean, _any_below)
lowest_bit = _instruction(_integer, lambda b, n: b.cttz(n, ir.IntType(1)(0)))
count_below = _instruction(_integer, lambda b, v, n: _as_word(b, b.ctpop(_below(b, v, n))))

#: Call a `layout.Callback`.
call = _instruction(lambda _: types.void, _call_address)

#: Reads and writes that other threads see whole and in order.
load_acquire = _instruction(_integer, lambda b, p, i: b.load_atomic(b.gep(p, [i]), "acquire", 8))
store_release = _instruction(lambda _: types.void, _store_release)
compare_exchange = _instruction(lambda _: types.boolean, _compare_exchange)
fetch_add = _instruction(_integer, lambda b, p, n: b.atomic_rmw("add", p, n, "acq_rel"))
fetch_min = _instruction(_integer, lambda b, p, n: b.atomic_rmw("min", p, n, "acq_rel"))
