"""Which drills come next, and what a try does to their schedule. No game is touched."""

import json
import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from clueful import limits
from clueful.app.reviews import judged_by
from clueful.app.stored_reviews import Shelf, is_reviewable
from clueful.coach.drills import Drill, Grade, grade
from clueful.coach.reasons import Reason
from clueful.coach.repetition import Memory, after_a_try
from clueful.coach.summary import Summary
from clueful.errors import StaleGame
from clueful.game.position import Position
from clueful.journal import SavedGame, coaching
from clueful.lexicon import catalogue
from clueful.progress import Progress
from clueful.rules.puzzles import date_of, today

COUNT = 5
FEW_WORDS = 60  # among more, a person finds the best guess only by luck, so those come last
#: A theme can be rare, so only this many of the latest games are reviewed in search of it.
REVIEWED_FOR_A_THEME = 5


class Try(NamedTuple):
    #: Of the guess or, if the player gave up, of the drill's own mistake.
    grade: Grade
    gave_up: bool
    #: The days until the drill comes back, if it does.
    days: int | None

    @property
    def is_right(self) -> bool:
        return self.grade.is_right and not self.gave_up

    @property
    def verdict(self) -> str:
        return "Skipped." if self.gave_up else "Right." if self.is_right else "Not quite."

    @property
    def coming_back(self) -> str | None:
        if self.days is None:
            return None
        return f"It comes back {'tomorrow' if self.days == 1 else f'in {self.days:,} days'}."


def next_drills(
    shelf: Shelf,
    theme: Reason | None = None,
    count: int = COUNT,
    seed: int | None = None,
    progress: Progress | None = None,
) -> list[Drill]:
    """Those that are due, then the player's latest mistakes, or with a `seed` any of them.

    Drills are made to fill up a theme, and where there is no other.
    """
    limits.check(count, limits.MAX_DRILLS, "drills at once")
    tried, secrets = _tried(shelf), _todays_answers(shelf)
    drills: dict[str, Drill] = {}

    def take(offered: Iterable[Drill]) -> None:
        wanted = (
            drill
            for drill in offered
            if theme in (None, drill.reason)
            and _key(drill) not in drills
            and not any(map(drill.could_spoil, secrets))
        )
        for drill in islice(wanted, count - len(drills)):
            drills[_key(drill)] = drill
            if progress:
                progress(len(drills), count)

    def new(offered: Iterable[Drill]) -> Iterator[Drill]:
        return (drill for drill in offered if _key(drill) not in tried)

    take(d for d, memory in tried.values() if memory.due <= date_of(today()) and _stands(shelf, d))
    # One board's explanation gives away the others of its game, so other games come first.
    for most_words, is_alone in (FEW_WORDS, True), (FEW_WORDS, False), (math.inf, False):
        own = new(_own(shelf, theme, seed, most_words))
        take(d for d in own if not (is_alone and any(d.game == o.game for o in drills.values())))
    if theme or not drills:
        made = _made(shelf, theme, today() if seed is None else seed)
        take(new(made) if seed is None else made)  # a seed gives the same ones again
    return list(drills.values())


def title(shelf: Shelf, drill: Drill) -> str:
    game = _game_of(shelf, drill)
    return f"{game.title}, row {len(drill.clues) + 1}" if game else "A made-up game"


def position_of(shelf: Shelf, drill: Drill) -> Position:
    if drill.game is None:
        words = catalogue.load(history=shelf.history, puzzle=drill.puzzle)
        return Position(words, shelf.wishes, hard=drill.hard).for_a_person().after(*drill.clues)
    if not (game := _game_of(shelf, drill)):
        raise StaleGame("This drill's game has been changed or removed.")
    return shelf.positions(game)[len(drill.clues)]


def attempt(shelf: Shelf, drill: Drill, guess: str | None) -> Try:
    """Grade a typed guess, or None for giving up. One that is refused raises, and is no try."""
    found = grade(
        position_of(shelf, drill), drill.mistake if guess is None else guess, shelf.effort
    )
    shelf.effort.check_not_cancelled()
    day, (_, memory) = date_of(today()), _tried(shelf).get(_key(drill), (drill, None))
    memory = after_a_try(memory, day, right=guess is not None and found.is_right)
    card = {"drill": drill.fields, "tried": str(memory.tried), "due": str(memory.due)}
    text = json.dumps(card | {"card": memory.card})
    coaching.store_card(shelf.journal, _key(drill), str(memory.due), text)
    return Try(found, guess is None, None if memory.due == date.max else (memory.due - day).days)


def _key(drill: Drill) -> str:
    """A made drill is the same on any day."""
    return json.dumps([drill.game, drill.hard, *map(str, drill.clues)])


def _tried(shelf: Shelf) -> dict[str, tuple[Drill, Memory]]:
    tried = {}
    for key, text in coaching.cards(shelf.journal).items():
        with suppress(ValueError, TypeError, LookupError):  # a garbled one counts as never tried
            card = json.loads(text)
            days = date.fromisoformat(card["tried"]), date.fromisoformat(card["due"])
            tried[key] = Drill.from_fields(card["drill"]), Memory(*days, card["card"])
    return tried


def _todays_answers(shelf: Shelf) -> set[str]:
    """Those that the journal knows, of today's puzzles and of any later."""
    answers = chain(shelf.history.dated.items(), ((g.number, g.answer) for g in shelf.games))
    day = today()
    return {word for number, word in answers if word and (number or 0) >= day}


def _game_of(shelf: Shelf, drill: Drill) -> SavedGame | None:
    """The game that a drill is from, while that still has its rows and its mode."""
    for game in shelf.games:
        if game.id == drill.game and is_reviewable(game) and judged_by(game).hard == drill.hard:
            words = (*(clue.guess for clue in drill.clues), drill.mistake)
            if game.words[: len(words)] == words and game.clues[: len(words) - 1] == drill.clues:
                return game
    return None


def _stands(shelf: Shelf, drill: Drill) -> bool:
    game = _game_of(shelf, drill)
    return not isinstance(shelf.held(game), str) if game else drill.game is None


def _own(shelf: Shelf, theme: Reason | None, seed: int | None, most: float) -> Iterator[Drill]:
    """Mistakes among at `most` so many words. Games are reviewed only as they are reached.

    An opener's cost is never exact.
    """
    games = [g for g in reversed(shelf.games) if is_reviewable(g) and g.settings.has_plain_letters]
    latest = {game.id for game in games[:REVIEWED_FOR_A_THEME]}
    if seed is not None:
        Random(seed).shuffle(games)
    for game in games:
        if not theme or game.id in latest:
            shelf.review(shelf.waiting([game]))
        found, hard = shelf.held(game), judged_by(game).hard
        moves = enumerate(found.moves if isinstance(found, Summary) else ())
        for row, move in sorted(moves, key=lambda each: -each[1].cost):
            if row and move.reason and move.proven and move.before <= most:
                clues, reason = game.clues[:row], Reason(move.reason)
                yield Drill(clues, hard, move.guess, reason, game.number, game.id)


def _made(shelf: Shelf, theme: Reason | None, seed: int) -> Iterator[Drill]:
    """In the mode of the player's latest game. Without a theme, the reasons take turns."""
    from clueful.coach.made_drills import NEED_PROBES, made_drills  # loads the search

    lots, hard = Random(seed), bool(shelf.games) and shelf.games[-1].settings.rules.hard
    # Nobody remembers every past answer, so that is drilled only on request.
    reasons = [theme] if theme else [each for each in Reason if each != Reason.PAST_ANSWER]
    lots.shuffle(reasons)
    words = catalogue.load(history=shelf.history, puzzle=today())
    forgetful = catalogue.load(history=shelf.history.forgotten())
    makers = [
        made_drills(
            Position(words, familiar=True, hard=hard and r not in NEED_PROBES),
            forgetful,
            r,
            lots,
            shelf.effort,
        )
        for r in reasons
    ]
    while makers:
        maker = makers.pop(0)
        if drill := next(maker, None):
            makers.append(maker)
            yield drill
