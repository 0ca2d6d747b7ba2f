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
