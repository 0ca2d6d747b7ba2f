"""Fit `FACTORS` in `lexicon/likeness.py`: `python scripts/fit_likeness.py answers.csv`.

It is a conditional logit: each day's answer is a choice among the unused words of its kind. The
days are those that had an editor, up to the first repeat. Later ones are left to test the model.
"""

import sys
from collections.abc import Iterator, Mapping

import numpy as np

from clueful.journal.answers.file import read_answers
from clueful.lexicon.installed import words_in
from clueful.lexicon.likelihood import FIRST_EDITED, FIRST_REPEAT
from clueful.lexicon.likeness import FACTORS, likeness, long_shot_likeness, traits
from clueful.text.files import File

RIDGE = 0.5  # keeps a trait that few answers have from a factor of 0
STEPS = 8


def choices(answers: Mapping[int, str]) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """For each day: the traits of the answer, those of its kind's words, and their set weights."""
    likely, classic = words_in("nyt-2023-answers"), words_in("classic-answers")
    for kind in likely & classic, likely - classic, words_in("nyt-guesses") - likely:
        words = sorted(kind)
        table, letters = np.array(traits(words), float).T, np.array(list(map(list, words)))
        plain = likeness(words)
        adjusted = plain if kind <= likely else long_shot_likeness(words)
        weights = np.array([adjusted[word] / plain[word] for word in words])
        for day in range(FIRST_REPEAT):
            if answers[day] in kind:
                row = words.index(answers[day])
                if day >= FIRST_EDITED:
                    table[:, -1] = (letters == list(answers[day - 1])).sum(1)
                    yield table[row].copy(), table[weights > 0], weights[weights > 0]
                weights[row] = 0


def fit(answers: Mapping[int, str]) -> dict[str, float]:
    """By Newton's method."""
    days, logs = list(choices(answers)), np.zeros(len(FACTORS))
    for _ in range(STEPS):
        slope, curvature = -RIDGE * logs, RIDGE * np.eye(len(logs))
        for chosen, table, weights in days:
            chances = weights * np.exp(table @ logs)
            chances /= chances.sum()
            mean = chances @ table
            slope += chosen - mean
            curvature += (table.T * chances) @ table - np.outer(mean, mean)
        logs += np.linalg.solve(curvature, slope)
    return dict(zip(FACTORS, np.exp(logs).round(2).tolist(), strict=True))


def main(path: str) -> None:
    print(fit(read_answers([File.read(path)]).answers))


if __name__ == "__main__":
    main(sys.argv[1])
