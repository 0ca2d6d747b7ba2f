"""Whole processes, measured from outside."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

CLUEFUL = (sys.executable, "-m", "clueful")


class Run(NamedTuple):
    output: str
    cpu: float
    wall: float
    megabytes: float

    @property
    def document(self) -> Any:
        return json.loads(self.output)


def run(
    command: Sequence[object], settings: Mapping[str, str] | None = None, typed: str = ""
) -> Run:
    """Run a command, which must succeed."""
    began = time.perf_counter()
    words, environment = list(map(str, command)), {**os.environ, **(settings or {})}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(words, text=True, env=environment, **pipes) as process:
        assert process.stdin and process.stdout
        process.stdin.write(typed)
        process.stdin.close()
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{' '.join(words)} failed")
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Run(output, usage.ru_utime + usage.ru_stime, time.perf_counter() - began, peak)


def clueful(arguments: str, settings: Mapping[str, str] | None = None, repeats: int = 1) -> Run:
    """A command's JSON, with the median figures of some runs."""
    runs = [run([*CLUEFUL, *arguments.split(), "--json"], settings) for _ in range(repeats)]
    return Run(runs[0].output, *(statistics.median(r[i] for r in runs) for i in (1, 2, 3)))
