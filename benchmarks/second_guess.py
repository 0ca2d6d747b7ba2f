"""How often the second guess is proven in the default time, after the most played openers.

    python benchmarks/second_guess.py answers.csv openers.csv [--every N] [--familiar]

`openers.csv` has the columns mode, rank and word. Each day sees only the answers before it.
"""

import argparse
import csv
import time
from collections import Counter
from pathlib import Path

from clueful.coach.advisor import MAIN_SHARE, advise
from clueful.coach.effort import DEFAULT_SECONDS, Effort
from clueful.game.position import Position
from clueful.journal.answers.file import read_answers
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.rules.clue import Clue
from clueful.text.files import File

OPENERS = 20
DAYS = range(1689, 1921)
#: What a hint has for its best guess. The rest of its time goes to the alternatives.
EFFORT = Effort(MAIN_SHARE * DEFAULT_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers")
    parser.add_argument("openers", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth day")
    parser.add_argument("--familiar", action="store_true", help="keep to familiar words")
    options = parser.parse_args()
    answers = read_answers([File.read(options.answers)]).answers
    rows = list(csv.DictReader(options.openers.read_text().splitlines()))

    for mode in "normal", "hard":
        openers = [row["word"] for row in rows if row["mode"] == mode][:OPENERS]
        games, unproven, slowest = 0, Counter[str](), (0.0, "")
        for day in DAYS[:: options.every]:
            start = Position(
                catalogue.load(history=History(answers), puzzle=day),
                hard=mode == "hard",
                familiar=options.familiar,
            )
            for opener in openers:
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
