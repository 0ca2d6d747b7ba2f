from pathlib import Path

import pytest

from clueful import load_list

BRIEFLY = "--seconds", 0.05
SHARE = "Wordle 1,700 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n"
RECORD = "Mine 1700 3/6\nCRANE: BBBBB\nMOIST: BGGGG\nHOIST: GGGGG\n"
WORDS = ["crane", "moist", "hoist"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def words_of(review):
    return [row["guess"] for row in review["rows"]]


@pytest.mark.parametrize("typed", [WORDS, ["CRANE, MOIST, HOIST"], [*WORDS, "--answer", "Hoist"]])
def test_typed_guesses(ask, typed):
    review = ask("review", *typed, "--list", "classic", *BRIEFLY)
    assert (review["guesses"], review["won"], words_of(review)) == (3, True, WORDS)
    rows = review["rows"]
    assert [(row["before"], row["after"]) for row in rows] == [(2315, 263), (263, 3), (3, 1)]
    assert review["par"] + sum(row["cost"] - row["luck"] for row in rows) == pytest.approx(3)
    assert rows[1].keys() >= {"tiles", "best", "risk", "proven", "verdict"}


def test_the_report_ends_with_share_text_that_names_no_word(run):
    shown = run("review", *WORDS, "--list", "classic", "--puzzle", 1700, *BRIEFLY).stdout
    assert "Won in 3: par was" in shown
    assert shown.endswith(
        "Wordle 1,700 3/6\n\n⬛⬛⬛⬛⬛ 263 left\n⬛🟩🟩🟩🟩 3 left\n🟩🟩🟩🟩🟩\n"
    )


def test_the_journals_last_game_keeps_its_list_and_rules(ask, run, some_answers):
    run("play", "--list", some_answers, "--hard", "--secret", "aback", input="aback\n")
    review = ask("review")
    assert (review["rows"][0]["before"], review["rows"][0]["proven"]) == (97, True)
    assert review["share"].startswith("clueful 1/6*")


def test_a_game_in_progress_is_not_given_away(run):
    run("play", "--secret", "hoist", input="crane\n")
    assert "hoist" not in run("review", "--game", 1, status=2).output.lower()


def test_a_game_from_another_site_may_hold_a_word_that_the_list_lacks(ask, run):
    run("assist", "--puzzle", 1700, input="qoist bgggg\nqoist bgggg\nhoist ggggg\n")
    assert words_of(ask("review", *BRIEFLY)) == ["qoist", "hoist"]


@pytest.mark.parametrize("source", [["game.txt"], ["--file", "game.txt"], ["-"]])
def test_a_record_is_reviewed_on_the_list_that_is_asked_for(ask, source):
    Path("game.txt").write_text(RECORD)
    review = ask("review", *source, "--list", "classic", *BRIEFLY, input=RECORD)
    assert (words_of(review), review["rows"][0]["before"]) == (WORDS, 2315)


def test_a_share_text_asks_for_its_words_checks_them_and_keeps_them(ask, run):
    run("import", "-", input=SHARE)
    assert "needs the words" in run("review", status=2).stderr
    assert "Row 2: against HOIST" in run("review", input="crane ghost hoist\n", status=1).stderr
    assert "3 rows, not 2 words" in run("review", input="crane hoist\n", status=2).stderr
    assert words_of(ask("review", *BRIEFLY, input="CRANE moist hoist\n")) == WORDS
    assert words_of(ask("review", "--puzzle", 1700, *BRIEFLY)) == WORDS


def test_a_lost_share_text_asks_for_its_answer_too(ask, run):
    run("import", "-", input="Wordle 1,700 X/6\n\n" + "⬛🟩🟩🟩🟩\n" * 6)
    review = ask("review", *BRIEFLY, input="bound found mound pound round sound\nhound\n")
    assert (review["guesses"], review["won"], review["answer"]) == (7, False, "hound")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "no "), (["lost.txt"], "Cannot read lost.txt"), (["-", "--game", 1], "not both")],
)
def test_with_nothing_to_review_it_says_why(run, arguments, message):
    assert message in run("review", *arguments, status=2).stderr


def test_a_past_answer_is_told_as_news_and_named_as_the_slip(run, ask):
    run("history", "import", "-", input="171,triad")
    game = "review", "--hard", "--puzzle", 1668, "great", "triad", "trial", *BRIEFLY
    found = ask(*game)
    assert [row["reason"] for row in found["rows"][1:]] == ["past_answer", None]
    assert found["rows"][1]["chance"] < 0.01 < 0.9 < found["rows"][1]["likeliest"][0]["probability"]
    shown = " ".join(run(*game).stdout.split())
    assert "TRIAD was already the answer on 7 December 2021, and repeats are rare." in shown
    assert "The game slipped on row 2, where TRIAD happened to be a past answer." in shown
    assert "Likeliest: TRIAL 9" in shown
    assert "(estimate)" in shown


def test_a_review_keeps_to_familiar_words_unless_told_otherwise(ask):
    game = "review", "--puzzle", 1900, "house", "below", "bleed", "--seconds", 0.3
    familiar = load_list(puzzle=1900).familiar
    assert all(row["best"] in familiar for row in ask(*game)["rows"])
    assert ask(*game, "--any-word")["rows"][0]["best"] not in familiar


def test_the_programs_own_lost_game_is_called_lost(run, tmp_path):
    (words := tmp_path / "words.txt").write_text("bound\nfound\nhound\nmound")
    shown = run("review", "mound", "--list", words, "--turns", 2).stdout
    assert "clueful would play BOUND, FOUND, and lose." in shown
