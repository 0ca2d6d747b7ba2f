"""How many games are lost when the answer is an ordinary word outside the pool.

    python benchmarks/long_shots.py

The plain solver searches the pool as exactly as ours. But it breaks ties alphabetically, and takes
the long shots as equally likely.
"""

import functools
from dataclasses import replace

from clueful.coach.analysis import Analysis
from clueful.coach.effort import repeatable
from clueful.coach.self_play import in_overtime
from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.lexicon.installed import words_in
from clueful.study import strategies

PUZZLE = 2000
OPENER = "tarse"
EFFORT = repeatable()


def plain(position: Position) -> str:
    """Our search on a list that knows of no long shots."""
    words = position.word_list
    answers = (
        dict.fromkeys(sorted(position.candidates), 1.0) if position.on_long_shots else words.answers
    )
    blind = Position(replace(words, answers=answers, has_long_shots=False)).after(*position.clues)
    analysis = Analysis(in_overtime(blind), EFFORT)
    ties = [evaluation.guess for evaluation in analysis.best(analysis.budget)]
    return min(ties, key=lambda guess: (guess not in answers, guess))


def losses(start: Position, secrets: list[str], strategy: strategies.Strategy) -> set[str]:
    # Many secrets lead through the same positions.
    once = functools.cache(lambda clues: strategy(start.after(*clues)))
    player = strategies.opening_with(start, [OPENER], lambda position: once(position.clues))
    games = {secret: strategies.play_out(start, secret, player) for secret in secrets}
    return {secret for secret, end in games.items() if len(end.clues) > start.rules.turns}


def main() -> None:
    start = Position(catalogue.load(puzzle=PUZZLE))
    outside = set(start.long_shots) - start.word_list.avoided
    every = sorted(outside & words_in("english"))
    kinds = {
        "dictionary words": every,
        "  without a final S or ED": [word for word in every if not word.endswith(("s", "ed"))],
    }
    lost = losses(start, every, plain), losses(start, every, strategies.optimal(EFFORT))
    for kind, secrets in kinds.items():
        theirs, ours = (len(words.intersection(secrets)) for words in lost)
        print(f"{kind}: of {len(secrets):,}, the plain solver loses {theirs} and ours {ours}")


if __name__ == "__main__":
    main()
