"""Reviewing a game: one from the journal or from a text, or one that is typed in."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from clueful.app import corrections, screenshots
from clueful.app.corrections import Correction
from clueful.app.setup import Setup
from clueful.coach.effort import Effort
from clueful.coach.review import Review, review
from clueful.errors import AnswerNeeded, CheckFailed, GameNotOver, NotTheDaysAnswer
from clueful.game.position import Position
from clueful.game.rules import Rules
from clueful.journal import Journal, SavedGame
from clueful.journal.saved_game import miscounted
from clueful.lexicon.named_lists import DEFAULT, named_list
from clueful.lexicon.word_list import WordList
from clueful.progress import Progress
from clueful.rules import hard_mode
from clueful.rules.clue import Clue
from clueful.rules.share import share_name
from clueful.rules.spelling import as_word, capitals
from clueful.text.files import File

_NOT_OVER = "That game is not over, and a review would give its answer away."


class Reviewed(NamedTuple):
    review: Review
    #: What heads its share text.
    name: str
    number: int | None
    word_list: WordList
    #: Why it is not judged as it was saved or asked for, if it is not.
    note: str | None = None

    def share(self, *, high_contrast: bool = False, figures: bool = False) -> str:
        return self.review.share(
            number=self.number, name=self.name, high_contrast=high_contrast, figures=figures
        )


class InText(NamedTuple):
    games: list[SavedGame]
    #: A line for each game that could not be read.
    problems: list[str]
    why_none: str | None


def games_in(files: Iterable[File], journal: Journal, number: int | None) -> InText:
    """The games of puzzle `number`, or else all of them. Nothing is stored."""
    from clueful.journal.reading import read_files  # slow to load

    reading = read_files(files, journal.history().answers)
    games = [game for game in reading.games if number in (None, game.number)]
    return InText(games, reading.problems, reading.why_none)


def complete(
    journal: Journal,
    game: SavedGame,
    words: Sequence[str] = (),
    answer: str | None = None,
    trusted: Collection[str] = (),
) -> SavedGame:
    """A finished game with all that is known of its words and its answer.

    What the person gives is checked like any correction, and kept once the game has both.
    """
    if not game.over:
        raise GameNotOver(_NOT_OVER)
    history = journal.history()
    if words or answer:
        correction = Correction(words=words or None, answer=answer, trusted=trusted)
        fuller = corrections.corrected(game, correction, history)
        is_kept = game.id and fuller.has_words and fuller.answer
        game = corrections.store(journal, game, fuller).game if is_kept else fuller
    return replace(game, answer=game.answer_in(history))


def review_saved(
    journal: Journal,
    game: SavedGame,
    effort: Effort,
    changes: Setup | None = None,
    progress: Progress | None = None,
) -> Reviewed:
    """Review a game that is `complete`, on its own list and rules.

    `changes` may name another list, or stricter rules. The turns stay as they were.
    """
    changes, settings = changes or Setup(), game.settings
    if changes.source == DEFAULT and not changes.no_history:
        word_list = settings.word_list(journal.history(), game.number)
    else:
        puzzle = None if game.number is None else str(game.number)
        language = changes.language or (None if named_list(changes.source) else settings.language)
        word_list = replace(changes, puzzle=puzzle, language=language).word_list(
            game.answer, journal
        )
    start = judged_from(game, word_list, changes.rules)
    found, note = review(start, game.words, game.answer, effort, progress), None
    if settings.rules.hard and (fault := hard_mode.first_violation(game.clues)):
        note = f"Row {fault[0] + 1} breaks hard mode, so the game is judged in normal mode."
    return Reviewed(found, game.name, game.number, word_list, note)


def judged_from(game: SavedGame, word_list: WordList, changes: Rules) -> Position:
    """The position from which a saved game is reviewed."""
    rules = replace(judged_by(game), **changes.unusual)
    return Position(game.start_on(word_list).word_list, rules, turns=game.settings.rules.turns)


def judged_by(game: SavedGame) -> Rules:
    """Its own rules, unless it breaks hard mode, which format 1 let in."""
    rules = game.settings.rules
    is_broken = rules.hard and hard_mode.first_violation(game.clues)
    return rules.changed(hard=False) if is_broken else rules


def review_typed(
    journal: Journal,
    setup: Setup,
    guesses: Sequence[str],
    answer: str | None,
    effort: Effort,
    progress: Progress | None = None,
) -> Reviewed:
    """With a puzzle's number it may be the Times', whose answer the journal may know.

    With no answer from either, the last guess won.
    """
    start = setup.start(guesses[0] if guesses else None, journal)
    number = setup.number if setup.puzzle else None
    is_wordle = number is not None and setup.settings(start.word_list).suit_wordle
    if number is not None and is_wordle and (known := _known_answer(journal, setup)):
        _check_ending(guesses, answer, number, known, start.rules.turns)
        start, answer = start.on(start.word_list.accepting(known)), known
    found = review(start, guesses, answer, effort, progress)
    return Reviewed(found, share_name(is_wordle=is_wordle), number, start.word_list)


def paired(words: Sequence[str], rows: Sequence[str]) -> list[Clue]:
    """Typed words, each with its row of tiles."""
    if len(words) != len(rows):
        raise miscounted(rows, words)
    return list(map(Clue.of, words, rows))


def review_rows(
    journal: Journal,
    setup: Setup,
    clues: Sequence[Clue],
    answer: str | None,
    effort: Effort,
    progress: Progress | None = None,
) -> Reviewed:
    """`review_typed` for rows whose tiles are known too, as a screenshot's are."""
    answer = answer and as_word(answer)
    if clues[-1].tiles.won:
        answer = answer or clues[-1].guess
    elif len(clues) < setup.rules.turns:
        raise GameNotOver(_NOT_OVER)
    elif not (answer := answer or _known_answer(journal, setup)):
        raise AnswerNeeded("The game was lost, so its review needs the answer.")
    for row, clue in enumerate(clues):
        if len(answer) != len(clue.guess) or not clue.fits(answer):
            cause = f"The tiles of row {row + 1}, {capitals(clue.guess)}, do not fit"
            raise CheckFailed(f"{cause} {capitals(answer)}.").at(row)
    note = None
    if not setup.puzzle and (number := screenshots.puzzle_won(setup.history(journal), clues)):
        setup = replace(setup, puzzle=str(number))
        note = f"{capitals(answer)} was the answer to puzzle {number:,}, so it is judged as that."
    words = [clue.guess for clue in clues]
    return review_typed(journal, setup, words, answer, effort, progress)._replace(note=note)


def _known_answer(journal: Journal, setup: Setup) -> str | None:
    return setup.history(journal).answers.get(setup.number) if setup.puzzle else None


def _check_ending(
    guesses: Sequence[str], answer: str | None, number: int, known: str, turns: int
) -> None:
    """Only a game that is over may be told its day's answer."""
    words = [as_word(word) for word in guesses]
    if answer and as_word(answer) != known:
        wrong, row, more = as_word(answer), None, ""
    elif words and known not in words and len(words) < turns:
        wrong, row, more = words[-1], len(words) - 1, ", and there are turns left"
    else:
        return
    cause = f"{capitals(wrong)} is not the answer to puzzle {number:,}{more}."
    raise NotTheDaysAnswer(f"{cause} Check the words, and the puzzle's number.").at(row)
