import json
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from small_tree import ANSWERS, TEXTS, TREE

from clueful import BadInput, limits
from clueful.lexicon.catalogue import load
from clueful.rules.tiles import split
from clueful.study.trees.reading import BrokenTree, read_tree
from clueful.study.trees.tree import Tree
from clueful.study.trees.writing import FORMATS, write_tree

one_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "strategy.txt"


def read(path, text):
    path.write_bytes(text.encode())
    return read_tree(path)


@pytest.mark.parametrize("form", FORMATS)
def test_each_format_is_written_as_documented(path, form):
    write_tree(path, TREE, ANSWERS, form)
    assert path.read_text() == TEXTS[form]


RESAVED = {
    "clean": str,
    "notepad": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "blank lines": lambda text: "\n" + text.replace("\n", " \n\n"),
    "no indent": lambda text: "\n".join(map(str.strip, text.splitlines())),
    "tabs": lambda text: text.replace(" ", "\t"),
    "comments": lambda text: "# {made} by BBBBB1\n" + text.replace("\n", " # note\n"),
    "title": lambda text: "BOUND strategy, 4 answers\n\n" + text,
}


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("resaved", RESAVED)
def test_the_content_says_which_format_it_is(path, form, resaved):
    assert read(path, RESAVED[resaved](TEXTS[form])) == TREE


@pytest.mark.parametrize(
    "text",
    [
        TEXTS["tree"] * 2,
        TEXTS["paths"] * 2,
        TEXTS["paths"].replace(",", "; "),
        "guess 1,guess 2,guess 3\n" + TEXTS["paths"].replace("\n", ",,\n"),
        "first,second,third\n" + TEXTS["paths"].replace("bound", '"bound"'),
        json.dumps(json.loads(TEXTS["json"]), indent=2, sort_keys=True),
    ],
)
def test_a_file_that_another_program_has_saved(path, text):
    assert read(path, text) == TREE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no strategy"),
        ("bound\nbound,mo4nt", 'line 2: "mo4nt" is not a word'),
        ("bound GGGGG1\n BGRGB1 mount GGGGG2", 'line 2: "BGRGB1" is not a word'),
        (TEXTS["json"][:-5], "line 2: broken JSON"),
        ('{"guess":"bound","branches":{\n"bgggb":7}}', "line 2: a tree is a word"),
        ('{"guess":"bound","branches":{\n"red":"mount"}}', "line 2: .* not a row of tiles"),
        ('{"branches":{}}', 'no "guess"'),
        ('{"guess":' + "1" * 5000 + "}", "a tree is a word"),
        ('{"guess":"ab","branches":{"bb":' * 101 + '"ab"' + "}}" * 101, "Too many guesses"),
        ('{"guess":' + "[" * 200_000, "nested too deeply"),
        ("ab," * limits.MAX_DEPTH + "cd", "Too many guesses"),
        ("encyclopedia", "Too many letters"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unreadable_file_is_bad_input(path, text, message):
    with pytest.raises(BadInput, match=message):
        read(path, text)


def grown(words, pick):
    guess = pick(words)
    groups = split(guess, [word for word in words if word != guess])
    return Tree(guess, {tiles: grown(group, pick) for tiles, group in groups.items()})


@one_file
@given(st.sets(st.text("bygßñя", min_size=3, max_size=3), min_size=1), st.sampled_from([*FORMATS]))
def test_any_tree_reads_back(path, words, form):
    tree = grown(sorted(words), random.Random(0).choice)
    write_tree(path, tree, words, form)
    assert read_tree(path) == tree


@one_file
@given(st.sampled_from([*TEXTS.values()]), st.data())
def test_any_damage_gives_a_tree_or_a_printable_error(path, text, data):
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.text('bgy019 ,\n"{}[]:\\#\x1b', max_size=4))
    try:
        tree = read(path, text[:start] + patch + text[start + data.draw(st.integers(0, 14)) :])
    except (BadInput, BrokenTree) as error:
        assert str(error).replace("\n", "").isprintable()
    else:
        assert tree.guess.isalpha()


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_reference_solvers_trees_are_written_back_byte_for_byte(outside, path, mode):
    original = outside / "peer" / f"classic-{mode}-salet.tree"
    write_tree(path, read_tree(original), load("classic").answers, "tree")
    assert path.read_bytes() == original.read_bytes()
