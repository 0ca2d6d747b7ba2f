from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clueful.game.rules import Rules
from clueful.journal import Journal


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
    assert "counts as practice" in assist(run, "guano ggggg", options=options).stderr


def test_a_finished_game_can_be_corrected(run):
    assist(run, "grout ggggg")
    run("assist", "--game", 1, input="undo\nratio ybyby\ntrout ggggg\n")
    assert (rows(), Journal().last_game().answer) == (["ratio=ybyby", "trout=ggggg"], "trout")
    assert "clueful assist --game 1" in run("play", "--game", 1, status=2).stderr


def test_a_lost_game_takes_an_answer_that_fits(run):
    result = assist(run, *["ratio ybyby"] * 6, "crane", "grout")
    assert "X/6" in result.stdout and "RATIO against CRANE" in result.stderr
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
