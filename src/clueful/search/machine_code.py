"""The kernel, compiled once for this CPU and kept on disk.

Numba has a cache of its own, but importing Numba and loading from it takes longer than most
searches. So the machine code is stored here, and loaded by Numba's back end, llvmlite, alone.
"""

import ctypes
import hashlib
import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite
import llvmlite.binding as llvm

from clueful.errors import CluefulError

_HERE = Path(__file__).parent
ARGUMENTS = {"solve": 8, "contest": 10, "score_word": 5, "survey": 6}
_DIGEST_BYTES = 32
_lock = threading.Lock()
_log = logging.getLogger("clueful")


class Kernel(NamedTuple):
    """The functions of `kernel.exports`. Each takes integers and addresses, and frees the GIL."""

    solve: Callable[..., int]
    contest: Callable[..., int]
    score_word: Callable[..., int]
    survey: Callable[..., int]
    engine: Any  # owns the code


_loaded: dict[int, Kernel] = {}


def kernel(lane_bits: int = 8) -> Kernel:
    with _lock:
        if lane_bits not in _loaded:
            _loaded[lane_bits] = _load(lane_bits)
        return _loaded[lane_bits]


def target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_default_triple()
    return target.create_target_machine(*_cpu(), opt=3, codemodel="jitdefault", jit=True)


def _load(lane_bits: int) -> Kernel:
    machine = target_machine()
    identity = hashlib.sha256(repr((machine.triple, _cpu(), llvmlite.__version__)).encode())
    for source in sorted([_HERE / "layout.py", Path(__file__), *_HERE.glob("kernel/*.py")]):
        identity.update(source.read_bytes())
    name = f"kernel{lane_bits}-{identity.hexdigest()[:24]}.bin"

    code = _stored(name)
    if code is None:
        _log.warning("Compiling the search for this computer. This happens once.")
        code = _compile(lane_bits)
        _store(name, code)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    functions = {
        name: ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * count)(
            engine.get_function_address(f"clueful_{name}")
        )
        for name, count in ARGUMENTS.items()
    }
    return Kernel(**functions, engine=engine)


def _cpu() -> tuple[str, str]:
    """The CPU and its features, by Numba's own settings."""
    cpu = os.environ.get("NUMBA_CPU_NAME")
    features = os.environ.get("NUMBA_CPU_FEATURES", "" if cpu == "generic" else None)
    return (
        cpu or llvm.get_host_cpu_name(),
        llvm.get_host_cpu_features().flatten() if features is None else features,
    )


def _compile(lane_bits: int) -> bytes:
    """Run Numba in a process of its own, where its settings and its memory are not the caller's."""
    import subprocess

    # Numba would optimise each function again in each of its callers. It is done once, at the end.
    settings = {"NUMBA_OPT": "0", "NUMBA_DISABLE_JIT": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", "clueful.search.kernel", str(lane_bits)]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, check=False)
    if done.returncode:
        raise CluefulError(f"The search did not compile.\n{done.stderr.decode(errors='replace')}")
    return done.stdout


def _folders() -> Iterator[Path]:
    """Where the code may be kept, in the order in which Numba would look."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen) / "clueful"
        return
    yield _HERE / "__pycache__"
    import platformdirs

    yield platformdirs.user_cache_path("clueful", appauthor=False)


def _stored(name: str) -> bytes | None:
    for folder in _folders():
        try:
            data = (folder / name).read_bytes()
        except OSError:
            continue
        if hashlib.sha256(data[_DIGEST_BYTES:]).digest() == data[:_DIGEST_BYTES]:
            return data[_DIGEST_BYTES:]
    return None


def _store(name: str, code: bytes) -> None:
    """A file that is half written fails its digest, and so is only compiled again."""
    for folder in _folders():
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(hashlib.sha256(code).digest() + code)
        except OSError:
            continue
        return
