import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful.journal.reading import read_games
from clueful.rules.puzzles import date_of

BOARD = ["ratio", "grout", "", "", "", ""]
STATE = {"boardState": BOARD, "status": "WIN", "currentRowIndex": 2}
NOON = datetime(2023, 5, 20, 12).timestamp() * 1000
LOSS = ["bound", "found", "mound", "pound", "round", "sound"]


def facts(text):
    reading = read_games(text)
    assert not reading.problems
    return [(g.number, g.words, g.answer, g.settings.rules.hard, g.daily) for g in reading.games]


@pytest.mark.parametrize(
    "document",
    [
        {"boardState": BOARD, "solution": "grout", "gameStatus": "WIN", "lastPlayedTs": NOON}
        | {"hardMode": True},
        {"game": {"id": 9, "dayOffset": 700, **STATE}, "settings": {"hardMode": True}, "stats": {}},
        {
            "states": [
                {"puzzleId": "9", "printDate": "2023-05-20", "data": STATE | {"hardMode": True}}
            ]
        },
        {
            "theme": "dark",
            "nyt-wordle-state": json.dumps(STATE | {"dayOffset": 700, "hardMode": True}),
        },
        {"2023-05-20": {"guesses": ["RATIO", "GROUT"], "hardMode": True}},
        [{"date": "2023-05-20T09:00:00Z", "solution": "grout", "guesses": BOARD, "hard": True}],
    ],
)
def test_stored_states_and_json_diaries(document):
    assert facts(json.dumps(document)) == [(700, ("ratio", "grout"), "grout", True, True)]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Guess 1,Guess 2,Guess 3,Answer\n20/05/2023,RATIO,GROUT,,GROUT",
        "Wordle #;1st;2nd;3rd;Score\n700;ratio;grout;-;2/6",
        "day\tword\tsecond\tfirst\tguesses\n700\tgrout\tgrout\tratio\t2",
        "| date | guesses |\n|---|---|\n| May 20, 2023 | ratio → grout |",
        "date,solution,guesses\n2023-05-20,grout.,\"['ratio', 'ｇｒｏｕｔ']\"",
        "date,guesses\n45066,ratio grout",
        "Puzzle,Date,Word,Attempts\n7.00E+02,May 20,grout,ratio/grout",
    ],
)
def test_tables_as_people_keep_them(text):
    assert facts(text) == [(700, ("ratio", "grout"), "grout", False, True)]


def test_a_lost_game_takes_its_answer_from_the_history(run, journal):
    text = json.dumps({"boardState": LOSS, "status": "FAIL", "dayOffset": 700})
    assert "no answer" in run("import", "-", input=text, status=2).stderr
    run("history", "import", "-", input="700 wound")
    run("import", "-", input=text)
    assert (journal.last_game().result, journal.last_game().answer) == ("X/6", "wound")


def test_a_game_in_progress_gives_nothing_away(run):
    state = {"boardState": ["ratio"], "solution": "grout", "gameStatus": "IN_PROGRESS"}
    told = run("import", "-", input=json.dumps(state), status=2).output
    assert "not finished" in told and "grout" not in told.lower()


def test_hard_marks_the_games_that_state_no_mode_even_the_second_time(run, journal):
    text = "number,guesses,hard\n700,trout grout,\n701,trout,no\n"
    for options, modes in ((), [False, False]), (["--hard"], [True, False]), ((), [True, False]):
        run("import", "-", *options, input=text)
        assert [game.settings.rules.hard for game in journal.games()] == modes


@pytest.mark.parametrize(
    ("text", "seems"),
    [
        ("", "seems to be empty"),
        ("date,answer,guesses\n", "and no rows"),
        ('{"games": []}', "seems to be empty"),
        ('{"gamesPlayed": 6, "currentStreak": 2}', "the Times' statistics"),
        ('[{"puzzle": 700, "score": 3}]', 'JSON with the fields "puzzle", "score". It lacks'),
        ("25/05/2026, 07:42 - Ada: hi\n25/05/2026, 07:43 - Bram: hi", "a chat of 2 messages"),
        ("Dear diary\nI got it in three.", 'text that begins "Dear diary"'),
        ("date,answer,guesses\n" + "2023-05-20,grout,3\n" * 500, "497 more like that"),
    ],
)
def test_a_text_with_no_game_says_what_it_seems_to_be(run, text, seems):
    told = run("import", "-", input=text, status=2).stderr
    assert seems in told and "Games are read from" in told and len(told.splitlines()) < 8


@given(
    st.dictionaries(st.integers(0, 1500), st.lists(st.sampled_from(LOSS), max_size=5), min_size=1),
    st.sampled_from([",", ";", "\t", " | "]),
    st.permutations(range(8)),
)
def test_a_column_for_each_guess_is_read_in_any_order(games, gap, order):
    rows = [["date", "answer", *(f"guess {turn}" for turn in range(1, 7))]]
    rows += ([str(date_of(n)), "wound", *words, "wound", *[""] * 5] for n, words in games.items())
    text = "\n".join(gap.join(row[place] for place in order) for row in rows)
    assert [fact[:2] for fact in facts(text)] == [(n, (*w, "wound")) for n, w in games.items()]
