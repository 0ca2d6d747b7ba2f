import math

from hypothesis import given
from hypothesis import strategies as st

from clueful import limits
from clueful.search.values import HIGHEST_PRICE, INFINITY, tariff

PRICES = st.floats(0, HIGHEST_PRICE) | st.sampled_from([30, 30.5, 1e9, math.inf])


@given(PRICES, st.data())
def test_a_value_holds_any_guesses_and_any_loss(price, data):
    prices = tariff(price)
    guesses = data.draw(st.integers(0, limits.MAX_TURNS * prices.most_weight))
    lost = data.draw(st.integers(0, prices.most_weight))
    assert prices.parts(prices.value(guesses, lost)) == (guesses, lost)
    assert prices.value(limits.MAX_TURNS * prices.most_weight, prices.most_weight) < INFINITY


def test_of_two_strategies_that_cost_the_same_the_safer_is_better():
    assert tariff(30).value(131, 0) < tariff(30).value(100, 1) < tariff(30).value(132, 0)
    assert tariff(0.1).value(111, 0) < tariff(0.1).value(100, 10) < tariff(0.1).value(112, 0)
