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
