"""The reviews of the journal's games, each made once and kept while its basis holds."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache
from hashlib import sha256
from itertools import accumulate, count
from pathlib import Path

from clueful.app.reviews import judged_from
from clueful.coach.effort import Effort
from clueful.coach.review import METHOD, judge, replay
from clueful.coach.summary import Move, Summary
from clueful.coach.verdicts import rows_of
from clueful.errors import BadInput, CheckFailed
from clueful.game.position import Position
from clueful.game.rules import Rules
from clueful.journal import Journal, SavedGame, coaching
from clueful.journal.coaching import StoredReview
from clueful.lexicon.installed import words_in
from clueful.lexicon.named_lists import DEFAULT, NAMED
from clueful.progress import Progress
from clueful.rules.puzzles import today

MOST_AT_ONCE = 4  # games. Each has tables of its own, and more would only wait for Python


class Shelf:
    """The journal as it is now, with the reviews that `effort` and `wishes` give."""

    def __init__(self, journal: Journal, effort: Effort, wishes: Rules) -> None:
        self.journal, self.history = journal, journal.history()
        self.effort, self.wishes = effort.repeating(), wishes
        self._stored = coaching.reviews(journal)
        self._read: dict[int, Summary | str | None] = {}
        self._file_stamp = cache(_file_stamp)

        dated = sorted(self.history.dated.items())
        self._numbers = [number for number, _ in dated]
        self._eves = list(accumulate(dated, _digest, initial=_digest(sorted(self.history.added))))
        pool = {*self.history.before(today()).dated.values(), *self.history.added}
        self._pool = _digest(sorted(pool - words_in(NAMED[DEFAULT].answers)))

        games = (
            game if game.answer else replace(game, answer=game.answer_in(self.history))
            for game in journal.games()
        )
        #: Every game, in the order of play, with its answer if that is known.
        self.games = sorted(games, key=lambda game: game.day or date.min)

    def held(self, game: SavedGame) -> Summary | str | None:
        """A game's review, or why it has none, or None if it is yet to be made."""
        if game.id not in self._read:
            stored, self._read[game.id] = self._stored.get((game.id, self._key(game))), None
            if stored and stored.basis == self._basis(game):
                with suppress(ValueError, TypeError):  # a garbled one is made again
                    self._read[game.id] = _summary(game, json.loads(stored.text))
        return self._read[game.id]

    def waiting(self, games: Sequence[SavedGame]) -> list[SavedGame]:
        """Those that are yet to be reviewed, latest first."""
        return [game for game in reversed(games) if self.held(game) is None]

    def review(self, games: Sequence[SavedGame], progress: Progress | None = None) -> None:
        """Each is stored as soon as it is made, so that a stopped run loses nothing."""
        done = count(1)

        def review_one(game: SavedGame) -> None:
            self._review(game)
            if progress:
                progress(next(done), len(games))

        if games:
            threads = min(self.effort.cores, MOST_AT_ONCE)
            replace(self.effort, threads=threads).each(review_one, games)

    def positions(self, game: SavedGame) -> list[Position]:
        """Each position of a game that `is_reviewable`."""
        assert game.answer
        word_list = game.settings.word_list(self.history, game.number)
        return replay(judged_from(game, word_list, self.wishes), game.words, game.answer)

    def _review(self, game: SavedGame) -> None:
        effort = replace(self.effort, threads=self.effort.workers)  # the games share the cores
        found: list[Move] | str
        try:
            found = list(map(Move.of, rows_of(judge(self.positions(game), effort))))
        except (BadInput, CheckFailed) as error:
            found = str(error)
        effort.check_not_cancelled()
        stored = StoredReview(self._basis(game), json.dumps(found))
        coaching.store_review(self.journal, game.id, self._key(game), stored)
        self._read[game.id] = _summary(game, found)

    def _key(self, game: SavedGame) -> str:
        """A wish that is left to the list is the same as that list's choice."""
        named = NAMED.get(game.settings.source)
        familiar = self.wishes.familiar
        familiar = bool(named and named.changes_daily) if familiar is None else familiar
        return json.dumps([familiar, self.wishes.loss_price, self.effort.nodes])

    def _basis(self, game: SavedGame) -> str:
        files = list(map(self._file_stamp, game.settings.files))
        what = game.origin.is_drawn_evenly, game.number, game.settings, game.words, game.answer
        return _digest(METHOD, what, files, self._history_behind(game))

    def _history_behind(self, game: SavedGame) -> str | None:
        """Only what shapes its weights, so that a new day's answer outdates no review."""
        named = NAMED.get(game.settings.source)
        if not (named and named.changes_daily):
            return None
        if game.settings.no_history:
            return self._eves[0]
        if game.origin.is_drawn_evenly:
            return self._pool
        return self._eves[
            bisect_left(self._numbers, today() if game.number is None else game.number)
        ]


def is_reviewable(game: SavedGame) -> bool:
    return game.over and game.has_words and bool(game.answer)


def _summary(game: SavedGame, found: Sequence[Move] | str) -> Summary | str:
    if isinstance(found, str):
        return found
    return Summary(game.id, game.title, game.day, game.won, [Move(*move) for move in found])


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:24]


def _file_stamp(name: str) -> tuple[int, int] | None:
    with suppress(OSError):
        state = Path(name).stat()
        return state.st_size, state.st_mtime_ns
    return None
