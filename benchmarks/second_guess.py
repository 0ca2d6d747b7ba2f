"""How often the second guess is proven in the default time, after any common word.

    python benchmarks/second_guess.py answers.csv [--openers N] [--familiar]

Each real day gets its own seeded draw of openers from `english-common`, and sees only the answers
before it.
"""

import argparse
import random
import time
from collections import Counter

from clueful.coach.advisor import MAIN_SHARE, advise
from clueful.coach.effort import DEFAULT_SECONDS, Effort
from clueful.game.position import Position
from clueful.journal.answers.file import read_answers
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.rules.clue import Clue
from clueful.text.files import File

DAYS = range(1689, 1921)
#: What a hint has for its best guess. The rest of its time goes to the alternatives.
EFFORT = Effort(MAIN_SHARE * DEFAULT_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers")
    parser.add_argument("--openers", type=int, default=4, metavar="N", help="for each day")
    parser.add_argument("--familiar", action="store_true", help="keep to familiar words")
    options = parser.parse_args()
    answers = read_answers([File.read(options.answers)]).answers
    common = sorted(catalogue.load("english-common").answers.keys() & catalogue.load().accepted)

    for mode in "normal", "hard":
        rng = random.Random(mode)
        games, unproven, slowest = 0, Counter[str](), (0.0, "")
        for day in DAYS:
            start = Position(
                catalogue.load(history=History(answers), puzzle=day),
                hard=mode == "hard",
                familiar=options.familiar,
            )
            for opener in rng.sample(common, options.openers):
                position = start.after(Clue.scored(opener, answers[day]))
                games += 1
                began, clue = time.monotonic(), str(position.clues[0])
                if not position.won and not advise(position, EFFORT, alternatives=0).proven:
                    unproven[clue] += 1
                slowest = max(slowest, (time.monotonic() - began, f"{clue} on day {day}"))
        print(f"{mode}: {games - unproven.total():,} of {games:,} proven", dict(unproven))
        print("  slowest: {:.2f} s, {}".format(*slowest), flush=True)


if __name__ == "__main__":
    main()
