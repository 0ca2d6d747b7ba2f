"""How many games are lost when the answer is an ordinary word that is only a long shot.

    python benchmarks/long_shots.py [answers.csv]

It plays the day after the file's last answer, or else puzzle 2000 on the installed history.
"""

import sys

from clueful.game.position import Position
from clueful.journal.answers.file import read_answers
from clueful.lexicon import catalogue
from clueful.lexicon.history import History
from clueful.lexicon.installed import words_in
from clueful.rules.phrasing import listed
from clueful.study import strategies
from clueful.text.files import File

PUZZLE = 2000
OPENER = "tarse"


def losses(start: Position, secrets: list[str]) -> list[str]:
    # Many secrets lead through the same positions.
    strategy, guesses = strategies.optimal(), {}

    def choose(position: Position) -> str:
        if position.clues not in guesses:
            guesses[position.clues] = strategy(position)
        return guesses[position.clues]

    player = strategies.opening_with(start, [OPENER], choose)
    games = {secret: strategies.play_out(start, secret, player) for secret in secrets}
    return [secret for secret, end in games.items() if len(end.clues) > start.rules.turns]


def main(paths: list[str]) -> None:
    answers = read_answers([File.read(paths[0])]).answers if paths else {}
    words = catalogue.load(history=History(answers), puzzle=max(answers, default=PUZZLE - 1) + 1)
    every = sorted(words.long_shots.keys() & words_in("english") - words.avoided)
    plain = [word for word in every if not word.endswith(("s", "ed"))]
    for name, rules in {"": {}, "familiar": {"familiar": True}, "hard": {"hard": True}}.items():
        lost = losses(Position(words, **rules), every)
        few = [word for word in lost if word in plain]
        print(
            f"{name or 'normal'}: {len(lost)} of {len(every):,} lost;"
            f" without a final S or ED, {len(few)} of {len(plain)}: {listed(few, 10)}"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
