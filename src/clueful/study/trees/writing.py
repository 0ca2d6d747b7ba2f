"""Writing a strategy in any of the three formats that `reading` reads."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from clueful.rules.clue import Clue
from clueful.study.trees.tree import Tree
from clueful.text.files import write_text

Route = tuple[Clue, ...]


def write_tree(path: str | Path, tree: Tree, answers: Iterable[str], form: str = "json") -> None:
    """Save a strategy that finds all of `answers`, in one of `FORMATS`."""
    write_text(path, "".join(f"{line}\n" for line in FORMATS[form](tree, answers)))


def route(tree: Tree, answer: str) -> Route:
    """The rows that the strategy plays against `answer`."""
    clues = [Clue.scored(tree.guess, answer)]
    while tree.guess != answer:
        tree = tree.branches[clues[-1].tiles]
        clues.append(Clue.scored(tree.guess, answer))
    return tuple(clues)


def _indented(tree: Tree, answers: Iterable[str]) -> Iterator[str]:
    """A line for each answer, with blanks for what it shares with the line above."""
    above: list[str] = []
    for clues in sorted(route(tree, answer) for answer in answers):
        cells = [
            cell
            for turn, (guess, tiles) in enumerate(clues, 1)
            for cell in (guess, f"{tiles.upper()}{turn}")
        ]
        shared = next(i for i, cell in enumerate(cells) if above[i : i + 1] != [cell])
        yield " ".join([*(" " * len(cell) for cell in cells[:shared]), *cells[shared:]])
        above = cells


def _paths(tree: Tree, answers: Iterable[str]) -> Iterator[str]:
    for answer in sorted(answers):
        yield ",".join(clue.guess for clue in route(tree, answer))


def _json(tree: Tree, answers: Iterable[str]) -> Iterator[str]:
    """A line for each guess that has branches, so that a fault's line is a short one."""
    text = json.dumps(_document(tree, top=True), ensure_ascii=False, separators=(",", ":"))
    yield text.replace(':{"guess"', ':\n{"guess"')


def _document(tree: Tree, *, top: bool = False) -> object:
    if not (tree.branches or top):
        return tree.guess
    branches = {tiles: _document(branch) for tiles, branch in sorted(tree.branches.items())}
    return {"guess": tree.guess, "branches": branches}


FORMATS: dict[str, Callable[[Tree, Iterable[str]], Iterator[str]]] = {
    "tree": _indented,
    "paths": _paths,
    "json": _json,
}
