"""The compiled kernel, as a fresh process meets it."""

import json
import os
import subprocess
import sys
import tempfile
import time

import psutil
import pytest

from clueful.errors import CluefulError
from clueful.search import code_cache, machine_code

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
    monkeypatch.setattr(code_cache, "_folders", lambda: iter(folders))
    assert code_cache.find("kernel.bin") == (None, folders[1])
    stored = folders[1] / "kernel.bin"
    code_cache.store(stored, b"code")
    assert code_cache.find("kernel.bin")[0] == b"code"

    stored.write_bytes(stored.read_bytes()[:-1])
    assert code_cache.find("kernel.bin")[0] is None


def test_a_chosen_folder_that_cannot_be_written_is_passed_over(tmp_path):
    (tmp_path / "file").touch()
    hint(RATE)
    assert hint(RATE, NUMBA_CACHE_DIR=str(tmp_path / "file"))[1] == ""


def test_with_no_folder_at_all_the_notice_does_not_say_once(monkeypatch, caplog):
    monkeypatch.setattr(code_cache, "_folders", lambda: iter(()))
    monkeypatch.setattr(machine_code, "_compile", lambda *_: b"code")
    assert machine_code.object_code(8) == b"code"
    assert "every time" in caplog.text and "NUMBA_CACHE_DIR" in caplog.text


@pytest.mark.skipif(os.name != "posix", reason="only there do users share a temporary folder")
def test_a_temporary_folder_that_others_can_write_is_not_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (folder,) = code_cache._temporary()
    folder.chmod(0o777)
    assert not list(code_cache._temporary())
    folder.rmdir()
    folder.symlink_to(tmp_path)
    assert not list(code_cache._temporary())


def test_the_compiler_ends_with_a_killed_parent(tmp_path):
    (tmp_path / "temporary").mkdir()
    settings = {"NUMBA_CACHE_DIR": str(tmp_path), "TMPDIR": str(tmp_path / "temporary")}
    # The compiler is held up for good, so that nothing but its parent's end can end it.
    (tmp_path / "numba.py").write_text("import time; time.sleep(600)")
    command = [sys.executable, "-m", "clueful", *RATE.split()]
    with psutil.Popen(command, env=os.environ | settings | {"PYTHONPATH": str(tmp_path)}) as parent:
        while not (children := [c for c in parent.children(True) if "-P" in c.cmdline()]):
            assert parent.poll() is None
            time.sleep(0.01)
        for process in parent, *(c for c in parent.children(True) if c not in children):
            process.kill()
    try:
        assert not any(map(is_working, psutil.wait_procs(children, 3)[1]))
    finally:
        for child in filter(is_working, children):
            child.kill()
    assert os.name != "posix" or not list((tmp_path / "temporary").iterdir())


def is_working(process):
    return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


def test_a_compiler_that_ends_early_is_an_error_and_stores_nothing(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import os; os._exit(0)")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    with pytest.raises(CluefulError, match="did not compile"):
        machine_code.load(8)
    assert not any(path.read_bytes() for path in tmp_path.glob("cache/*/*"))
