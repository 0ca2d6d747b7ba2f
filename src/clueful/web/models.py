"""What several routes take or give."""

from collections.abc import Callable
from typing import Annotated, Self

from fastapi import Depends
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from clueful.journal import Journal, Settings
from clueful.lexicon.named_lists import DEFAULT, NAMED, WORDLE_LENGTH

#: A word or a short phrase as it was typed. The game's own rules say what is wrong with it.
Typed = Annotated[str, Field(max_length=400)]


def _open_journal() -> Journal:
    return Journal()


#: A route's argument for the user's journal. `Journal` itself would take a path from the query.
UserJournal = Annotated[Journal, Depends(_open_journal)]


def _named(name: str) -> str:
    if name not in NAMED:  # anything else would be read as a file's path
        raise ValueError(f"the lists are {', '.join(NAMED)}")
    return name


class Asked(BaseModel):
    """A request's body. A misspelled key is an error, and never a silent default."""

    model_config = ConfigDict(extra="forbid")


class Choice(Asked):
    list: Annotated[str, AfterValidator(_named)] = DEFAULT
    hard: bool = False

    def settings(self, length: int = WORDLE_LENGTH) -> Settings:
        return Settings(self.list, length=length, hard=self.hard)


class Share(BaseModel):
    plain: str
    high_contrast: str

    @classmethod
    def of(cls, share: Callable[..., str]) -> Self:
        return cls(plain=share(high_contrast=False), high_contrast=share(high_contrast=True))
