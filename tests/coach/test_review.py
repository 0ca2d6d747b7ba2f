import csv
import math
import random
from functools import cache
from hashlib import sha256
from itertools import count

import pytest
from brute_force import BruteForce
from seeded_games import MODES, as_for_a_player, deep_game, small_game

from clueful import BadInput, Effort, HardModeViolation, Position, load_list, review
from clueful.coach.advisor import compare_openers, rate_alone
from clueful.coach.effort import repeatable
from clueful.coach.review import METHOD, REVIEW_SECONDS, compared
from clueful.coach.self_play import advised
from clueful.coach.summary import Move
from clueful.coach.verdicts import VERDICTS
from clueful.journal.reading import read_games
from clueful.rules.clue import Clue

BRIEF = Effort(None, nodes=20_000, table_megabytes=4)
EXACT = Effort(None)
OUNDS = ["bound", "found", "hound", "mound", "pound"]


def reviewed(guesses, answer=None, words="nyt", effort=BRIEF, **rules):
    start = Position(load_list(words, puzzle=1921), **rules)
    return review(start, guesses.split(), answer, effort)


def test_every_real_game_adds_up(outside, monkeypatch):
    # Games ask much the same of the first position, and a search bounded by nodes repeats.
    monkeypatch.setattr("clueful.coach.review.rate_alone", cache(rate_alone))
    monkeypatch.setattr("clueful.coach.review.compare_openers", cache(compare_openers))
    monkeypatch.setattr(
        "clueful.coach.advisor._days_openers", lambda s, e, b, words, _: (["slate", *words], [])
    )
    with (outside / "human" / "games.csv").open(encoding="utf-8") as file:
        games = list(csv.DictReader(file))
    assert len(games) == 305
    start, lost = Position(load_list(puzzle=1921), familiar=True), 0
    for game in games:
        guesses = game["guesses"].split()
        found = review(start, guesses, game["answer"], Effort(None, 300, table_megabytes=1))
        lost += not found.won
        assert found.guesses == (len(guesses) if guesses[-1] == game["answer"] else 7)
        assert found.par + found.cost - found.luck == pytest.approx(found.guesses), game
        for row in found.rows:
            assert row.risk >= 0 and (row.cost >= 0 or row.risk), game
            assert (row.verdict in ("best", "good")) == (row.reason is None), game
            assert not row.reason or row.clue.guess.upper() in row.remarks[0], game
            assert (row.verdict == "best") == (row.best == row.clue.guess), game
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
    answer = rng.choice(list(start.word_list.answers))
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
        start = game(seed, mode).start
        positions, answer = random_game(as_for_a_player(start, seed) if seed % 2 else start, seed)
        clues = positions[-1].clues
        found = review(positions[0], [clue.guess for clue in clues], answer, EXACT)
        # Each position's values as (loss, expected), from the last, since luck needs the next V.
        following = 0 if found.won else 1
        for before, row in reversed(list(zip(positions, found.rows, strict=False))):
            judge = BruteForce(before)
            weight = sum(judge.weights.values())
            values = judge.rate_all()
            allowed = {row.clue.guess, *judge.advisable(before.weights, before.guesses)}
            least, own = min(map(values.get, allowed)), values[row.clue.guess]
            (least_loss, v), (loss, q) = (
                (lost / weight, n / weight) for _, lost, n in (least, own)
            )
            assert values[row.best] == least or row.best == row.clue.guess
            if before.loss_price < math.inf:
                assert row.regret == pytest.approx(float(own[0] - least[0]) / weight, abs=1e-9)
            figures = row.expected, row.cost, row.luck, row.risk
            assert figures == pytest.approx(
                (v, q - v, q - 1 - following, max(loss - least_loss, 0))
            )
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
    assert reviewed("mound miser", words="nyt-2023", hard=True).rows[0].risk == 0
    first = reviewed("mound bound hound", words="nyt-2023", hard=True).rows[0]
    assert (first.proven, first.risk > 0) == (False, True)
    assert "A win was still sure before MOUND" in first.remarks[0]
    assert "about" in first.remarks[0]


@pytest.mark.parametrize("guesses", ["crane roses", "tarse roses", "crane toils rises roses"])
def test_winning_with_a_long_shot_is_luck(guesses):
    found = reviewed(guesses)
    assert (found.rows[-1].cost, found.rows[-1].risk) == (0, 0)
    assert "long shot" in found.rows[-1].remarks[-1]
    assert found.par + found.cost - found.luck == pytest.approx(found.guesses)


def test_a_winning_long_shot_is_not_called_a_good_guess():
    assert reviewed("zills").lesson == "No row slipped, though ZILLS was a gamble that came off."
    assert reviewed("slate").lesson == "No row slipped: every guess was good."


def test_a_long_shot_answer_is_bad_luck():
    rows = reviewed("crane toils rises roses").rows
    row = next(row for row in rows if "bad luck" in str(row.remarks))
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
    row = reviewed("salet fuzzy crown", words="classic", effort=Effort(None, 500_000)).rows[1]
    assert (row.best, row.proven) == ("courd", True)
    assert row.familiar in load_list("classic").familiar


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


def test_a_review_does_not_depend_on_the_clock_the_cores_or_the_table(monkeypatch):
    first = reviewed("adieu shirt stick", effort=Effort(0.05))
    assert not first.rows[0].proven
    ticks = count()
    monkeypatch.setattr("time.monotonic", lambda: next(ticks))  # a very busy machine
    assert reviewed("adieu shirt stick", effort=Effort(0.05, threads=1, table_megabytes=1)) == first


def test_a_word_as_good_as_the_best_is_the_best():
    row = reviewed("swirl black blaze blame").rows[-1]
    assert (row.before > 1, row.verdict, row.best) == (True, "best", "blame")


def test_a_quicker_but_riskier_guess_has_saved_nothing():
    weights = {"night": 100, "fight": 1, "light": 1, "might": 1, "sight": 1}
    found = review(
        Position(load_list(weights, guesses=["films"]), turns=2), ["night"], effort=EXACT
    )
    [row] = found.rows
    assert (row.verdict, row.reason, row.cost < 0, row.shown_cost) == ("risky", "risk", True, 0)
    assert found.lesson == "No row slipped, though NIGHT was a gamble that came off."
    assert "your choices cost 0.00 and luck saved 1.00" in found.summary


@pytest.mark.parametrize(
    ("words", "guesses", "reason", "sentence"),
    [
        ("classic", "crane crane moist", "ignored_clue", "CRANE ignored a clue"),
        ("nyt", "takes stake steak", "past_answer", "had been the answer before"),
        (
            "nyt",
            "great triac trial",
            "unlikely_word",
            "TRIAC fitted the clues, but was a long shot",
        ),
        ("classic", "great triac trial", "unlikely_word", "is not one of this list's answers"),
        ("classic", "light might wight", "should_probe", "too soon to try the words one by one"),
        ("classic", "crane split whirl", "weak_split", "SPLIT leaves"),
    ],
)
def test_each_reason_has_its_sentence(words, guesses, reason, sentence):
    found = reviewed(guesses, words=words, turns=8)
    assert found.rows[1].reason == reason
    assert sentence in found.rows[1].remarks[0]


def test_a_probe_is_blamed_when_a_guess_had_a_good_chance():
    words = load_list({"night": 20, "fight": 1, "light": 1}, guesses=["films"])
    found = review(Position(words), ["films", "night"], effort=EXACT)
    assert (found.rows[0].reason, found.slip) == ("should_guess", 1)
    assert found.rows[0].remarks == (
        "FILMS could not be the answer, while NIGHT had a 90.9% chance to win.",
    )
    assert review(Position(words), ["night"], effort=EXACT).lesson.startswith("No row slipped")


def test_the_share_text_can_carry_the_figures_and_names_no_word():
    found = review(Position(load_list(OUNDS, guesses=["bumph"])), "bound found", effort=EXACT)
    text = found.share(number=700, name="Wordle", figures=True)
    assert text.splitlines()[2:] == [
        "⬛🟩🟩🟩🟩 4 left, cost 0.60, luck -0.40",
        "🟩🟩🟩🟩🟩 cost 0.50, luck +1.50",
        "",
        "Par 2.00, cost 1.10, luck +1.10",
    ]
    reading = read_games(text)
    assert ([game.result for game in reading.games], reading.problems) == (["2/6"], [])


def test_the_days_openers_are_estimated_alike_and_closely():
    start = Position(load_list(puzzle=1921), familiar=True)
    advice, played = compared(start, "crane", repeatable())
    for estimate in advice.best, played:
        proof = rate_alone(start, estimate.guess, EXACT)
        assert (estimate.proven, proof.proven) == (False, True)
        assert estimate.expected == pytest.approx(proof.expected, abs=0.005)
    assert advice.guess == advised(start, repeatable())[0]


def test_the_method_is_renamed_when_reviews_change():
    """Stored reviews are made again only then."""
    effort = Effort(REVIEW_SECONDS)
    games = [
        reviewed("takes stake steak", effort=effort),
        reviewed("least crony mound hound", effort=effort, hard=True),
        reviewed("crane crane moist", words="classic", effort=effort),
    ]
    moves = [Move.of(row) for game in games for row in game.rows]
    kept = [[round(x, 4) + 0 if isinstance(x, float) else str(x) for x in move] for move in moves]
    assert sha256(repr(kept).encode()).hexdigest()[:12] == METHOD
