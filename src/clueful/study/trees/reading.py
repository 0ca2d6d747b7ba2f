"""Reading a strategy from a file in any of three formats. `docs/trees.md` describes them."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, repeat
from pathlib import Path

from clueful import limits
from clueful.errors import BadInput, CheckFailed
from clueful.rules.alphabets import Alphabet, alphabet_of
from clueful.rules.spelling import as_word, capitals, is_word
from clueful.rules.tiles import cached_tiles, mark
from clueful.study.trees.tree import Tree
from clueful.text.complaints import appearance, nothing_read
from clueful.text.files import read_text
from clueful.text.lines import TOP_LINES, rows, split_headings
from clueful.text.quoting import at_line, printable, quoted
from clueful.text.tables import tables

_WHAT_IS_READ = (
    "A tree is read from lines such as `salet BBYBB1 courd GGGGG2`, from lines of guesses such as"
    ' `salet,courd,nymph`, or from JSON objects with a "guess" and its "branches".'
)
_CELL = re.compile(r"""[^\s,;"']+""")
_NUMBERED_TILES = re.compile(r"\b([bgy]{2,})(\d{1,3})\b", re.IGNORECASE)


class BrokenTree(CheckFailed):
    """A line that can be read, and that keeps a file from being a winning strategy."""

    def __init__(self, source: object, line: int, cause: str) -> None:
        super().__init__(at_line(source, line, cause))
        self.line, self.cause = line, cause


def read_tree(path: str | Path, language: str | None = None) -> Tree:
    """The strategy in a file, whose content says which format it is in."""
    return TreeFile(path, language).tree


class TreeFile:
    """A strategy, and where in its file each guess is."""

    def __init__(self, path: str | Path, language: str | None = None) -> None:
        self.path = path
        #: Whether each answer has a line of its own. In JSON any guess may be the answer.
        self.lists_answers = True
        self._line = 1  # the one being read
        self._lines: dict[int, int] = {}  # by the identity of a subtree, as are the wins
        self._wins: dict[int, int] = {}
        self._top: dict[str, Tree] = {}  # the opener, as the branch of an empty row
        text = read_text(path, limits.MAX_TREE_BYTES)
        self._alphabet = alphabet_of(language).suiting([text])
        try:
            self._read(text)
        except json.JSONDecodeError as error:
            cause = at_line(path, error.lineno, f"broken JSON: {error.msg}.")
            raise BadInput(f"{cause}\n{_WHAT_IS_READ}") from None
        except RecursionError:
            raise BadInput(f"{printable(str(path))} is nested too deeply to be a tree.") from None
        except BadInput as error:
            cause = at_line(path, self._line, error)
            raise type(error)(cause if self._wins else f"{cause}\n{_WHAT_IS_READ}") from None
        if not self._top:
            seems = appearance(tables(text, str(path), lambda _: False))
            raise BadInput(nothing_read(str(path), seems, "It has no strategy.", _WHAT_IS_READ))
        self.tree = self._top[""]

    def line_of(self, node: Tree) -> int:
        """The first line that has this guess."""
        return self._lines[id(node)]

    def line_of_win(self, node: Tree) -> int | None:
        """The line that says this guess can be the answer, if one does."""
        return self._wins.get(id(node))

    def _read(self, text: str) -> None:
        first = [row[: limits.MAX_ROW] for _, row in islice(rows(text, self.path), TOP_LINES)]
        opening = next((row[0] for row in first if re.match(r'[{]|\[\s*(["[{]|$)', row)), None)
        if opening == "[":
            raise BadInput("it seems to be a JSON array, and no tree of that shape is read.")
        if opening:
            self.lists_answers = False
            text = _without_titles_and_comments(text)
            # Pairs, since a dict would hide a repeated key; floats, since an int can be too long.
            document = json.loads(text, object_pairs_hook=tuple, parse_int=float)
            self._top[""] = self._read_node(document, _lines_of_strings(text), 1)
        elif any(map(_NUMBERED_TILES.search, first)):
            self._read_indented(text)
        elif cells := Counter(
            self._alphabet.spell(cell) for row in first[::-1] for cell in _CELL.findall(row)[:1]
        ):
            self._read_paths(text, opener=cells.most_common(1)[0][0])

    def _rows(self, text: str, is_row: Callable[[str], object]) -> Iterator[str]:
        _, rest = split_headings(rows(text, self.path), lambda row, _: not is_row(row), TOP_LINES)
        for line, row in rest:
            self._line = line
            yield row

    def _read_indented(self, text: str) -> None:
        """`salet BBYBB1 courd GGGGG2`. The numbers give the shape, so the spaces do not matter."""
        route: list[Tree] = []
        for row in self._rows(text, _NUMBERED_TILES.search):
            tiles = ""
            for index, cell in enumerate(found[0] for found in _CELL.finditer(row)):
                if numbered := _NUMBERED_TILES.fullmatch(cell):
                    turn = int(numbered[2])
                    if not 1 <= turn <= len(route) or (index and (tiles or turn != len(route))):
                        raise self._broken(f"no guess {turn} comes before {quoted(cell)}.")
                    del route[turn:]
                    tiles = cached_tiles(numbered[1])
                    self._check_length(tiles, route[-1].guess)
                    continue
                word = as_word(cell, self._alphabet)
                if index == 0:
                    route.clear()
                elif not tiles or cached_tiles(tiles).won:
                    raise self._broken(f"{capitals(word)} follows no tiles that leave a word.")
                self._extend(route, tiles, word)
                tiles = ""
            if not (tiles and cached_tiles(tiles).won):
                raise self._broken("it stops before the answer is found.")
            self._wins.setdefault(id(route[-1]), self._line)

    def _read_paths(self, text: str, opener: str) -> None:
        """`salet,courd,nymph`: the guesses at one answer, which is the last of them."""
        for row in self._rows(text, lambda row: _is_a_path(row, opener, self._alphabet)):
            words = [
                as_word(cell[0], self._alphabet)
                for cell in islice(_CELL.finditer(row), limits.MAX_DEPTH + 1)
            ]
            for word in words:
                self._check_length(word, words[0])
            answer = words[-1]
            if answer in words[:-1]:
                raise self._broken(f"it goes on after the answer, {capitals(answer)}.")
            route: list[Tree] = []
            for word in words:
                self._extend(route, mark(route[-1].guess, answer) if route else "", word)
            self._wins.setdefault(id(route[-1]), self._line)

    def _read_node(self, node: object, lines: Iterator[int], depth: int) -> Tree:
        """`{"guess": "salet", "branches": {"bbybb": ...}}`, or a last guess alone."""
        limits.check(depth, limits.MAX_DEPTH, "guesses at one answer")
        branches: dict[str, Tree] = {}
        guess = None
        for key, value in node if isinstance(node, tuple) else [(None, node)]:
            if key is not None:
                self._line, key = next(lines), key.lower()
            if key in ("guess", None) and isinstance(value, str) and guess is None:
                line = self._line = next(lines)
                guess = as_word(value, self._alphabet)
            elif key == "branches" and isinstance(value, tuple):
                for row, branch in value:
                    self._line = next(lines)
                    if (tiles := cached_tiles(row)) in branches:
                        raise self._broken(f"one guess has two branches for {tiles}.")
                    branches[tiles] = self._read_node(branch, lines, depth + 1)
            else:
                raise BadInput('a tree is a word, or an object with a "guess" and its "branches".')
        if guess is None:
            raise BadInput('an object has no "guess".')
        tree = Tree(guess, branches)
        self._lines[id(tree)] = line
        if not branches:
            self._wins[id(tree)] = line
        return tree

    def _extend(self, route: list[Tree], tiles: str, guess: str) -> None:
        """Add to `route` the `guess` that is played when its last one earns `tiles`."""
        limits.check(len(route) + 1, limits.MAX_DEPTH, "guesses at one answer")
        limits.check(len(guess), limits.MAX_LENGTH, "letters in a word")
        branches = route[-1].branches if route else self._top
        assert isinstance(branches, dict)
        node = branches.setdefault(tiles, Tree(guess, {}))
        first_line = self._lines.setdefault(id(node), self._line)
        if node.guess != guess:
            raise self._broken(
                f"{capitals(guess)} is guessed where line {first_line} has"
                f" {capitals(node.guess)}. The same clues must lead to the same guess."
            )
        limits.check(len(self._lines), limits.MAX_TREE_GUESSES, "guesses in a tree")
        route.append(node)

    def _check_length(self, text: str, guess: str) -> None:
        if len(text) != len(guess):
            raise self._broken(f"{quoted(text)} and {quoted(guess)} differ in length.")

    def _broken(self, cause: str) -> BrokenTree:
        return BrokenTree(self.path, self._line, cause)


def _without_titles_and_comments(text: str) -> str:
    """The JSON in `text`, with each line keeping its number."""
    above, brace, below = re.sub(r"(#|//).*", "", text).partition("{")
    return "\n" * above.count("\n") + brace + below


def _lines_of_strings(text: str) -> Iterator[int]:
    """The line of each string in a JSON text, which the `json` module does not keep."""
    for number, line in enumerate(text.split("\n"), 1):
        yield from repeat(number, (line.count('"') + 1) // 2)


def _is_a_path(row: str, opener: str, alphabet: Alphabet) -> bool:
    """Whether a line is a path, if only a broken one."""
    cells = list(map(alphabet.spell, _CELL.findall(row[: limits.MAX_ROW])))
    is_whole = all(is_word(cell) and len(cell) == len(opener) for cell in cells)
    return is_whole or (cells[0] == opener and row[len(str(opener)) :].startswith(","))
