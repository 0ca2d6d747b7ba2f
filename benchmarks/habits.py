"""The first and the second run of `habits`, beside the reference solver's SALET run.

python benchmarks/habits.py PATH/TO/wordle GAMES.csv [ANSWERS.csv]
"""

import os
import statistics
import subprocess
import sys
import tempfile

from processes import CLUEFUL, clueful
from speed import reference


def main(solver: str, games: str, answers: str | None = None) -> None:
    def salet() -> list[float]:
        return [reference(solver, "classic", "salet", False)[0].cpu for _ in range(3)]

    # It exits with 1 where the file has two results for a day.
    subprocess.run([*CLUEFUL, "import", games, "--all-mine"], capture_output=True, check=False)
    if answers:
        subprocess.run([*CLUEFUL, "history", "import", answers], check=True)
    clueful("hint crane=bygbb")  # compiles
    before, first, second = salet(), clueful("habits"), clueful("habits", repeats=3)
    unit, count = statistics.median(before + salet()), first.document["games"]
    print(f"first run: {first.cpu / count / unit:.2f} units a game, over {count} games")
    print(f"  {first.wall:.0f} s of wall time, {first.megabytes:.0f} MB")
    print(f"second run: {second.cpu / unit:.2f} units in all. A unit is {unit:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLUEFUL_HOME"] = home
        main(*sys.argv[1:])
