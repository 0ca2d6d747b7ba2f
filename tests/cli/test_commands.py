"""The frame around every command, mostly in real processes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest

from clueful.app.hints import warm_up
from clueful.cli.commands import COMMANDS, app

CLUEFUL = sys.executable, "-m", "clueful"
REPORTS = [
    "hint aback=bbbbb --turns 3",
    "solve",
    "bench --strategy entropy,first",
    "openers --top 1 --replies",
    "review ABACK --turns 1",
]


def clueful(*arguments, variables=(), **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(
        [*CLUEFUL, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        env=os.environ | dict(variables),
        **streams,
    )


def every_command(group=app, path=()):
    yield " ".join(path)
    for name in group.list_commands(None) if isinstance(group, click.Group) else ():
        yield from every_command(group.get_command(None, name), (*path, name))


@pytest.mark.parametrize("command", list(every_command()))
def test_every_help_has_an_example(run, command):
    example = run(*command.split(), "--help").stdout.partition("Example")[2]
    assert f"clueful {command}" in example


def test_alone_it_shows_what_to_try(run):
    assert "clueful hint crane=bygbb" in run().stdout
    assert all(f"\n  {name} " in run("--help").stdout for name in COMMANDS)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("hnit", "clueful hint"), ("Reveiw", "clueful review"), ("crane=bygbb", "A clue goes after")],
)
def test_a_mistyped_command_is_put_right(run, typed, advice):
    assert advice in run(typed, status=2).stderr


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", {"numpy", "numba"}),
        ("words crane=bygbb", {"numpy", "numba"}),
        ("play --seed 1", {"numpy", "numba"}),
        ("hint crane=bygbb --list classic --json", {"numba", "rich", "sqlite3"}),
        ("solve aback --list classic --opener aback --json", {"numba", "rich", "sqlite3"}),
    ],
)
def test_a_command_imports_only_what_it_needs(command, unwanted):
    warm_up()
    done = clueful(*command.split(), variables={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0
    assert "click" in imported
    assert not imported & unwanted


@pytest.mark.parametrize("command", REPORTS)
def test_a_report_fits_a_narrow_ascii_terminal(command, some_answers):
    variables = {"COLUMNS": "40", "PYTHONIOENCODING": "ascii", "NO_COLOR": "1"}
    done = clueful(*command.split(), "--list", some_answers, variables=variables)
    lines = done.stdout.decode().splitlines()
    assert done.returncode == 0, done.stderr
    assert len(lines) > 3
    assert all(len(line) <= 40 and line == line.rstrip() and "\x1b" not in line for line in lines)


@pytest.mark.parametrize("command", ["words", "hint --list classic crane=bygbb"])
def test_a_closed_pipe_is_no_error_to_report(command):
    warm_up()
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert clueful(*command.split(), stdout=pipe).stderr == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no full device")
@pytest.mark.parametrize("command", ["words --list classic", "stats", "--help"])
def test_a_full_disk_gets_one_line(command):
    with Path("/dev/full").open("wb") as full:
        done = clueful(*command.split(), stdout=full)
    assert done.returncode == 2
    assert done.stderr.startswith(b"Cannot finish: ")
    assert done.stderr.count(b"\n") == 1


#: Runs a command, and says when it begins to search.
ANNOUNCING = """
import os
from clueful.cli import main
from clueful.search.workers import WorkerPool

def announce(*arguments, run=WorkerPool.run, **more):
    WorkerPool.run = run
    os.write(1, b"searching\\n")
    return run(*arguments, **more)

WorkerPool.run = announce
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize(
    "command", ["hint --rate fuzzy", "bench --opener fuzzy", "openers", "review fuzzy crane"]
)
def test_ctrl_c_stops_a_search_that_would_take_hours(command):
    with subprocess.Popen(
        [sys.executable, "-c", ANNOUNCING, *command.split(), "--list", "nyt-all", "--exact"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        try:
            assert process.stdout.readline() == b"searching\n"
            process.send_signal(signal.SIGINT)
            errors = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    assert (process.returncode, errors.split()[-1:]) == (130, [b"Stopped."])
