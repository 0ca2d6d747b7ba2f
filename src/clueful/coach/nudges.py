"""Hints in rising steps. They use the clues alone, never the secret."""

from collections import Counter

from clueful.coach.advice import Advice
from clueful.coach.advisor import advise
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.rules.phrasing import counted, ordinal
from clueful.rules.spelling import capitals
from clueful.rules.tiles import GREEN

STEPS = 3


def nudge(position: Position, step: int, effort: Effort | None = None) -> str:
    """Step 1 says how many words remain, 2 gives a useful letter, and 3 a good guess."""
    if step <= 1:
        return f"{how_many(position)}."
    if step == 2:
        return _useful_letter(position)
    advice = advise(position, effort, alternatives=0)
    return " ".join([f"A good guess is {capitals(advice.guess)}.", *advice.warnings])


def how_many(position: Position) -> str:
    """`12 words fit`, and how many long shots do."""
    count = len(position.candidates)
    verb = "fits" if count == 1 else "fit"
    if position.on_long_shots:
        do = "does" if count == 1 else "do"
        return f"No likely word fits, but {counted(count, 'long shot')} {do}"
    if position.long_shots:
        others = counted(len(position.long_shots), "long shot")
        return f"{counted(count, 'likely word')} {verb}, and {others}"
    return f"{counted(count, 'word')} {verb}"


def comparison(advice: Advice) -> str | None:
    """The rated word beside the best one, which is not named."""
    if not (rated := advice.rated):
        return None
    own, best = ("" if proven else "about " for proven in (rated.proven, advice.proven))
    takes = f"{capitals(rated.guess)} takes {own}{rated.expected:.2f} guesses on average"
    if advice.rank(rated) <= advice.rank(advice.best):
        return f"{takes}, which is as good as the advice."
    safer = ", but loses less often" if advice.expected > rated.expected else ""
    return f"{takes}; the best word takes {best}{advice.expected:.2f}{safer}."


def _useful_letter(position: Position) -> str:
    """The likeliest letter not yet tried, or else the likeliest place for one that was."""
    tried = {letter for clue in position.clues for letter in clue.guess}
    greens = {i for clue in position.clues for i, tile in enumerate(clue.tiles) if tile == GREEN}
    letters: Counter[str] = Counter()
    places: Counter[tuple[int, str]] = Counter()
    for word in position.candidates:
        chance = position.probabilities[word]
        letters.update(dict.fromkeys(sorted(set(word) - tried), chance))
        places.update({pair: chance for pair in enumerate(word) if pair[0] not in greens})
    for letter, chance in letters.most_common(1):
        return f"Try {capitals(letter)}: {_odds(chance)} in the answer."
    for (place, letter), chance in places.most_common(1):
        return f"Try {capitals(letter)} as the {ordinal(place + 1)} letter: {_odds(chance)} there."
    return "Every letter is already green."


def _odds(chance: float) -> str:
    return "it is almost surely" if chance > 0.995 else f"there is a {chance:.0%} chance that it is"
