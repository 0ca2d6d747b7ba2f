"""A strategy's every game, as a tree."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from clueful.coach.effort import Effort, given
from clueful.coach.self_play import Strategy, advised, next_guess, opening_with
from clueful.game.position import Position, Startable, position_of
from clueful.progress import Progress
from clueful.study.trees.tree import Tree

_LEAST_SECONDS = 0.1


def tree_of(
    start: Position,
    strategy: Strategy,
    progress: Progress | None = None,
    effort: Effort | None = None,
) -> Tree:
    """How `strategy` plays against each candidate.

    With an `effort`, it uses that one's threads, and raises `CancelledError` if that is cancelled.
    """
    found, total = count(1), len(start.candidates)

    def grow(position: Position) -> Tree:
        if effort:
            effort.check_not_cancelled()
        guess = next_guess(position, strategy)
        if guess in position.candidate_weights and progress:
            progress(next(found), total)
        outcomes = [after for after in position.outcomes(guess) if not after.won]
        outcomes.sort(key=lambda after: -len(after.candidates))
        branches = (
            effort.each(grow, outcomes) if effort and position is start else map(grow, outcomes)
        )
        tiles = [str(after.clues[-1].tiles) for after in outcomes]
        return Tree(guess, dict(zip(tiles, branches, strict=True)))

    if progress:
        progress(0, total)
    return grow(start)


def best_tree(
    start: Startable,
    effort: Effort | None = None,
    openers: Sequence[str] = (),
    progress: Progress | None = None,
) -> tuple[Tree, bool]:
    """The best strategy found that begins with `openers`, and whether it is proven the best.

    The effort's seconds are for the whole tree. It has no branches for long shots, so while a
    likely word fits, it gives up nothing for them.
    """
    start, effort = position_of(start).without_long_shots(), given(effort)
    began, proofs = time.monotonic(), []

    def choose(position: Position) -> str:
        share = effort
        if effort.seconds:
            left = began + effort.seconds - time.monotonic()
            # Most positions are proven early, so each may have more than its even part.
            part = min(3 * len(position.candidates) / len(start.candidates), 0.4)
            share = replace(effort, seconds=max(left * part, _LEAST_SECONDS))
        guess, proven = advised(position, share)
        proofs.append(proven)
        return guess

    tree = tree_of(start, opening_with(start, openers, choose), progress, effort)
    return tree, all(proofs)
