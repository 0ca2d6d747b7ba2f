import random

import pytest
from small_tree import ANSWERS, EXTRA_GUESSES, TEXTS

from clueful.game.rules import Rules
from clueful.lexicon.catalogue import load
from clueful.study.trees.verify import verify


@pytest.fixture
def verdict_on(tmp_path):
    def verdict_on(text, answers=ANSWERS, guesses=EXTRA_GUESSES, **rules):
        (tmp_path / "strategy").write_text(text)
        words = load(answers, guesses=guesses)
        return verify(tmp_path / "strategy", lambda length: words, Rules(**rules))

    return verdict_on


@pytest.mark.parametrize("form", TEXTS)
def test_a_winning_strategy_is_valid(verdict_on, form):
    verdict = verdict_on(TEXTS[form], turns=3)
    assert (verdict.valid, verdict.total, verdict.longest, verdict.spare) == (True, 9, 3, [])


@pytest.mark.parametrize("form", TEXTS)
@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"turns": 2}, "FOUND takes 3 guesses, and the game has 2 turns."),
        ({"hard": True}, "hard mode refuses CHIEF. 2nd letter must be O."),
        ({"only_candidates": True}, "CHIEF cannot be the answer there."),
        ({"guesses": ["crane"]}, "CHIEF is not an accepted word."),
        ({"answers": [*ANSWERS, "wound"]}, "nothing follows CHIEF bbbbb, which leaves WOUND."),
    ],
)
def test_each_rule_is_checked(verdict_on, form, rules, cause):
    verdict = verdict_on(TEXTS[form], **rules)
    assert not verdict.valid
    assert verdict.faults[0] == (2, cause)


@pytest.mark.parametrize(
    ("form", "old", "new", "line", "cause"),
    [
        ("tree", "BYBBB2", "BGBBB2", 3, "against HOUND, CHIEF earns bybbb, not bgbbb"),
        ("tree", "BYBBB2", "BBBBY2", 3, "HOUND is guessed where line 2 has FOUND"),
        ("tree", "BYBBB2", "BYBBB5", 3, "no guess 5 comes before"),
        ("tree", "BYBBB2", "BYBB2", 3, "differ in length"),
        ("tree", "hound GGGGG3", "hound", 3, "stops before the answer is found"),
        ("tree", "GGGGG2", "GGGGG2 found", 1, "FOUND follows no tiles"),
        ("tree", "bound BGGGB1 mount GGGGG2", "", 2, "no guess 1 comes before"),
        ("paths", "chief,hound", "hound", 3, "HOUND is guessed where line 2 has CHIEF"),
        ("paths", "bound,mount", "mount", 4, "MOUNT is guessed where line 1 has BOUND"),
        ("paths", "bound,mount", "bound,mount,mount", 4, "goes on after the answer"),
        ("paths", "bound\n", "bound,moun\n", 1, "differ in length"),
        ("paths", "bound,mount", "bound,mount\nbound,zzzzz", 5, "ZZZZZ is not an accepted word"),
        ("json", '"bybbb"', '\n"bgbbb"', 3, "CHIEF earns bybbb, not bgbbb"),
        ("json", '"bybbb"', '"bbbby"', 2, "two branches for bbbby"),
        ("json", '"bybbb"', '"ggggg"', 2, "no guess can follow CHIEF ggggg"),
    ],
)
def test_a_broken_line_is_named_first(verdict_on, form, old, new, line, cause):
    verdict = verdict_on(TEXTS[form].replace(old, new))
    assert verdict.faults[0].line == line
    assert cause in verdict.faults[0].cause


@pytest.mark.parametrize(("form", "line"), [("tree", "      GGGGG1\n"), ("paths", "bound\n")])
def test_an_answer_without_its_line_is_a_fault(verdict_on, form, line):
    verdict = verdict_on(TEXTS[form].replace(line, "", 1))
    assert verdict.faults == [(1, "BOUND can be the answer here, and no line ends with it.")]


def test_a_strategy_for_more_answers_is_still_valid(verdict_on):
    verdict = verdict_on(TEXTS["paths"], ANSWERS[:3], ["chief", "mount"])
    assert (verdict.valid, verdict.total, verdict.spare) == (True, 7, ["mount"])


@pytest.mark.parametrize(("mode", "total", "longest"), [("normal", 7920, 5), ("hard", 8122, 6)])
def test_the_reference_solvers_trees(outside, verdict_on, mode, total, longest):
    text = (outside / "peer" / f"classic-{mode}-salet.tree").read_text()
    verdict = verdict_on(text, "classic", None, hard=mode == "hard")
    assert (verdict.valid, verdict.total, verdict.longest) == (True, total, longest)
    lines = text.splitlines(keepends=True)
    for lost in random.Random(0).sample(range(len(lines)), 5):
        assert not verdict_on("".join(lines[:lost] + lines[lost + 1 :]), "classic", None).valid
