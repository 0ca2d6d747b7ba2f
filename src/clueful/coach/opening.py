"""The first guesses worth a full search, on a list whose weights change every day."""

from itertools import islice

from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.coach.splits import measure_splits
from clueful.game.position import Position
from clueful.search.budget import Budget
from clueful.search.memory import Array
from clueful.search.splitter import Figures

#: How many go on from one ply: of the familiar words, and of all, among which more are close.
FAMILIAR_SHORTLIST, SHORTLIST = 7, 16
PROMISING = 3  # of each, go on from two plies
#: In guesses. It keeps out words that make many small groups and one huge one.
BIT = 0.01
#: The guesses tried at each node, to estimate an opener. It then comes within 0.005 of its proof.
BEAM = 16


def promise(figures: Figures) -> Array:
    """What the tiles alone say of openers. Less is better."""
    return figures.bound - BIT * figures.bits


def contenders(start: Position, effort: Effort, budget: Budget) -> list[str]:
    """A few openers, the most promising first. Some are familiar, if any can be.

    They are judged on the likely words alone, which takes a tenth of the time. The long shots add
    nearly the same to each.
    """
    likely = start.without_long_shots()
    familiar, splits = likely.word_list.familiar, measure_splits(likely)
    words = [word for word, _ in splits.by(promise(splits.figures)) if start.is_advisable(word)]

    def first(count: int, of_all: int) -> list[str]:
        known = islice(filter(familiar.__contains__, words), count)
        return sorted(
            {*words[: count if start.rules.familiar else of_all], *known}, key=words.index
        )

    analysis = Analysis(likely, effort)
    words = sorted(
        first(FAMILIAR_SHORTLIST, SHORTLIST), key=lambda word: analysis.bound(word, budget)
    )
    words, others = first(PROMISING, PROMISING), words
    if start.long_shots:  # or else this would be the full search
        words.sort(key=lambda word: analysis.estimate(word, budget, BEAM).value)
    return list(dict.fromkeys(words + others))
