"""The benchmarks and scripts take too long to run whole, so they run here on small cases."""

import math
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from browsers import program_among

from clueful import History, Position, load_list
from clueful.cli.commands import COMMANDS
from clueful.coach import book

ROOT = Path(__file__).parent.parent
#: Modules that other tools import.
PARTS = ["inputs", "processes", "site_program"]
TOOLS = sorted([*ROOT.glob("benchmarks/*.py"), *ROOT.glob("scripts/*.py")])


@pytest.fixture
def load(monkeypatch):
    """A tool's globals, which a test may change."""

    def load(name):
        [path] = (path for path in TOOLS if path.stem == name)
        monkeypatch.syspath_prepend(path.parent)
        names = {"__name__": name, "__file__": str(path)}
        exec(compile(path.read_text("utf-8"), path, "exec"), names)
        return names

    return load


@pytest.mark.parametrize("name", [path.stem for path in TOOLS if path.stem not in PARTS])
def test_each_tool_finds_what_it_imports(load, name):
    assert callable(load(name)["main"])


def test_nodes_are_counted_and_repeat(load, capsys):
    tool, counts = load("nodes"), []
    tool["SEARCHES"] = [("classic", "salet")]
    for _ in range(2):
        tool["main"]()
        normal, hard, total = capsys.readouterr().out.splitlines()
        assert (f"{7920 / 2315:.4f}" in normal, f"{8122 / 2315:.4f}" in hard) == (True, True)
        counts.append(int(total.split()[0].replace(",", "")))
    assert counts[0] == counts[1] > 0


def test_lost_long_shots_are_counted(load):
    losses, words = load("long_shots")["losses"], load_list(puzzle=2000)
    assert losses(Position(words), ["capon", "fichu"]) == []
    assert losses(Position(words, turns=2), ["tarse", "capon"]) == ["capon"]


def test_the_second_guess_is_measured_in_both_modes(load, outside, monkeypatch, capsys):
    tool = load("second_guess")
    tool["DAYS"] = range(1900, 1901)
    answers = outside / "history" / "answers.csv"
    monkeypatch.setattr(sys, "argv", ["second_guess.py", str(answers), "--openers", "1"])
    tool["main"]()
    assert capsys.readouterr().out.count(" of 1 proven") == 2


def test_wordlebots_games_are_compared(load, outside, tmp_path, capsys):
    lines = (outside / "human" / "wordlebot.csv").read_text().splitlines()
    (few := tmp_path / "few.csv").write_text("\n".join(lines[:4]))
    load("wordlebot")["main"](few)
    assert capsys.readouterr().out.count("Spearman") == 3


def test_the_log_loss_leaves_no_day_out(load):
    answers = {1700: "grout", 1701: "zaxes"}
    likely, long_shot = load("log_loss")["measure"](answers, History(), range(1700, 1702))
    assert 8 < likely < 16 < long_shot < math.inf


def test_the_factors_of_likeness_are_what_the_fit_gives(load, outside):
    tool, path = load("fit_likeness"), outside / "history" / "answers.csv"
    answers = tool["read_answers"]([tool["File"].read(path)]).answers
    assert tool["fit"]({day: answers[day] for day in range(1689)}) == tool["FACTORS"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs os.wait4")
def test_a_command_is_measured_from_outside(load):
    done = load("processes")["clueful"]("hint --list classic")
    assert done.document["guess"] == "salet"
    assert min(done.cpu, done.wall, done.megabytes) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="it needs os.wait4")
def test_one_thread_and_two_run_by_turns(load, capsys):
    tool = load("threads")
    measure, commands = tool["clueful"], []
    tool["clueful"] = lambda command: commands.append(command) or measure(command)
    tool["ROUNDS"] = 2
    tool["compare"]("classic", "salet", False)
    assert [command.partition("--threads ")[2] for command in commands] == ["", *"1212"]
    assert "classic salet: one thread" in capsys.readouterr().out


def test_a_page_of_the_book_is_what_the_script_writes(load, monkeypatch, tmp_path):
    stored = book.FOLDER / "english-common-10.json"
    monkeypatch.setattr(book, "FOLDER", tmp_path)
    load("make_book")["main"]([stored.stem])
    assert (tmp_path / stored.name).read_text() == stored.read_text()


def test_the_templates_are_what_the_script_draws(load, tmp_path):
    npm = program_among("npm")
    for name in "package.json", "package-lock.json":
        shutil.copy(ROOT / "scripts" / "site" / name, tmp_path)
    subprocess.run([npm, "ci", "--ignore-scripts", "--no-audit"], cwd=tmp_path, check=True)
    tool = load("make_templates")
    tool["PACKAGES"] = tmp_path / "node_modules" / "@fontsource"
    stored = np.load(tool["TEMPLATES"]).astype(int)
    assert (
        abs(tool["templates"]() - stored).max() <= 8
    )  # of 255: FreeType's versions differ a little


def test_every_command_is_timed(load):
    timed = {command.split()[0] for command in load("everything")["COMMANDS"]}
    assert {*timed, "serve"} == set(COMMANDS)
