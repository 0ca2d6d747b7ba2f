"""What several routes take."""

from typing import Annotated

from fastapi import Depends
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from clueful import limits
from clueful.app.setup import Setup
from clueful.game.rules import Rules
from clueful.journal import Journal
from clueful.lexicon.named_lists import DEFAULT, NAMED

#: A word or a short phrase as it was typed. The game's own rules say what is wrong with it.
Typed = Annotated[str, Field(max_length=400)]
TypedWords = Annotated[tuple[Typed, ...], Field(max_length=limits.MAX_TURNS + 1)]


def _open_journal() -> Journal:
    return Journal()


#: A route's argument for the user's journal. `Journal` itself would take a path from the query.
UserJournal = Annotated[Journal, Depends(_open_journal)]


def _named(name: str) -> str:
    if name not in NAMED:  # anything else would be read as a file's path
        raise ValueError(f"the lists are {', '.join(NAMED)}")
    return name


ListName = Annotated[str, AfterValidator(_named)]


class Asked(BaseModel):
    """A request's body. A misspelled key is an error, and never a silent default."""

    model_config = ConfigDict(extra="forbid")


class Seen(Asked):
    """A change to a game, which is refused if the game is no longer at this `revision`."""

    revision: int


class Wishes(Asked):
    #: Whether advice keeps to familiar words. Null leaves it to the list.
    familiar: bool | None = None

    @property
    def wishes(self) -> Rules:
        return Rules(familiar=self.familiar)


class GameChoice(Asked):
    list: ListName = DEFAULT
    hard: bool = False

    def setup(self, puzzle: str | None, length: int | None = None) -> Setup:
        return Setup(self.list, length=length, rules=Rules(hard=self.hard), puzzle=puzzle)
