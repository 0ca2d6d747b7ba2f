"""The lists that come with clueful, and all that sets each one apart."""

import math
from typing import NamedTuple

WORDLE_LENGTH = 5


class NamedList(NamedTuple):
    name: str
    #: What a player calls it.
    title: str
    #: The installed files of its answers and of its accepted guesses.
    answers: str
    guesses: str
    lengths: range = range(WORDLE_LENGTH, WORDLE_LENGTH + 1)
    #: Whether these are the Times' words, so that its past answers say something of them.
    is_wordle: bool = True
    #: Whether past answers give it new weights every day.
    changes_daily: bool = False
    #: The research lists are left whole, so that results can be compared with published ones.
    has_blocklist: bool = False
    #: What a lost game costs, in guesses. The published optima never give up a sure win.
    loss_price: float = math.inf


_ENGLISH = NamedList(
    "english",
    "English, any length",
    "english",
    "english",
    range(4, 11),
    is_wordle=False,
    has_blocklist=True,
)
NAMED = {
    named.name: named
    for named in (
        NamedList(
            "nyt",
            "Today's Wordle words",
            "nyt-2023-answers",
            "nyt-guesses",
            changes_daily=True,
            has_blocklist=True,
            loss_price=30,
        ),
        NamedList("nyt-2023", "Likely answers of 2023", "nyt-2023-answers", "nyt-guesses"),
        NamedList("classic", "Classic answers of 2021", "classic-answers", "classic-guesses"),
        NamedList("nyt-all", "Every accepted word", "nyt-guesses", "nyt-guesses"),
        NamedList(
            "classic-all", "Every accepted word of 2021", "classic-guesses", "classic-guesses"
        ),
        _ENGLISH,
        _ENGLISH._replace(
            name="english-common", title="Common English, any length", answers="english-common"
        ),
    )
}
DEFAULT = "nyt"
#: The list for words that are not of Wordle's length.
ANY_LENGTH = _ENGLISH.name


def named_list(source: object) -> NamedList | None:
    """The list that `source` names, as a person would type it, if it names one."""
    return NAMED.get(source.strip().lower()) if isinstance(source, str) else None
