import pytest

TRAP = ("--list", "nyt-2023", "--hard", "least=bbbbb", "crony=bbygb")


def test_the_document_has_the_advice_and_its_alternatives(ask):
    advice = ask("hint", "--list", "classic", "CRANE:BYGBB", "--rate", "Roast")
    assert (advice["candidates"], advice["proven"], advice["loss"]) == (24, True, 0)
    assert advice["expected"] == pytest.approx(57 / 24)
    assert advice["rated"]["guess"] == "roast"
    assert advice["rated"]["expected"] > advice["expected"]
    assert any(other["chance"] for other in advice["alternatives"])
    assert any(other["familiar"] for other in advice["alternatives"])
    assert all(other["bits"] > 0 and other["words_left"] >= 1 for other in advice["alternatives"])
    assert advice["likeliest"][0] == {"word": "alarm", "probability": 1 / 24}


def test_salet_totals_7920(ask):
    rated = ask("hint", "--list", "classic", "--rate", "salet", "--exact")["rated"]
    assert (rated["expected"], rated["proven"]) == (7920 / 2315, True)


def test_it_steers_round_a_trap_and_warns_of_it(ask, run):
    advice = ask("hint", *TRAP, "--rate", "mound")
    assert (advice["candidates"], advice["expected"], advice["loss"]) == (10, 2.8, 0)
    assert advice["rated"]["loss"] == 0.2
    shown = run("hint", *TRAP, "--rate", "mound").stdout
    assert "a win is sure." in shown
    assert "MOUND is risky: it raises the chance of losing to 20%." in shown


def test_it_says_when_a_win_is_no_longer_sure(ask, run):
    assert ask("hint", *TRAP, "mound=bgggg")["loss"] == 2 / 5
    assert "can no longer be guaranteed" in run("hint", *TRAP, "mound=bgggg").stdout


def test_only_candidates_advises_no_probe(ask):
    position = "hint", "--list", "classic", "crane=bygbb"
    assert ask(*position)["chance"] == 0
    advice = ask(*position, "--only-candidates")
    assert all(rating["chance"] for rating in (advice, *advice["alternatives"]))


def test_on_the_default_list_a_sure_win_is_qualified(run):
    shown = run("hint", "crane=bygbb", "--puzzle", 1700).stdout
    assert "a win is sure if the answer is not a long shot" in shown
    assert "Likeliest: " in shown
    assert "known through puzzle 1,563" in shown
    assert "No past answers" in run("hint", "crane=bygbb", "--no-history").stdout


def test_a_guess_from_another_site_is_still_a_clue(ask):
    assert ask("hint", "--list", "classic", "qrxut=bgbgg", "zzozz=bbgbb")["candidates"] == 2


def test_an_impossible_row_is_named(run):
    result = run("hint", "title=byyyg", "--json", status=1)
    assert "TITLE" in result.stderr
    assert not result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["crane=ggggg"], "already found"),
        (["crane=bbbbb", "--turns", 1], "No turn is left"),
        (["crane=byg"], "3 tiles"),
        (["crane=bbbbb", "--rate", "zzzzz"], "not in the word list"),
        (["crane=gbbbb", "--rate", "moist", "--hard"], "1st letter must be C"),
        (["--seconds", "nan"], "more than 0"),
        (["--seconds", "-1"], "more than 0"),
        (["--threads", "0"], "more than 0"),
        (["--table", "9999999"], "limit"),
        (["--seconds", "1", "--exact"], "not both"),
    ],
)
def test_bad_input_is_named(run, arguments, message):
    assert message in run("hint", *arguments, status=2).stderr


def test_endless_seconds_search_to_the_end(ask):
    assert ask("hint", "crane=bygbb", "--seconds", "inf")["proven"]
