"""The records in a JSON value, wherever they are kept in it."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import Any

from clueful.text.table import Record, Wanted, column_name

#: The column for the key that a map keeps a record under.
KEY = "(key)"
_MOST_FIELDS = 40  # an object with more is a map
_DEEPEST_FIELD = 3


class Gathering:
    """Records, by the name of the array or the map that they are in."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self.tables: defaultdict[str, list[Record]] = defaultdict(list)

    def add(self, name: str, value: object) -> None:
        """An array, a map, one record, or an object that holds any of them."""
        if isinstance(value, list):
            for item in value:
                self._add_entry(name, {}, item)
        elif isinstance(value, dict):
            inside = list(map(_opened, value.values()))
            is_map = len(value) > _MOST_FIELDS or _are_alike(value)
            if not (is_map or any(map(_has_objects, inside))) and self._wanted(_flat(value)):
                self._add_entry(name, {}, value)
            elif is_map or not any(isinstance(item, list | dict) for item in inside):
                for key, item in zip(value, inside, strict=True):
                    self._add_entry(name, {KEY: key}, item)
            else:
                for key, item in zip(value, inside, strict=True):
                    self.add(key, item)

    def _add_entry(self, name: str, key: dict[str, Any], item: object) -> None:
        if _has_objects(item):
            return self.add(name, item)
        records = self.tables[name]
        if not isinstance(item, dict):
            cells = [*key.values(), *(item if isinstance(item, list) else [item])]
            return records.append(Record(len(records) + 1, cells))
        fields = key | _flat(item)
        records.append(Record(len(records) + 1, list(fields.values()), list(fields)))
        if not self._wanted(fields):
            for inner, value in item.items():
                if isinstance(value, dict) or _has_objects(value):
                    self.add(inner, value)
        return None


def _flat(item: dict[str, Any], depth: int = _DEEPEST_FIELD) -> dict[str, Any]:
    """`{"author": {"name": …}}` gives `author_name`, and `name` too unless that is taken."""
    fields, nested = {}, []
    for key, value in item.items():
        if isinstance(value, dict):
            nested.append((column_name(key), _flat(value, depth - 1) if depth else {}))
        else:
            fields[column_name(key)] = value
    for outer, inner in nested:
        for name, value in inner.items():
            fields.setdefault(f"{outer}_{name}", value)
            fields.setdefault(name, value)
    return fields


def _opened(value: object) -> object:
    """A browser's storage keeps JSON inside strings."""
    if isinstance(value, str) and value.startswith('{"'):
        with suppress(ValueError):
            return json.loads(value)
    return value


def _has_objects(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _are_alike(value: dict[str, Any]) -> bool:
    """Whether it is a map of records: they have the same fields, or numbers or dates for keys."""
    items = list(value.values())
    if not all(isinstance(item, dict) for item in items):
        return False
    is_numbered = all(key[:1].isdigit() for key in value)
    return is_numbered or (len(items) > 1 and items[0].keys() == items[1].keys())
