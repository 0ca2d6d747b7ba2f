"""Write the window as a static site: python scripts/build_site.py FOLDER

It needs npm, and `pip install -e '.[site]'`. The past answers are the journal's.
"""

import argparse
import base64
import gzip
import hashlib
import io
import json
import re
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from PIL import Image, ImageDraw
from site_program import SOURCE, program

from clueful.app.past_answers import to_publish
from clueful.errors import CluefulError
from clueful.journal import Journal

PAGE, OVERLAY = SOURCE / "web" / "static", SOURCE / "web" / "worker" / "static"
VERSION = re.compile(r"v-[0-9a-f]{12}")
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:;"
    " base-uri 'none'; form-action 'self'; object-src 'none'"
)
HEAD = f"""
    <meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="description" content="An offline Wordle companion whose advice is computed exactly">
    <meta name="theme-color" content="#f9f7f2" media="(prefers-color-scheme: light)">
    <meta name="theme-color" content="#131615" media="(prefers-color-scheme: dark)">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon-180.png">"""
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not find_spec("ziglang"):
        sys.exit("The build needs its linker: pip install -e '.[site]'")
    try:
        check_is_free(folder)
        answers = to_publish(Journal())
        with tempfile.TemporaryDirectory() as work:
            files = site(own_files(program(Path(work))), answers)
        write(folder, files)
    except (CluefulError, OSError) as error:
        sys.exit(str(error))
    megabytes = sum(len(gzip.compress(data, 6)) for data in files.values()) / 1e6
    print(f"Wrote {folder}: {megabytes:.1f} MB gzipped, with {len(answers):,} past answers.")
    if not answers:
        print("Its advice is sharper if you run `clueful history sync` first.")


def check_is_free(folder):
    page = folder / "index.html"
    if page.exists() and not VERSION.search(page.read_text("utf-8", "replace")):
        sys.exit(f"{folder} holds another site. Choose another folder.")


def own_files(workers):
    """The window's files, those of the site in their place, and the worker's."""
    files = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for root in (PAGE, OVERLAY)
        for path in root.rglob("*")
        if path.is_file() and not path.name.startswith(".")
    }
    return files | {f"worker/{name}": data for name, data in workers.items()}


def site(own, answers):
    """Each file's bytes by its path. The answers are no part of a version: they change daily."""
    own = dict(sorted(own.items()))
    everything = repr([HEAD, *((name, digest(data)) for name, data in own.items())])
    version = f"v-{hashlib.sha256(everything.encode()).hexdigest()[:12]}"
    page, service_worker = (own.pop(name).decode() for name in ("index.html", "service-worker.js"))
    files = {"manifest.webmanifest": own.pop("manifest.webmanifest")}
    files |= {f"icon-{side}.png": icon(own["icon.svg"], side) for side in (180, 192, 512)}
    files |= {f"{version}/{name}": data for name, data in own.items()}
    page = page_of(page, version, [name for name in own if name.startswith("js/")])
    listed = {
        path: {
            "hash": digest(data),
            "size": len(data),
            "type": TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
        }
        for path, data in files.items()
    }
    described = json.dumps({"version": version, "page": page, "policy": POLICY, "files": listed})
    return files | {
        "answers.json": json.dumps({"answers": answers}, separators=(",", ":")).encode(),
        "index.html": page.encode(),
        "service-worker.js": f"const SITE = {described};\n\n{service_worker}".encode(),
    }


def page_of(page, version, scripts):
    page = re.sub(r'\b(href|src)="(?=\w)', rf'\1="{version}/', page)
    # Or a first visit would learn of the scripts one import at a time.
    preloads = "".join(f'  <link rel="modulepreload" href="{version}/{s}">\n  ' for s in scripts)
    charset = '<meta charset="utf-8">'
    return page.replace(charset, charset + HEAD).replace("</head>", f"{preloads}</head>")


def icon(svg, side):
    """The window's icon on paper, with the margin that a phone's mask may cut into."""
    fine = 4 * side
    picture = Image.new("RGB", (fine, fine), "#f9f7f2")
    scale, margin = 0.58 * fine / 32, 0.21 * fine
    for tile in ElementTree.fromstring(svg):
        x, y, size, radius = (scale * float(tile.get(name)) for name in ("x", "y", "width", "rx"))
        box = margin + x, margin + y, margin + x + size, margin + y + size
        ImageDraw.Draw(picture).rounded_rectangle(box, radius, tile.get("fill"))
    picture.reduce(4).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def digest(data):
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def write(folder, files):
    """The page and the service worker come last, so that what they name is there."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for old in folder.iterdir():
        if VERSION.fullmatch(old.name) and f"{old.name}/icon.svg" not in files:
            shutil.rmtree(old)


if __name__ == "__main__":
    main()
