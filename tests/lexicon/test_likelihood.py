import csv
import math
import random
from dataclasses import replace
from statistics import fmean

import pytest

from clueful import History
from clueful.app.importing import import_games
from clueful.lexicon import history as history_module
from clueful.lexicon.catalogue import load
from clueful.lexicon.installed import words_in

CLASSIC, USED = words_in("classic-answers"), words_in("used-through-1563")
UNUSED = sorted((CLASSIC - USED) & words_in("nyt-2023-answers"))
ADDITIONS = sorted(words_in("nyt-2023-answers") - CLASSIC - USED)
#: An invented order for the installed answers.
DATED = dict(enumerate(random.Random(1).sample(sorted(USED), len(USED))))


def weights(history, puzzle):
    return load("nyt", history=history, puzzle=puzzle).answers


def share(chances, words):
    return sum(chances.get(word, 0) for word in words)


def test_with_no_sync_the_prior_decides():
    chances = weights(History(), 1900)
    assert sum(chances.values()) == pytest.approx(0.99)
    shares = [share(chances, words) for words in (UNUSED, ADDITIONS, USED)]
    assert shares == pytest.approx([0.7, 0.2, 0.1], abs=0.02)


def test_before_answers_began_to_repeat_a_used_word_is_unlikely_but_possible():
    chances = weights(History(), 1600)
    assert 0 < chances["cigar"] < chances["zonal"] / 100


def test_an_old_puzzle_ignores_the_undated_answers_and_favours_classic_words():
    words = load("nyt", puzzle=1000)
    assert words.used == {}
    assert "kefir" not in words.answers  # the answer to a later puzzle
    assert words.answers["cigar"] == words.answers["thump"] > 5 * words.answers["guano"]


def test_without_history_the_pool_is_even():
    words = load("nyt", history=History(installed=False), puzzle=1900)
    assert (len(words.answers), len(set(words.answers.values())), words.used) == (3158, 1, {})


def test_recent_days_move_the_shares_and_fade_back_to_the_prior():
    history = History(DATED | dict(enumerate(ADDITIONS[:200], 1564)))
    shares = [share(weights(history, 1764 + age), ADDITIONS[200:]) for age in (0, 135, 900)]
    assert shares[0] > 0.8 > shares[1] > 0.4
    assert shares[2] == pytest.approx(0.2, abs=0.02)


def test_repeats_from_the_first_year_raise_that_year_alone():
    recent = {day: DATED[day - 1700] for day in range(1700, 1800, 5)}
    chances = weights(History(DATED | dict(enumerate(UNUSED[:236], 1564)) | recent), 1800)
    assert chances[DATED[300]] > 20 * chances[DATED[1000]]


@pytest.mark.parametrize("puzzle", [0, 1, 700, 1563, 1564, 1700])
@pytest.mark.parametrize("installed", [True, False])
def test_answers_from_a_puzzle_on_change_nothing_about_it(puzzle, installed):
    known = DATED | dict(enumerate(UNUSED[:200], 1564))
    past = {day: word for day, word in known.items() if day < puzzle}
    altered = past | dict.fromkeys(range(puzzle, puzzle + 50), "capon") | {puzzle + 1: "cigar"}
    first, *others = (
        load("nyt", history=History(answers, installed=installed), puzzle=puzzle)
        for answers in (past, known, altered)
    )
    for other in others:
        assert (other.answers, other.used) == (first.answers, first.used)
        assert other.reach[:2] == first.reach[:2]


def test_a_word_was_used_when_it_last_came_up():
    used = load("nyt", history=History({0: "cigar", 1689: "cigar"}), puzzle=1700).used
    assert (used["cigar"], used["rebut"]) == (1689, None)


def test_the_history_says_how_far_it_reaches(monkeypatch):
    monkeypatch.setattr(history_module, "today", lambda: 1600)
    assert (
        History().reach(1564).describe("Sync")
        == "Past answers are known through puzzle 1,563 (2025-09-29)."
    )
    reach = History({5: "grout"}).reach(5000)
    assert reach.missing == 36  # no further than yesterday
    assert reach.describe("Sync").endswith("; Sync fetches the answers of 1,599 days.")


def test_long_shots_are_ranked_by_how_much_they_look_like_answers():
    order = ["capon", "loris", "kefir", "roses", "aapas", "kikes"]
    chances = load("nyt", history=History(installed=False)).long_shots
    assert sorted(order, key=chances.get, reverse=True) == order


def test_the_long_shots_share_follows_recent_days():
    def long_shots(recent):
        history = History(DATED | dict(enumerate(UNUSED[:236], 1564)) | recent)
        return sum(load("nyt", history=history, puzzle=1800).long_shots.values())

    assert 0.005 < long_shots({}) < 0.01
    assert long_shots({1790: "capon", 1795: "fichu"}) > 2 * long_shots({})


def test_a_word_like_yesterdays_answer_is_less_likely():
    chances = weights(History({1799: "shard"}), 1800)
    plain = weights(History(), 1800)
    assert chances["shark"] / chances["thump"] < 0.6 * plain["shark"] / plain["thump"]


def test_the_players_own_daily_games_count_as_past_answers(journal):
    import_games(journal, "Wordle 1800 2/6\nCRANE: BBYYB\nZONAL: GGGGG")
    history = journal.history()
    before, after = (load(history=history, puzzle=day) for day in (1800, 1801))
    assert ("zonal" in before.used, after.used["zonal"], history.answers) == (False, 1800, {})
    assert after.answers["zonal"] < before.answers["zonal"] / 5
    assert (
        load(history=replace(history, answers={1800: "thump"}), puzzle=1801).used.get("zonal")
        is None
    )


@pytest.mark.parametrize(("age", "bits"), [(0, 1.0), (120, 1.0), (None, 0.3)])
def test_the_model_beats_equal_weights_on_real_days(outside, age, bits):
    with (outside / "history" / "answers.csv").open() as file:
        answers = {int(row["number"]): row["word"] for row in csv.DictReader(file)}
    gains = []
    for day in range(700, 1689, 25):
        known = {} if age is None else {n: w for n, w in answers.items() if n < day - age}
        chances = weights(History(known), day)
        if answers[day] in chances:
            gains.append(math.log2(chances[answers[day]] * len(chances)))
    assert fmean(gains) > bits
