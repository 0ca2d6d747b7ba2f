import math
import threading

import pytest
from seeded_games import MODES, as_for_a_player, deep_game

from clueful import BadInput, Contradiction, GameOver, HardModeViolation, Helper
from clueful.coach.advice import NOTABLE_RISK
from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
from clueful.coach.whole_weights import whole_weights
from clueful.errors import TooLarge
from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.lexicon.installed import words_in
from clueful.rules.clue import Clue, parse_clues
from clueful.rules.tiles import split
from clueful.search.values import MAX_WEIGHT

EXACT = Effort(None)
IGHT = ["fight", "light", "might", "night", "sight"]


def position(name, clues="", **rules):
    return Position(catalogue.load(name, puzzle=2000), **rules).after(*parse_clues(clues))


def test_a_probe_that_cannot_be_the_answer_is_found():
    advice = Helper(IGHT, guesses=["films", "crane"]).hint()
    assert (advice.guess, advice.expected, advice.proven) == ("films", 2, True)
    assert advice.best.words_left == 1
    assert advice.best.bits == pytest.approx(2.321928)


def test_only_candidates_binds_every_later_guess_too():
    advice = Helper(IGHT, guesses=["films"], only_candidates=True).hint(rate="films")
    assert (advice.guess in IGHT, advice.expected) == (True, 3)
    assert advice.rated.expected == 2
    assert all(other.guess in IGHT for other in advice.alternatives)


def test_losing_less_comes_before_guessing_less():
    weights = dict.fromkeys(IGHT, 1) | {"night": 100}
    assert Helper(weights, guesses=["films"]).hint().guess == "night"
    advice = Helper(weights, guesses=["films"], turns=2).hint(rate="night")
    assert (advice.guess, advice.loss, advice.rated.loss) == ("films", 0, 3 / 104)
    assert advice.rated.expected < advice.expected


def test_the_ound_trap():
    before = position("nyt-2023", "least=bbbbb crony=bbygb", hard=True)
    advice = advise(before, rate="mound")
    assert (advice.loss, advice.expected, advice.proven) == (0, 28 / 10, True)
    assert advice.rated.loss == 2 / 10
    assert advice.warnings == ["MOUND is risky: it raises the chance of losing to 20%."]
    after = advise(before.after(Clue.of("mound", "bgggg")))
    assert after.loss == 2 / 5
    assert "no longer be guaranteed" in after.warnings[0]


@pytest.mark.parametrize("clues", ["crane=bygbb", "tarse=bbbyy", "adieu=bbbgb", "salet=bgbbb"])
@pytest.mark.parametrize("hard", [False, True])
def test_alternatives_are_true_and_take_in_an_answer_and_a_familiar_word(clues, hard):
    here = position("classic", clues, hard=hard)
    advice = advise(here, EXACT)
    ratings = [advice.best, *advice.alternatives]
    assert len({rating.guess for rating in ratings}) == 5
    assert [(r.loss, r.expected) for r in ratings] == sorted((r.loss, r.expected) for r in ratings)
    assert all(rating.familiar for rating in advice.alternatives)

    def rated(word):
        return advise(here, EXACT, rate=word, alternatives=0).rated

    assert all(rating == rated(rating.guess) for rating in ratings)
    if len(here.candidates) < 40:
        best_answer = min((r.loss, r.expected) for r in map(rated, here.candidates))
        assert best_answer in [(r.loss, r.expected) for r in ratings if r.chance]


def test_an_exact_search_does_not_go_on_to_prove_every_alternative(monkeypatch):
    here = position("nyt-2023", "tarse=bbbbb", hard=True)
    whole = advise(here, EXACT)
    assert all(other.proven for other in whole.alternatives)
    monkeypatch.setattr("clueful.coach.advisor.ALTERNATIVES_NODES", 1)
    bounded = advise(here, Effort(None, threads=1))
    assert (bounded.best, bounded.proven) == (whole.best, True)
    assert not all(other.proven for other in bounded.alternatives)


def test_proven_advice_is_the_same_on_any_number_of_threads():
    here = position("nyt", "stare=bbbbb")
    assert len({advise(here, Effort(None, threads=threads)) for threads in (1, 2, 3)}) == 1


def test_a_bound_on_nodes_repeats_exactly():
    here = position("nyt-2023", "adieu=bbbgb", hard=True)
    first, second = (advise(here, Effort(None, 20_000)) for _ in range(2))
    assert not first.proven
    assert first == second


def test_ties_go_to_an_answer_then_to_a_familiar_word():
    assert Helper(["aahed", "abide"], guesses=["about"]).hint().guess == "abide"
    advice = Helper(IGHT, guesses=["films", "flams", "aflms"]).hint()
    assert (advice.guess, advice.best.familiar) == ("films", True)


def test_a_blocked_word_is_advised_only_when_nothing_else_fits():
    start = position("english")
    blocked = min(words_in("blocklist") & start.word_list.accepted)
    seen = set()
    for opener in start.word_list.guesses[::150]:
        here = start.after(Clue.scored(opener, blocked))
        if len(here.candidates) < 30 and not here.won:
            advice = advise(here)
            said = {advice.guess, *(other.guess for other in advice.alternatives)}
            assert blocked not in said or start.word_list.avoided >= set(here.candidates)
            seen.add(opener)
    assert seen
    nearly = Clue.scored("z" + blocked[1:], blocked), Clue.scored(blocked[:-1] + "z", blocked)
    assert advise(start.after(*nearly)).guess == blocked


def test_a_cancelled_search_still_gives_a_real_strategy():
    here, cancel = position("classic", "salet=bbbbb"), threading.Event()
    cancel.set()
    advice = advise(here, Effort(None, cancel=cancel), rate="courd")
    assert not advice.proven
    assert not advice.rated.proven
    assert advice.rated.expected > advise(here, EXACT, rate="courd").rated.expected


def test_a_search_that_cannot_finish_ends_with_the_best_found():
    advice = advise(position("classic-all", turns=7), Effort(0.3))
    assert not advice.proven
    assert 4 < advice.expected < 7
    assert advice.best.bits > 5.9


@pytest.mark.parametrize(
    ("clues", "rules", "rate", "error"),
    [
        ("crane=ggggg", {}, None, GameOver),
        ("crane=bbbbb", {"turns": 1}, None, GameOver),
        ("title=byyyg", {}, None, Contradiction),
        ("crane=gbbbb", {"hard": True}, "moist", HardModeViolation),
        ("crane=gbbbb", {}, "xxxxx", BadInput),
    ],
)
def test_refusals(clues, rules, rate, error):
    with pytest.raises(error):
        advise(position("classic", clues, **rules), rate=rate)


def test_the_last_turn_goes_to_the_likeliest_word():
    advice = Helper({"fight": 1, "light": 3}, turns=1).hint()
    assert (advice.guess, advice.loss, advice.expected, advice.proven) == (
        "light",
        0.25,
        1.25,
        True,
    )


@pytest.mark.parametrize("weights", [[9e18, 5e9, 1], [1e-300, 3e-300, 1e300], [0.1, 0.2, 0.3]])
def test_no_weight_overflows_or_is_rounded_away(weights):
    whole = whole_weights(dict(zip(IGHT, weights, strict=False)))
    assert min(whole.values()) >= 1
    assert sum(whole.values()) <= MAX_WEIGHT
    assert Helper(dict(zip(IGHT, weights, strict=False)), turns=2).hint().loss > 0


def test_an_alphabet_too_large_for_a_byte():
    letters = [chr(0x4E00 + i) for i in range(700)]
    words = [a + b for a, b in zip(letters[::2], letters[1::2], strict=True)][:20]
    probes = [a + b for a, b in zip(letters, letters[2:], strict=False)]
    advice = Helper(words[:3], guesses=probes).hint()
    assert (advice.expected, advice.proven) == (2, True)
    advice = Helper(probes[:600], turns=2).hint()
    assert (advice.loss, advice.proven) == (596 / 600, True)  # itself, its two neighbours, one more


def test_too_many_pairs_are_refused(monkeypatch):
    monkeypatch.setattr("clueful.limits.MAX_PAIRS", 24)
    with pytest.raises(TooLarge):
        Helper(IGHT).hint()


def played_out(here):
    """The mean guesses and the chance of losing, on following the advice against every word."""
    if not here.turns_left:
        return 1, 1
    guess, expected, loss = advise(here, Effort(None, threads=1), alternatives=0).guess, 1, 0
    assert here.is_advisable(guess)
    for words in split(guess, here.weights).values():
        if words != [guess]:
            chance = sum(here.probabilities[word] for word in words)
            more, lost = played_out(here.after(Clue.scored(guess, words[0])))
            expected, loss = expected + chance * more, loss + chance * lost
    return expected, loss


@pytest.mark.parametrize(
    ("name", "clues", "rules"),
    [
        ("english", "chain=bbbbb feint=bybbb laded=bbygb", {"hard": True}),
        ("nyt", "stare=bbbyy", {"hard": True}),
        ("nyt", "stare=bbbyy", {"hard": True, "familiar": True}),
        ("nyt", "crane=bbbbb doilt=bbyyb", {"familiar": True, "turns": 5}),
        ("nyt", "least=bbbbb crony=bbygb", {"hard": True, "loss_price": math.inf}),
        ("nyt", "tarse=bgybb", {"only_candidates": True, "familiar": True}),
        ("classic", "crane=bbbbb moist=bbygb", {"hard": True, "loss_price": 1, "turns": 4}),
    ],
)
def test_playing_the_advice_out_gives_its_figures(name, clues, rules):
    here = position(name, clues, **rules)
    advice = advise(here, EXACT, alternatives=0)
    assert advice.proven
    assert played_out(here) == pytest.approx((advice.expected, advice.loss), abs=1e-5)


@pytest.mark.parametrize("mode", MODES)
def test_so_it_does_where_prices_tie_and_many_words_are_reserved(mode):
    for seed in range(60):
        here = as_for_a_player(deep_game(seed, mode), seed)
        advice = advise(here, Effort(None, threads=1))
        assert played_out(here) == pytest.approx((advice.expected, advice.loss), abs=1e-5)
        assert all(here.is_advisable(other.guess) for other in advice.alternatives)


@pytest.mark.parametrize("scale", [10, 1, 1e10, 1e-200, 1 / 3, math.pi])
@pytest.mark.parametrize("extra", [{}, {"zzzzz": 0.000123456789123}])
def test_rounding_does_not_split_a_tie_in_the_loss(scale, extra):
    weights = {"black": 0.2, "bling": 0.2, "clack": 0.4, "cling": 0.4, "flack": 0.6}
    weights |= {"slack": 0.1, "sling": 0.6}
    weights |= extra if math.log10(scale) % 1 == 0 else {}
    advice = Helper({word: weight * scale for word, weight in weights.items()}, turns=2).hint()
    assert (advice.guess, round(advice.expected, 2), advice.proven) == ("flack", 1.96, True)


def test_a_small_or_unsettled_risk_gets_no_warning():
    small = advise(position("nyt", "house=bbbgg", hard=True), EXACT)
    assert 0 < small.loss < NOTABLE_RISK
    assert (small.warnings, small.outlook) == ([], "a win is almost sure")
    hurried = advise(position("nyt", hard=True, turns=5), Effort(None, 300), rate="adieu")
    assert min(hurried.loss, hurried.rated.loss) > NOTABLE_RISK
    assert (hurried.warnings, hurried.outlook) == ([], None)
