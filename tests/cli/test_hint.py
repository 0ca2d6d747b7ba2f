import pytest

from clueful import load_list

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


def test_the_default_list_says_what_it_knows(run):
    shown = run("hint", "crane=bygbb", "--puzzle", 1700).stdout
    assert "a win is sure." in shown
    assert "a win is almost sure." in run("hint", "adieu=bbbyb", "--puzzle", 1700).stdout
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
        (["--loss-price", "-1"], "0 or more"),
        (["--loss-price", "nan"], "0 or more"),
        (["--loss-price", "dear"], "--loss-price"),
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


def test_every_rated_word_is_valued(ask, run):
    advice = ask("hint", *TRAP, "--rate", "mound", "--rate", "DOING", "--rate", "mound, owing")
    assert [rating["guess"] for rating in advice["all_rated"]] == ["mound", "doing", "owing"]
    assert advice["rated"] == advice["all_rated"][-1]
    assert run("hint", *TRAP, "--rate", "mound", "--rate", "doing").stdout.count("yours") == 2


def test_the_price_of_a_loss_decides_between_speed_and_safety(ask, tmp_path):
    (words := tmp_path / "words.txt").write_text("night 100\nfight\nlight\nmight\nsight")
    game = "hint", "--list", words, "--guesses", "classic", "--turns", 2
    # NIGHT saves 97 guesses in 104 games, and loses 3 of them.
    bold, safe = ask(*game, "--loss-price", 32), ask(*game, "--loss-price", 32.5)
    assert (bold["guess"], bold["expected"], bold["loss"]) == ("night", 111 / 104, 3 / 104)
    assert safe["loss"] < bold["loss"]
    assert ask(*game)["loss"] == ask(*game, "--loss-price", "inf")["loss"] == 0


def test_the_best_familiar_word_is_named_beside_the_best(ask, run):
    game = "hint", "--list", "classic", "salet=bbbbb", "--exact"
    advice, keeping = ask(*game), ask(*game, "--familiar")
    familiar = advice["best_familiar"]
    assert (advice["guess"], advice["familiar"], familiar["familiar"]) == ("courd", False, True)
    assert advice["expected"] < familiar["expected"] <= keeping["expected"]
    assert keeping["best_familiar"]["guess"] == keeping["guess"]
    assert f"Best familiar word: {familiar['guess'].upper()}" in run(*game).stdout


def test_a_rated_opener_makes_no_claim_about_words_that_were_not_searched(ask, run, tmp_path):
    (words := tmp_path / "words.txt").write_text("bound\nfound\nhound\nslate")
    game = "hint", "--list", words, "--turns", 3, "--exact", "--rate", "slate"
    assert [ask(*game)[key] for key in ("guess", "loss", "proven")] == ["bound", 0, True]

    words.write_text("\n".join(list(load_list("classic").answers)[::7]))
    game = "hint", "--list", words, "--turns", 3, "--exact", "--rate", "aback"
    assert [ask(*game)[key] for key in ("compared", "proven", "warnings")] == [False, False, []]
    shown = run(*game).stdout
    assert "Searched ABACK alone" in shown
    assert "Best guess" not in shown and "win" not in shown.replace("could win", "")


def test_a_tile_that_leaves_only_odd_words_is_queried(run, ask):
    clues = "space=bbbby", "trout=bbgbb", "flown=bggbb"
    shown = run("hint", *clues).stdout
    assert shown.startswith("Only very unlikely words fit.")
    assert "if the 5th tile (E) is gray, space=bbbbb leaves" in shown
    assert "a win is sure" not in shown
    assert "very unlikely" in ask("hint", *clues)["warnings"][0]
    assert "very unlikely" in run("words", *clues).stderr
    assisted = run("assist", input="\n".join(clues)).stdout
    assert "space=bbbbb leaves 3 words" in assisted and "GLOOM" not in assisted
