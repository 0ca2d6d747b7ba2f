"""Past answers come from the site's own `answers.json`: a page may not ask the Times."""

from dataclasses import dataclass

from clueful.app import past_answers
from clueful.journal import Journal
from clueful.web.routes.asking import Asked
from clueful.web.routes.route import Routes

routes = Routes()


class Published(Asked):
    #: By puzzle number.
    answers: dict[str, str]


@dataclass(frozen=True)
class Held:
    #: The past puzzles whose answers the journal holds, and all of them.
    known: int
    past: int


@routes.at("GET", "/history")
def held(journal: Journal) -> Held:
    known = past_answers.known(journal)
    return Held(known.dated, known.past)


@routes.at("PUT", "/history")
def take(asked: Published, journal: Journal) -> int:
    return past_answers.take(journal, {int(n): word for n, word in asked.answers.items()})
