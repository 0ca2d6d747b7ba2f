"""Zip the site's Python as bytecode, which is what makes it start quickly. It runs under Pyodide.

It reads `packages/` and writes `zips/`. Every module of clueful is imported first, so one that
needs what the browser lacks fails the build.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

PACKAGES, ZIPS = Path("/build/packages"), Path("/build/zips")
STANDARD_LIBRARY = "/lib/python{}{}.zip".format(*sys.version_info)
#: Imported only when they are called on.
LATER = ["_strptime", "difflib", "fsrs", "numpy.ma", "webencodings"]


def bytecode(name, source):
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    return header + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))


def write(target, files, is_compiled=lambda name: True):
    with zipfile.ZipFile(ZIPS / target, "w") as archive:
        for name, data in sorted(files.items()):
            if name.endswith(".py") and is_compiled(name):
                name, data = f"{name}c", bytecode(name, data)
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


def main():
    paths = (path for path in PACKAGES.rglob("*") if path.is_file())
    files = {path.relative_to(PACKAGES).as_posix(): path.read_bytes() for path in paths}
    sys.path.insert(0, str(PACKAGES))
    own = [name[:-3] for name in files if name.startswith("clueful/") and name.endswith(".py")]
    for name in (*sorted(own), *LATER):
        importlib.import_module(name.removesuffix("/__init__").replace("/", "."))
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}

    ZIPS.mkdir()
    numpy = {name: files.pop(name) for name in list(files) if name.startswith("numpy/")}
    write("numpy.zip", numpy)
    write("clueful.zip", files)
    with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
        standard = {name: archive.read(name) for name in archive.namelist()}
    # The rest stays as source, which is smaller.
    write("python_stdlib.zip", standard, lambda name: f"{STANDARD_LIBRARY}/{name}" in used)


main()
