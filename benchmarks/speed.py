"""clueful beside the reference solver, github.com/alex1770/wordle, which must be built already.

    python benchmarks/speed.py PATH/TO/wordle [--openers] [--others]

Times are of whole processes, with the compilation cached. Run it while nothing else runs.
"""

import argparse
import json
import os
import re
import statistics
import sys
import tempfile
from pathlib import Path

from processes import Run, clueful, run

from clueful.lexicon import installed
from clueful.lexicon.named_lists import NAMED

LISTS = Path(installed.__file__).parent / "data"
POSITIONS = Path(__file__).parent.parent / "tests" / "data" / "positions.jsonl"
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2,+avx,+bmi2,+sse4.2"}
OTHERS = [("classic", "crane"), ("classic", "audio"), ("nyt-2023", "salet"), ("nyt-2023", "plant")]
REPEATS = 7


def reference(solver: str, name: str, opener: str, hard: bool) -> tuple[Run, int]:
    answers, guesses = (
        LISTS / f"{file}.txt" for file in (NAMED[name].answers, NAMED[name].guesses)
    )
    done = run([solver, "-a", guesses, "-h", answers, *["-H"] * hard, "-w", opener])
    return done, int(re.findall(r"Best first guess score = (\d+)", done.output)[0])


def compare(solver: str, name: str, opener: str, hard: bool, *, fully: bool = False) -> Run:
    """Print how much faster one opener is rated, and give the reference's run."""
    theirs, total = reference(solver, name, opener, hard)
    label = f"{name} {opener}{' hard' * hard}"

    def ours(settings: dict[str, str] | None = None) -> Run:
        command = f"hint --list {name} --rate {opener} --exact --threads 1{' --hard' * hard}"
        done = clueful(command, settings, REPEATS)
        if round(done.document["rated"]["expected"] * done.document["candidates"]) != total:
            raise SystemExit(f"{label}: the totals differ")
        return done

    one = ours()
    print(f"{label}: {total}, reference {theirs.cpu:.2f} s, {ratio(theirs.cpu, one.cpu)} faster")
    if fully:
        print(f"  peak memory: {one.megabytes:.0f} MB, reference {theirs.megabytes:.0f} MB")
        if os.uname().machine == "x86_64":
            print(f"  held to AVX2: {ratio(theirs.cpu, ours(AVX2).cpu)} faster")
    return theirs


def ratio(slower: float, faster: float) -> str:
    return f"{faster:.2f} s, {slower / faster:.1f} times"


def hints() -> None:
    walls, imports = [], []
    for index, line in enumerate(POSITIONS.read_text().splitlines()):
        case = json.loads(line)
        done = clueful(
            f"hint --list {case['list']} {'--hard' * case['hard']} {' '.join(case['clues'])}"
        )
        walls.append(done.wall if done.document["proven"] else float("inf"))
        if index % 10 == 0:
            imports.append(run([sys.executable, "-c", "import numpy, numba"]).wall)
    median, base = statistics.median(walls), statistics.median(imports)
    print(f"proven hint: median {median:.2f} s, slowest {max(walls):.2f} s")
    print(f"  {median / base:.2f} times the {base:.2f} s of importing NumPy and Numba")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solver")
    parser.add_argument("--openers", action="store_true", help="rank every classic opener too")
    parser.add_argument("--others", action="store_true", help="rate more openers too")
    options = parser.parse_args()

    salet = compare(options.solver, "classic", "salet", False).cpu
    compare(options.solver, "classic", "salet", True)
    for hard in False, True:
        compare(options.solver, "nyt-2023", "tarse", hard, fully=True)
    hints()
    bench = clueful("bench --list classic --strategy entropy", repeats=3)
    print(f"entropy bench: {bench.cpu:.2f} s, {bench.cpu / salet:.2f} times the reference's SALET")
    print(
        f"nyt-all, rating an opener: {clueful('hint --list nyt-all --rate tares').megabytes:.0f} MB"
    )
    for name, opener in OTHERS if options.others else []:
        compare(options.solver, name, opener, False)
    if options.openers:
        done = clueful("openers --list classic --top 5 --exact")
        print(*(f"{row['guess']} {row['total']}" for row in done.document["openers"]), sep=", ")
        print(f"  {done.cpu:.0f} s, {done.cpu / salet:.0f} times the reference's SALET")
        print(f"  {done.wall:.0f} s of wall time, {done.megabytes:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLUEFUL_HOME"] = home  # so that no ranking resumes
        main()
