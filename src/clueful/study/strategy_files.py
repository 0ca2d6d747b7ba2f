"""Strategies that come from a person's files: a Python function, or a tree."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from clueful.errors import BadInput
from clueful.game.position import Position
from clueful.study.trees.reading import read_tree
from clueful.text.files import read_text
from clueful.text.quoting import at_line, quoted


def from_code(path: str, name: str) -> Callable[[Position], str]:
    """The function `name` in a Python file, which is run with the user's own rights."""
    source, names = read_text(path), {"__name__": __name__, "__file__": path}
    with _naming_mistakes(path):
        exec(compile(source, path, "exec"), names)
    function: object = names.get(name)
    if not callable(function):
        raise BadInput(f"{path} has no function called {quoted(name)}.")

    def choose(position: Position) -> str:
        with _naming_mistakes(path):
            guess: str = function(position)
        return guess

    return choose


def from_tree(path: str, language: str | None) -> Callable[[Position], str]:
    tree = read_tree(path, language)

    def choose(position: Position) -> str:
        if rest := tree.follow(position.clues):
            return rest.guess
        clues = " ".join(map(str, position.clues))
        raise BadInput(f"{path} has no guess after {clues}. Was it made for another list?")

    return choose


@contextmanager
def _naming_mistakes(path: str) -> Iterator[None]:
    """The author needs their error and its line, and none of our frames around it."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename == path:
            lines, message = [error.lineno], error.msg
        cause = f"{type(error).__name__}: {message}".removesuffix(": ")
        line = lines[-1] if lines else None
        raise BadInput(at_line(path, line, cause) if line else f"{path}: {cause}") from error
