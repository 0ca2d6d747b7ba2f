"""A fixed set of searches. Their node count changes only when the search's behaviour does.

python benchmarks/nodes.py
"""

import time

from clueful.coach.analysis import Analysis
from clueful.coach.effort import Effort
from clueful.game.position import Position
from clueful.lexicon import catalogue

PUZZLE = 2000  # fixes the default list's weights
SEARCHES = [
    ("classic", "salet"),
    ("classic", "adieu"),
    ("nyt-2023", "tarse"),
    ("nyt-2023", "slate"),
    ("nyt", "stare"),
]


def main() -> None:
    nodes, seconds = 0, 0.0
    for name, opener in SEARCHES:
        for hard in False, True:
            start = Position(catalogue.load(name, puzzle=PUZZLE), hard=hard)
            analysis, began = Analysis(start, Effort(None, threads=1)), time.process_time()
            evaluation = analysis.rate(opener, analysis.budget)
            spent, mode = time.process_time() - began, "hard" if hard else ""
            figures = f"{evaluation.expected:.4f}{analysis.nodes:12,}{spent:7.2f} s"
            print(f"{name:9}{opener} {mode:5}{figures}")
            nodes, seconds = nodes + analysis.nodes, seconds + spent
    print(f"{nodes:,} nodes in {seconds:.2f} s")


if __name__ == "__main__":
    main()
