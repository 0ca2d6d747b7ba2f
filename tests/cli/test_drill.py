import pytest

from clueful import Position, advise, load_list
from clueful.app import drills
from clueful.app.stored_reviews import Shelf
from clueful.coach.drills import grade
from clueful.coach.effort import Effort
from clueful.coach.reasons import Reason
from clueful.game.rules import Rules
from clueful.rules.puzzles import today

BRIEFLY = "--seconds", 0.05
TRAP = ["crane=bbbbb", "moist=bgggg"]


@pytest.fixture
def slipped(playing):
    """With FOIST, HOIST and JOIST left, it plays MOIST again."""
    return playing("hoist", "crane", "moist", "moist", "hoist")


@pytest.fixture
def own(ask):
    """The boards of the player's own that are on offer."""
    listed = lambda: ask("drill", *BRIEFLY, "--count", 1)["drills"]  # noqa: E731
    return lambda: [drill["clues"] for drill in listed() if drill["game"]]


@pytest.fixture
def drill(run):
    return lambda typed: run("drill", *BRIEFLY, "--count", 1, input=typed)


def test_a_mistake_is_tried_again_and_explained(slipped, ask, drill):
    before, [listed] = ask("stats"), ask("drill", *BRIEFLY, "--count", 1)["drills"]
    assert (listed["clues"], listed["hard"], listed["reason"]) == (TRAP, False, "ignored_clue")
    done = drill("zzzzz\nhoi\n\nCRANE\n")
    assert "ZZZZZ is not in the word list" in done.stderr
    for part in (
        "You played MOIST",
        "Not quite. CRANE costs 1.00",
        "FOIST, HOIST, JOIST",
        "FOIST makes 2 groups",
    ):
        assert part in done.stdout
    assert "0 of 1 right" in done.stdout
    assert ask("stats") == before


def test_any_guess_within_a_twentieth_of_the_best_is_right():
    position, verdicts = Position("classic").after("salet=bbbby"), set()
    best = advise(position, Effort(None))
    for word in "north", "thorn", "torch", "front", "fuzzy":
        cost = advise(position, Effort(None), rate=word).rated.expected - best.expected
        found = grade(position, word, Effort())
        assert (found.is_right, found.cost) == (cost <= 0.05, pytest.approx(cost))
        verdicts.add((found.is_right, found.is_best))
    assert len(verdicts) == 3


def test_a_quick_guess_that_risks_the_game_is_not_right():
    weights = {"night": 100, "fight": 1, "light": 1, "might": 1, "sight": 1}
    found = grade(Position(load_list(weights, guesses=["films"]), turns=2), "night", Effort())
    assert not found.is_right
    assert found.lines[0] == "NIGHT raises the chance of losing. The best is FILMS."


def test_a_missed_drill_comes_back_ever_later(slipped, own, drill, days_pass):
    assert "It comes back tomorrow." in drill("/skip\n").stdout
    assert TRAP not in own()
    gaps = []
    for _ in range(3):
        gaps.append(0)
        while TRAP not in own():
            days_pass()
            gaps[-1] += 1
        assert "Right." in drill("hoist\n").stdout
    assert 1 == gaps[0] < gaps[1] < gaps[2]


def test_one_that_is_right_at_first_sight_is_done(slipped, own, drill, days_pass):
    assert "comes back" not in drill("fjord\n").stdout
    days_pass(30)
    assert TRAP not in own()


def test_leaving_is_no_try_and_a_second_try_in_a_day_changes_nothing(slipped, journal, own, drill):
    drill("/quit\n")
    assert own() == [TRAP]
    shelf = Shelf(journal, Effort(0.05), Rules())
    [first] = drills.next_drills(shelf, count=1)
    assert [drills.attempt(shelf, first, word).days for word in ("crane", "hoist")] == [
        1,
        1,
    ]


def test_a_round_takes_one_board_from_each_game_before_a_second(playing, ask):
    playing("those", "salet", "salet", "those")
    playing("hoist", "crane", "moist", "moist", "moist", "hoist")
    assert [drill["game"] for drill in ask("drill", *BRIEFLY, "--count", 3)["drills"]] == [2, 1, 2]


def test_a_drill_goes_with_its_game(slipped, run, own, drill, days_pass):
    drill("crane\n")
    days_pass()
    run("stats", "--forget", slipped.id)
    assert own() == []
    run("undo")
    assert own() == [TRAP]


def test_todays_answer_is_never_shown(assisting, journal, own, days_pass):
    assisting("crane=bbbbb moist=bgggg moist=bgggg hoist=ggggg")
    assert own() == []
    days_pass()
    assert own() == [TRAP]
    journal.save_answers({today(): "joist"})
    assert own() == []


@pytest.mark.parametrize("theme", Reason)
def test_a_made_drills_tempting_guess_is_proven_worse_than_a_familiar_word(ask, theme):
    [made] = ask("drill", "--theme", theme, "--count", 1, "--seed", 1)["drills"]
    hint = ask("hint", *made["clues"], "--familiar", "--exact", "--rate", made["mistake"])
    rated = hint["rated"]
    assert (made["reason"], hint["familiar"], hint["proven"], rated["proven"]) == (theme, 1, 1, 1)
    assert rated["expected"] - hint["expected"] + 30 * (rated["loss"] - hint["loss"]) >= 0.15


def test_a_seed_repeats_and_without_one_tried_drills_make_way(run, ask, days_pass):
    options = "drill", "--theme", "Past-Answer", "--count", 2
    first, seeded = ask(*options)["drills"], ask(*options, "--seed", 3)
    best = ask("hint", *first[0]["clues"], "--familiar")["guess"]
    assert "1 of 2 right" in run(*options, input=f"{best}\n{first[1]['mistake']}\n").stdout
    assert not [each for each in ask(*options)["drills"] if each in first]
    assert ask(*options, "--seed", 3) == seeded
    days_pass()
    assert ask(*options)["drills"][0] == first[1]


def test_a_hard_mode_players_drills_are_in_hard_mode(playing, run, ask):
    playing("moist", "salet", "moist", hard=True)
    options = "drill", *BRIEFLY, "--theme", "past_answer", "--count", 1
    assert ask(*options)["drills"][0]["hard"]
    assert "must" in run(*options, input="qajaq\nfuzzy\n").stderr
