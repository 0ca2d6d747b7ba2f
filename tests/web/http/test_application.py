import re
from pathlib import Path


def test_the_manual_lists_every_route_and_no_other(api):
    manual = (Path(__file__).parents[3] / "docs" / "window.md").read_text(encoding="utf-8")
    paths = api.get("openapi.json").json()["paths"]
    routes = {
        (method.upper(), path.removeprefix("/api")) for path in paths for method in paths[path]
    }
    assert set(re.findall(r"^\| `([A-Z]+) (/\S+)`", manual, re.MULTILINE)) == routes
