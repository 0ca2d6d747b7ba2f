import time
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import Clue, Tiles
from clueful.journal import (
    Assisting,
    Journal,
    Origin,
    SavedGame,
    Settings,
    daily_statistics,
    practice_statistics,
    resume,
)
from clueful.rules import puzzles


def result(number, guesses, daily=True):
    rows = ["bbbbb"] * (guesses - 1) + ["ggggg"] if guesses else ["bbbbb"] * 6
    return SavedGame(Origin.IMPORT, Settings(), number, daily, tuple(map(Tiles, rows)))


@given(st.permutations([10, 11, 12, 14]))
def test_streaks_do_not_depend_on_the_order_of_entry(numbers):
    record = daily_statistics([result(number, 3) for number in numbers], today=14)
    assert (record.current_streak, record.best_streak) == (1, 3)


@pytest.mark.parametrize(("today", "streak"), [(11, 3), (12, 3), (13, 3), (14, 0)])
def test_a_missed_day_ends_the_streak_once_it_is_before_yesterday(today, streak):
    games = [result(number, 3) for number in (10, 11, 12)]
    assert daily_statistics(games, today).current_streak == streak


def test_a_loss_ends_the_streak_and_is_not_averaged():
    games = [result(0, 3), result(1, 4), result(2, None), result(2, 1, daily=False)]
    record = daily_statistics(games, today=2)
    assert (record.played, record.won, record.average) == (3, 2, 3.5)
    assert (record.current_streak, record.best_streak) == (0, 2)
    assert record.distribution == {1: 0, 2: 0, 3: 1, 4: 1, 5: 0, 6: 0}
    assert (practice_statistics(games).played, practice_statistics(games).average) == (1, 1)


@pytest.fixture
def clock(monkeypatch):
    """Set the time zone, as a POSIX rule, and the moment in UTC."""
    if not hasattr(time, "tzset"):
        pytest.skip("a process cannot change its time zone here")

    def set_to(zone, moment):
        seconds = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()
        today = classmethod(lambda cls: date.fromtimestamp(seconds))
        patch.setattr(puzzles, "date", type("Frozen", (date,), {"today": today}))
        patch.setenv("TZ", zone)
        time.tzset()

    with monkeypatch.context() as patch:
        yield set_to
    time.tzset()


NEW_YORK = "EST5EDT,M3.2.0,M11.1.0"


@pytest.mark.parametrize(
    ("zone", "moment", "number"),
    [
        (NEW_YORK, "2023-03-12 04:59", 630),
        (NEW_YORK, "2023-03-12 05:00", 631),
        (NEW_YORK, "2023-03-13 03:59", 631),
        (NEW_YORK, "2023-03-13 04:00", 632),
        (NEW_YORK, "2023-11-06 04:59", 869),
        ("LINT-14", "2023-03-12 10:00", 632),
        ("SST11", "2023-03-12 10:00", 630),
    ],
)
def test_a_game_takes_the_number_of_the_local_date(clock, zone, moment, number):
    clock(zone, moment)
    assert Assisting.start(Journal(), Settings("classic")).saved.number == number


def test_a_game_keeps_its_number_past_midnight(clock):
    clock(NEW_YORK, "2023-03-13 03:59")
    Assisting.start(Journal(), Settings("classic")).set_rows(rows := [Clue.of("ratio", "ybyby")])
    clock(NEW_YORK, "2023-03-14 03:59")
    resume(Journal(), 1).set_rows([*rows, Clue.of("grout", "ggggg")])
    games = Journal().games()
    assert (games[0].number, daily_statistics(games).current_streak) == (631, 1)
    clock(NEW_YORK, "2023-03-14 04:00")
    assert daily_statistics(games).current_streak == 0
