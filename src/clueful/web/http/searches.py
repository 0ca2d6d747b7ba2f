"""Searches on behalf of requests: a few at a time, and only while someone is waiting."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from fastapi import HTTPException, Request

from clueful.app.hints import warm_up
from clueful.coach.effort import Effort, count_cores
from clueful.web.routes.route import TABLE_MEGABYTES, Result, Search

AT_ONCE = 2
_POLL_SECONDS = 0.05


class Searches:
    """Runs each search on a thread kept for searches, so that no other request waits for one."""

    def __init__(self) -> None:
        #: Set once the search is compiled.
        self.ready = threading.Event()
        self._stopped = threading.Event()
        self._pool = ThreadPoolExecutor(AT_ONCE, "search")

    def start(self) -> None:
        # Compilation cannot be interrupted, so it must not hold up the program's exit.
        threading.Thread(target=self._warm_up, name="warm-up", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    async def run(self, request: Request, search: Search[Result]) -> Result:
        """The result of `search`, which is cancelled if the client leaves or the server stops."""
        while not self.ready.is_set():
            await self._check_wanted(request)
            await asyncio.sleep(_POLL_SECONDS)
        threads = max(count_cores() - 1, 1)  # a core is left for the browser
        effort = Effort(search.seconds, threads=threads, table_megabytes=TABLE_MEGABYTES)
        result = asyncio.wrap_future(self._pool.submit(search.run, effort))
        try:
            while not result.done():
                await self._check_wanted(request)
                await asyncio.wait([result], timeout=_POLL_SECONDS)
            return result.result()
        finally:
            result.cancel()  # one that is still queued never starts
            effort.cancel.set()

    async def _check_wanted(self, request: Request) -> None:
        if self._stopped.is_set() or await request.is_disconnected():
            raise HTTPException(503, "The search was stopped.")

    def _warm_up(self) -> None:
        try:
            warm_up()
        finally:
            self.ready.set()
