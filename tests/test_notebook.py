"""The library as someone tries it in a notebook."""

from xml.etree import ElementTree

import pytest

import clueful
from clueful import BadInput, Clue, Effort, Game, Helper, Position, advise, bench, review
from clueful.journal import Journal, Playing, Settings
from clueful.journal.reading import read_games

BRIEF = Effort(None, 20_000)


@pytest.fixture(scope="module")
def drawn():
    game, start = Game("classic", secret="hoist"), Position("classic")
    game.guess("salet")
    helper = Helper("classic")
    helper.update("crane=bybbb")
    found = review(start, "salet moist hoist", effort=BRIEF)
    return [game, helper, helper.position, advise(start), found, bench("classic", "first")]


def test_every_public_object_has_a_short_repr(drawn, journal):
    game, _, position, advice, found, card = drawn
    history = clueful.History(dict.fromkeys(range(1500), "cigar"))
    live = Playing.start(journal, Settings("classic"), secret="hoist")
    others = [advice.best, found.rows[0], card.played[1], history, position.word_list, BRIEF]
    others += [position.rules, position.clues[0], game.clues[0].tiles, live, live.saved]
    others += [read_games(game.share()), Journal("/games")]
    for each in (*drawn, *others):
        assert len(repr(each)) < 160 and " at 0x" not in repr(each), type(each)
    classes = {each for name in clueful.__all__ if isinstance(each := getattr(clueful, name), type)}
    assert {c for c in classes if not issubclass(c, Exception)} <= set(map(type, drawn + others))
    assert "hoist" not in f"{game!r}{game._repr_html_()}{live!r}{live.saved!r}".lower()


def test_they_draw_themselves(drawn):
    texts = [
        "".join(ElementTree.fromstring(f"<div>{each._repr_html_()}</div>").itertext())
        for each in drawn
    ]
    parts = "SALET5 turns", "CRANE", "words left", "SALET3.421", "Won in 3", "2,315 games"
    assert [part in text for part, text in zip(parts, texts, strict=True)] == [True] * 6


def test_a_lists_name_stays_text(tmp_path):
    (path := tmp_path / "a&b.txt").write_text("bound\nfound\n")
    assert "a&amp;b" in Position(path)._repr_html_()


@pytest.mark.parametrize(
    "clues",
    [
        ["crane=bybbb moist=bgbbb"],
        ["CRANE", "⬛🟨⬛⬛⬛", Clue.of("moist", "bgbbb")],
        [[("crane", "bybbb"), "moist=bgbbb"]],
        [{"crane": "bybbb", "moist": "bgbbb"}],
    ],
)
def test_clues_are_taken_in_any_natural_form(clues):
    assert list(map(str, Position("classic").after(*clues).clues)) == ["crane=bybbb", "moist=bgbbb"]


def test_a_game_or_a_list_serves_as_a_position(drawn):
    game, helper, position, *_ = drawn
    assert advise(helper).candidates == len(position.candidates)
    assert advise("classic").guess == "salet"
    assert position.groups("MOIST") == position.groups("moist")
    with pytest.raises(BadInput, match="not over"):
        review(game)
    lost = Game("classic", secret="hoist", turns=1)
    lost.guess("salet")
    assert review(lost, effort=BRIEF).answer == "hoist"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda start: Position("clasic"), "Did you mean classic"),
        (lambda start: Position("classic", True), "as in hard=True"),
        (lambda start: start.after("crane"), "has no tiles"),
        (lambda start: start.after(5), "5 is not a clue"),
        (lambda start: start.groups("cat"), "has 3 letters"),
        (lambda start: advise(start, 5), "Effort"),
        (lambda start: advise(5), "is no list"),
        (lambda start: bench(start, "entrophy"), "The strategies are"),
        (lambda start: bench(start, None), "is no strategy"),
        (lambda start: review(start.after("crane=bbbbb")), "needs the answer"),
    ],
)
def test_a_mistake_is_named(call, message):
    with pytest.raises(BadInput, match=message):
        call(Position("classic"))


def test_the_costliest_positions_add_up_to_the_gap_to_the_optimum(some_answers, ask):
    start, exact = Position(some_answers), Effort(None)
    card = bench(start, "first")
    every = card.costliest(1000, exact)
    gap = card.average - advise(start, exact).expected
    assert len(every) > 3 and all(each.proven for each in every)
    assert sum(each.cost for each in every) == pytest.approx(gap)
    assert [each.cost for each in card.costliest(2, exact)] == [each.cost for each in every[:2]]
    assert bench(start, "optimal").costliest() == []
    [first] = ask("bench", "--list", some_answers, "--strategy", "first", "--costliest", 1)[
        "costliest"
    ]
    assert (first["guess"], first["cost"]) == (every[0].guess, every[0].cost)


def test_an_exact_search_names_a_poor_opener_on_a_long_list_too():
    card = bench(list(clueful.load_list("classic").answers)[::7], "first")
    [first] = card.costliest(1, Effort(None))
    assert (first.position.clues, first.guess, first.best, first.proven) == (
        (),
        "aback",
        "trace",
        True,
    )
