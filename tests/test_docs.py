"""Every example in the manual runs, and gives what the page shows.

In a `console` block, each `$ ` line goes to a shell, and the lines under it must match what it
prints on either stream. A `pycon` block is a doctest. In both, `...` matches anything. A page's
blocks run in order, in one folder and with one journal.
"""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from clueful.app.hints import warm_up

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(console|pycon)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    if BLOCK.search(page.read_text(encoding="utf-8"))
]
SHELL = shutil.which("bash")

pytestmark = pytest.mark.skipif(not SHELL, reason="the examples are written for bash")


@pytest.fixture(autouse=True)
def newcomer(tmp_path, monkeypatch):
    """An empty folder, this environment's `clueful`, and plain output 80 columns wide."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


def faults_in(page):
    """What is wrong with each example in the text of a page."""
    faults, names = [], {}
    for block in BLOCK.finditer(page):
        language, text = block.groups()
        if language == "console":
            faults += console_faults(text)
        else:
            line = page.count("\n", 0, block.start()) + 1
            test = doctest.DocTestParser().get_doctest(text, names, "the page", None, line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            runner.run(test, out=faults.append, clear_globs=False)
            names = test.globs
    return faults


def console_faults(text):
    before, *examples = re.split(r"^\$ ", text, flags=re.MULTILINE)
    if before:
        yield f"No command gives this:\n{before}"
    for example in examples:
        command, shown = example.split("\n", 1)
        done = subprocess.run(
            [SHELL, "-c", f"exec 2>&1; {command}"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        if done.returncode > 1 or "Traceback" in done.stdout or not matches(shown, done.stdout):
            yield f"$ {command}\nThe page shows:\n{shown}Status {done.returncode}:\n{done.stdout}"


def matches(shown, printed):
    shown, printed = (re.sub(r" +$", "", text, flags=re.M).strip("\n") for text in (shown, printed))
    pattern = ".*".join(map(re.escape, shown.split("...")))
    return re.fullmatch(pattern, printed, re.DOTALL) is not None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_are_true(page):
    warm_up()  # or the first search would say that it is compiling
    faults = faults_in(page.read_text(encoding="utf-8"))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("block", "is_true"),
    [
        ("console\n$ printf 'a\\nb\\nc\\n' > file\n$ cat file\na\n...", True),
        ("console\n$ echo no >&2; false\nno", True),
        ("console\n$ echo a\nb", False),
        ("console\n$ printf 'a\\nb\\n'\na", False),
        ("console\n$ clueful hint --no-such-option\n...", False),
        ("console\nclueful words", False),
        ("pycon\n>>> x = 2\n```\n```pycon\n>>> x + 1\n3", True),
        ("pycon\n>>> 1 + 1\n3", False),
    ],
)
def test_a_false_example_is_caught(block, is_true):
    assert (not faults_in(f"```{block}\n```")) == is_true
