"""The kernel, compiled once for this CPU and kept on disk.

Numba has a cache of its own, but importing Numba and loading from it takes longer than most
searches. So the machine code is stored here, and loaded by Numba's back end, llvmlite, alone.
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from importlib.util import source_hash
from pathlib import Path
from typing import Any

import llvmlite
import llvmlite.binding as llvm

from clueful.errors import CluefulError
from clueful.search import code_cache

_HERE = Path(__file__).parent
#: All that the machine code is made from.
_SOURCES = [
    _HERE.parent / "limits.py",
    *(_HERE / f"{name}.py" for name in ("values", "thresholds", "layout", "interface")),
    Path(__file__),
    *sorted(path for path in (_HERE / "kernel").iterdir() if path.suffix == ".py"),
]
NATIVE, WEBASSEMBLY = "native", "wasm32-unknown-emscripten"


def target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_default_triple()
    return target.create_target_machine(*_cpu(), opt=2, codemodel="jitdefault", jit=True)


def register_bits(target: str) -> int:
    features = _cpu()[1].split(",") if target == NATIVE else []
    return 512 if "+avx512bw" in features else 256 if "+avx2" in features else 128


def load(lane_bits: int) -> Callable[[str], int]:
    """The native `loading.Loader`."""
    address_of: Callable[[str], int] = link(object_code(lane_bits)).get_function_address
    return address_of


def object_code(lane_bits: int, target: str = NATIVE) -> bytes:
    """For this computer, or for `WEBASSEMBLY`."""
    machine = (llvm.get_process_triple(), _cpu()) if target == NATIVE else target
    identity = repr((machine, llvmlite.__version__)).encode() + b"".join(
        map(Path.read_bytes, _SOURCES)
    )
    name = f"kernel{lane_bits}-{source_hash(identity).hex()}.bin"
    code, folder = code_cache.find(name)
    if code is None:
        if target == NATIVE:
            _announce(folder)
        code = _compile(lane_bits, target)
        if folder:
            code_cache.store(folder / name, code)
    return code


def _announce(folder: Path | None) -> None:
    import logging

    when = "This happens once." if folder else f"This happens every time, {code_cache.NOWHERE}"
    logging.getLogger("clueful").warning("Compiling the search for this computer. %s", when)


@cache  # the code lasts only as long as its engine
def link(code: bytes) -> Any:
    """An engine that holds this object code, ready to run."""
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine


def _cpu() -> tuple[str, str]:
    """The CPU and its features, by Numba's own settings."""
    cpu = os.environ.get("NUMBA_CPU_NAME")
    features = os.environ.get("NUMBA_CPU_FEATURES", "" if cpu == "generic" else None)
    return (
        cpu or llvm.get_host_cpu_name(),
        llvm.get_host_cpu_features().flatten() if features is None else features,
    )


def _compile(lane_bits: int, target: str) -> bytes:
    """Run Numba in a process of its own, where its settings and its memory are not the caller's.

    The code comes back in a file, since anything may print. The process starts in that file's
    folder, since Numba also reads settings from the folder that it is in.
    """
    import subprocess
    import tempfile

    settings = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("NUMBA_") or name.startswith("NUMBA_CPU_")
    }
    # Numba would optimise each function again in each of its callers. It is done once, at the end.
    settings |= {"NUMBA_OPT": "0", "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    with tempfile.TemporaryDirectory() as folder:
        code = Path(folder) / "kernel.o"
        command = [sys.executable, "-P", "-m", "clueful.search.kernel"]
        command += [str(lane_bits), target, str(code)]
        done = subprocess.run(command, env=settings, cwd=folder, capture_output=True, check=False)
        if done.returncode or not code.exists():
            reason = done.stderr.decode(errors="replace")
            raise CluefulError(f"The search did not compile.\n{reason}")
        return code.read_bytes()
