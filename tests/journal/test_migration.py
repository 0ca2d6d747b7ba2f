"""Format 1 opens whole.

Release 0.1.0 wrote `data/version-1-untrue.*`, from games that it let in and that are now refused.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from clueful.app import games
from clueful.journal import Journal
from clueful.journal.database import MIGRATIONS, VERSION
from clueful.rules.puzzles import today
from clueful.text import files

OLD = Path(__file__).parent / "data" / "version-1-untrue.sqlite3"
BLANK_BOARD, LAST_ID = 12, 13

# Dies before the statement whose number it is given, with earlier ones spilled to the file.
KILLED = """
import os, sys
from clueful.journal import Journal, database

def connect(uri, connect=database._connect, seen=[]):
    def trace(statement):
        seen.append(statement)
        if len(seen) == int(sys.argv[1]):
            os._exit(9)
    connection = connect(uri)
    if uri != ":memory:":
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(trace)
    return connection

database._connect = connect
Journal().add_words(["capon"])
"""


@pytest.fixture
def old(journal_from):
    return journal_from(OLD)


def version_of(journal):
    with closing(sqlite3.connect(journal.path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize("form", ["txt", "json", "csv"])
def test_every_game_exports_as_it_did_before_and_after_the_first_write(old, run, tmp_path, form):
    for version in 1, VERSION:
        run("export", "-o", new := tmp_path / f"games.{form}")
        assert new.read_text("utf-8") == OLD.with_suffix(f".{form}").read_text("utf-8")
        assert version_of(old) == version
        old.add_words(["capon"])


@pytest.mark.parametrize("form", ["txt", "json", "csv"])
def test_an_old_export_imports_whole_with_puzzles_to_come_as_practice(old, run, monkeypatch, form):
    wanted = [replace(g, daily=g.daily and g.number <= today()) for g in old.games()]
    monkeypatch.setenv("CLUEFUL_HOME", str(old.path.parent / "new"))
    for _ in range(2):
        assert run("import", OLD.with_suffix(f".{form}")).stderr.count("kept as practice") == 2
        assert Journal().games() == wanted


def test_importing_its_own_export_adds_nothing(old, run):
    before = old.games()
    run("import", OLD.with_suffix(".json"))
    assert old.games() == before


def test_no_id_is_used_twice(old, playing):
    assert playing("grout", "grout").id == LAST_ID + 1


def test_a_result_far_ahead_wrecks_no_streak_and_can_be_mended(old, run, ask):
    run("assist", input="grout ggggg\n")
    assert ask("stats")["current_streak"] == 1
    run("edit", 1, "--puzzle", "yesterday")
    assert ask("stats")["current_streak"] == 2


@pytest.mark.parametrize("id", [3, 5, 6])
def test_untrue_games_can_be_reviewed(old, run, id):
    told = run("review", "--game", id, "--seconds", 0.02).stderr
    assert ("judged in normal mode" in told) == (id == 3)


def test_a_game_that_broke_hard_mode_goes_on(old, run):
    assert "Wordle 701 3/6*" in run("assist", "--game", 4, input="grout ggggg\n").stdout


def test_an_old_blank_board_is_todays(old):
    assert games.resume(old, BLANK_BOARD).saved.number == today()


def test_a_kill_at_any_step_of_the_migration_loses_nothing(old):
    wanted, half_written = old.games(), 0
    for step in range(1, 100):
        shutil.copyfile(OLD, old.path)
        status = subprocess.run([sys.executable, "-c", KILLED, str(step)]).returncode
        half_written += bool(status) and old.path.read_bytes() != OLD.read_bytes()
        assert old.games() == wanted
        assert version_of(old) == (1 if status else VERSION)
        old.add_words(["kefir"])
        assert (old.games(), version_of(old)) == (wanted, VERSION)
        if not status:
            break
    assert step > len(MIGRATIONS[1]) and half_written


@pytest.mark.parametrize(
    ("form", "saved_again"),
    [
        ("csv", lambda text: "My games\n" + text.replace(",", ";")),
        ("json", lambda text: json.dumps(json.loads(text), indent=2)),
        ("txt", lambda text: text.replace("\n", " \r\n")),
    ],
)
def test_an_old_export_is_whole_however_it_was_saved_again(journal, run, form, saved_again):
    run("import", "-", input=saved_again(OLD.with_suffix(f".{form}").read_text("utf-8")))
    assert (len(journal.games()), journal.last_game(702).words) == (11, ("tailz", "grout"))


def test_a_second_game_for_a_finished_puzzle_ends_as_practice(old, run):
    assert "counts as practice" in run("assist", "--game", 7, input="grout ggggg\n").stderr
    assert (old.game(7).daily, old.last_game(704).id) == (False, 8)


ALPHABETS = OLD.with_name("version-1-alphabets")
#: The lists of its four games: for each, one that was won and one that was left.
LISTS = {"greek": "ΛΟΦΟΣ ΣΑΛΤΑ ΜΕΛΟΣ", "turkish": "sayın kalıp kirik sahin yarım"}


@pytest.mark.parametrize("form", ["sqlite3", "txt", "json", "csv"])
def test_greek_and_turkish_games_open_and_go_on(journal, run, ask, form, tmp_path, monkeypatch):
    for name, words in LISTS.items():
        (tmp_path / name).write_text(words.replace(" ", "\n"), encoding="utf-8")
    monkeypatch.setattr(files, "expanded", lambda path: tmp_path / Path(path).name)
    if form == "sqlite3":
        journal.path.parent.mkdir()
        shutil.copyfile(ALPHABETS.with_suffix(".sqlite3"), journal.path)
    else:
        assert not run("import", "-", input=ALPHABETS.with_suffix(f".{form}").read_bytes()).stderr
    assert ask("export") == json.loads(ALPHABETS.with_suffix(".json").read_text("utf-8"))
    assert "had 4 already" in run("import", "-", input=run("export").stdout).stdout
    assert ask("review", "--game", 1)["rows"][0]["tiles"] == "ybybb"
    assert ask("review", "--game", 3)["rows"][0]["guess"] == "kalıp"
    for id, secret in (2, "ΛΟΦΟΣ"), (4, "SAYIN"):
        played = run("play", "--game", id, input=f"/hint 3\n{secret}\n")
        assert f"You found {secret} in 2" in played.stdout
