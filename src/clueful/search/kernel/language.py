"""What Numba is told of the kernel's functions and of the records and arrays in `layout`.

Every integer is 64 bits wide, whatever array it comes from, and every function has the types of its
annotations. So each is compiled once and on its own, and any two may call each other.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeVar

from llvmlite import ir
from numba import types
from numba.core.typing import templates
from numba.extending import lower_builtin, lower_getattr_generic, models, register_model

Function = TypeVar("Function", bound=Callable[..., Any])
WORD, INDEX = ir.IntType(64), ir.IntType(32)
KERNEL: list[Callable[..., Any]] = []


def compiled(function: Function) -> Function:
    KERNEL.append(function)
    return function


def declare(function: Any, signature: Callable[..., Any], emit: Callable[..., Any]) -> None:
    """Let the kernel call `function`. `signature` gives its types for those of its arguments."""

    class Template(templates.AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, given: Any, _: Any) -> Any:
            return signature(*given)

    templates.infer_global(function, types.Function(Template))
    first = Array if function in (operator.getitem, operator.setitem) else types.Any
    lower_builtin(function, first, types.VarArg(types.Any))(emit)


class Plain(types.Type):  # type: ignore[misc]
    """A value of one LLVM type."""

    def __init__(self, kind: Any) -> None:
        self.ir = kind
        super().__init__(str(kind))


class Array(Plain):
    def __init__(self, item: Any) -> None:
        super().__init__(item.as_pointer())
        self.item, self.name = item, f"{item}[]"


class Constants(Plain):
    """The address of a named tuple that does not change, which is cheaper to pass than it is."""

    def __init__(self, fields: dict[str, Any], kinds: list[Any]) -> None:
        super().__init__(ir.LiteralStructType(kinds).as_pointer())
        self.fields, self.name = fields, "Constants"


@register_model(Plain)
@register_model(Array)
@register_model(Constants)
class PlainModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, plain: Plain) -> None:
        super().__init__(manager, plain, plain.ir)


@templates.infer_getattr
class Field(templates.AttributeTemplate):  # type: ignore[misc]
    key = Constants

    def generic_resolve(self, record: Constants, name: str) -> Any:
        return record.fields.get(name)


@lower_getattr_generic(Constants)  # type: ignore[untyped-decorator]
def _field(_: Any, builder: Any, record: Constants, address: Any, name: str) -> Any:
    value = builder.load(builder.gep(address, [INDEX(0), INDEX(list(record.fields).index(name))]))
    value.set_metadata("invariant.load", builder.module.add_metadata([]))
    return value


def _item_type(array: Array) -> Any:
    return types.int64 if isinstance(array.item, ir.IntType) else types.float64


def _get_item(_: Any, builder: Any, __: Any, values: Any) -> Any:
    item = builder.load(builder.gep(values[0], values[1:]))
    return builder.zext(item, WORD) if isinstance(item.type, ir.IntType) else item


def _set_item(_: Any, builder: Any, __: Any, values: Any) -> None:
    array, index, item = values
    if isinstance(item.type, ir.IntType):
        item = builder.trunc(item, array.type.pointee)
    builder.store(item, builder.gep(array, [index]))


declare(
    operator.getitem,
    lambda a, _: _item_type(a)(a, types.int64) if isinstance(a, Array) else None,
    _get_item,
)
declare(
    operator.setitem,
    lambda a, *_: types.void(a, types.int64, _item_type(a)) if isinstance(a, Array) else None,
    _set_item,
)
