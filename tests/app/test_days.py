"""A day has one game."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from clueful import Clue, Rules
from clueful.app import games, hints, moves
from clueful.app.importing import import_games
from clueful.app.setup import Setup
from clueful.errors import StaleGame
from clueful.rules.clue import parse_clues
from clueful.rules.puzzles import today

RATIO, GROUT = parse_clues("ratio=ybyby grout=ggggg")
HARD = Rules(hard=True)
SQUARES = "Wordle {} 2/6{}\n\n🟨⬛🟨⬛🟨\n🟩🟩🟩🟩🟩"


def kept(game):
    games.keep(game)
    return game


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_blank_board_moves_on_with_the_date(journal, days_pass, is_kept):
    game = games.assist(journal, Setup(rules=HARD))
    if is_kept:
        hints.words(game)
    days_pass()
    moves.set_rows(game, [RATIO])
    [saved] = journal.games()
    assert (saved.number, saved.hints, saved.settings.rules) == (today(), 0, HARD)


def test_a_blank_board_of_yesterday_stands_for_todays_game(journal, days_pass):
    stale = kept(games.open_today(journal))
    days_pass()
    assert games.resume(journal, stale.saved.id, 0).saved.number == today()
    moves.set_rows(games.open_today(journal), [RATIO])
    with pytest.raises(StaleGame):
        games.resume(journal, stale.saved.id, 0)
    with pytest.raises(StaleGame):
        moves.set_rows(stale, [GROUT])
    assert stale.saved == games.resume(journal, 1).saved == journal.games()[0]


def test_a_board_for_another_day_keeps_its_day(journal, days_pass):
    overnight, first = kept(games.open_today(journal)), today()
    days_pass()
    asked = kept(games.assist(journal, Setup(puzzle="yesterday")))
    days_pass()
    numbers = [games.resume(journal, game.saved.id).saved.number for game in (overnight, asked)]
    assert numbers == [today(), first]


def test_taking_back_every_row_keeps_the_day_that_they_were_entered_for(journal, days_pass):
    moves.set_rows(game := games.open_today(journal), [RATIO])
    days_pass()
    moves.undo(game)
    moves.set_rows(games.resume(journal, game.saved.id), [GROUT])
    assert journal.last_game().number == today() - 1


def test_a_row_that_waited_overnight_belongs_to_the_day_it_was_entered(journal, days_pass):
    id = kept(games.open_today(journal)).saved.id
    days_pass()
    moves.set_rows(games.resume(journal, id, 0, days_ago=1), [GROUT])
    assert journal.last_game().number == today() - 1


def test_a_finished_day_opens_as_its_result(journal):
    blank = kept(games.open_today(journal))
    import_games(journal, SQUARES.format(today(), ""))
    opened = games.open_today(journal), games.assist(journal, Setup(rules=HARD))
    assert {g.saved.result for g in (*opened, games.resume(journal, blank.saved.id))} == {"2/6"}


def test_todays_board_has_the_usual_list_and_the_mode_that_it_was_opened_in(journal):
    kept(games.assist(journal, Setup("english", rules=HARD)))
    settings = games.open_today(journal).saved.settings
    assert (settings.source, settings.rules) == ("nyt", HARD)


def test_the_daily_word_has_one_game_in_any_mode_with_its_hints(journal):
    hints.words(games.play(journal, Setup(), daily=True))
    game = games.play(journal, Setup(), daily=True)
    for _ in range(6):
        moves.guess(game, "aahed")
    again = games.play(journal, Setup(rules=HARD, no_history=True), daily=True).saved
    assert (again.result, again.hints, len(journal.games())) == ("X/6", 1, 1)
    assert games.play(journal, Setup("english", length=7), daily=True).saved.rows == ()


def test_a_blank_daily_word_becomes_the_next_days(journal, days_pass):
    game = kept(games.play(journal, Setup(), daily=True))
    days_pass()
    moves.guess(game, "aahed")
    assert games.play(journal, Setup(), daily=True).saved == game.saved
    assert game.saved.number == today()


def test_many_starts_at_once_give_one_game(journal):
    opened = [games.play(journal, Setup("classic"), daily=True) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        assert {game.saved.id for game in pool.map(kept, opened)} == {1}


@pytest.mark.parametrize("form", ["txt", "json", "csv"])
def test_a_pasted_result_finishes_the_game_that_was_begun(
    journal, run, tmp_path, monkeypatch, form
):
    moves.set_rows(game := games.open_today(journal), [RATIO])
    hints.words(game)
    for _ in range(2):
        import_games(journal, SQUARES.format(today(), "*"))
    [saved] = journal.games()
    assert (saved.result, saved.words, saved.hints, saved.daily) == ("2/6*", ("ratio",), 1, True)
    run("export", "-o", file := tmp_path / f"games.{form}")
    monkeypatch.setenv("CLUEFUL_HOME", str(tmp_path / "other"))
    run("import", file)
    assert type(journal)().games() == [saved]


def test_a_begun_game_that_a_pasted_result_belies_becomes_practice(journal):
    moves.set_rows(games.open_today(journal), [Clue.of("crane", "bbbbb")])
    import_games(journal, SQUARES.format(today(), ""))
    assert [(game.daily, game.result) for game in journal.games()] == [
        (False, "-/6"),
        (True, "2/6"),
    ]


def test_a_replay_on_another_list_hides_its_answer_among_the_times_words(journal):
    journal.save_answers({631: "kefir"})
    game = games.play(journal, Setup("english", puzzle="631"))
    for word in "refer", "chair":
        moves.guess(game, word)
    assert game.position.on_long_shots and len(game.position.word_list.long_shots) > 9000
