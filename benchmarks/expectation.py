"""What the model itself expects of TARSE on real days, to set beside a backtest of them.

python benchmarks/expectation.py answers.csv
"""

import statistics
import sys

from clueful.coach.advisor import rate_alone
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.journal.answers.file import read_answers
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.text.files import File

DAYS = range(1689, 1921, 8)
RULES = {"normal": {}, "hard": {"hard": True}, "familiar": {"familiar": True}}


def main(path: str) -> None:
    history = History(read_answers([File.read(path)]).answers)
    lists = [catalogue.load(history=history, puzzle=day) for day in DAYS]
    for name, rules in RULES.items():
        found = [rate_alone(Position(words, **rules), "tarse", Effort(None)) for words in lists]
        expected = statistics.fmean(rating.expected for rating in found)
        loss = statistics.fmean(rating.loss for rating in found)
        print(f"{name}: {expected:.3f} guesses, {loss:.3%} lost, over {len(found)} days")


if __name__ == "__main__":
    main(sys.argv[1])
