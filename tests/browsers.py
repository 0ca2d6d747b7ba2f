"""Finding a browser, and Chromium under Playwright."""

import os
import re
import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# The shell draws no window of its own, and so is much the quickest.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
PATIENCE_MILLISECONDS = 60_000
WIDE, NARROW = {"width": 1280, "height": 800}, {"width": 320, "height": 568}
# Only the violations come back: the passes are many, and slow to carry.
VIOLATIONS = """async only => {
    const options = { resultTypes: ["violations"], ...(only && { runOnly: only }) };
    const { violations, passes } = await axe.run(options);
    if (!passes.length) return ["no rule ran"];
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def lacking(what):
    stop = pytest.fail if os.environ.get("CLUEFUL_REQUIRE_BROWSER") else pytest.skip
    stop(f"There is no {what}")


def program_among(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} on PATH")


def chromium():
    path = program_among(*CHROMIUMS)
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def watched(browser, url, **options):
    """A page. When the test is over, its errors are checked, and where its requests went."""
    context = browser.new_context(
        base_url=url,
        viewport=WIDE,
        reduced_motion="reduce",
        permissions=["clipboard-read", "clipboard-write"],
        **options,
    )
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    requests, errors, console = [], [], []
    context.on("request", lambda request: requests.append(request.url))
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda message: console.append(message))
    yield context.new_page()
    # A refusal by the API is logged too, as is the tab's icon while the server is stopped. Neither
    # is a fault. A breach of the security policy is.
    errors += [
        (each.text, each.location["url"])
        for each in console
        if each.type == "error" and not re.search(r"/api/|/icon\.svg", each.location["url"])
    ]
    context.close()
    assert errors == []
    assert requests
    own = url, f"blob:{url[: url.index('/', len('http://'))]}/"
    assert [each for each in requests if not each.startswith(own)] == []


def audit(page):
    """Check what is on the screen with axe-core in each palette, and that it fits a phone."""
    page.evaluate(AXE_SCRIPT)
    for scheme, contrast, size, only in [
        ("light", "true", NARROW, "color-contrast"),
        ("dark", "true", WIDE, "color-contrast"),
        ("dark", "false", NARROW, None),
        ("light", "false", WIDE, None),
    ]:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(size)
        page.evaluate("value => document.documentElement.dataset.contrast = value", contrast)
        assert page.evaluate(VIOLATIONS, only) == [], (scheme, contrast)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
