"""The brute force judges a kernel whose thresholds are tiny, on games that take its every path."""

import json
import os
import subprocess
import sys
from itertools import product
from unittest.mock import patch

import llvmlite.binding as llvm
import numpy as np
import pytest
from search import tiny_kernel
from search.judging import (
    check,
    check_cut_short,
    check_dominators,
    check_pairs,
    check_queue,
    check_splits,
)
from seeded_games import (
    MODES,
    as_for_a_player,
    blocked_game,
    close_game,
    deep_game,
    overflowing_game,
    reserved_game,
    small_game,
    usurped_game,
)

from clueful.search import loading, machine_code, position_search, thresholds
from clueful.search.interface import address
from clueful.search.layout import BUCKET, TABLE_MASK
from clueful.search.memory import Words, shared_memory

#: Outcomes that these games need not have, each with its reason.
EXCUSED = {
    ("_refined: coarse < FULL", False): "a guard: its callers' units keep every figure under FULL",
    ("look_up: load_acquire(bucket, VERSION) != version", True): "another thread must come between",
    ("save: not compare_exchange(bucket, version, version + 1)", True): "the same",
}


@pytest.fixture
def outcomes(lane_bits, tmp_path, monkeypatch):
    """Every search uses the tiny kernel. Call the value for each condition's outcomes so far."""
    command = [sys.executable, "-P", tiny_kernel.__file__, str(lane_bits), tmp_path]
    subprocess.run(command, env=os.environ | {"NUMBA_OPT": "0"}, check=True)
    conditions = json.loads((tmp_path / "conditions.json").read_text())
    noted = np.zeros((len(conditions), 2), bool)
    llvm.add_symbol("outcomes", address(noted))
    engine = machine_code.link((tmp_path / "code").read_bytes())

    for name, value in tiny_kernel.TINY.items():
        monkeypatch.setattr(thresholds, name, value)
    monkeypatch.setattr(Words, "lane_for", staticmethod(lambda _: np.dtype(f"uint{lane_bits}")))
    loading.use_loader(lambda _: engine.get_function_address)
    yield lambda: zip(conditions, noted.tolist(), strict=True)
    loading.use_loader(None)


def test_every_threshold_is_made_tiny():
    assert tiny_kernel.TINY.keys() == {name for name in vars(thresholds) if name.isupper()}


def games(seeds):
    for mode, seed, game in product(MODES, seeds, (small_game, deep_game, close_game)):
        position = game(seed, mode)
        if not position.won and position.word_list.length <= 5:  # longer ones need wide lanes
            yield as_for_a_player(position, seed) if seed % 2 else position


def with_table(change):
    def changed(*arguments):
        shared = shared_memory(*arguments)
        change(shared)
        return shared

    return patch.object(position_search, "shared_memory", changed)


def make_cramped(shared):
    shared["table_buckets"], shared["shared"][TABLE_MASK] = 2, 0


def make_busy(shared):
    """As if other threads were in the middle of writing every bucket."""
    shared["table"][::BUCKET] = 1


@pytest.mark.parametrize("lane_bits", [8])
def test_small_games_take_every_path_and_break_no_invariant(outcomes):
    for position in games(range(100)):
        check(position)
        if position.turns_left > 1:
            check_dominators(position)
    for seed in range(400):
        check(reserved_game(seed, "hard" if seed % 5 == 0 else "normal"))
    for seed in range(14):
        check(blocked_game(seed, "hard" if seed % 2 else "normal"))
    for seed in 281, 356, 581, 1847:  # few have a crowd that is wrong without its usurpers
        check(usurped_game(seed, "normal"))
    for seed in range(30):
        check_queue(overflowing_game(seed, "hard" if seed % 3 == 0 else "normal"))
    for position in games(range(200, 220)):
        check(position, between_slices=lambda: None)
        check_cut_short(position, [1, 3, 10, 30, 100])
        check_splits(position)
    for position in games(range(300, 330)):
        if position.turns_left > 2 and not position.hard:
            check_pairs(position)
    for change in make_cramped, make_busy:
        with with_table(change):
            for position in games(range(100, 110)):
                check(position)
    missed = {
        (text, outcome)
        for text, seen in outcomes()
        for outcome in (False, True)
        if not seen[outcome] and (outcome or "invariant(" not in text)
    }
    assert missed == EXCUSED.keys()

    for position in games(range(110, 130)):  # last, since which paths threads take is up to chance
        check(position, threads=2)
    assert broken(outcomes) == []


@pytest.mark.parametrize("lane_bits", [16])
def test_wide_lanes_give_the_same_values_and_break_no_invariant(outcomes):
    """The source is the same, and so are its paths. What differs is where a sum saturates."""
    for position in games(range(20)):
        check(position)
        check_splits(position)
        if position.turns_left > 2 and not position.hard:
            check_pairs(position)
    for seed in range(60):
        check(reserved_game(seed, "hard" if seed % 5 == 0 else "normal"))
    for seed in range(4):
        check(blocked_game(seed, "hard" if seed % 2 else "normal"))
    assert broken(outcomes) == []


def broken(outcomes):
    return [text for text, (false, _) in outcomes() if false and "invariant(" in text]
