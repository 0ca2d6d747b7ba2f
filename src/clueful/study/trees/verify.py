"""Replays a strategy file by the rules alone, so that it can be trusted without the search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from clueful.game.rules import Rules
from clueful.lexicon.word_list import WordList
from clueful.rules import hard_mode
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted, listed
from clueful.rules.spelling import capitals
from clueful.rules.tiles import Tiles, mark, split
from clueful.study.trees.reading import BrokenTree, TreeFile
from clueful.study.trees.tree import Tree


class Fault(NamedTuple):
    line: int
    cause: str


@dataclass
class Verdict:
    #: The guesses that each answer takes, for those that the strategy reaches.
    guesses: dict[str, int] = field(default_factory=dict)
    #: The answers that it never reaches.
    missed: list[str] = field(default_factory=list)
    #: Words that the file plays to, and that are not answers on the list. They do no harm.
    spare: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @property
    def valid(self) -> bool:
        return not self.faults

    @property
    def total(self) -> int | None:
        """The guesses over all the answers, each counted once, if all are reached."""
        return sum(self.guesses.values()) if self.guesses and not self.missed else None

    @property
    def longest(self) -> int | None:
        return max(self.guesses.values()) if self.total else None


def verify(
    path: str | Path,
    word_list_of: Callable[[int], WordList],
    rules: Rules,
    language: str | None = None,
) -> Verdict:
    """Whether the file wins against every answer on the list for its words' length.

    A file that cannot be read at all raises `BadInput`.
    """
    try:
        file = TreeFile(path, language)
    except BrokenTree as broken:
        return Verdict(faults=[Fault(broken.line, broken.cause)])
    word_list = word_list_of(len(file.tree.guess))
    replay = _Replay(file, word_list, rules)
    replay.visit(file.tree, list(word_list.answers), ())
    # A wrong line leaves gaps elsewhere, so it is named before them.
    replay.verdict.faults = sorted(replay.verdict.faults) + sorted(replay.gaps)
    return replay.verdict


@dataclass
class _Replay:
    file: TreeFile
    word_list: WordList
    rules: Rules
    verdict: Verdict = field(default_factory=Verdict)
    gaps: list[Fault] = field(default_factory=list)

    def visit(self, node: Tree, words: Sequence[str], clues: tuple[Clue, ...]) -> None:
        """Check the guess that follows `clues`, which leave `words`, and all that follows it."""
        guess, line = node.guess, self.file.line_of(node)
        if cause := self._refusal(node, words, clues):
            self.verdict.faults.append(Fault(line, cause))
            self.verdict.missed += words
            return
        if win_line := self.file.line_of_win(node):
            self._check_win(guess, clues, win_line)

        groups = split(guess, words)
        for tiles, group in groups.items():
            if group == [guess]:
                self._found(node, len(clues) + 1)
            elif tiles not in node.branches:
                self.verdict.missed += group
                cause = (
                    f"nothing follows {capitals(guess)} {tiles}, which leaves {listed(group, 3)}."
                )
                self.gaps.append(Fault(line, cause))
        for tiles, branch in node.branches.items():
            self.visit(branch, groups.get(tiles, []), (*clues, Clue(guess, Tiles(tiles))))

    def _refusal(self, node: Tree, words: Sequence[str], clues: Sequence[Clue]) -> str | None:
        name = capitals(node.guess)
        if node.guess not in self.word_list.accepted:
            return f"{name} is not an accepted word."
        if self.rules.hard and (reason := hard_mode.violation(node.guess, clues)):
            return f"hard mode refuses {name}. {reason}."
        if self.rules.only_candidates and words and node.guess not in words:
            return f"{name} cannot be the answer there."
        for tiles in node.branches:
            if len(tiles) != len(node.guess) or Tiles(tiles).won:
                return f"no guess can follow {name} {tiles}."
        return None

    def _check_win(self, answer: str, clues: Sequence[Clue], line: int) -> None:
        if answer not in self.word_list.answers:
            self.verdict.spare.append(answer)
        if wrong := next((clue for clue in clues if not clue.fits(answer)), None):
            cause = (
                f"against {capitals(answer)}, {capitals(wrong.guess)} earns"
                f" {mark(wrong.guess, answer)}, not {wrong.tiles}."
            )
            self.verdict.faults.append(Fault(line, cause))

    def _found(self, node: Tree, guesses: int) -> None:
        self.verdict.guesses[node.guess] = guesses
        win_line, line = self.file.line_of_win(node), self.file.line_of(node)
        if self.file.lists_answers and not win_line:
            cause = f"{capitals(node.guess)} can be the answer here, and no line ends with it."
            self.gaps.append(Fault(line, cause))
        if guesses > self.rules.turns:
            cause = (
                f"{capitals(node.guess)} takes {guesses} guesses, and the game has"
                f" {counted(self.rules.turns, 'turn')}."
            )
            self.verdict.faults.append(Fault(win_line or line, cause))
