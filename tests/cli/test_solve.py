import unicodedata

import pytest

from clueful import score

OUNDS = "bound found hound mound pound round sound wound"


@pytest.fixture
def list_of(tmp_path):
    def write(words):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words.split()), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize("secret", ["yarns", "wants", "tills", "buddy", "enfix", "yexed"])
def test_any_accepted_word_is_found_in_time(ask, secret):
    game = ask("solve", secret, "--list", "classic-all", "--seconds", 0.3)
    assert game["won"]
    assert game["rows"][-1]["guess"] == secret


@pytest.mark.parametrize("secret", ["GUANO", "SNAFU", "GIZMO", "EMOJI", "CAPON", "ROSES"])
def test_words_off_the_classic_list_are_found(ask, secret):
    game = ask("solve", secret, "--puzzle", 1921, "--exact", "--opener", "tarse")
    assert (game["secret"], game["won"]) == (secret.lower(), True)
    assert all(row["tiles"] == str(score(row["guess"], secret)) for row in game["rows"])


def test_a_game_without_colour(run, list_of):
    words = list_of("geese those these chose")
    assert run("solve", "those", "--list", words, "--opener", "geese,chose").stdout == (
        "1.  geeSE  2 words left\n"
        "2.  cHOSE  1 word left\n"
        "3.  THOSE\n"
        "Row 1: The extra E is gray because the answer has only one E.\n\n"
        "Found THOSE in 3 guesses.\n\n"
        "clueful 3/6\n\n⬛⬛⬛🟩🟩\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n"
    )


@pytest.mark.parametrize("strategy", ["optimal", "first"])
def test_it_goes_on_past_the_last_turn(ask, run, list_of, strategy):
    command = "solve", "wound", "--list", list_of(OUNDS), "--strategy", strategy
    game = ask(*command)
    assert not game["won"]
    assert [row["left"] for row in game["rows"]] == [7, 6, 5, 4, 3, 2, 1, 1]
    shown = run(*command).stdout
    assert "in 8 guesses, so the game was lost" in shown
    assert "clueful X/6" in shown


def test_a_seed_gives_one_secret(ask, some_answers):
    secrets = [ask("solve", "--list", some_answers, "--seed", n)["secret"] for n in (1, 1, 2)]
    assert secrets[0] == secrets[1] != secrets[2]


def test_a_secret_that_is_only_an_accepted_guess_is_found(ask):
    game = ask("solve", "guano", "--list", "classic", "--opener", "salet")
    assert game["rows"][-1]["guess"] == "guano"


@pytest.mark.parametrize(
    "words",
    ["niños señor sueño cañón dueño otoño", "größe grüße süßer stoße maßen", "слово книга школа"],
)
def test_other_alphabets_play_and_solve(ask, run, list_of, words):
    path = list_of(words)
    for word in words.split():
        game = ask("solve", unicodedata.normalize("NFD", word), "--list", path)
        assert (game["won"], game["rows"][-1]["guess"]) == (True, word)
    assert "clueful 1/6" in run("play", "--list", path, "--secret", word, input=word).stdout


def test_what_a_strategy_prints_stays_out_of_the_document(ask, tmp_path, list_of):
    code = tmp_path / "mine.py"
    code.write_text("def last(position):\n    print('hm')\n    return position.candidates[-1]\n")
    how = "--list", list_of(OUNDS), "--strategy", f"{code}:last"
    assert len(ask("solve", "sound", *how)["rows"]) == 2
    assert ask("bench", *how)["total"] == 36
    several = ask("bench", *how[:-1], f"{code}:last,first,{code}:last")["strategies"]
    assert [card["total"] for card in several] == [36, 36]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["zzzzz"], "ZZZZZ is not in the word list"),
        (["crane", "--opener", "zzzzz"], "ZZZZZ is not in the word list"),
        (["crane", "--opener", "cat"], "3 letters"),
        (["crane", "--strategy", "entrpy"], "The strategies are optimal, entropy"),
        (["crane", "--strategy", "lost.tree"], "Cannot read lost.tree"),
    ],
)
def test_bad_input_is_named(run, arguments, message):
    assert message in run("solve", *arguments, status=2).stderr
