"""Friends' results compared, each day against the others who played that day."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from clueful.errors import BadInput
from clueful.journal import players
from clueful.journal.reading import Found
from clueful.journal.saved_game import SavedGame
from clueful.journal.statistics import daily_statistics
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import date_of, today
from clueful.text.quoting import printable

LONGEST_NAME = 40  # characters, where a name is shown as text

#: Someone's games, by their puzzles' numbers.
Results = Mapping[int, SavedGame]


class Days(NamedTuple):
    """Puzzles, both ends included. `last` counts back from the latest result among them."""

    since: int | None = None
    until: int | None = None
    last: int | None = None


@dataclass(frozen=True)
class Standing:
    name: str
    #: Equals share one. None for someone who shared no day with anyone.
    rank: int | None
    played: int
    won: int
    #: The guesses that a win took.
    average: float | None
    #: Their guesses less the others' mean, on average over the days that they `shared`.
    adjusted: float | None
    shared: int
    current_streak: int
    best_streak: int


@dataclass(frozen=True)
class Duel:
    """On the days that both played: how often a player took fewer guesses than `name`, or more."""

    name: str
    ahead: int
    level: int
    behind: int


class League:
    """A loss counts one more than the turns. Of two results for a day, the first counts."""

    def __init__(self, found: Iterable[Found], days: Days = Days()) -> None:  # noqa: B008
        found = [f for f in players.with_senders(list(found)) if _is_a_result(f.game)]
        named = [each for each in found if each.sender not in (None, players.NO_NAME)]
        #: The results that are left out for lack of a name.
        self.unnamed = len(found) - len(named)
        if not named:
            lack = "No result has a sender" if found else "The text has no result of a daily Wordle"
            raise BadInput(f"{lack}. Export the chat, or type names as in “Ada: Wordle 1,207 4/6”.")
        self._found = _within(named, days)
        self._results: dict[str, dict[int, SavedGame]] = {}
        for each in self._found:
            self._results.setdefault(each.sender or "", {}).setdefault(_day(each), each.game)
        #: The first and the last puzzle that has a result.
        self.first, self.last = min(map(_day, self._found)), max(map(_day, self._found))
        #: Best first.
        self.players = self._standings()

    def __repr__(self) -> str:
        return f"<League of {counted(len(self.players), 'player')}, {self.period}>"

    @property
    def period(self) -> str:
        first, last = (f"{day.day} {day:%b %Y}" for day in map(date_of, (self.first, self.last)))
        return first if first == last else f"{first} to {last}"

    def name_of(self, player: str | None) -> str:
        """The one who has this name or has it as part of theirs, or with None the leader."""
        if player in self._results:
            return player
        return (player and players.sent_by(player, self._found)[0].sender) or self.players[0].name

    def head_to_head(self, name: str) -> list[Duel]:
        """Against each of the others that they shared a day with."""
        own, duels = self._results[name], []
        for other in self.players:
            theirs = self._results[other.name]
            gaps = [_score(theirs[day]) - _score(own[day]) for day in own.keys() & theirs.keys()]
            if gaps and other.name != name:
                ahead, level = sum(gap > 0 for gap in gaps), gaps.count(0)
                duels.append(Duel(other.name, ahead, level, len(gaps) - ahead - level))
        return duels

    def share(self) -> str:
        """The table for a chat, whose font lines up no columns."""
        lines = [f"League table, {self.period}", "Guesses against the others on the same days:", ""]
        for each in self.players:
            record = f"{each.won:,} of {each.played:,} won"
            record += f", average {each.average:.2f}" if each.average else ""
            figure = "no shared day" if each.adjusted is None else f"{each.adjusted:+z.2f}"
            lines.append(
                f"{f'{each.rank}.' if each.rank else '·'} {shown(each.name)}: {figure} ({record})"
            )
        return "\n".join(lines)

    def _standings(self) -> list[Standing]:
        guesses, entries = Counter[int](), Counter[int]()
        for results in self._results.values():
            guesses.update({day: _score(game) for day, game in results.items()})
            entries.update(results.keys())

        def gaps(results: Results) -> list[float]:
            scores = ((day, _score(game)) for day, game in results.items() if entries[day] > 1)
            return [own - (guesses[day] - own) / (entries[day] - 1) for day, own in scores]

        shared = {name: gaps(results) for name, results in self._results.items()}
        # Rounded, or the order of a sum could part equals.
        means = {name: round(fmean(each), 12) for name, each in shared.items() if each}
        ranks: dict[float | None, int] = {}
        for rank, mean in enumerate(sorted(means.values()), 1):
            ranks.setdefault(mean, rank)
        standings = []
        for name, results in self._results.items():
            record = daily_statistics(results.values(), self.last)
            standings.append(
                Standing(
                    name=name,
                    rank=ranks.get(means.get(name)),
                    played=record.played,
                    won=record.won,
                    average=record.average,
                    adjusted=means.get(name),
                    shared=len(shared[name]),
                    current_streak=record.current_streak,
                    best_streak=record.best_streak,
                )
            )
        return sorted(standings, key=lambda s: (not s.rank, s.rank or 0, -s.played, s.name))


def shown(name: str) -> str:
    """A name on one short line, with nothing in it that a terminal would obey."""
    name = " ".join(name.split())
    return printable(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…")


def _is_a_result(game: SavedGame) -> bool:
    return game.daily and game.over and (game.number or 0) <= today() + 1


def _day(found: Found) -> int:
    return found.game.number or 0


def _score(game: SavedGame) -> int:
    return len(game.rows) + (not game.won)


def _within(found: list[Found], days: Days) -> list[Found]:
    since, until = days.since or 0, today() + 1 if days.until is None else days.until
    if not (kept := [each for each in found if since <= _day(each) <= until]):
        first, last = (date_of(end(map(_day, found))) for end in (min, max))
        raise BadInput(f"No result is in that period. They run from {first} to {last}.")
    latest = max(map(_day, kept))
    return [each for each in kept if _day(each) > latest - days.last] if days.last else kept
