"""The first guesses worth a full search, on a list whose weights change every day."""

from itertools import islice

from clueful.coach.analysis import Analysis, measure_splits
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.search.budget import Budget

#: How many go on from one ply: of the familiar words, and of all, among which more are close.
FAMILIAR_SHORTLIST, SHORTLIST = 7, 16
PROMISING = 3  # of each, go on from two plies
#: In guesses. It keeps out words that make many small groups and one huge one.
BIT = 0.01
#: The guesses tried at each node, to estimate an opener. It then comes within 0.005 of its proof.
BEAM = 16


def contenders(start: Position, effort: Effort, budget: Budget) -> list[str]:
    """A few openers, the most promising first. Some are familiar, if any can be.

    They are judged on the likely words alone, which takes a tenth of the time. The long shots add
    nearly the same to each.
    """
    likely = start.without_long_shots()
    free, familiar = likely.free_words, likely.word_list.familiar
    splits = measure_splits(likely, likely.weights, [w for w in likely.guesses if w in free])
    words = list(filter(start.is_advisable, splits.by(splits.bound - BIT * splits.bits)))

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
