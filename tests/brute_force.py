"""The value of a position, by trying everything. It is the judge of the real search."""

import math
from fractions import Fraction
from functools import cache

from clueful.coach.whole_weights import whole_weights
from clueful.rules import hard_mode
from clueful.rules.clue import Clue
from clueful.rules.tiles import Tiles, mark
from clueful.search.values import tariff


def worth(price, lost, guesses):
    """Less is better. `guesses` counts a loss as one more than the turns."""
    return lost if price == math.inf else guesses + _exactly(price) * lost, lost, guesses


@cache
def _exactly(price):
    return price if price % 1 == 0 else Fraction(str(price))


class BruteForce:
    """Each value is a `worth`."""

    def __init__(self, position):
        self.position, self.rules, self.price = position, position.rules, position.loss_price
        self.weights = whole_weights(position.weights, tariff(self.price).most_weight)
        self.best, self.mark = cache(self._best), cache(mark)

    def rate_all(self):
        """The value of each guess that the game takes, and that `only_candidates` allows."""
        position = self.position
        terms = tuple(sorted(position.weights)), position.guesses, position.turns_left
        return {guess: self.rate(guess, *terms) for guess in position.guesses}

    def advisable(self, words, guesses):
        """The `guesses` that advice may use while `words` fit."""
        avoided, familiar = self.position.word_list.avoided, self.position.word_list.familiar
        sayable = [word for word in words if word not in avoided] or words
        free = [word for word in guesses if word not in avoided]
        free = [word for word in free if word in words] if self.rules.only_candidates else free
        if not self.rules.familiar:
            return {*free, *sayable}
        most = max(self.position.weights[word] for word in sayable)
        likeliest = {word for word in sayable if self.position.weights[word] == most}
        return familiar.intersection(free) | (likeliest & familiar or likeliest)

    def _best(self, words, guesses, turns):
        if turns == 1 or len(words) == 1:  # all that is left is to name the likeliest
            options = [max(self.advisable(words, words), key=self.weights.get)]
        else:
            options = self.advisable(words, guesses)
        return min(self.rate(guess, words, guesses, turns) for guess in options)

    def rate_pair(self, first, second):
        """The value of playing both, whatever the first shows."""
        position = self.position
        terms = tuple(sorted(position.weights)), position.guesses, position.turns_left
        return self.rate(first, *terms, then=second)

    def rate(self, guess, words, guesses, turns, then=None):
        groups = {}
        for word in words:
            if word != guess:
                groups.setdefault(self.mark(guess, word), []).append(word)
        lost, total = 0, sum(self.weights[word] for word in words)
        for tiles, group in groups.items():
            if turns == 1:
                more_lost = more = sum(self.weights[word] for word in group)
            elif then:
                _, more_lost, more = self.rate(then, tuple(group), guesses, turns - 1)
            else:
                legal = () if turns == 2 or len(group) == 1 else guesses
                if self.rules.hard and legal:
                    legal = tuple(hard_mode.allowed(guesses, Clue(guess, Tiles(tiles))))
                _, more_lost, more = self.best(tuple(group), legal, turns - 1)
            lost, total = lost + more_lost, total + more
        return worth(self.price, lost, total)
