import time
from datetime import UTC, date, datetime

import pytest

from clueful import BadInput, Clue, Rules
from clueful.app import corrections, games, moves
from clueful.app.importing import import_games
from clueful.app.setup import Setup
from clueful.errors import MissingAnswers, SquaresOnly, StaleGame
from clueful.journal import Journal, daily_statistics
from clueful.rules import puzzles

CLASSIC = Setup("classic")


def test_todays_game_is_the_unfinished_daily_one_and_no_other(journal):
    assert games.open_today(journal).saved.id == 0
    started = {
        "today": games.assist(journal, Setup("classic", rules=Rules(hard=True))),
        "yesterday": games.assist(journal, Setup(puzzle="yesterday")),
        "practice": games.assist(journal, CLASSIC, practice=True),
    }
    for game in started.values():
        moves.set_rows(game, [Clue.of("crane", "bbbbg")])
    assert games.open_today(journal).saved == started["today"].saved
    assert games.left_off(journal) == (None, None)


def test_the_daily_word_is_taken_up_where_it_was_left(journal):
    first = games.play(journal, CLASSIC, daily=True)
    moves.guess(first, "aahed")
    assert games.play(journal, CLASSIC, daily=True).saved == first.saved
    assert games.play(journal, Setup("classic", puzzle="yesterday"), daily=True).saved.rows == ()


def test_a_replay_needs_its_answer(journal):
    with pytest.raises(MissingAnswers):
        games.play(journal, Setup(puzzle="631"))
    journal.save_answers({631: "grout"})
    assert games.play(journal, Setup(puzzle="2023-03-12")).saved.answer == "grout"


def test_a_game_is_resumed_only_as_it_was_last_seen(journal, playing):
    saved = playing("those", "crane")
    assert games.resume(journal, saved.id, saved.revision).position.clues == saved.clues
    with pytest.raises(StaleGame):
        games.resume(journal, saved.id, saved.revision - 1)


def test_squares_without_words_are_not_reopened(journal):
    import_games(journal, "Wordle 412 1/6\n\n🟩🟩🟩🟩🟩")
    with pytest.raises(SquaresOnly):
        corrections.reopen(journal, journal.game(1))


def test_each_kind_of_game_takes_its_own_kind_of_move(journal, playing, assisting):
    played, assisted = (
        games.resume(journal, g.id) for g in (playing("those", "crane"), assisting())
    )
    with pytest.raises(BadInput, match="played elsewhere"):
        moves.guess(assisted, "crane")
    for change in moves.undo, lambda game: moves.set_rows(game, []):
        with pytest.raises(BadInput, match="played here"):
            change(played)
    assert journal.games() == [played.saved]


def test_a_puzzle_has_one_daily_result():
    for word, source in ("grout", "nyt"), ("trout", "classic"):
        game = games.assist(Journal(), Setup(source, puzzle="700"))
        moves.set_rows(game, [Clue.of(word, "ggggg")])
    assert [game.daily for game in Journal().games()] == [True, False]
    assert (Journal().last_game().answer, Journal().last_game(700).answer) == ("trout", "grout")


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
    assert games.assist(Journal(), CLASSIC).saved.number == number


def test_a_game_keeps_its_number_past_midnight(clock):
    clock(NEW_YORK, "2023-03-13 03:59")
    moves.set_rows(games.assist(Journal(), CLASSIC), rows := [Clue.of("ratio", "ybyby")])
    clock(NEW_YORK, "2023-03-14 03:59")
    moves.set_rows(games.resume(Journal(), 1), [*rows, Clue.of("grout", "ggggg")])
    held = Journal().games()
    assert (held[0].number, daily_statistics(held).current_streak) == (631, 1)
    clock(NEW_YORK, "2023-03-14 04:00")
    assert daily_statistics(held).current_streak == 0
