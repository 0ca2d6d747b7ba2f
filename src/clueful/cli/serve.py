"""`clueful serve`: the window."""

import threading
import webbrowser
from contextlib import suppress

import click

DEFAULT_PORT = 8519


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port; 0 is any free one.  [default: {DEFAULT_PORT}, or the next free one]",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
def serve_command(port: int | None, no_browser: bool) -> None:
    """Play, assist, review and see your statistics in a browser.

    It serves you alone, and needs no network: the address that it prints carries a secret, which
    each browser needs once. Ctrl-C stops it.

    \b
    Example:
      clueful serve
      clueful serve --port 9000 --no-browser
    """
    from clueful.web.http.server import Window, listen  # FastAPI is slow to import

    window = Window(listen(DEFAULT_PORT, or_next=True) if port is None else listen(port))
    with suppress(KeyboardInterrupt):  # the usual way to stop, and no failure
        click.echo(f"clueful is at {window.owners_url}  (Ctrl-C stops it)")
        if not no_browser:
            # The port already listens. A text-mode browser would block until it is closed.
            url = window.url_for_once()
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        window.open()
