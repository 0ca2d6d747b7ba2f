"""A whole strategy: a guess, and what to do after each row of tiles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from clueful.rules.clue import Clue
from clueful.rules.spelling import capitals


class Tree(NamedTuple):
    guess: str
    #: By tiles. The winning row has no branch.
    branches: Mapping[str, Tree]

    def __repr__(self) -> str:
        return f"<Tree: {capitals(self.guess)}, then {len(self.branches):,} branches>"

    def follow(self, clues: Iterable[Clue]) -> Tree | None:
        """What is left of the strategy after `clues`, if they came from playing it."""
        tree = self
        for guess, tiles in clues:
            if guess != tree.guess or tiles not in tree.branches:
                return None
            tree = tree.branches[tiles]
        return tree
