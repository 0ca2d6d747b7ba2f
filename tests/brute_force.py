"""The value of a position, by trying everything. It is the judge of the real search."""

from functools import cache

from clueful.coach.evaluation import whole_weights
from clueful.rules import hard_mode
from clueful.rules.clue import Clue
from clueful.rules.tiles import Tiles, mark


class BruteForce:
    """Values are (weight lost, weighted guesses), a loss counting one more than the turns."""

    def __init__(self, position):
        self.position, self.rules = position, position.rules
        self.weights = whole_weights(position.weights)
        self.best, self.mark = cache(self._best), cache(mark)

    def rate_all(self):
        """The value of each guess that may be made."""
        position = self.position
        terms = tuple(sorted(position.candidates)), position.guesses, position.turns_left
        return {guess: self.rate(guess, *terms) for guess in position.guesses}

    def _best(self, words, guesses, turns):
        options = words if self.rules.only_candidates else guesses
        return min(self.rate(guess, words, guesses, turns) for guess in options)

    def rate(self, guess, words, guesses, turns):
        groups = {}
        for word in words:
            if word != guess:
                groups.setdefault(self.mark(guess, word), []).append(word)
        lost, total = 0, sum(self.weights[word] for word in words)
        for tiles, group in groups.items():
            weights = [self.weights[word] for word in group]
            if turns == 1:
                more_lost = more = sum(weights)
            elif turns == 2 or len(group) == 1:  # all that is left is to name the likeliest
                more_lost = sum(weights) - max(weights)
                more = sum(weights) + more_lost
            else:
                clue = Clue(guess, Tiles(tiles))
                legal = tuple(hard_mode.allowed(guesses, clue)) if self.rules.hard else guesses
                more_lost, more = self.best(tuple(group), legal, turns - 1)
            lost, total = lost + more_lost, total + more
        return lost, total
