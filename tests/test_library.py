import subprocess
import sys

import pytest

import clueful


def test_every_name_that_is_listed_can_be_had():
    assert all(getattr(clueful, name) for name in clueful.__all__)
    assert set(dir(clueful)) == set(clueful.__all__)
    with pytest.raises(AttributeError):
        clueful.reveiw  # noqa: B018


def test_importing_it_loads_nothing_slow():
    code = "import sys, clueful; clueful.Helper; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "clueful.coach.helper" in loaded
    assert not loaded & {"numpy", "click", "rich", "sqlite3", "clueful.coach.review"}


def test_what_the_manual_names_outside_its_examples_is_there():
    code = (
        "import clueful; clueful.errors.NotInWordList\n"
        "from clueful.journal import stored_history\n"
        "from clueful.journal.reading import read_games\n"
        "print(*clueful.strategies.__all__)"
    )
    names = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"optimal", "named", "opening_with", "play_out", "entropy", "first"} <= set(names)
