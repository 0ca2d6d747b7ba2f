"""How well the model of likely answers foresaw real days.

    python benchmarks/log_loss.py answers.csv

The log loss is the mean of -log2 of the chance that the day's answer had, so lower is better. Every
day counts. With no history, the likely words are equal and the long shots have their usual share.
"""

import argparse
import math
import statistics
from collections.abc import Mapping

from clueful.errors import BadInput, CluefulError
from clueful.journal.answers.file import read_answers
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.text.files import File


def measure(answers: Mapping[int, str], history: History, days: range) -> list[float]:
    """Each day's loss in bits. It sees only the part of `history` that came before it."""
    losses = []
    for day in days:
        if day not in answers:
            raise BadInput(f"The file has no answer for puzzle {day}.")
        words = catalogue.load("nyt", history=history, puzzle=day)
        weights = {**words.answers, **words.long_shots}
        weight = weights.get(answers[day])
        losses.append(math.log2(sum(weights.values()) / weight) if weight else math.inf)
    return losses


def report(answers: Mapping[int, str], days: range) -> None:
    print("| History | Days | Log loss | Standard error |")
    print("| --- | --- | --- | --- |")
    histories = {"Full": History(answers), "Installed": History(), "None": History(installed=False)}
    for name, history in histories.items():
        losses = measure(answers, history, days)
        mean = statistics.fmean(losses)
        error = statistics.stdev(losses) / math.sqrt(len(losses)) if mean < math.inf else mean
        print(f"| {name} | {len(losses)} | {mean:.2f} | {error:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("history", help="a file of past answers, as for `clueful history import`")
    parser.add_argument("--from", dest="first", type=int, default=1689, help="the first puzzle")
    parser.add_argument("--to", dest="last", type=int, default=1920, help="the last puzzle")
    options = parser.parse_args()
    try:
        file = read_answers([File.read(options.history)])
        report(file.answers, range(options.first, options.last + 1))
    except (CluefulError, statistics.StatisticsError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
