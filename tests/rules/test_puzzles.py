from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import BadInput, limits
from clueful.rules import puzzles
from clueful.rules.puzzles import date_of, number_on, parse_date, parse_puzzle


def test_a_day_of_23_hours_counts_like_any_other():
    midnights = [datetime(2023, 3, day, tzinfo=ZoneInfo("America/New_York")) for day in (12, 13)]
    assert midnights[1].timestamp() - midnights[0].timestamp() == 23 * 3600
    assert [number_on(midnight) for midnight in midnights] == [631, 632]


def test_the_number_follows_the_local_date():
    moment = datetime(2023, 3, 12, 23, 59, 59, tzinfo=ZoneInfo("America/New_York"))
    assert number_on(moment) == 631
    assert number_on(moment.astimezone(ZoneInfo("Pacific/Auckland"))) == 632


@pytest.mark.parametrize(
    "typed",
    [
        1207,
        date(2024, 10, 8),
        *("1207", " #1,207 ", "1.207", "1\xa0207", "2024-10-08", "2024/10/8", "20241008"),
        *("2024-10-08T23:30:00", "8 Oct 2024", "October 8th, 2024", "Tuesday, 8 October 2024"),
        "08-Oct-24",
    ],
)
def test_a_puzzle_as_people_name_it(typed):
    assert parse_puzzle(typed) == 1207


def test_today_and_yesterday(monkeypatch):
    monkeypatch.setattr(puzzles, "today", lambda: 900)
    assert (parse_puzzle("Today"), parse_puzzle("yesterday")) == (900, 899)


@pytest.mark.parametrize("typed", ["25/03/2024", "3/25/2024", "25.3.24"])
def test_a_date_with_one_reading_needs_no_fixed_order(typed):
    assert parse_date(typed) == date(2024, 3, 25)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("01/02/2024", "could be 2024-01-02 or 2024-02-01"),
        ("24-03-25", "could be 2024-03-25 or 2025-03-24"),
        ("2023-02-29", "not a date"),
        ("soon", "not a date"),
        ("2021-06-18", "no puzzle -1"),
        (limits.MAX_PUZZLE + 1, "no puzzle"),
    ],
)
def test_an_unclear_puzzle_is_refused(typed, message):
    with pytest.raises(BadInput, match=message):
        parse_puzzle(typed)


@given(st.integers(0, limits.MAX_PUZZLE))
def test_numbers_and_dates_read_back(number):
    assert parse_puzzle(date_of(number).isoformat()) == parse_puzzle(f"{number:,}") == number


@given(st.text("0123456789-/.,#: Tjan٣") | st.text())
def test_any_text_gives_a_puzzle_or_a_printable_error(text):
    try:
        assert 0 <= parse_puzzle(text) <= limits.MAX_PUZZLE
    except BadInput as error:
        assert str(error).isprintable()
