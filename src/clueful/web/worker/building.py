"""A route's arguments, from JSON. Over HTTP pydantic does this, but it is too large to download.

Only the page calls, so the types are right. What a player types may still pass a limit.
"""

from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from annotated_types import Ge, Le, MaxLen, Predicate

from clueful.errors import TooLarge
from clueful.web.views.refusals import TOO_LONG


def built(kind: Any, value: Any) -> Any:
    """`value` as a `kind`. Raises `ValueError` or `TypeError` if it cannot be one."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):  # of something and None
        return None if value is None else built(parts[0], value)
    if origin is Annotated:
        for rule in parts[1:]:
            _check(rule, value)
        return built(parts[0], value)
    if origin in (list, tuple):
        return origin(built(parts[0], each) for each in value)
    if isinstance(kind, type) and is_dataclass(kind):
        kinds = {field.name: field.type for field in fields(kind)}
        return kind(**{name: built(kinds.get(name), each) for name, each in value.items()})
    return value


def _check(rule: MaxLen | Ge | Le | Predicate, value: Any) -> None:
    match rule:
        case MaxLen(most) if len(value) > most:
            raise TooLarge(TOO_LONG)
        case Ge(least) if value < least:
            raise ValueError(value)
        case Le(most) if value > most:
            raise ValueError(value)
        case Predicate(holds) if not holds(value):
            raise ValueError(value)
