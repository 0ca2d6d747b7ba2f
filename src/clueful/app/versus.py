"""The player beside the program, on the same puzzles."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from clueful.coach.effort import Effort
from clueful.coach.self_play import keeping_openers, optimal, play_out
from clueful.journal.saved_game import SavedGame
from clueful.journal.settings import Settings
from clueful.journal.statistics import Statistics, daily_statistics
from clueful.journal.store import Journal
from clueful.progress import Progress


class Versus(NamedTuple):
    player: Statistics
    program: Statistics
    #: The daily games that are left out, because their answers are unknown.
    unknown: int


def versus(
    journal: Journal, games: list[SavedGame], effort: Effort, progress: Progress | None = None
) -> Versus:
    """Have the program play each daily game's puzzle, in its mode, seeing only earlier answers."""
    history = journal.history()
    daily = [game for game in games if game.daily and game.over]
    known = [replace(game, answer=word) for game in daily if (word := game.answer_in(history))]
    first = min((game.number or 0 for game in known), default=0)
    done, strategy = count(1), keeping_openers(optimal(effort), history, first)

    def play(game: SavedGame) -> SavedGame:
        assert game.answer
        rival = replace(game, settings=Settings(hard=game.settings.rules.hard), hints=0)
        clues = play_out(rival.start(history), game.answer, strategy).clues
        if progress:
            progress(next(done), len(known))
        return rival.with_clues(clues[: rival.settings.rules.turns], game.answer)

    rivals = effort.each(play, known)
    return Versus(daily_statistics(known), daily_statistics(rivals), len(daily) - len(known))
