import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import Tiles
from clueful.journal import (
    Origin,
    SavedGame,
    Settings,
    daily_statistics,
    practice_statistics,
)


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
