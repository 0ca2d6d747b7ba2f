"""Chromium, WebKit and Firefox with profiles that last, steered through `remote.html`.

WebKit's own driver gives only profiles that vanish, and Debian has no driver for Firefox.
"""

import json
import os
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Queue

import psutil
from browsers import CHROMIUMS, QUIET, lacking, program_among

PATIENCE = 120
#: No call to Mozilla: what is not turned off goes to a port where nothing listens.
FIREFOX = {
    "browser.aboutwelcome.enabled": False,
    "browser.sessionstore.resume_from_crash": False,
    "browser.shell.checkDefaultBrowser": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 1,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "toolkit.startup.max_resumed_crashes": -1,
}


def chromium(profile, _deaf_port, _stack):
    as_root = ["--no-sandbox"] * (os.geteuid() == 0)
    stays_open = "--remote-debugging-port=0"
    options = ["--headless", stays_open, f"--user-data-dir={profile}", *QUIET, *as_root]
    return [program_among(*CHROMIUMS), *options], {}


def firefox(profile, deaf_port, _stack):
    settings = FIREFOX | {f"network.proxy.{kind}_port": deaf_port for kind in ("http", "ssl")}
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in settings.items())
    (profile / "user.js").write_text("".join(lines))
    options = ["--headless", "--no-remote", "--profile", profile]
    return [program_among("firefox-esr", "firefox"), *options], {}


def webkit(_profile, _deaf_port, stack):
    """The browser that comes with Debian's webkit2gtk-driver."""
    path = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None) or lacking("WebKit")
    command = [program_among("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    screen = stack.enter_context(running(command, stdout=subprocess.PIPE))
    display = f":{int(screen.stdout.readline())}"
    return [path], {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


@contextmanager
def running(command, **how):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **how) as process:
        try:
            yield process
        finally:
            own = psutil.Process(process.pid)
            children = own.children(recursive=True)
            for group in [own], children:
                for each in group:
                    with suppress(psutil.NoSuchProcess):
                        each.terminate()
                until(lambda group=group: not any(map(is_alive, group)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def until(holds, shown=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, shown()
        time.sleep(0.1)


@contextmanager
def two_tabs(engine, profile, host, deaf_port):
    commands, results = Queue(), Queue()

    def next_command(result):
        results.put(json.loads(result))
        return json.dumps(commands.get()).encode()

    page = Path(__file__).with_name("remote.html").read_bytes()
    folder = f"/{len(host.routes)}"  # its own, since a browser that is closing may still call
    host.routes |= {f"{folder}/remote.html": lambda _: page, f"{folder}/next": next_command}
    profile.mkdir(exist_ok=True)
    with ExitStack() as stack:
        stack.callback(commands.put, None)
        command, settings = engine(profile, deaf_port, stack)
        own = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        settings = own | settings | {"HOME": str(profile)}
        command = [*command, f"{host.origin}{folder}/remote.html"]
        stack.enter_context(running(command, env=settings, stdout=subprocess.DEVNULL))
        results.get(timeout=PATIENCE)
        yield [Tab(number, commands, results) for number in range(2)]


class Tab:
    """Its methods are the commands of `remote.html`."""

    def __init__(self, number, commands, results):
        self.number, self.commands, self.results = number, commands, results

    def __getattr__(self, name):
        def command(argument):
            self.commands.put({"tab": self.number, "name": name, "argument": argument})
            result = self.results.get(timeout=PATIENCE)
            assert "error" not in result
            return result.get("value")

        return command

    def shows(self, selector, text=""):
        until(
            lambda: (found := self.text(selector)) and text in found,
            lambda: self.text("main, #toast"),
        )
