import threading

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clueful.cli.assist import AssistDialogue
from clueful.game.rules import Rules
from clueful.journal import Journal
from clueful.rules.puzzles import today


def assist(run, *lines, options=("--list", "english")):
    return run("assist", *options, input="\n".join(lines))


def rows():
    return [str(clue) for clue in Journal().games()[-1].clues]


def test_it_counts_the_words_and_reveals_none_unasked(run):
    output = assist(run, "ratio ybyby", "OTHER: y,y,b,b,y", "court ⬛🟨🟨🟨🟩").stdout
    assert output.endswith("2 words fit.\n") and "grout" not in output.lower()
    assert "GROUT   TROUT" in run("assist", "--resume", input="words\n").stdout


def test_a_word_and_its_tiles_may_come_on_two_lines(run):
    assist(
        run,
        "bbbbb",
        "ratio",
        "ybybz",
        "",
        "yby",
        "ybyby",
        "words bygbb",
        "undo",
        "other=yybby court=byyyg",
    )
    assert rows() == ["ratio=ybyby", "other=yybby", "court=byyyg"]


def test_rows_are_undone_and_corrected(run):
    assist(run, "ratio bbbbb", "demos bgbbg", "undo", "edit 1 bbbby", "edit 1 radio bbbby")
    assert rows() == ["radio=bbbby"]
    assert "has 1 row" in run("assist", "--resume", input="edit 2 bbbbb\n").stderr


def test_correcting_an_earlier_row_lets_a_refused_one_in(run):
    result = assist(run, "ratio bbbbb", "demos bgyyg", "edit 1 bbbby")
    assert "ratio=bbbby leaves 1 word" in result.stderr and "meows" not in result.output.lower()
    assert rows() == ["ratio=bbbby", "demos=bgyyg"]


def test_a_win_is_the_daily_result_even_off_the_list(run):
    options = ("--list", "classic", "--puzzle", 646, "--hard")
    assert "Wordle 646 2/6*" in assist(run, "crane bbggb", "guano ggggg", options=options).stdout
    assert (Journal().last_game(646).daily, Journal().last_game().answer) == (True, "guano")
    again = assist(run, "guano ggggg", options=options)
    assert "Wordle 646 2/6*" in again.stdout and "This puzzle is finished" in again.stderr
    assert len(Journal().games()) == 1


def test_a_finished_game_can_be_corrected(run):
    assist(run, "grout ggggg")
    run("assist", "--game", 1, input="undo\nratio ybyby\ntrout ggggg\n")
    assert (rows(), Journal().last_game().answer) == (["ratio=ybyby", "trout=ggggg"], "trout")
    assert "clueful assist --game 1" in run("play", "--game", 1, status=2).stderr


def test_a_lost_game_takes_an_answer_that_fits(run):
    result = assist(run, *["ratio ybyby"] * 6, "crane", "grout")
    assert "X/6" in result.stdout and "against CRANE, the 2nd tile of RATIO" in result.stderr
    assert Journal().last_game().answer == "grout"


def test_the_first_row_implies_the_length_and_that_is_not_wordle(run):
    assist(run, "planet gggggg")
    assert (Journal().last_game().settings.length, Journal().last_game().daily) == (6, False)


def test_hints_begin_again_after_a_row_is_taken_back(run):
    lines = assist(run, "hint", "hint", "ratio ybyby", "undo", "hint").stdout.splitlines()
    assert lines[-1] == lines[1] != lines[2]


def test_rating_a_word_warns_of_a_trap(run):
    options = ("--list", "nyt-2023", "--hard")
    output = assist(run, "least bbbbb", "crony bbygb", "rate mound", options=options).stdout
    assert "MOUND is risky" in output and Journal().games()[0].hints == 1


def test_hard_mode_warns_of_a_trap_without_naming_a_word(run):
    typed, options = ("least bbbbb", "crony bbygb"), ("--list", "nyt-2023", "--hard")
    assert "trap" not in assist(run, *typed, options=(*options, "--no-warn")).stdout
    output = assist(run, *typed, options=options).stdout
    assert "A trap lies ahead" in output and "ound" not in output.lower()
    assert "A trap lies ahead" in run("assist", "--resume").stdout
    assert Journal().games()[-1].hints == 0


WORDS = [
    "ratio",
    "grout",
    "ybyby",
    "ggggg",
    "bbbbb",
    "undo",
    "edit",
    "words",
    "help",
    "1",
    "2",
    "0",
    "²",
    "/",
    "=",
    "\x1b[2J",
    "é",
    "\t",
]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join), max_size=10))
def test_any_typing_is_answered_without_a_crash(run, lines):
    assert "\x1b" not in assist(run, *lines, options=("--list", "classic", "--turns", 2)).output


def test_a_wish_about_advice_goes_on_with_todays_game_and_is_not_kept(run, journal):
    run("assist", input="stare bbbyy")
    lines = {
        wish: run("assist", *wish, input="rate drier").stdout.splitlines()[-1]
        for wish in [(), ("--familiar",), ("--loss-price", "0", "--any-word")]
    }
    assert lines[()] == lines[("--familiar",)] != lines[("--loss-price", "0", "--any-word")]
    assert [game.settings.rules for game in journal.games()] == [Rules()]


def test_the_days_rows_typed_again_from_the_top_are_not_entered_twice(run):
    assist(run, "ratio ybyby", "other yybby")
    assist(run, "ratio ybyby", "other yybby court byyyg")
    assert rows() == ["ratio=ybyby", "other=yybby", "court=byyyg"]


def test_a_word_on_no_list_is_queried_and_kept_if_it_comes_again(run):
    assert "TAILZ is on no word list" in assist(run, "tailz ybbbb").stderr
    assert Journal().games() == []
    assist(run, "tailz ybbbb", "tailz ybbbb")
    assert rows() == ["tailz=ybbbb"]


def test_a_row_that_breaks_hard_mode_names_the_way_out(run):
    typed = "crane bgbbb", "moist bybbg"
    assert "`clueful edit 1 --no-hard`" in assist(run, *typed, options=["--hard"]).stderr
    run("edit", 1, "--no-hard")
    assist(run, *typed, options=())
    assert rows() == ["crane=bgbbb", "moist=bybbg"]


def test_a_past_puzzle_is_held_to_its_answer_which_a_loss_then_tells(run, journal):
    journal.save_answers({1800: "hound"})
    refused = assist(run, "moist ggggg", options=("--puzzle", 1800))
    assert "does not fit the answer" in refused.stderr and "hound" not in refused.output.lower()
    lost = assist(run, *["mound bgggg"] * 6, options=("--puzzle", 1800))
    assert "The word was HOUND" in lost.stdout and journal.last_game().answer == "hound"


@pytest.fixture
def at_a_terminal(monkeypatch, journal):
    """Three answers are missing, and each line is typed only once any sync has ended."""
    journal.save_answers(dict.fromkeys(range(today() - 3), "rebut"))

    def read_later(prompt):
        for thread in threading.enumerate():
            if thread.name == "sync":
                thread.join()
        return input(prompt)

    monkeypatch.setattr("clueful.cli.dialogue.is_typed", lambda: True)
    monkeypatch.setattr("clueful.cli.pasting.is_typed", lambda: True)
    monkeypatch.setattr("clueful.cli.pasting.input", read_later, raising=False)


def test_a_yes_to_past_answers_holds_for_this_game_and_for_tomorrow(
    run, at_a_terminal, service, days_pass
):
    output = assist(run, "Y", "cider ggbbg", "words", options=()).stdout
    assert len(service.asked) == 3 and "fetches" not in output
    days_pass()
    assert "Fetch them?" not in assist(run, options=()).stdout
    assert len(service.asked) == 4


@pytest.mark.parametrize(
    ("reply", "asks_again"), [("n", False), ("", False), ("ratio ybyby", True)]
)
def test_nothing_is_fetched_without_a_yes(run, at_a_terminal, service, reply, asks_again):
    assert "Fetch them?" in assist(run, reply, "", options=()).stdout
    assert ("Fetch them?" in assist(run, options=()).stdout) == asks_again
    assert (service.asked, len(Journal().games())) == ([], asks_again)


def test_a_pipe_is_asked_nothing(run, service):
    assert "Fetch" not in assist(run, "y", "yes", options=()).output
    assert (service.asked, Journal().keeps_up) == ([], None)


def test_a_board_left_open_overnight_says_which_puzzle_it_now_is(run, monkeypatch, days_pass):
    monkeypatch.setattr(AssistDialogue, "welcome", lambda _: days_pass())
    output = assist(run, "ratio ybyby", options=()).stdout
    assert f"A new day has begun. Puzzle {today():,} of" in output
    assert Journal().games()[0].number == today()


def test_a_pasted_result_is_shown_but_not_resumed(run):
    run("import", "-", input=f"Wordle {today()} 1/6\n🟩🟩🟩🟩🟩")
    assert "Solved in 1 guess" in assist(run, "ratio ybyby", options=()).stdout
    assert "--words" in run("assist", "--game", 1, status=2).stderr
    assert len(Journal().games()) == 1
