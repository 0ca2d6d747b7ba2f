"""The program as a browser runs it: Pyodide, clueful and its packages, and the kernels."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import clueful
from clueful.search import machine_code
from clueful.search.layout import WIDE_LANE_BITS

SOURCE = Path(clueful.__file__).parent
PINS = Path(__file__).parent / "site"
#: What needs a terminal, a server, threads or a compiler.
NOT_IN_A_BROWSER = [
    "clueful/__main__.py",
    "clueful/background.py",
    "clueful/cli",
    "clueful/coach/openers.py",
    "clueful/journal/answers/service.py",
    "clueful/search/code_cache.py",
    "clueful/search/kernel",
    "clueful/search/machine_code.py",
    "clueful/study/openers",
    "clueful/web/http",
    "clueful/web/static",
    "clueful/web/worker/static",
]
UNUSED = [
    *(f"numpy/{part}" for part in ("f2py", "fft", "polynomial", "random", "testing")),
    *(f"numpy/_core/{part}" for part in ("include", "lib", "*_tests.*", "_simd.*")),
    "fsrs/optimizer.py",  # it needs PyTorch
    *("**/tests", "**/*.pyi", "**/*.pxd", "**/__pycache__", "*.dist-info"),
]
PYODIDE_NOTICE = """\
Pyodide is under the Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.
It contains Python, under the Python Software Foundation License: https://docs.python.org/3/license.html
"""


def program(work):
    """Each file's bytes by its name. `work` is an empty folder."""
    with ThreadPoolExecutor() as pool:
        kernels = {bits: pool.submit(kernel, bits, work) for bits in (8, WIDE_LANE_BITS)}
        files = python(work)
        return files | {f"kernel{bits}.so": each.result() for bits, each in kernels.items()}


def kernel(lane_bits, work):
    code, library = work / f"{lane_bits}.o", work / f"{lane_bits}.so"
    code.write_bytes(machine_code.object_code(lane_bits, machine_code.WEBASSEMBLY))
    as_a_library = "-shared --experimental-pic --export-dynamic --no-entry --strip-all"
    options = [*as_a_library.split(), "--unresolved-symbols=import-dynamic"]
    run(sys.executable, "-m", "ziglang", "wasm-ld", *options, code, "-o", library)
    return library.read_bytes()


def python(work):
    shutil.copytree(PINS, work, dirs_exist_ok=True, ignore=shutil.ignore_patterns("node_modules"))
    run("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", cwd=work)
    pyodide, packages = work / "node_modules" / "pyodide", work / "packages"
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    wanted = "download --no-deps --only-binary=:all: --dest wheels --requirement requirements.txt"
    platform = f"--platform=pyemscripten_{info['abi_version']}_wasm32"
    version = f"--python-version={info['python']}"
    run(sys.executable, "-m", "pip", *wanted.split(), platform, version, cwd=work)
    for wheel in (work / "wheels").iterdir():
        shutil.unpack_archive(wheel, packages, "zip")
    shutil.copytree(SOURCE, packages / "clueful")
    notices = licences(packages)
    for pattern in (*NOT_IN_A_BROWSER, *UNUSED):
        for path in sorted(packages.glob(pattern), reverse=True):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    run("node", "pack.mjs", cwd=work)
    return {path.name: path.read_bytes() for path in (work / "zips").iterdir()} | {
        # Not every server knows .mjs for a script.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps({"info": info, "packages": {}}).encode(),
        "licenses.txt": notices.encode(),
    }


def licences(packages):
    patterns = ["clueful/lexicon/data/licenses/*", "*.dist-info/**/LICEN[SC]E*"]
    paths = [path for each in patterns for path in sorted(packages.glob(each)) if path.is_file()]
    texts = {"clueful": (PINS.parents[1] / "LICENSE").read_text("utf-8"), "Pyodide": PYODIDE_NOTICE}
    texts |= {path.relative_to(packages).as_posix(): path.read_text("utf-8") for path in paths}
    return "\n".join(f"== {name} ==\n\n{text}" for name, text in texts.items())


def run(name, *arguments, cwd=None):
    if not (path := shutil.which(name)):
        sys.exit(f"The build needs {name} on the PATH.")
    done = subprocess.run([path, *arguments], cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"This failed: {name} {' '.join(map(str, arguments))}\n{done.stderr}")
