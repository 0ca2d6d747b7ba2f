"""The compiled kernel, as a fresh process meets it."""

import json
import os
import subprocess
import sys

from clueful.search import machine_code

RATE = "hint --list classic --rate salet --exact --json"


def hint(arguments, **settings):
    command = [sys.executable, "-m", "clueful", *arguments.split()]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def test_a_generic_cpu_compiles_once_and_gives_the_same_values(tmp_path):
    settings = {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    advice, said = hint(RATE, **settings)
    assert "Compiling" in said
    assert advice["rated"]["expected"] == 7920 / 2315
    advice, said = hint(f"{RATE} --hard", **settings)
    assert said == ""
    assert advice["rated"]["expected"] == 8122 / 2315
    weighted = "hint stare=bbbyb --hard --puzzle 2000 --exact --json"
    assert hint(weighted, **settings)[0] == hint(weighted)[0]


def test_code_goes_to_the_first_folder_that_takes_it(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    folders = [tmp_path / "file" / "cannot be made", tmp_path / "cache"]
    monkeypatch.setattr(machine_code, "_folders", lambda: iter(folders))
    machine_code._store("kernel.bin", b"code")
    assert machine_code._stored("kernel.bin") == b"code"

    stored = folders[1] / "kernel.bin"
    stored.write_bytes(stored.read_bytes()[:-1])
    assert machine_code._stored("kernel.bin") is None
