"""How time and memory grow with the list, up to ten times `classic`.

    python benchmarks/growth.py

The larger lists are invented, letter by letter, with the classic guesses' pairs of letters.
"""

import random
import tempfile
from collections import defaultdict
from pathlib import Path

from processes import clueful

from clueful.lexicon import catalogue

CLASSIC = catalogue.load("classic")


def invented(count: int) -> list[str]:
    follows = defaultdict(list)
    for word in CLASSIC.guesses:
        for place, letter in enumerate(word):
            follows[place, word[place - 1 : place]].append(letter)
    rng, words = random.Random(0), dict.fromkeys([*CLASSIC.answers, *CLASSIC.guesses])
    while len(words) < count:
        word = ""
        for place in range(5):
            word += rng.choice(follows[place, word[-1:]])
        words[word] = None
    return list(words)


def main(folder: Path) -> None:
    answers, guesses = folder / "answers.txt", folder / "guesses.txt"
    for scale in 1, 2, 5, 10:
        words = invented(scale * len(CLASSIC.guesses))
        answers.write_text("\n".join(words[: scale * len(CLASSIC.answers)]))
        guesses.write_text("\n".join(words))
        print(f"{scale * len(CLASSIC.answers):,} answers, {len(words):,} guesses")
        for label, arguments in {
            "first guess": "",
            "after salet=bbybb": "salet=bbybb --seconds 60 --threads 1",
        }.items():
            done = clueful(f"hint --list {answers} --guesses {guesses} {arguments}")
            found = done.document
            print(
                f"  {label}: {found['candidates']:,} words, {found['expected']:.3f} guesses,"
                f" {'proven' if found['proven'] else 'best found'},"
                f" {done.wall:.1f} s, {done.megabytes:.0f} MB"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
