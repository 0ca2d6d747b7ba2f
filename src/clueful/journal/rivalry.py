"""The player beside the program, on the same puzzles."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from clueful.coach.effort import REPEATABLE_NODES, Effort
from clueful.journal.saved_game import SavedGame, Settings
from clueful.journal.statistics import Statistics, daily_statistics
from clueful.journal.store import Journal


class Versus(NamedTuple):
    player: Statistics
    program: Statistics
    #: The daily games that are left out, because their answers are unknown.
    unknown: int


def versus(
    journal: Journal, games: list[SavedGame], progress: Callable[[int, int], None] | None = None
) -> Versus:
    """Have the program play each daily game's puzzle, in its mode, seeing only earlier answers."""
    history = journal.history()
    daily = [game for game in games if game.daily and game.over]
    known = [(game, answer) for game in daily if (answer := game.answer_in(history))]
    rivals = []
    for done, (game, answer) in enumerate(known):
        from clueful.coach.strategies import named, play_out  # loads the search

        if progress:
            progress(done, len(known))
        rival = replace(game, settings=Settings(hard=game.settings.hard), answer=answer, hints=0)
        strategy = named("optimal", Effort(seconds=None, nodes=REPEATABLE_NODES))
        clues = play_out(rival.start(history), answer, strategy).clues
        rivals.append(rival.with_clues(clues[: rival.settings.turns], answer))
    mine = daily_statistics(game for game, _ in known)
    return Versus(mine, daily_statistics(rivals), len(daily) - len(known))
