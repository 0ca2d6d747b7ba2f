"""Our cost and luck beside WordleBot's skill and luck, on games that it scored.

    python benchmarks/wordlebot.py wordlebot.csv

The file has the columns number, answer, guesses, hard_mode, skill and luck. The games are from
2022, when the answers came from the classic list.
"""

import csv
import sys
from pathlib import Path

import numpy as np

from clueful.coach.effort import repeatable
from clueful.coach.review import review
from clueful.game.position import Position
from clueful.lexicon import catalogue

DISAGREEMENTS = 4


def ranks(values: list[float]) -> np.ndarray:
    """From 0 to 1. Equal values share their mean rank."""
    ordered = np.sort(values)
    return (ordered.searchsorted(values) + ordered.searchsorted(values, "right")) / 2 / len(values)


def main(path: str) -> None:
    games = list(csv.DictReader(Path(path).read_text().splitlines()))
    effort, words = repeatable(), catalogue.load("classic")
    words = words.accepting(*(word for game in games for word in game["guesses"].split()))
    reviews = [
        review(Position(words, hard=True), game["guesses"].split(), game["answer"], effort)
        for game in games
    ]
    for label, column, ours in (
        ("cost, negated", "skill", [-found.cost for found in reviews]),
        (
            "cost for each row, negated",
            "skill",
            [-found.cost / len(found.rows) for found in reviews],
        ),
        ("luck", "luck", [found.luck for found in reviews]),
    ):
        mine, theirs = ranks(ours), ranks([float(game[column]) for game in games])
        print(f"{label}, against {column}: Spearman {np.corrcoef(mine, theirs)[0, 1]:.2f}")
        for i in np.argsort(-abs(mine - theirs))[:DISAGREEMENTS]:
            rows = (
                f"{r.clue.guess} {r.cost:.2f}/{r.luck:+.2f} ({r.after})" for r in reviews[i].rows
            )
            print(f"  {games[i][column]} against {ours[i]:+.2f}:", ", ".join(rows))


if __name__ == "__main__":
    main(sys.argv[1])
