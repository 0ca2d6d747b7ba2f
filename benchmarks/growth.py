"""How time and memory grow with the list, up to ten times `classic`.

    python benchmarks/growth.py

The larger lists are invented, letter by letter, with the classic guesses' pairs of letters.
"""

import tempfile
from pathlib import Path

from inputs import CLASSIC, invented
from processes import clueful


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
