import json
from pathlib import Path

import pytest

from clueful import BadInput, Clue, HardModeViolation, NotInWordList, Position, WrongLength, limits
from clueful.lexicon.catalogue import load
from clueful.rules.clue import parse_clues

CASES = (Path(__file__).parents[1] / "data" / "positions.jsonl").read_text().splitlines()


def position(name, clues="", **rules):
    return Position(load(name, puzzle=1700), **rules).after(*parse_clues(clues))


def test_the_candidates_of_every_known_position():
    cases = [json.loads(line) for line in CASES]
    counts = [len(position(case["list"], case["clues"]).candidates) for case in cases]
    assert counts == [case["candidates"] for case in cases]


def test_words_are_filtered_by_scoring_and_not_letter_by_letter():
    assert len(position("classic-all", "arose=bbbyg").candidates) == 89
    twelve = position("classic-all", "arose=bbbyg besee=byybg")
    assert len(twelve.candidates) == 12
    assert not {"sujee", "sycee"} & set(twelve.candidates)
    assert twelve.after(Clue.of("esile", "yyybg")).candidates == ("siege", "sieve")


def test_the_english_examples():
    assert position("english", "ratio=bbbby demos=bgyyg").candidates == ("meows",)
    left = position("english", "ratio=ybyby other=yybby court=byyyg").candidates
    assert left == ("grout", "trout")


def test_the_ound_trap_has_ten_words():
    assert len(position("nyt-2023", "least=bbbbb crony=bbygb", hard=True).candidates) == 10


def test_siblings_get_the_same_words_as_an_only_child():
    start = position("classic")
    for tiles in ("bbbbb", "bybbb", "ggggy", "gggbb"):
        sibling = start.after(Clue.of("crane", tiles))
        assert sibling.candidates == position("classic", f"crane={tiles}").candidates
    assert sum(len(outcome.candidates) for outcome in start.outcomes("crane")) == 2315


def test_every_word_that_fits_has_a_chance_that_only_the_clues_change():
    early = position("nyt", "roses=ggbbb")
    assert not early.on_long_shots
    assert "robin" in early.candidates
    assert "rolag" in early.long_shots
    dry = position("nyt", "capon=ggggb")
    assert (dry.on_long_shots, dry.candidates, dry.long_shots) == (True, ("capot", "capos"), ())
    first, later = position("nyt").probabilities, dry.probabilities
    assert len(first) == 14_855 and sum(first.values()) == pytest.approx(1)
    assert first["capot"] / first["capos"] == pytest.approx(later["capot"] / later["capos"])
    assert later["capot"] > 0.9  # the plural is weighted down


def test_no_weight_is_rounded_away():
    words = {"slate": limits.MAX_WEIGHT, "crane": limits.MAX_WEIGHT, "abbey": limits.MIN_WEIGHT}
    chances = position(words).probabilities
    assert list(chances) == ["crane", "slate", "abbey"]
    assert chances["crane"] == 0.5 > chances["abbey"] > 0


def test_the_guesses_of_each_mode():
    clues = "tarse=bgbby"
    normal, hard = position("classic", clues), position("classic", clues, hard=True)
    only = position("classic", clues, only_candidates=True)
    assert len(normal.guesses) == 12972
    assert set(hard.guesses) == {w for w in normal.guesses if w[1] == "a" and "e" in w}
    assert only.guesses == tuple(sorted(normal.candidates))


@pytest.mark.parametrize(
    ("guess", "refusal"),
    [("cranes", WrongLength), ("ccccc", NotInWordList), ("candy", HardModeViolation)],
)
def test_each_refusal_has_its_own_error(guess, refusal):
    game = position("classic", "cecum=gbybb", hard=True)
    assert game.accept(" Catch ") == "catch"
    with pytest.raises(refusal):
        game.accept(guess)


def test_a_clue_need_not_be_on_the_list():
    assert "quart" in position("classic", "qqqqq=gbbbb").candidates


def test_the_limits_on_turns_and_rows():
    rows = "crane=bbbbb " * limits.MAX_DEPTH
    assert position("nyt", rows, hard=True).long_shots == position("nyt", "crane=bbbbb").long_shots
    with pytest.raises(BadInput, match="Too many rows"):
        position("classic", rows + "crane=bbbbb")
    with pytest.raises(BadInput, match="1 to 30 turns"):
        position("classic", turns=31)
