"""Routes that review a game: one from the journal, or one that is typed in."""

from dataclasses import replace

from clueful.app import reviews
from clueful.app.setup import Setup
from clueful.coach.effort import Effort
from clueful.coach.review import REVIEW_SECONDS
from clueful.errors import BadInput
from clueful.journal import Journal
from clueful.rules.spelling import typed_words
from clueful.web.routes.asking import GameChoice, Typed, Wishes
from clueful.web.routes.route import Routes, Search
from clueful.web.views.games import GameEntry, check_drawable
from clueful.web.views.reviews import Report, Subject

routes = Routes()


class TypedGame(GameChoice, Wishes):
    puzzle: Typed | None = None
    #: The guesses, with spaces or commas between them.
    guesses: Typed = ""
    #: Needed only if the game was lost.
    answer: Typed = ""
    #: A row for each guess, if they are known from a screenshot.
    tiles: Typed = ""

    @property
    def words(self) -> list[str]:
        if words := typed_words(self.guesses):
            return words
        raise BadInput("Type the guesses, in the order that you played them.")


@routes.at("POST", "/games/{id}/review")
def review_saved(id: int, journal: Journal, asked: Wishes | None = None) -> Search[Subject]:
    def search(effort: Effort) -> Subject:
        game = reviews.complete(journal, check_drawable(journal.game(id)))
        if not (game.has_words and game.answer):
            return Subject(GameEntry.of(game), None)
        changes = Setup(rules=asked.wishes) if asked else None
        found = reviews.review_saved(journal, game, effort, changes)
        return Subject(GameEntry.of(game), Report.of(found))

    return Search(REVIEW_SECONDS, search)


@routes.at("POST", "/reviews")
def review_typed(asked: TypedGame, journal: Journal) -> Search[Report]:
    def search(effort: Effort) -> Report:
        setup, answer = asked.setup(asked.puzzle), asked.answer.strip() or None
        setup = replace(setup, rules=setup.rules.advised_as(asked.wishes))
        if asked.tiles:
            clues = reviews.paired(asked.words, asked.tiles.split())
            return Report.of(reviews.review_rows(journal, setup, clues, answer, effort))
        return Report.of(reviews.review_typed(journal, setup, asked.words, answer, effort))

    return Search(REVIEW_SECONDS, search)
