"""Nothing is stuck, and no change is for good."""

import random

import pytest

from clueful import BadInput, CheckFailed, Tiles
from clueful.app import corrections, games, moves
from clueful.app.corrections import Correction
from clueful.app.importing import import_games
from clueful.errors import DayTaken, NoSuchChange, StaleGame
from clueful.journal import changes
from clueful.rules.clue import parse_clues

WON = "ratio=ybyby grout=ggggg"
LOST = "mound=bgggg " * 6
CHAT = (
    "12/03/2023, 08:15 - Ann: Wordle 631 2/6\n\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩\n"
    "12/03/2023, 08:20 - Bob: Wordle 631 1/6\n\n🟩🟩🟩🟩🟩\n"
)


def correct(journal, id, **changes):
    return corrections.correct(journal, journal.game(id), Correction(**changes)).game


def test_the_wrong_name_is_undone_and_the_right_one_gets_in(journal):
    wrong = import_games(journal, CHAT, player="Bob").change
    assert wrong.title == 'Imported 1 game from "Bob"'
    for _ in range(2):  # a second tap changes nothing
        corrections.undo(journal, wrong.id)
    assert import_games(journal, CHAT, player="Ann").merged.added == 1
    assert import_games(journal, CHAT, player="Ann").change is None
    assert [game.score for game in journal.games()] == [2]


def test_each_part_of_a_game_is_corrected(journal, assisting):
    id = assisting(WON, puzzle="700").id
    game = correct(journal, id, words=["ratio", "trout"], puzzle="2023-05-21", source="nyt")
    assert (game.answer, game.number, game.settings.source) == ("trout", 701, "nyt")
    assert correct(journal, id, hard=True, daily=False).result == "2/6*"
    game = correct(journal, id, rows=[Tiles("ybyby"), Tiles("bgggg")])
    assert (game.over, game.answer, journal.games()) == (False, None, [game])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"words": ["crane", "grout"]}, "1st tile of CRANE"),
        ({"words": ["grout"]}, "2 rows, not 1 word"),
        ({"rows": [Tiles("ybyby"), Tiles("bbbbb")]}, "No word"),
        ({"rows": [Tiles("ggggg"), Tiles("ggggg")]}, "Only the last row"),
        ({"source": "nowhere"}, "daily game has five letters"),
        ({"source": "nowhere", "daily": False}, "Cannot read"),
        ({"puzzle": "701"}, "has a game already"),
    ],
)
def test_a_correction_that_cannot_be_changes_nothing(journal, assisting, change, cause):
    before = [assisting(WON, puzzle="700"), assisting("crane=bbbbb", puzzle="701")]
    with pytest.raises((BadInput, CheckFailed), match=cause):
        correct(journal, before[0].id, **change)
    assert (journal.games(), corrections.recent(journal)) == (before, [])


def test_practice_becomes_daily_only_on_a_free_day(journal, assisting):
    assisting(WON, puzzle="700")
    id = assisting("trout=ggggg", "english", puzzle="700").id
    with pytest.raises(DayTaken):
        correct(journal, id, daily=True)
    assert correct(journal, id, daily=True, puzzle="701").daily


def test_a_lost_game_keeps_its_own_answer_and_follows_the_days(journal, assisting):
    id = assisting(LOST, puzzle="700").id
    correct(journal, id, answer="hound")
    assert correct(journal, id, puzzle="701").answer == "hound"
    journal.save_answers({701: "hound", 702: "wound"})
    assert correct(journal, id, puzzle="702").answer == "wound"


def test_a_game_that_was_played_here_is_removed_but_not_changed(journal, playing):
    game = playing("grout", "grout")
    with pytest.raises(BadInput, match="played here"):
        correct(journal, game.id, hard=True)
    corrections.remove(journal, game.id)
    assert journal.games() == []
    corrections.undo(journal)
    assert games.resume(journal, game.id, game.revision).saved == game


def test_a_removed_result_comes_back_as_practice_if_its_day_is_taken(journal, assisting):
    corrections.remove(journal, assisting(WON).id)
    assisting("trout=ggggg")
    assert "1 game came back as practice" in str(corrections.undo(journal))
    assert [game.daily for game in journal.games()] == [False, True]


def test_an_undo_keeps_what_it_replaces(journal, assisting):
    first = assisting(WON)
    corrections.reopen(journal, first)
    moves.set_rows(game := games.resume(journal, first.id), parse_clues("ratio=ybyby trout=ggggg"))
    corrections.undo(journal)
    assert journal.games() == [first]
    with pytest.raises(StaleGame):
        games.resume(journal, first.id, game.saved.revision)
    corrections.undo(journal, redo=True)
    assert journal.games() == [game.saved]


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_changes_is_undone_and_redone_step_by_step(journal, seed):
    draw, states = random.Random(seed), [[]]
    for number in range(8):
        held = journal.games()
        match draw.choice(["import", "remove", "edit"]) if held else "import":
            case "import":
                import_games(journal, f"Wordle {number} 1/6\n🟩🟩🟩🟩🟩")
            case "remove":
                corrections.remove(journal, draw.choice(held).id)
            case "edit":
                correct(journal, draw.choice(held).id, puzzle=str(100 + number))
        states.append(journal.games())
    for redo, wanted in (False, states[-2::-1]), (True, states[1:]):
        for state in wanted:
            corrections.undo(journal, redo=redo)
            assert journal.games() == state
        with pytest.raises(BadInput, match="nothing to"):
            corrections.undo(journal, redo=redo)


def test_only_the_last_changes_are_kept(journal, assisting, monkeypatch):
    monkeypatch.setattr(changes, "MOST_KEPT", 2)
    id = assisting(WON).id
    for number in "123":
        correct(journal, id, puzzle=number)
    assert [change.id for change in corrections.recent(journal)] == [3, 2]
    with pytest.raises(NoSuchChange):
        corrections.undo(journal, 1)
