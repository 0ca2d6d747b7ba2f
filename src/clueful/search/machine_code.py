"""The kernel, compiled once for this CPU and kept on disk.

Numba has a cache of its own, but importing Numba and loading from it takes longer than most
searches. So the machine code is stored here, and loaded by Numba's back end, llvmlite, alone.
"""

import ctypes
import hashlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite
import llvmlite.binding as llvm

_HERE = Path(__file__).parent
_ARGUMENTS = {"solve": 8, "contest": 10, "score_word": 5, "survey": 6}
_DIGEST_BYTES = 32
_lock = threading.Lock()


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


def _load(lane_bits: int) -> Kernel:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    cpu, features = _cpu()
    machine = llvm.Target.from_default_triple().create_target_machine(
        cpu, features, opt=3, codemodel="jitdefault", jit=True
    )
    identity = hashlib.sha256(repr((machine.triple, cpu, features, llvmlite.__version__)).encode())
    for source in sorted([_HERE / "layout.py", Path(__file__), *_HERE.glob("kernel/*.py")]):
        identity.update(source.read_bytes())
    name = f"kernel{lane_bits}-{identity.hexdigest()[:24]}.bin"

    code = _stored(name)
    if code is None:
        print("Compiling the search for this computer. This happens once.", file=sys.stderr)
        code = _compile(machine, lane_bits)
        _store(name, code)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    functions = {
        name: ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * count)(
            engine.get_function_address(f"clueful_{name}")
        )
        for name, count in _ARGUMENTS.items()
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


def _compile(machine: Any, lane_bits: int) -> bytes:
    from clueful.search.kernel.exports import llvm_code

    parts = []
    for name in _ARGUMENTS:
        text, symbol = llvm_code(name, lane_bits)
        parts.append(llvm.parse_assembly(text))
        parts[-1].get_function(symbol).name = f"clueful_{name}"
    module = parts.pop()
    for part in parts:
        module.link_in(part)
    # With all else private, LLVM sees that nothing raises, and drops every call into Python.
    for function in module.functions:
        if not function.is_declaration and not function.name.startswith("clueful_"):
            function.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.loop_unrolling = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    if os.environ.get("DUMP"):
        Path("/tmp/kernel.ll").write_text(str(module))
    code: bytes = machine.emit_object(module)
    return code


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
