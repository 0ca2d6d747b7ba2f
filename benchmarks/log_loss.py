"""How well the model of likely answers foresaw real days, beside equal weights.

    python benchmarks/log_loss.py answers.csv

The log loss is the mean of -log2 of the chance that the day's answer had, so lower is better. A
day whose answer was outside the pool has no chance under either, and is counted apart.
"""

import argparse
import math
import statistics
from collections.abc import Mapping
from typing import NamedTuple

from clueful.errors import BadInput, CluefulError
from clueful.journal.answers.file import read_answers
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.text.files import read_text


class Losses(NamedTuple):
    """In bits, for each day whose answer was in the pool."""

    model: list[float]
    equal: list[float]
    outside: list[str]


def measure(answers: Mapping[int, str], history: History, days: range) -> Losses:
    """Each day sees only the part of `history` that came before it."""
    losses = Losses([], [], [])
    for day in days:
        if day not in answers:
            raise BadInput(f"The file has no answer for puzzle {day}.")
        weights = catalogue.load("nyt", history=history, puzzle=day).answers
        if answers[day] in weights:
            losses.model.append(math.log2(sum(weights.values()) / weights[answers[day]]))
            losses.equal.append(math.log2(len(weights)))
        else:
            losses.outside.append(answers[day])
    return losses


def report(answers: Mapping[int, str], days: range) -> None:
    print(
        "| History | Days in the pool | Model | Standard error | Equal weights | Outside the pool |"
    )
    print("| --- | --- | --- | --- | --- | --- |")
    for name, history in (("Full", History(answers)), ("Installed", History())):
        model, equal, outside = measure(answers, history, days)
        error = statistics.stdev(model) / math.sqrt(len(model))
        figures = " | ".join(
            f"{x:.2f}" for x in (statistics.fmean(model), error, statistics.fmean(equal))
        )
        print(f"| {name} | {len(model)} | {figures} | {', '.join(outside).upper() or 'none'} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("history", help="a file of past answers, as for `clueful history import`")
    parser.add_argument("--from", dest="first", type=int, default=1689, help="the first puzzle")
    parser.add_argument("--to", dest="last", type=int, default=1920, help="the last puzzle")
    options = parser.parse_args()
    try:
        file = read_answers(read_text(options.history), options.history)
        report(file.answers, range(options.first, options.last + 1))
    except (CluefulError, statistics.StatisticsError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
