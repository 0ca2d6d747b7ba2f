"""How much less wall time a search takes on two threads than on one.

    python benchmarks/threads.py

Times are of whole processes, with the compilation cached. Run it while nothing else runs.
"""

import statistics

from processes import clueful

SEARCHES = [("nyt-2023", "tarse"), ("nyt-2023", "adieu")]
ROUNDS = 30


def compare(name: str, opener: str, hard: bool) -> None:
    label = f"{name} {opener}{' hard' * hard}"
    command = f"hint --list {name} --rate {opener} --exact{' --hard' * hard}"
    evaluation = clueful(command).document["rated"]  # this run also fills the compilation cache
    walls: dict[int, list[float]] = {1: [], 2: []}
    for _ in range(ROUNDS):
        # By turns, so that a slow spell of the machine falls on both.
        for threads, times in walls.items():
            done = clueful(f"{command} --threads {threads}")
            if done.document["rated"] != evaluation:
                raise SystemExit(f"{label}: the results differ")
            times.append(done.wall)
    one, two = map(statistics.median, walls.values())
    print(f"{label}: one thread {one:.2f} s, two {two:.2f} s, {one / two:.2f} times less")


def main() -> None:
    for name, opener in SEARCHES:
        for hard in False, True:
            compare(name, opener, hard)


if __name__ == "__main__":
    main()
