"""The options that put constraints on a word's letters."""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any

import click

from clueful.cli.options import Callback
from clueful.errors import BadInput
from clueful.text.quoting import quoted

_ITEM = re.compile(
    r"(?P<letters>[^\s\d,;:=]++)\s*+[:=]?\s*+(?P<numbers>(?:\d{1,4}(?!\d)[\s,;]*+)*+)[\s,;]*+"
)


def constraint_options(command: Callback) -> Callback:
    """Give a command those that were typed, as `constraints`: arguments for `filter_words`."""

    @click.option(
        "--pattern", metavar="P....", help="The known letters, with a dot for each blank."
    )
    @click.option(
        "--gold", metavar="R:2,3", multiple=True, help="Present, but not at these places."
    )
    @click.option("--gray", "--grey", metavar="LETTERS", multiple=True, help="Absent letters.")
    @click.option("--not-at", metavar="VZ:1", multiple=True, help="Letters barred from places.")
    @click.option("--at-least", metavar="V=1", multiple=True, help="The fewest copies of a letter.")
    @click.option("--exactly", metavar="Z=1,A=0", multiple=True, help="The copies of a letter.")
    @click.option("--anagram", metavar="LETTERS", help="These letters, in any order.")
    @functools.wraps(command)
    def gather(**options: Any) -> None:
        constraints = {
            "pattern": options.pop("pattern"),
            "gold": _gold(options.pop("gold")),
            "gray": "".join(options.pop("gray")),
            "not_at": _not_at(options.pop("not_at")),
            "at_least": _counts(options.pop("at_least"), "--at-least v=1"),
            "exactly": _counts(options.pop("exactly"), "--exactly z=1,a=0"),
            "anagram": options.pop("anagram"),
        }
        command(constraints={name: c for name, c in constraints.items() if c}, **options)

    return gather


def _gold(texts: Sequence[str]) -> dict[str, list[int]]:
    gold: dict[str, list[int]] = {}
    for letters, places in _items(texts, "--gold r:2,3", fewest=0):
        gold.setdefault(letters, []).extend(places)
    return gold


def _not_at(texts: Sequence[str]) -> dict[int, str]:
    barred: dict[int, str] = {}
    for letters, places in _items(texts, "--not-at vz:1"):
        for place in places:
            barred[place] = barred.get(place, "") + letters
    return barred


def _counts(texts: Sequence[str], example: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for letters, numbers in _items(texts, example):
        if {counts.setdefault(letters, numbers[0])} != set(numbers):
            raise BadInput(f"{quoted(letters)} has two counts. Write it like {example}.")
    return counts


def _items(texts: Sequence[str], example: str, fewest: int = 1) -> Iterator[tuple[str, list[int]]]:
    """Each `letters:numbers` in an option's values, with at least the `fewest` numbers."""
    for text in map(str.strip, texts):
        end = 0
        while end < len(text):
            item = _ITEM.match(text, end)
            if not item or len(numbers := re.findall(r"\d+", item["numbers"])) < fewest:
                raise BadInput(f"Cannot read {quoted(text)}. Write it like {example}.")
            yield item["letters"], list(map(int, numbers))
            end = item.end()
