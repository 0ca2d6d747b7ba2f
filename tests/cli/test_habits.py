import sqlite3
import threading
from concurrent.futures import CancelledError
from contextlib import closing

import pytest

from clueful import Effort, Rules
from clueful.app import stored_reviews
from clueful.app.stored_reviews import Shelf
from clueful.rules.puzzles import today

BRIEFLY = "--seconds", 0.01
SQUARES = "Wordle 1,700 2/6\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"


@pytest.fixture
def made(monkeypatch):
    """The openers of the games that have been reviewed."""
    openers, judge = [], stored_reviews.judge

    def noting(positions, effort):
        openers.append(positions[1].clues[0].guess)
        return judge(positions, effort)

    monkeypatch.setattr(stored_reviews, "judge", noting)
    return openers


@pytest.fixture
def habits(ask):
    return lambda *options: ask("habits", *BRIEFLY, *options)


def test_real_games_add_up_to_their_reviews(outside, run, ask, habits):
    run("import", outside / "human" / "games.csv", "--all-mine", status=1)
    found = habits("--last", 6)
    games = sorted(ask("stats", "--games")["games"], key=lambda game: game["number"])[-6:]
    reviews = {game["id"]: ask("review", "--game", game["id"], *BRIEFLY) for game in games}
    rows = [(n, row) for each in reviews.values() for n, row in enumerate(each["rows"], 1)]
    for key in "guesses", "par", "cost", "luck":
        assert found[key] == pytest.approx(sum(each[key] for each in reviews.values()))
    assert sum(turn["cost"] for turn in found["turns"]) == pytest.approx(found["cost"])
    for turn in found["turns"]:
        costs = [row["cost"] for number, row in rows if number == turn["turn"]]
        assert (turn["rows"], turn["cost"]) == (len(costs), pytest.approx(sum(costs)))
    assert {each["reason"] for each in found["reasons"]} == {r["reason"] for _, r in rows} - {None}
    for each in found["reasons"]:
        costs = [row["cost"] for _, row in rows if row["reason"] == each["reason"]]
        assert (each["rows"], each["cost"]) == (len(costs), pytest.approx(sum(costs)))
    assert found["worst"][0]["cost"] == max(row["cost"] for _, row in rows)
    for move in found["worst"]:
        row = reviews[move["game"]]["rows"][move["row"] - 1]
        assert all(move[key] == row[key] for key in ("guess", "best", "cost"))
    assert sum(opener["games"] for opener in found["openers"]) == found["games"] == 6


def test_the_report_begins_with_the_one_change(run, playing):
    game = playing("moist", "salet", "salet", "moist")
    shown = run("habits", *BRIEFLY).stdout
    assert shown.startswith("Checking each guess against every tile")
    assert "clueful drill --theme ignored_clue" in shown
    assert f"clueful review --game {game.id}" in shown


def test_a_review_is_made_again_only_when_its_basis_changes(
    run, journal, assisting, playing, habits, made, days_pass, monkeypatch
):
    def remade(*options):
        made.clear()
        habits(*options)
        return sorted(made)

    early = assisting("crane=bbbbb moist=ggggg", "nyt", "1700")
    assisting("slate=ybbyb hoist=ggggg", "nyt", "1800")
    playing("moist", "trace", "moist", source="nyt")
    assert remade() == ["crane", "slate", "trace"]
    assert remade() == remade("--familiar") == []
    days_pass()
    journal.save_answers({today() - 1: "cigar"})
    assert remade() == []
    journal.save_answers({1750: "rebut"})
    assert remade() == ["slate"]
    run("edit", early.id, "--words", "crave,moist")
    assert remade() == ["crave"]
    assert remade("--any-word", "--last", 1) == ["trace"]
    monkeypatch.setattr(stored_reviews, "METHOD", "another")
    assert remade("--last", 1) == ["trace"]


def test_a_stopped_run_keeps_what_it_finished_and_nothing_half_done(journal, playing, habits, made):
    for opener in "salet", "reast", "crate":
        playing("moist", opener, "moist")
    effort = Effort(0.01, threads=1, cancel=threading.Event())
    shelf = Shelf(journal, effort, Rules())
    with pytest.raises(CancelledError):
        shelf.review(shelf.waiting(shelf.games), lambda *_: effort.cancel.set())
    made.clear()
    assert habits()["games"] == 3
    assert sorted(made) == ["reast", "salet"]


def test_a_garbled_review_is_made_again_and_a_removed_games_goes(run, journal, playing, habits):
    game = playing("moist", "salet", "moist")
    before = habits()
    with closing(sqlite3.connect(journal.path, isolation_level=None)) as file:
        file.execute("UPDATE reviews SET review = '[[1]]'")
        assert habits() == before
        run("stats", "--forget", game.id)
        assert file.execute("SELECT * FROM reviews").fetchall() == []


def test_a_period_goes_by_when_games_were_played(run, assisting, habits):
    for number, opener in (800, "salet=ybbbg"), (700, "crane=bbbbb"), (900, "reast=bbbgg"):
        assisting(f"{opener} moist=ggggg", puzzle=str(number))

    def openers(*options):
        return {opener["guess"] for opener in habits(*options)["openers"]}

    assert openers("--last", 2) == openers("--since", "2023-08-28") == {"salet", "reast"}
    assert openers("--since", 801) == {"reast"}
    assert "in that period. Try a longer one." in run("habits", "--since", "today").stdout
    assert "not a date" in run("habits", "--since", "soon", status=2).stderr


def test_games_with_hints_are_kept_apart(run, journal, playing, habits):
    journal.count_hint(playing("moist", "salet", "salet", "moist").id)
    assert "without hints yet" in run("habits", *BRIEFLY).stdout
    playing("moist", "salet", "moist")
    found = habits("--last", 1)
    assert (found["games"], found["guesses"], found["with_hints"]["guesses"]) == (1, 2, 3)
    assert "Kept apart: 1 game with hints, at 3.00" in run("habits", *BRIEFLY).stdout


def test_with_nothing_to_go_on_it_says_what_to_do(run, home, habits):
    assert "`clueful assist`" in " ".join(run("habits").stdout.split())
    assert (habits()["games"], habits()["turns"], home.exists()) == (0, [], False)
    run("import", "-", input=SQUARES)
    assert "1 game with squares only. `clueful review --puzzle N`" in run("habits").stdout


def test_a_game_whose_list_is_gone_is_named_and_comes_back_with_it(
    run, playing, some_answers, habits
):
    playing("aback", "aback", source=str(some_answers))
    some_answers.rename(elsewhere := some_answers.with_suffix(".old"))
    assert "Game 1 is left out." in run("habits", *BRIEFLY).stderr
    elsewhere.rename(some_answers)
    assert habits()["games"] == 1
