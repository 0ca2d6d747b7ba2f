"""clueful beside the reference solver, github.com/alex1770/wordle, which must be built already.

    python benchmarks/speed.py PATH/TO/wordle [PART]... [--data FOLDER] [--simd PATH]

Times are the CPU times of whole processes, held to AVX2. Run it while nothing else runs.
`days` needs real games and answers, in `--data`. `--simd` is the program of
github.com/claytonwramsey/wordle_simd, built already too.
"""

import argparse
import json
import os
import platform
import re
import statistics
import tempfile
from pathlib import Path

from processes import CLUEFUL, Run, clueful, run

from clueful.lexicon import installed
from clueful.lexicon.named_lists import NAMED

LISTS = Path(installed.__file__).parent / "data"
POSITIONS = Path(__file__).parent.parent / "tests" / "data" / "positions.jsonl"
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2,+avx,+bmi2,+sse4.2"}
PROOFS = [
    ("nyt-2023", "tarse", False),
    ("nyt-2023", "tarse", True),
    ("classic", "salet", False),
]
OTHERS = [("nyt-2023", "plant", False), ("nyt-2023", "least", True), ("classic", "audio", False)]
#: The Times dropped these from `classic`, to make the list that pairs were published for.
DROPPED = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
REPEATS = 15


def files_of(name: str) -> list[Path]:
    return [LISTS / f"{file}.txt" for file in (NAMED[name].answers, NAMED[name].guesses)]


def reference(solver: str, name: str, opener: str, hard: bool) -> tuple[Run, int]:
    answers, guesses = files_of(name)
    done = run([solver, "-a", guesses, "-h", answers, *["-H"] * hard, "-w", opener])
    return done, int(re.findall(r"Best first guess score = (\d+)", done.output)[0])


def unit(solver: str) -> float:
    return statistics.median(reference(solver, "classic", "salet", False)[0].cpu for _ in range(3))


def compare(solver: str, name: str, opener: str, hard: bool) -> None:
    theirs, total = reference(solver, name, opener, hard)
    label = f"{name} {opener}{' hard' * hard}"
    command = f"hint --list {name} --rate {opener} --exact --threads 1{' --hard' * hard}"
    ours = clueful(command, repeats=REPEATS)
    if round(ours.document["rated"]["expected"] * ours.document["candidates"]) != total:
        raise SystemExit(f"{label}: the totals differ")
    times = (
        f"reference {theirs.cpu:.1f} s, ours {ours.cpu:.2f} s: {theirs.cpu / ours.cpu:.0f} times"
    )
    print(f"{label}: {total}, {times}, {ours.megabytes:.0f} MB", flush=True)


def in_units(solver: str, command: str, repeats: int = 3) -> Run:
    done = clueful(command, repeats=repeats)
    figures = (
        f"{done.cpu / unit(solver):.1f} units, {done.cpu:.1f} s, {done.wall:.1f} s of wall time"
    )
    print(f"{command}: {figures}, {done.megabytes:.0f} MB", flush=True)
    return done


def proofs(options, _: Path) -> None:
    for proof in PROOFS:
        compare(options.solver, *proof)


def others(options, _: Path) -> None:
    for proof in OTHERS:
        compare(options.solver, *proof)


def hints(options, folder: Path) -> None:
    fresh = [{"NUMBA_CACHE_DIR": str(folder / str(number))} for number in range(5)]
    first = [clueful("hint crane=bygbb", each).cpu / unit(options.solver) for each in fresh]
    spread = f"from {min(first):.1f} to {max(first):.1f}"
    print(f"first hint: {statistics.median(first):.1f} units, {spread}")
    walls = []
    for case in map(json.loads, POSITIONS.read_text().splitlines()):
        done = clueful(
            f"hint --list {case['list']} {'--hard' * case['hard']} {' '.join(case['clues'])}"
        )
        walls.append(done.wall if done.document["proven"] else float("inf"))
    print(f"proven hint: median {statistics.median(walls):.2f} s, slowest {max(walls):.2f} s")


def openers(options, _: Path) -> None:
    in_units(options.solver, "openers --list classic --strategy entropy --top 5")
    in_units(options.solver, "openers")
    answers, guesses = files_of("classic")
    done = in_units(
        options.solver, f"openers --list {answers} --guesses {guesses} --top 5 --exact", 1
    )
    print(" ", *(f"{row['guess']} {row['total']}" for row in done.document["openers"]))


def pairs(options, folder: Path) -> None:
    answers, guesses = files_of("classic")
    ours = in_units(options.solver, "openers --pairs --list classic --strategy entropy", 1)
    best = [sorted(row["guesses"]) for row in ours.document["pairs"]]
    if options.simd:
        theirs = run([options.simd, answers, guesses])
        if list(map(sorted, re.findall(r"(?m)^(\w+), (\w+):", theirs.output))) != best:
            raise SystemExit(f"The best pairs differ:\n{theirs.output}")
        print(f"  wordle_simd {theirs.cpu:.0f} s: {theirs.cpu / ours.cpu:.0f} times")
    fewer = folder / "answers.txt"
    fewer.write_text("\n".join(sorted(set(answers.read_text().split()) - DROPPED)))
    done = in_units(
        options.solver, f"openers --pairs --list {fewer} --guesses classic --top 3 --exact", 1
    )
    print(" ", *(f"{','.join(row['guesses'])} {row['total']}" for row in done.document["pairs"]))


def days(options, folder: Path) -> None:
    run([*CLUEFUL, "history", "import", options.data / "history" / "answers.csv"])
    in_units(options.solver, "backtest --from 1800 --to 1899")
    heading, *games = (options.data / "human" / "games.csv").read_text().splitlines()
    one_a_day = {game.partition(",")[0]: game for game in games}
    (table := folder / "games.csv").write_text("\n".join([heading, *one_a_day.values()]))
    print(run([*CLUEFUL, "import", table, "--all-mine"]).output, end="")
    in_units(options.solver, "stats --versus")


def main() -> None:
    every = {part.__name__: part for part in (proofs, others, hints, openers, pairs, days)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solver")
    parser.add_argument("parts", nargs="*", default=["proofs", "hints"], help=", ".join(every))
    parser.add_argument("--data", type=Path, default=os.environ.get("CLUEFUL_TEST_DATA"))
    parser.add_argument("--simd")
    options = parser.parse_args()
    if platform.machine() == "x86_64":
        os.environ.update(AVX2)
    for part in options.parts:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["CLUEFUL_HOME"] = folder  # so that no ranking resumes
            clueful("hint crane=bygbb")  # compiles
            every[part](options, Path(folder))


if __name__ == "__main__":
    main()
