"""The window's server, on a loopback port."""

import errno
import os
import socket
from contextlib import suppress

import uvicorn

from clueful.background import Syncer
from clueful.errors import JournalError, PortUnavailable
from clueful.journal import Journal
from clueful.web.http.application import create_app
from clueful.web.http.owner import Owner
from clueful.web.http.searches import Searches

HOST = "127.0.0.1"
PORTS_TRIED = 100


def listen(port: int, *, or_next: bool = False) -> socket.socket:
    """A socket that listens on `port` or, with `or_next`, on the first free one from there."""
    for candidate in range(port, port + (PORTS_TRIED if or_next else 1)):
        try:
            return socket.create_server((HOST, candidate))
        except OSError as error:
            number = error.errno or 0
    cause = "another program is using it" if number == errno.EADDRINUSE else os.strerror(number)
    raise PortUnavailable(f"Cannot serve on port {port}: {cause}.")


class Window(uvicorn.Server):
    """Serves on a `listener` until it is interrupted, or `should_exit` is set.

    Past answers come from `answers_url`, or else from the Times. No request changes that.
    """

    def __init__(self, listener: socket.socket, answers_url: str | None = None) -> None:
        # asyncio sets this only on sockets of its own making. Without it each reply waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.listener = listener
        self.url = f"http://{HOST}:{listener.getsockname()[1]}/"
        self.searches, self.syncer = Searches(), Syncer(answers_url)
        self.owner = Owner(Journal().path.parent)
        app = create_app(self.searches, self.syncer, self.owner)
        super().__init__(
            uvicorn.Config(app, lifespan="off", ws="none", proxy_headers=False, log_level="warning")
        )

    @property
    def owners_url(self) -> str:
        return f"{self.url}?key={self.owner.secret}"

    def url_for_once(self) -> str:
        return f"{self.url}?ticket={self.owner.ticket()}"

    def open(self) -> None:
        self.searches.start()
        with suppress(JournalError):  # the page says what is wrong
            self.syncer.keep_up(Journal())
        self.run([self.listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.searches.stop()  # first, since uvicorn waits for the requests in progress
        self.syncer.stop()
        await super().shutdown(sockets)
