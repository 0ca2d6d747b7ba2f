"""The compiled functions, as Python calls them.

`Kernel` is the one statement of their signatures, for the compiler and for the caller. In C each
is `int64_t clueful_NAME(Arguments *)`, where `Arguments` is a struct of its parameters in order.
An array or a workspace is there as its address, which is as wide as the platform's.
"""

import ctypes
from collections.abc import Callable, Mapping
from functools import cache
from inspect import get_annotations
from types import SimpleNamespace
from typing import Any, Generic, Protocol, TypeVar, cast, get_args, get_origin

from clueful.search.layout import Floats, Ids, Ints, Lanes, Matrix, Node, Parts, Workspace

Layout = TypeVar("Layout")


class Record(Generic[Layout]):
    """A named tuple of `layout` as a C struct, with the arrays that it points to kept alive."""

    def __init__(self, layout: Callable[..., Layout], values: Mapping[str, Any]) -> None:
        self.values = values
        self.struct = _c_struct(layout)(*(_c_value(values[name]) for name in fields_of(layout)))
        self.argument = ctypes.addressof(self.struct) if layout is Workspace else self.struct


class Kernel(Protocol):
    """The function of the same name in `kernel/` says what each does. All free the GIL."""

    def solve(
        self, w: Record[Workspace], matrix: Record[Matrix], node: Node, limit: int
    ) -> int: ...

    def value_guess(
        self,
        w: Record[Workspace],
        matrix: Record[Matrix],
        node: Node,
        column: int,
        limit: int,
        deep: int,
    ) -> int: ...

    def root_search(
        self,
        w: Record[Workspace],
        matrix: Record[Matrix],
        node: Node,
        shared: Ints,
        limit: int,
        beam: int,
        margin: int,
    ) -> int: ...

    def plain_value(self, w: Record[Workspace], matrix: Record[Matrix], node: Node) -> int: ...

    def bound_partners(
        self,
        w: Record[Workspace],
        matrix: Record[Matrix],
        parts: Parts,
        columns: Ids,
        count: int,
        limit: int,
        bounds: Ints,
    ) -> int: ...

    def score_word(
        self, w: Record[Workspace], matrix: Record[Matrix], node: Node, word: Ids, out: Lanes
    ) -> int: ...

    def measure_splits(
        self,
        w: Record[Workspace],
        matrix: Record[Matrix],
        parts: Parts,
        words: Ids,
        count: int,
        most_doubt: int,
        out: Floats,
    ) -> int: ...

    def most_informative(
        self, w: Record[Workspace], matrix: Record[Matrix], node: Node, words: Ids, count: int
    ) -> int: ...


#: Each function by its symbol.
FUNCTIONS = {f"clueful_{name}": f for name, f in vars(Kernel).items() if not name.startswith("_")}


def bind(address_of: Callable[[str], int]) -> Kernel:
    """The kernel whose code is in memory, at the address that each symbol has."""

    def caller(symbol: str) -> Callable[..., int]:
        arguments = _c_struct(FUNCTIONS[symbol])
        call = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.POINTER(arguments))(address_of(symbol))
        return lambda *values: int(call(arguments(*map(_c_value, values))))

    callers = {function.__name__: caller(symbol) for symbol, function in FUNCTIONS.items()}
    return cast(Kernel, SimpleNamespace(**callers))


@cache
def fields_of(layout: Any) -> dict[str, Any]:
    """The types of a named tuple's fields or a function's parameters. Empty for any other type."""
    hints: dict[str, Any] = get_annotations(layout)
    hints.pop("return", None)
    # The kernel sees a Record[Layout] as its Layout.
    return {name: get_args(h)[0] if get_origin(h) is Record else h for name, h in hints.items()}


def address(array: Any) -> int:
    found: int = array.__array_interface__["data"][0]
    return found


@cache
def _c_struct(layout: Any) -> Any:
    fields = [(name, _c_type(hint)) for name, hint in fields_of(layout).items()]
    return type(layout.__name__, (ctypes.Structure,), {"_fields_": fields})


def _c_type(hint: Any) -> Any:
    if hint is int:
        return ctypes.c_int64
    return _c_struct(hint) if fields_of(hint) and hint is not Workspace else ctypes.c_void_p


def _c_value(value: Any) -> Any:
    if isinstance(value, int):
        return value
    if isinstance(value, Record):
        return value.argument
    return tuple(map(_c_value, value)) if isinstance(value, tuple) else address(value)
