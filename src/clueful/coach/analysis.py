"""The search, in words: it turns a position into numbers, and the results back."""

from collections.abc import Collection, Sequence

from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.coach.splits import most_informative
from clueful.coach.vocabulary import vocabulary_of
from clueful.coach.whole_weights import whole_weights
from clueful.game.position import Position
from clueful.lexicon.installed import levels
from clueful.search.budget import Budget
from clueful.search.memory import Array
from clueful.search.position_search import Search
from clueful.search.values import INFINITY, tariff

#: With more pairs of a candidate and a guess than this, one scan may take all the time there is.
HUGE = 150_000_000
SAMPLE = 500


class Analysis:
    """Searches of one position, which share what they learn. The effort's clock starts here."""

    def __init__(self, position: Position, effort: Effort) -> None:
        self.position = position
        self._vocabulary = vocabulary = vocabulary_of(position.word_list)
        prices = tariff(position.loss_price)
        weights, tiers = whole_weights(position.weights, prices.most_weight), _tiers(position)
        self._weight, self._first = sum(weights.values()), next(iter(tiers))
        self._search = Search(
            vocabulary.words,
            vocabulary.number(tiers),
            [weights[word] for word in tiers],
            vocabulary.free_guesses(position),
            turns=position.turns_left,
            tariff=prices,
            tiers=list(tiers.values()),
            hard=position.hard,
            only_candidates=position.rules.only_candidates,
            threads=effort.workers,
            table_megabytes=effort.table_megabytes,
        )
        self.budget = effort.budget()  # only now, since the first search may have had to compile

    @property
    def nodes(self) -> int:
        return self._search.nodes

    def best(
        self,
        budget: Budget,
        among: frozenset[str] | None = None,
        but: Collection[str] = (),
        *,
        quickly: bool = False,
    ) -> list[Evaluation]:
        """The best guesses, all of one value, in order of preference.

        They are proven only if no other guess does better. With `among` or `but` there may be none.
        `quickly` settles for a first impression.
        """
        vocabulary = self._vocabulary
        excluded = ~vocabulary.flags(self.position.word_list.accepted if among is None else among)
        excluded[vocabulary.number(but)] = True
        must_answer, early = among is None and not but, []
        if must_answer and self._is_huge and not budget.is_unbounded:
            early = [self.rate(self._informative(), budget.part(0.7))._replace(proven=False)]
        best = self._search.best(budget, excluded, quickly=quickly)
        if best and not (early and early[0].value < best.value):
            guesses = self._by_preference([vocabulary.spellings[n] for n in best.guesses])
            return [self._evaluation(guess, best.value, best.proven) for guess in guesses]
        if early or not must_answer:
            return early
        return [self.rate(self._first, budget)._replace(proven=False)]

    def rate(self, guess: str, budget: Budget, then: Sequence[str] = ()) -> Evaluation:
        """`then` are the guesses that follow it, whatever it shows."""
        return self._evaluation(guess, *self._search.rate(self._numbers(guess, *then), budget))

    def estimate(
        self, guess: str, budget: Budget, beam: int, then: Sequence[str] = ()
    ) -> Evaluation:
        """`rate` by one narrow pass, which treats every guess alike and proves nothing."""
        value = self._search.estimate(self._numbers(guess, *then), budget, beam)
        return self._evaluation(guess, value, False)

    def prove(self, guess: str, budget: Budget, then: Sequence[str] = ()) -> Evaluation | None:
        """`rate`, but sooner, for a caller that has no use for a figure that is not proven."""
        value, proven = self._search.rate(self._numbers(guess, *then), budget, at_once=True)
        return self._evaluation(guess, value, True) if proven else None

    def rate_under(self, guess: str, limit: int | None, budget: Budget) -> Evaluation | None:
        """`guess`, proven, if its value is under `limit`. None if it is not, or if unknown."""
        limit = INFINITY if limit is None else limit
        value = self._search.value_under(self._vocabulary.numbers[guess], limit, budget)
        return None if value is None or value >= limit else self._evaluation(guess, value, True)

    def bound(self, guess: str, budget: Budget) -> int:
        """A quick lower bound on the value of `guess`, or INFINITY if there was no time."""
        return self._search.bound(self._vocabulary.numbers[guess], budget)

    def bound_partners(
        self, first: str, seconds: Array, limit: int, budget: Budget
    ) -> Array | None:
        """`Search.bound_partners`. `seconds` are numbers of words that may be advised."""
        return self._search.bound_partners(self._vocabulary.numbers[first], seconds, limit, budget)

    def _numbers(self, *words: str) -> list[int]:
        return [self._vocabulary.numbers[word] for word in words]

    def _evaluation(self, guess: str, value: int, proven: bool) -> Evaluation:
        return Evaluation.of(guess, value, self._weight, proven, self.position.loss_price)

    @property
    def _is_huge(self) -> bool:
        return len(self.position.candidates) * len(self.position.guesses) > HUGE

    def _informative(self) -> str:
        """The guess that tells most about a sample of the candidates."""
        position = self.position
        sample = position.candidates[:: len(position.candidates) // SAMPLE + 1]
        return most_informative(position, {word: position.weights[word] for word in sample})

    def _by_preference(self, guesses: Sequence[str]) -> list[str]:
        """A possible answer first, then a familiar word, the commonest, the likeliest."""
        if len(guesses) == 1:
            return list(guesses)
        weights, familiar = self.position.weights, self.position.word_list.familiar
        level = dict(zip(guesses, levels(guesses), strict=True))

        def preference(guess: str) -> tuple[bool, bool, int, float, str]:
            weight = weights.get(guess, 0)
            return not weight, guess not in familiar, level[guess], -weight, guess

        return sorted(guesses, key=preference)


def _tiers(position: Position) -> dict[str, int]:
    """The words that fit in the search's order, each with its tier as `search.layout` has it."""
    free = position.free_words
    if free.issuperset(position.weights):
        return dict.fromkeys(position.weights, 0)
    numbers: dict[object, int] = {}
    standings = {word: position.standing(word) for word in position.weights}
    return {
        word: 0 if word in free else numbers.setdefault(standings[word], len(numbers) + 1)
        for word in sorted(standings, key=standings.__getitem__)
    }
