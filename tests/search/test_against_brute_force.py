"""Every bound, dominance and shortcut of the search, judged on seeded games."""

import pytest
from brute_force import BruteForce
from search import array_force
from search.judging import check, check_dominators
from seeded_games import (
    MODES,
    as_for_a_player,
    crowded_game,
    deep_game,
    dense_game,
    large_game,
    ordinary_hint,
    small_game,
)

from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.search import thresholds


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seeds", [range(100), range(100, 200)], ids=str)
def test_small_games(mode, seeds):
    for seed in seeds:
        position = small_game(seed, mode)
        if not position.won:
            check(position)
            check(as_for_a_player(position, seed))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [large_game, dense_game])
def test_large_games(game, mode, seed):
    check(game(seed * 3 + 2, mode), threads=1 + seed)


@pytest.mark.parametrize("mode", MODES)
def test_large_games_with_prices(mode):
    check(as_for_a_player(large_game(1, mode), 1))
    check(as_for_a_player(dense_game(2, mode), 2), threads=2)


@pytest.mark.parametrize(("mode", "seed"), [("normal", 2), ("hard", 5)])
def test_a_crowded_game(mode, seed):
    position = crowded_game(seed, mode)
    check(position)
    assert check_dominators(position) > 8 * thresholds.LANES, "the index has a second chunk"


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_two_brute_forces_agree(mode):
    for seed in range(30):
        for position in small_game(seed, mode), deep_game(seed, mode):
            position = position.under(position.rules.changed(loss_price=[None, 1, 30][seed % 3]))
            assert array_force.rate_all(position) == BruteForce(position).rate_all()


@pytest.mark.parametrize(
    ("clues", "mode", "others"),
    [
        ("tarse=bgbby", "normal", 300),
        ("slate=ybybb", "normal", None),
        ("tarse=ybbyb", "hard", 300),
        ("stare=bbgyb", "hard", None),
        ("adieu=bbbgy", "hard", None),
        ("slate=bbybb", "only-candidates", None),
    ],
)
def test_an_ordinary_hint(clues, mode, others):
    position = ordinary_hint(clues, mode, others)
    assert len(set(position.weights.values())) > 2 and position.turns_left == 5
    assert position.loss_price == 30
    check(
        position, None if mode == "only-candidates" else array_force.rate_all(position), threads=2
    )


@pytest.mark.parametrize("nodes", [1, 5, 30, 200, 1000])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_search_cut_short_leaves_nothing_false(mode, nodes):
    position = large_game(7, mode)
    position = Position(position.word_list, turns=4, **MODES[mode])
    clean = Analysis(position, Effort(None, threads=1))
    truth = clean.best(clean.budget)

    analysis = Analysis(position, Effort(None, threads=1))
    for _ in range(3):
        rough = analysis.best(Effort(None, nodes).budget())[0]
        assert rough.value >= clean.rate(rough.guess, clean.budget).value
        assert not rough.proven or rough == truth[0]
    assert analysis.best(analysis.budget) == truth
