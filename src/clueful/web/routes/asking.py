"""What several routes take."""

import binascii
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, dataclass_transform

from annotated_types import MaxLen, Predicate

from clueful import limits
from clueful.app.setup import Setup
from clueful.errors import BadInput
from clueful.game.rules import Rules
from clueful.lexicon.named_lists import DEFAULT, NAMED
from clueful.text import archives
from clueful.text.files import PASTED, File

#: A word or a short phrase as it was typed. The game's own rules say what is wrong with it.
Typed = Annotated[str, MaxLen(400)]
TypedWords = Annotated[tuple[Typed, ...], MaxLen(limits.MAX_TURNS + 1)]


def _is_named(name: str) -> bool:
    if name not in NAMED:  # anything else would be read as a file's path
        raise ValueError(f"the lists are {', '.join(NAMED)}")
    return True


ListName = Annotated[str, Predicate(_is_named)]


@dataclass_transform(kw_only_default=True)
class Asked:
    """A request's body, as a dataclass. A misspelled key is an error, never a silent default."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True, repr=False, eq=False)(cls)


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


class Upload(Asked):
    name: Typed
    #: In Base64.
    data: str


class Texts(Asked):
    """Pasted text, or files."""

    text: str = ""
    files: Annotated[tuple[Upload, ...], MaxLen(limits.MAX_FILES)] = ()

    @property
    def texts(self) -> Iterable[File]:
        if not self.files:
            return [File(PASTED, self.text)]
        return archives.texts((file.name, from_base64(file.data)) for file in self.files)


def from_base64(text: str) -> bytes:
    try:
        return binascii.a2b_base64(text, strict_mode=True)
    except ValueError:
        raise BadInput("The file did not arrive whole. Try again.") from None
