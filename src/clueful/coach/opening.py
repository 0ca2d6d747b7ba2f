"""The first guesses worth a full search, on a list whose weights change every day."""

from itertools import islice

from clueful.coach.analysis import Analysis, measure_splits
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.search.budget import Budget

#: Of all words and of the familiar ones: how many go on from their bits, and from their bounds.
INFORMATIVE, PROMISING = 16, 3
#: The guesses tried at each node, to estimate an opener. It then comes within 0.005 of its proof.
BEAM = 16


def contenders(start: Position, effort: Effort, budget: Budget) -> list[str]:
    """A few openers, the most promising first. Some are familiar, if any can be.

    They are judged on the likely words alone, which takes a tenth of the time. The long shots add
    nearly the same to each.
    """
    likely = start.on(start.word_list.without_long_shots())
    free, familiar = likely.free_words, likely.word_list.familiar
    splits = measure_splits(likely, likely.weights, [w for w in likely.guesses if w in free])
    words = list(filter(start.is_advisable, splits.by_bits()))

    def first(count: int) -> list[str]:
        known = islice(filter(familiar.__contains__, words), count)
        return sorted({*words[:count], *known}, key=words.index)

    analysis = Analysis(likely, effort)
    words = sorted(first(INFORMATIVE), key=lambda word: analysis.bound(word, budget))
    words, others = first(PROMISING), words
    if start.long_shots:  # or else this would be the full search
        words.sort(key=lambda word: analysis.estimate(word, budget, BEAM).value)
    return list(dict.fromkeys(words + others))
