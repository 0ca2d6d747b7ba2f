"""Every way in which a person's input can be wrong.

Each message is fit to show to them. It names the cause, and no command or button: the terminal and
the window each add their own remedy, by the error's class.
"""

from typing import Self


class CluefulError(Exception):
    """The base of every error that clueful raises on purpose."""

    #: The row at fault, from 0, if there is one.
    row: int | None = None
    #: The codes of the languages under whose rules there would be no error.
    languages: tuple[str, ...] = ()

    def at(self, row: int | None) -> Self:
        self.row = row
        return self


class BadInput(CluefulError, ValueError):
    """A word, clue, option or file that cannot be used."""


class TooLarge(BadInput):
    """Input past one of the limits in `clueful.limits`."""


class CheckFailed(CluefulError):
    """Input that is well formed but untrue, such as clues that contradict each other."""


class NoBoard(CheckFailed):
    """A picture shows no row that has been played."""


class RefusedGuess(BadInput):
    """A guess that the game does not take. It costs no turn."""


class WrongLength(RefusedGuess):
    """The guess has too few or too many letters."""


class NotInWordList(RefusedGuess):
    """The guess is not an accepted word."""


class HardModeViolation(RefusedGuess):
    """The guess leaves out something that an earlier row revealed."""


class GameOver(RefusedGuess):
    """The game is already won or lost."""


class UnlistedWord(BadInput):
    """A `word` that is on no list, and so probably mistyped. It is stored if the player insists."""

    def __init__(self, message: str, word: str) -> None:
        super().__init__(message)
        self.word = word


class BreaksHardMode(CheckFailed):
    """The words of a game that was played elsewhere could not have been played in its mode."""


class NotTheDaysAnswer(CheckFailed):
    """A game does not fit the answer that its puzzle is known to have. That is not named."""


class DayTaken(BadInput):
    """The puzzle has a game already."""


class NoSuchLength(BadInput):
    """The list has no words of this `length`."""

    def __init__(self, message: str, length: int) -> None:
        super().__init__(message)
        self.length = length


class WouldOverwrite(BadInput):
    """The file holds games that writing it would lose."""


class JournalError(CluefulError):
    """The journal's file cannot be read or written. It is left as it was."""


class NoSuchGame(BadInput):
    """The journal does not hold the game that was asked for."""


class NoSuchChange(BadInput):
    """The journal does not hold the change that was to be undone."""


class NoFinishedGame(BadInput):
    """The journal holds no game that could be reviewed."""


class GameNotOver(BadInput):
    """What was asked for would give away the answer of a game that is still being played."""


class AnswerNeeded(BadInput):
    """The game was lost, and its answer is not known."""


class SquaresOnly(BadInput):
    """The game came from a share text, and its words are not known."""


class MissingAnswers(BadInput):
    """The journal lacks the answers of some past puzzles."""


class ClusterLost(CheckFailed):
    """A cluster failed in the middle of a ranking. What it had found is kept."""


class PortUnavailable(BadInput):
    """The window cannot listen on the port."""


class StaleGame(CluefulError):
    """Another window or terminal changed the game first. Nothing was overwritten."""


class SyncFailed(CheckFailed):
    """The answer service cannot be reached, or keeps failing. What it gave before is kept."""


class SeveralPlayers(BadInput):
    """A chat holds the results of several `senders`, and one of them must be picked."""

    def __init__(self, message: str, senders: list[str]) -> None:
        super().__init__(message)
        self.senders = senders


class TwoResults(CheckFailed):
    """A text has two results for one puzzle, so it is probably not one player's."""
