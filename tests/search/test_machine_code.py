"""The compiled kernel, as a fresh process meets it."""

import json
import os
import subprocess
import sys

import pytest

from clueful.errors import CluefulError
from clueful.search import machine_code

RATE = "hint --list classic --rate salet --exact --json"


def hint(arguments, **settings):
    command = [sys.executable, "-m", "clueful", *arguments.split()]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def test_a_generic_cpu_compiles_once_and_gives_the_same_values(tmp_path):
    settings = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    # Whatever prints or is set during the compilation must not reach the code.
    (tmp_path / "sitecustomize.py").write_text("import sys\nif sys.flags.safe_path: print('hello')")
    noise = {"NUMBA_DUMP_BYTECODE": "1", "NUMBA_DISABLE_JIT": "1", "PYTHONPATH": str(tmp_path)}
    advice, said = hint(RATE, **settings, **noise)
    assert "Compiling" in said
    assert advice["rated"]["expected"] == 7920 / 2315
    advice, said = hint(f"{RATE} --hard", **settings)
    assert said == ""
    assert advice["rated"]["expected"] == 8122 / 2315
    weighted = "hint stare=bbbyb --hard --puzzle 2000 --exact --json"
    bounded = "review stare chunk --puzzle 2000 --seconds 0.1 --json"  # which no search finishes
    for command in weighted, bounded:
        assert hint(command, **settings)[0] == hint(command)[0]


def test_code_goes_to_the_first_folder_that_takes_it(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    folders = [tmp_path / "file" / "cannot be made", tmp_path / "cache"]
    monkeypatch.setattr(machine_code, "_folders", lambda: iter(folders))
    machine_code._store("kernel.bin", b"code")
    assert machine_code._stored("kernel.bin") == b"code"

    stored = folders[1] / "kernel.bin"
    stored.write_bytes(stored.read_bytes()[:-1])
    assert machine_code._stored("kernel.bin") is None


def test_a_compiler_that_ends_early_is_an_error_and_stores_nothing(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import os; os._exit(0)")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    with pytest.raises(CluefulError, match="did not compile"):
        machine_code.load(8)
    assert not (tmp_path / "cache").exists()
