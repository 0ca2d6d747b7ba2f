"""The application needs nothing that a browser's worker lacks, and names no face's remedy."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import clueful
from clueful.app.hints import warm_up

A_DAY = """
import _thread, sys, threading

del _thread.start_new_thread, threading.Thread.start
sys.modules.update(dict.fromkeys(["click", "rich", "fastapi", "pydantic", "httpx", "numba"]))

from clueful import Clue, Effort
from clueful.app import games, hints, importing, moves, past_answers, record, reviews, versus
from clueful.text.files import File
from clueful.journal import Journal
from clueful.web.views.games import GameState
from clueful.web.views.hints import Advised
from clueful.web.views.record import ImportReport
from clueful.web.views.reviews import Report

journal, effort = Journal(), Effort(None, 20_000, between_slices=lambda: None)
past_answers.import_answers(journal, [File("answers", "1700,grout")])
imported = importing.import_games(journal, "Wordle 1700 1/6\\n" + "\\U0001f7e9" * 5)
print(ImportReport.of(imported).summary)
game = games.open_today(journal)
moves.set_rows(game, rows := [Clue.of("crane", "bygbb")])
print(Advised.of(hints.advice(game, effort), game.position, None).proven)
moves.set_rows(game, [*rows, Clue.of("shark", "ggggg")])
print(GameState.now(game).result)
print(Report.of(reviews.review_saved(journal, game.saved, effort)).guesses)
print(record.statistics(journal).daily.played)
print(versus.versus(journal, journal.games(), effort).program.won)
"""


def test_a_whole_day_runs_with_no_thread_and_no_face():
    warm_up()
    done = subprocess.run([sys.executable, "-c", A_DAY], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["Added 1 game.", "True", "2/6", "2", "2", "2"], done.stderr


def test_only_a_face_names_a_command_or_an_option():
    source = Path(clueful.__file__).parent

    def named_in(paths):
        nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
        texts = (node.value for node in nodes if isinstance(node, ast.Constant))
        return [text for text in map(str, texts) if re.search(r"`clueful \w| --[a-z]{3}", text)]

    faces = {path for face in ("cli", "web") for path in (source / face).rglob("*.py")}
    assert named_in(faces)
    assert named_in(set(source.rglob("*.py")) - faces) == []
