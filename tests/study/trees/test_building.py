import math

import pytest

from clueful import Effort, Position, best_tree, load_list
from clueful.rules.clue import Clue
from clueful.study.trees.writing import route


def test_a_search_that_is_bounded_by_nodes_repeats_on_any_threads():
    start = Position(load_list(list(load_list("classic").answers)[::4], guesses="classic"))
    trees = [best_tree(start, Effort(None, 2000, threads), ["fuzzy"]) for threads in (1, 3)]
    assert not trees[0][1], "the bound must cut the search short"
    assert trees[0] == trees[1]


@pytest.mark.parametrize(
    ("opener", "rules", "total"),
    [("salet", {}, 7920), ("palet", {"hard": True, "turns": 5}, 8206)],
)
def test_the_best_tree_has_the_published_total(opener, rules, total):
    start = Position(load_list("classic"), **rules)
    tree, proven = best_tree(start, Effort(None), [opener])
    lengths = [len(route(tree, answer)) for answer in start.candidates]
    assert (sum(lengths), proven) == (total, True)
    assert max(lengths) <= start.rules.turns


def test_a_tree_with_no_time_still_finds_every_word(some_answers):
    start = Position(load_list(some_answers))
    tree, proven = best_tree(start, Effort(None, nodes=1))
    assert not proven
    assert all(route(tree, answer)[-1].tiles.won for answer in start.candidates)


def test_a_tree_on_the_default_list_is_the_best_for_the_words_that_it_covers():
    start = Position(load_list(puzzle=1900), hard=True, loss_price=math.inf)
    here = start.after(Clue.of("stare", "bbbyy"))
    tree, proven = best_tree(here, Effort(None))
    assert proven and max(len(route(tree, word)) for word in here.candidates) <= 5
