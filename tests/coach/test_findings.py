"""Each sentence, on games that are built to have its habit."""

import random
import re
from datetime import date

import pytest

from clueful import Effort, Position, load_list, review
from clueful.coach.findings import Findings, against_par
from clueful.coach.habits import Habits
from clueful.coach.summary import Move, Summary

BRIEF = Effort(None, nodes=100_000, table_megabytes=4)
SOUND = "salet courd crown"


def reviewed(guesses, words="classic", **rules):
    found = review(Position(load_list(words, puzzle=1921), **rules), guesses, effort=BRIEF)
    return Summary(1, "A game", None, found.won, [Move.of(row).shown for row in found.rows])


def built(cost=0.0, guesses=4, par=3.4, opener="crane", opening=0.0):
    """A game whose second guess has this cost. Luck makes up the rest."""
    luck = par + opening + cost - guesses
    move = Move(opener, "bbbbb", 9, "slate", par, opening, luck, 0, True, None, None)
    rest = move._replace(guess="moist", best="moist", cost=0, luck=0)
    moves = [move, rest._replace(cost=cost), *[rest] * (guesses - 2)]
    return Summary(0, "A game", date(2024, 1, 1), True, moves)


def findings(games):
    games = [game._replace(game=id) for id, game in enumerate(games)]
    return Findings.of(games, Habits.of(games))


@pytest.mark.parametrize(
    ("guesses", "rules", "theme", "change"),
    [
        ("crane crane moist", {}, "ignored_clue", "against every tile"),
        ("takes stake steak", {"words": "nyt"}, "past_answer", "already been the answer"),
        ("great triac trial", {"words": "nyt"}, "unlikely_word", "everyday words"),
        ("light might wight", {"turns": 8}, "should_probe", "Testing several words"),
        ("crane split whirl", {}, "weak_split", "test more of the letters"),
    ],
)
def test_the_one_change_names_the_habit_and_what_it_costs(guesses, rules, theme, change):
    game = reviewed(guesses, **rules)
    found = findings([game, built(), game, built()])
    cost = sum(move.cost for move in game.moves if move.reason == theme) / 2
    assert (found.theme, change in found.change) == (theme, True)
    assert found.change.endswith(f"{cost:.2f} guesses a game. The habit showed in 2 of 4 games.")


def test_probing_when_one_word_is_likely():
    words = load_list({"night": 20, "fight": 1, "light": 1}, guesses=["films", "eight"])
    rows = review(Position(words), "eight films night").rows
    game = Summary(1, "", None, True, [built().moves[0], *map(Move.of, rows[1:])])
    assert findings([game]).change.startswith("Going for the win")


def test_a_risk_comes_first_though_it_costs_few_guesses():
    trapped = reviewed("least crony mound hound", "nyt-2023", hard=True)
    found = findings([trapped, *[built(opening=0.1)] * 3])
    assert found.theme == "risk"
    assert "and the loss of about one game in 20." in found.change
    assert found.risk == "Your risky guesses would lose you about one game in 20."
    assert "about 20% of your games" in findings([trapped]).risk


def test_a_poor_opener_is_named_as_such_and_not_by_its_reason():
    game = reviewed("mamma salet")
    assert game.moves[0].reason == "weak_split"
    found = findings([game, game])
    saving = f"about {game.moves[0].cost:.2f} guesses a game over 2 games."
    assert found.change == f"A better opener, such as SALET, would save you the most: {saving}"


def test_sound_play_is_told_that_nothing_stands_out():
    found = findings([reviewed(SOUND)] * 3)
    assert found.change.startswith("No one change would save much")
    assert (found.theme, found.risk, found.opener) == (None, None, None)


def test_a_lucky_opener_is_not_taken_for_a_good_one():
    lucky, good = built(guesses=3, opener="fuzzy", opening=0.5), built(guesses=5, opening=0.1)
    games = [lucky, good] * 3
    assert findings(games).opener == (
        "Of your most played openers, FUZZY has the best record: 3.00 over 3 games."
        " But CRANE is the better word, by 0.40 guesses a game."
    )
    crane, fuzzy = Habits.of(games).openers
    assert (fuzzy.average, fuzzy.expected, crane.expected) == pytest.approx((3, 3.9, 3.5))
    assert (
        "as good a word"
        in findings([good, built(guesses=6, opener="fuzzy", opening=0.5)] * 3).opener
    )


def noisy(rng, count, cost=0.6, par=3.4):
    """Costs as skewed as real ones, and luck with a mean of nothing."""
    costs = [rng.expovariate(1 / cost) for _ in range(count)]
    return [built(c, max(round(rng.gauss(par + c, 0.7)), 2), par) for c in costs]


def test_chance_is_seldom_called_a_trend_or_unusual_luck():
    rng = random.Random(1)
    found = [findings(noisy(rng, rng.choice([20, 30, 80]))) for _ in range(400)]
    assert sum(not each.trend.startswith("No clear trend") for each in found) <= 6
    assert sum("no more than chance" not in each.luck for each in found) <= 8


def test_a_real_change_is_told_with_its_games():
    rng = random.Random(2)
    games = noisy(rng, 40, 1.0) + noisy(rng, 41, 0.3)
    assert re.fullmatch(
        r"You are getting better: .* 0\.\d\d a game in your last 41 games, and .* 40 before\.",
        findings(games).trend,
    )
    assert findings(games[::-1]).trend.startswith("Your play has slipped")
    assert findings(games[30:49]).trend == "It takes 20 games to look for a trend."


def test_a_falling_par_is_not_blamed_on_the_player():
    trend = findings([built(0.4, par=3.4)] * 20 + [built(0.7, par=3.1)] * 20).trend
    assert trend.startswith("No clear trend") and "par went from 3.40 to 3.10" in trend


@pytest.mark.parametrize(("guesses", "word"), [(2, "better"), (6, "worse")])
def test_luck_beyond_chance_is_named(guesses, word):
    games = [built(guesses=guesses), built(guesses=3)] * 10
    assert findings(games).luck == f"Your luck over 20 games is {word} than is usual."
    assert findings(games[:19]).luck.startswith("Over only 19 games")


def test_the_figures_shown_add_up_and_the_course_leaves_no_game_out():
    habits = Habits.of([built(0.334, par=3.334)] * 23)
    assert against_par(habits.totals) == (
        "4.00 guesses a game: par was 3.33, your choices cost 0.33 and luck cost 0.34."
    )
    assert sorted(stretch.games for stretch in habits.course) == [2] * 7 + [3] * 3


def test_a_pair_is_a_second_guess_that_follows_many_rows_of_tiles():
    def after(tiles, cost):
        game = built(cost, opening=0.03)
        return game._replace(moves=[game.moves[0]._replace(tiles=tiles), *game.moves[1:]])

    assert findings([after("bbbbb", 0.1)] * 5 + [after("bybbb", 0.1)]).pair is None
    games = [after("bbbbb", 0.1), after("bybbb", 0.2), after("ggbbb", 0.6), built(opener="slate")]
    games.append(games[0]._replace(moves=games[0].moves[:1]))  # won at once
    (pair,) = Habits.of(games).pairs
    assert (pair.guesses, pair.games, pair.cost) == (("crane", "moist"), 3, pytest.approx(0.99))
    assert findings(games).pair.startswith(
        "In 3 games you opened with CRANE and then MOIST. That costs 0.33 guesses a game:"
        " 0.03 for CRANE, and 0.30 for playing MOIST"
    )
