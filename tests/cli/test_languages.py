"""Every command that takes a list, in alphabets whose letters are not their characters."""

from pathlib import Path

import pytest

import clueful
from clueful.journal import Journal

#: A language, and words of which the last is the secret, as they are typed.
GAMES = {
    "greek": (None, ["ΣΑΛΤΑ", "ΜΕΛΟΣ", "ΝΟΜΟΙ", "ΛΟΦΟΣ"], "ybybb"),
    "turkish": (None, ["KIRIK", "SIFIR", "SAYIN", "KİRİK"], "gbgbg"),
    "spanish": ("es", ["árbol", "sueño", "sueno", "altas"], "gbbby"),
    "tamil": ("ta", ["படங்கள்", "பழங்கள்", "மரகதமா", "மரங்கள்"], "bbggg"),
    "korean": ("ko", ["바람", "하늘", "사랑", "사람"], "bgggg"),
}


@pytest.fixture(params=GAMES)
def game(request, tmp_path):
    language, words, tiles = GAMES[request.param]
    (path := tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
    options = ["--list", path, *(["--language", language] if language else [])]
    return options, words[0], words[-1], tiles


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_a_game_is_played_resumed_exported_and_reviewed(run, ask, game, form, monkeypatch, home):
    options, first, secret, tiles = game
    run("play", *options, "--secret", secret, "--hard", input=f"{first}\n/hint 3\n")
    assert f"You found {secret.upper()}" in run("play", "--resume", input=f"{secret}\n").stdout
    run("assist", *options, input=f"{first}\n{tiles}\n{secret} ggggg\n")
    games, exported = Journal().games(), run("export", "--format", form).stdout
    assert [each.rows for each in games] == [(tiles, "ggggg")] * 2
    monkeypatch.setenv("CLUEFUL_HOME", f"{home}-other")
    assert not run("import", "-", input=exported).stderr
    assert Journal().games() == games
    assert [row["tiles"] for row in ask("review")["rows"]] == [tiles, "ggggg"]


@pytest.mark.parametrize("form", ["tree", "paths", "json"])
def test_a_tree_is_built_verified_and_played(ask, game, form, tmp_path):
    options, first, secret, tiles = game
    tree = tmp_path / "strategy"
    total = ask("tree", *options, "--opener", first, "-o", tree, "--format", form)["total"]
    assert ask("verify", tree, *options)["total"] == total
    assert ask("solve", secret, "--strategy", tree, *options)["rows"][0]["tiles"] == tiles
    assert ask("openers", first, "--exact", *options)["openers"][0]["total"] == total


def test_the_library_takes_a_language(game):
    options, first, secret, tiles = game
    path, language = options[1], (options[3:] or [None])[0]
    played = clueful.Game(path, secret=secret, language=language)
    helper = clueful.Helper(path, language=language)
    helper.update(first, played.guess(first))
    assert helper.clues[0].tiles == tiles and played.secret in helper.words
    assert helper.hint(rate=secret).rated.guess == played.secret


@pytest.mark.parametrize(
    ("words", "clue", "reason", "option"),
    [
        ("limão melão", "limao=ggggg", "accents are ignored", "fr or pt"),
        ("берёг берег", "берёг=gggbg берег=gggbg", None, None),
        ("ёлочка", "елочка=gggggg", "as in Russian", "ru"),
        ("Tisch bauen gehen", "tisch=ggggg", "words with a capital count", "de"),
        ("மரங்கள்", "படங்கள்=bbggg", "It has 5 if letters are counted as in Tamil", "ta"),
        ("사람", "바람=bgggg", "as in Korean", "ko"),
        ("árbol perro", "zzzzz=ggggg", None, None),
    ],
)
def test_a_clue_that_fails_only_for_a_language_says_so(run, tmp_path, words, clue, reason, option):
    (path := tmp_path / "words.txt").write_text(words.replace(" ", "\n"), encoding="utf-8")
    status = 2 if option in ("ta", "ko") else 1
    told = run("hint", "--list", path, clue, status=status).stderr
    assert (reason in told and f"--language {option}." in told) if reason else "--lang" not in told


def test_a_guess_that_fails_only_for_a_language_says_so(run, tmp_path):
    (path := tmp_path / "words.txt").write_text("árbol\nperro", encoding="utf-8")
    for command, line in ("play", "arbol"), ("assist", "arbol ggggb"), ("assist", "arbor ggggb"):
        told = run(command, "--list", path, input=line).stderr
        assert ("--language es" in told) == (line != "arbol ggggb")


def test_counts_add_up_where_two_spellings_are_one_word(ask, tmp_path):
    (path := tmp_path / "words.txt").write_text("estás 1\nestas 2\nperro 1", encoding="utf-8")
    words = ask("words", "--list", path, "--language", "es")["words"]
    assert [(each["word"], each["probability"]) for each in words] == [
        ("estas", 0.75),
        ("perro", 0.25),
    ]


def test_a_named_list_takes_no_language_but_english(run):
    assert "goes with a list file" in run("words", "--language", "es", status=2).stderr
    run("words", "--language", "en")


@pytest.mark.parametrize(
    ("name", "language", "secret"),
    [("spanish", "es", "arbol"), ("french", "fr", "eleve"), ("ngerman", "de", "tisch")],
)
def test_debians_dictionaries_play_as_they_are(run, name, language, secret):
    if not (path := Path("/usr/share/dict", name)).exists():
        pytest.skip(f"Debian's w{name} is not installed")
    played = run("play", "--list", path, "--language", language, "--secret", secret, input=secret)
    assert f"You found {secret.upper()}" in played.stdout


def test_a_game_is_given_its_language_afterwards(run, tmp_path):
    (path := tmp_path / "words.txt").write_text("árbol\nperro", encoding="utf-8")
    run("assist", "--list", path, input="árbol ggggg\n")
    run("edit", 1, "--language", "es")
    game = Journal().game(1)
    assert (game.settings.language, game.words, game.answer) == ("es", ("arbol",), "arbol")
    assert (
        "goes with a list file"
        in run("edit", 1, "--list", "nyt", "--language", "es", status=2).stderr
    )
