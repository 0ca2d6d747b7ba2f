"""Words whose letters are more than their characters show.

Each is a `str`, so it prints, sorts and is stored as people write it.
"""

from collections.abc import Iterator
from typing import Any, SupportsIndex


class Spelt(str):
    """A word that is counted, indexed and iterated by its `letters`, as மரங்கள் has five."""

    __slots__ = ("letters",)
    letters: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.letters)

    def __iter__(self) -> Iterator[str]:
        return iter(self.letters)

    def __getitem__(self, place: SupportsIndex | slice) -> str:
        return "".join(self.letters[place])

    def __contains__(self, letter: object) -> bool:
        return letter in self.letters

    def count(self, letter: str, *_: Any) -> int:
        return self.letters.count(letter)


class Dotted(str):
    """A Turkish word, or one of its letters, in which the capital of i is İ."""

    __slots__ = ()

    def __iter__(self) -> Iterator[str]:
        return map(Dotted, super().__iter__())

    def __getitem__(self, place: SupportsIndex | slice) -> str:
        return Dotted(super().__getitem__(place))


def spelt(text: str, letters: tuple[str, ...]) -> str:
    """`text` as a word of these letters. It stays plain if they are its characters."""
    if letters == tuple(text):
        return text
    word = Spelt(text)
    word.letters = letters
    return word
