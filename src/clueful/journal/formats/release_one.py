"""Reading the Greek, Hebrew and Turkish games that release 0.1.0 exported."""

from itertools import product

from clueful.journal.saved_game import SavedGame
from clueful.rules.clue import Clue
from clueful.rules.letters import Spelt


def is_scored_by_characters(game: SavedGame) -> bool:
    """Whether it was played when a final form, such as ς, scored as a letter of its own."""
    if not (game.started and game.answer and Spelt in map(type, (*game.words, game.answer))):
        return False
    return all(Clue(str(word), tiles).fits(str(game.answer)) for word, tiles in game.clues)


def words_of(game: SavedGame) -> list[str]:
    """Its records have I for both i and ı. Each row's tiles, and the answer, say which."""
    answer = game.answer
    if not (game.started and answer and game.settings.files) or game.settings.language:
        return list(game.words)

    def as_played(clue: Clue) -> str:
        spellings = map("".join, product(*("iı" if c == "i" else [c] for c in clue.guess)))
        fitting = (word for word in spellings if Clue(word, clue.tiles).fits(answer))
        return clue.guess if clue.fits(answer) else next(fitting, clue.guess)

    return list(map(as_played, game.clues))
