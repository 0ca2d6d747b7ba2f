import csv
import random
from functools import cache

import pytest
from brute_force import BruteForce
from seeded_games import MODES, deep_game, small_game

from clueful import BadInput, Effort, HardModeViolation, Position, advise, load_list, review
from clueful.coach import book
from clueful.coach.verdicts import VERDICTS
from clueful.rules.clue import Clue

BRIEF = Effort(None, nodes=20_000, table_megabytes=4)
EXACT = Effort(None)
OUNDS = ["bound", "found", "hound", "mound", "pound"]


def reviewed(guesses, answer=None, words="nyt", effort=BRIEF, **rules):
    start = Position(load_list(words, puzzle=1921), **rules)
    return review(start, guesses.split(), answer, effort)


def test_every_real_game_adds_up(outside, monkeypatch):
    # Every game asks the same of the first position, and a search bounded by nodes repeats.
    monkeypatch.setattr("clueful.coach.book.openings", cache(book.openings))
    monkeypatch.setattr("clueful.coach.review.advise", cache(advise))
    with (outside / "human" / "games.csv").open(encoding="utf-8") as file:
        games = list(csv.DictReader(file))
    assert len(games) == 305
    start, lost = Position(load_list(puzzle=1921)), 0
    for game in games:
        guesses = game["guesses"].split()
        found = review(start, guesses, game["answer"], Effort(None, 300, table_megabytes=1))
        lost += not found.won
        assert found.guesses == (len(guesses) if guesses[-1] == game["answer"] else 7)
        assert found.par + found.cost - found.luck == pytest.approx(found.guesses), game
        assert all(row.risk >= 0 and (row.cost >= 0 or row.risk) for row in found.rows), game
        assert found.program[-1].guess == game["answer"]
    assert lost == 4


def test_figures_that_can_be_worked_out_by_hand():
    """Among five words that differ in one letter, each guess tries one. BUMPH tries four."""
    start = Position(load_list(OUNDS, guesses=["bumph"]))
    found = review(start, ["bound", "found"], effort=EXACT)
    assert (found.par, found.guesses, found.won) == (2, 2, True)
    first, second = found.rows
    assert (first.before, first.after, first.best, first.verdict) == (5, 4, "bumph", "poor")
    assert (first.cost, first.luck) == pytest.approx((2.6 - 2, 2.6 - 3))
    assert (second.cost, second.luck) == pytest.approx((2.5 - 2, 2.5 - 1))
    assert [clue.guess for clue in found.program] == ["bumph", "found"]
    assert found.summary == "Won in 2: par was 2.00, your choices cost 1.10 and luck saved 1.10."
    assert found.share() == "clueful 2/6\n\n⬛🟩🟩🟩🟩 4 left\n🟩🟩🟩🟩🟩"


def random_game(start, seed):
    """The positions of a game of legal guesses, half of them candidates, and its answer."""
    rng, positions = random.Random(seed), [start]
    answer = rng.choice(start.candidates)
    while not (here := positions[-1]).won and here.turns_left:
        guess = rng.choice(rng.choice([here.candidates, here.guesses]))
        positions.append(here.after(Clue.scored(guess, answer)))
    return positions, answer


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("game", [small_game, deep_game])
def test_every_figure_is_what_the_brute_force_gives(game, mode):
    """The sum of a review holds whatever its figures are, so each is judged by itself."""
    verdicts = set()
    for seed in range(40):
        positions, answer = random_game(game(seed, mode).start, seed)
        clues = positions[-1].clues
        found = review(positions[0], [clue.guess for clue in clues], answer, EXACT)
        # Each position's values as (loss, expected), from the last, since luck needs the next V.
        following = 0 if found.won else 1
        for before, row in reversed(list(zip(positions, found.rows, strict=False))):
            judge = BruteForce(before)
            weight = sum(judge.weights.values())
            values = {w: (lost / weight, n / weight) for w, (lost, n) in judge.rate_all().items()}
            (least_loss, v), (loss, q) = min(values.values()), values[row.clue.guess]
            assert values[row.best] == (least_loss, v)
            figures = row.expected, row.cost, row.luck, row.risk
            assert figures == pytest.approx((v, q - v, q - 1 - following, loss - least_loss))
            assert row.proven
            following = v
            verdicts.add(row.verdict)
        assert found.par == pytest.approx(following)
    assert len(verdicts) >= 4


def test_an_opener_that_the_search_could_not_finish_is_an_estimate():
    found = reviewed("fuzzy hound", "hound", "nyt-2023", Effort(None, 300), hard=True)
    assert not found.rows[0].proven


@pytest.mark.parametrize("nodes", [300, 20_000, 100_000])
def test_a_trap_is_blamed_on_the_row_that_entered_it(nodes):
    guesses = "least crony mound pound bound wound"
    found = reviewed(guesses, "hound", "nyt-2023", Effort(None, nodes), hard=True)
    assert (found.won, found.guesses) == (False, 7)
    assert found.par + found.cost - found.luck == pytest.approx(7)
    assert [row.verdict == "risky" for row in found.rows] == [0, 0, 1, 0, 0, 0]
    assert found.rows[0].cost == pytest.approx((11_654 - 11_627) / 3158)
    assert found.rows[0].proven, "the book has both LEAST and the best opener"
    assert (found.rows[0].risk, found.rows[0].remarks) == (0, ())
    if nodes > 300:
        trap = found.rows[2]
        assert (trap.risk, trap.proven) == (pytest.approx(0.2), True)
        assert "A win was still sure before MOUND" in trap.remarks[0]
        assert f"{trap.best.upper()} would have kept it sure" in trap.remarks[0]


def test_an_unproven_opener_is_risky_once_the_next_row_proves_it():
    assert reviewed("mound miser", hard=True).rows[0].risk == 0
    first = reviewed("mound bound hound", hard=True).rows[0]
    assert (first.proven, first.risk > 0) == (False, True)
    assert "A win was still sure among the likely words before MOUND" in first.remarks[0]
    assert "about" in first.remarks[0]


@pytest.mark.parametrize("guesses", ["crane roses", "tarse roses", "crane toils rises roses"])
def test_winning_with_a_long_shot_is_luck(guesses):
    found = reviewed(guesses)
    assert (found.rows[-1].cost, found.rows[-1].risk) == (0, 0)
    assert "long shot" in found.rows[-1].remarks[-1]
    assert found.par + found.cost - found.luck == pytest.approx(found.guesses)


def test_a_long_shot_answer_is_bad_luck():
    row = next(row for row in reviewed("crane toils rises roses").rows if "bad luck" in str(row))
    assert row.luck < 0


@pytest.mark.parametrize(
    ("guesses", "cause"),
    [
        ("crane crane moist", "CRANE showed that there is no C"),
        ("mount count moist", "MOUNT showed that the 1st letter is M"),
        ("stoic stomp moist", "STOIC showed that the 1st letter is not S"),
        ("toils joint moist", "TOILS showed that S is in the word"),
        ("totem tooth moist", "TOTEM showed that the 1st letter is not T"),
        ("boost roost moist", "BOOST showed that the 3rd letter is not O"),
    ],
)
def test_an_ignored_clue_is_pointed_out(guesses, cause):
    row = reviewed(guesses, words="classic", turns=3).rows[1]
    assert f"{row.clue.guess.upper()} ignored a clue: {cause}." in row.remarks


def test_a_probe_is_not_blamed():
    row = reviewed("sound whomp hound", words="classic").rows[1]
    assert row.cost < VERDICTS["good"]
    assert row.remarks == ("WHOMP could not be the answer, but was a probe for more letters.",)


def test_an_obscure_best_guess_comes_with_a_familiar_one():
    classic = load_list("classic")
    answers = [word for word in classic.answers if "r" in word and word[2] == "a"]
    start = Position(load_list(answers, guesses="classic"))
    row = review(start, ["crane", "roast", "smart"], effort=Effort(None, 200_000)).rows[1]
    assert (row.best, row.proven) == ("shtik", True)
    assert row.familiar in ("audit", "moist")


@pytest.mark.parametrize(
    ("guesses", "answer", "message"),
    [
        ("", None, "needs the game's guesses"),
        ("crane moist", "hoist", "not over"),
        ("crane moist hoist", "moist", "ended on row 2"),
        ("crane zzzzz hoist", None, "Row 2: ZZZZZ is not in the word list"),
        ("crane " * 6 + "moist", None, "7 guesses, in a game of 6 turns"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(guesses, answer, message):
    with pytest.raises(BadInput, match=message):
        reviewed(guesses, answer)


def test_hard_mode_is_enforced():
    with pytest.raises(HardModeViolation, match="Row 2"):
        reviewed("crane moist crank", hard=True)
