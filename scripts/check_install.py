"""Install clueful into a clean environment, and use it from outside the checkout.

python scripts/check_install.py WHEEL|ARCHIVE|GIT_URL [--uv] [--python PATH]
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path


def install(source: str, folder: Path, python: str, uv: bool) -> Path:
    """Give the environment's folder of programs."""
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    if uv:
        subprocess.run(["uv", "venv", "-q", "--python", python, folder], check=True)
        subprocess.run(["uv", "pip", "install", "-q", "--python", folder, source], check=True)
    else:
        subprocess.run([python, "-m", "venv", folder], check=True)
        subprocess.run([programs / "pip", "install", "-q", source], check=True)
    # A file in the way stops even root from storing compiled code in the package.
    cache = next(folder.glob("**/clueful/search")) / "__pycache__"
    shutil.rmtree(cache, ignore_errors=True)
    cache.touch()
    return programs


def use(clueful: Path, scratch: Path) -> None:
    environment = {name: text for name, text in os.environ.items() if not name.startswith("NUMBA")}
    environment |= {"CLUEFUL_HOME": str(scratch / "home"), "XDG_CACHE_HOME": str(scratch / "cache")}
    options = {"cwd": scratch, "env": environment, "encoding": "utf-8"}

    def run(arguments: str, typed: str = "") -> subprocess.CompletedProcess[str]:
        command = [clueful, *arguments.split()]
        return subprocess.run(command, input=typed, capture_output=True, check=True, **options)

    assert json.loads(run("hint --json").stdout)["expected"] < 4
    first, second = (run("hint --list classic --rate salet --exact --json") for _ in range(2))
    assert json.loads(first.stdout)["rated"]["expected"] == 7920 / 2315
    assert second.stderr == "", "it compiled twice"
    assert "clueful 2/6" in run("play --secret grout", "ratio\ngrout\n").stdout

    command = [clueful, "serve", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options
    ) as server:
        try:
            address = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            page = fetch(address, timeout=30).read().decode()
            files = re.findall(r'(?:src|href)="/?([\w/.-]+\.(?:js|css))"', page)
            assert files
            assert all(fetch(f"{address}/{file}", timeout=30).read() for file in files)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source")
    parser.add_argument("--uv", action="store_true", help="install with uv, not pip")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        programs = install(options.source, Path(scratch) / "venv", options.python, options.uv)
        use(programs / "clueful", Path(scratch))
    print("hint, play and serve work.")


if __name__ == "__main__":
    main()
