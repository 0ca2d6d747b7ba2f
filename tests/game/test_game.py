from dataclasses import replace

import pytest

import clueful
from clueful.game.game import draw_secret
from clueful.lexicon import catalogue


def test_a_game_is_played_to_its_share_text():
    game = clueful.Game("classic", secret="GROUT")
    assert (game.guess("ratio"), game.over) == ("ybyby", False)
    assert game.share().startswith("clueful -/6")  # not lost yet
    game.guess("grout")
    assert game.won and game.share() == "clueful 2/6\n\n🟨⬛🟨⬛🟨\n🟩🟩🟩🟩🟩"
    with pytest.raises(clueful.GameOver):
        game.guess("trout")


@pytest.mark.parametrize(
    ("word", "error"),
    [
        ("cat", clueful.WrongLength),
        ("gxxxx", clueful.NotInWordList),
        ("gr0ut", clueful.NotInWordList),
        ("crane", clueful.HardModeViolation),
    ],
)
def test_a_refused_guess_costs_no_turn(word, error):
    game = clueful.Game("classic", secret="grout", hard=True)
    game.guess("ratio")
    with pytest.raises(error):
        game.guess(word)
    assert len(game.clues) == 1


def test_a_key_only_rises():
    game = clueful.Game("classic", secret="grout")
    game.guess("crane")
    game.guess("ratio")
    assert (game.keyboard["r"], game.keyboard["t"], game.keyboard["a"]) == ("g", "y", "b")


def test_a_seed_gives_one_secret_and_practice_weights_are_even():
    secrets = [clueful.Game(seed=seed).secret for seed in (1, 1, 2)]
    assert secrets[0] == secrets[1] != secrets[2]
    assert len(set(clueful.Game().position.weights.values())) == 1


def test_an_avoided_word_is_never_drawn():
    words = replace(catalogue.load(["grout", "trout"]), avoided=frozenset(["grout"]))
    assert {draw_secret(words, seed) for seed in (None, *range(20))} == {"trout"}


@pytest.mark.parametrize(("name", "length"), [("nyt", 5), *(("english", n) for n in range(4, 8))])
def test_a_secret_is_a_decent_word(name, length):
    words = catalogue.load(name, length=length)
    unfit = {
        "lvii",
        "xxxv",
        "xviii",
        "clxvii",
        "xxxviii",
        "shit",
        "bitch",
        "fucker",
        "blvd",
        "ioctl",
    }
    assert not (unfit | words.avoided) & set(words.secrets)
    assert {w for w in ("mild", "civic", "vivid", "cocktail") if w in words.answers} <= {
        *words.secrets
    }
    assert draw_secret(words, 1) in words.secrets and len(words.secrets) > 0.96 * len(words.answers)


def test_a_research_list_draws_from_all_its_answers():
    assert len(catalogue.load("classic-all").secrets) == 12_972
