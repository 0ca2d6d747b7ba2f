"""Past answers from the Times' service. This is clueful's only use of the network."""

import asyncio
import json
import os
import re
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import version

import httpx
import truststore

from clueful.errors import BadInput, CluefulError, SyncFailed
from clueful.journal.store import Journal, pool_word
from clueful.progress import Progress
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import date_of
from clueful.text.quoting import printable, quoted

DEFAULT_URL = "https://www.nytimes.com/svc/wordle/v2"
URL_VARIABLE = "CLUEFUL_ANSWERS_URL"
AT_A_TIME = 4
WATCH_SECONDS = 0.05
CONNECT_SECONDS = 4.0
REPLY_SECONDS = 6.0
#: The pause before each further try of one day.
PAUSES = (0.5, 1.0, 2.0)
LONGEST_PAUSE = 60.0
MOST_FAILURES_IN_A_ROW = 8
LARGEST_REPLY = 65_536


@dataclass
class Synced:
    """What a sync did."""

    wanted: int
    fetched: int = 0
    #: The puzzles that the service does not have.
    unpublished: list[int] = field(default_factory=list)
    #: A line for each day whose reply was wrong, or never came.
    problems: list[str] = field(default_factory=list)
    stopped: bool = False

    def __str__(self) -> str:
        """A sentence or two for the player."""
        if not self.wanted:
            return "The history is up to date."
        line = (
            f"{'Stopped after' if self.stopped else 'Fetched'} {counted(self.fetched, 'answer')}."
        )
        if self.unpublished:
            line += f" The service has none for {counted(len(self.unpublished), 'day')}."
        if self.problems:
            line += f" {counted(len(self.problems), 'day')} failed: sync again to retry."
        return line


def sync(
    journal: Journal,
    url: str | None = None,
    progress: Progress | None = None,
    is_cancelled: Callable[[], bool] = lambda: False,
    on_wait: Callable[[float], None] = lambda seconds: None,
) -> Synced:
    """Fetch the days before today that the journal lacks, newest first, saving each as it comes.

    `progress` is called with the days done and the days in all, and `on_wait` with the length of a
    pause as it begins. It ends as soon as it is cancelled. A service that cannot be reached, or
    keeps failing, raises `SyncFailed`. It blocks, so call it from a thread that runs no event loop.
    """
    base = service_address((os.environ.get(URL_VARIABLE) or DEFAULT_URL) if url is None else url)
    missing = journal.history().days_to_fetch()
    fetcher = _Fetcher(journal, base, Synced(len(missing)), progress, is_cancelled, on_wait)
    if missing:
        asyncio.run(fetcher.run(iter(missing)))
    return fetcher.synced


def service_address(url: str) -> httpx.URL:
    """A typed address that a date can be put after."""
    with suppress(httpx.InvalidURL, ValueError):
        base = httpx.URL(url.strip().rstrip("/"))
        is_web = base.scheme in ("http", "https") and (base.port or 0) < 65_536
        if is_web and re.fullmatch(r"[\w.:-]+", base.host) and not (base.query or base.fragment):
            return base
    raise BadInput(f"{quoted(url)} is not an address like {DEFAULT_URL}.")


class _BadDayError(Exception):
    """One day cannot be had. Others may be."""


@dataclass
class _Fetcher:
    journal: Journal
    base: httpx.URL
    synced: Synced
    progress: Progress | None
    is_cancelled: Callable[[], bool]
    on_wait: Callable[[float], None]
    has_replied: bool = False
    failures_in_a_row: int = 0
    #: When the service asks for a pause, every request waits.
    quiet_until: float = 0.0

    async def run(self, numbers: Iterator[int]) -> None:
        try:
            client = httpx.AsyncClient(
                headers={
                    "User-Agent": f"clueful/{version('clueful')}",
                    "Accept-Encoding": "identity",
                },
                timeout=httpx.Timeout(None, connect=CONNECT_SECONDS),
                verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
                trust_env=self.base.host not in ("127.0.0.1", "localhost", "::1"),  # proxies
            )
        except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
            raise SyncFailed(f"Cannot use the proxy or certificate settings: {error}") from None
        try:
            async with client, asyncio.TaskGroup() as group:
                workers = {group.create_task(self._work(client, numbers)) for _ in range(AT_A_TIME)}
                while workers and not self.is_cancelled():
                    _, workers = await asyncio.wait(workers, timeout=WATCH_SECONDS)
                self.synced.stopped = self.is_cancelled()
                for worker in workers:  # in a pause, or waiting for a reply
                    worker.cancel()
        except* CluefulError as errors:
            raise errors.exceptions[0] from None

    async def _work(self, client: httpx.AsyncClient, numbers: Iterator[int]) -> None:
        synced = self.synced
        for number in numbers:
            if self.is_cancelled():
                return
            try:
                if word := await self._answer(client, number):
                    self.journal.save_answers({number: word})
                    synced.fetched += 1
                else:
                    synced.unpublished.append(number)
                self.failures_in_a_row = 0
            except _BadDayError as error:
                synced.problems.append(f"{date_of(number)}: {error}.")
                self.failures_in_a_row += 1
                if self.failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
                    raise self._failure(f"keeps failing: {error}") from None
            if self.progress:
                done = synced.fetched + len(synced.unpublished) + len(synced.problems)
                self.progress(done, synced.wanted)

    async def _answer(self, client: httpx.AsyncClient, number: int) -> str | None:
        """A day's answer, or None if it is not published."""
        for pause in (*PAUSES, None):
            while (wait := self.quiet_until - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            try:
                reply, body = await self._get(client, f"{self.base}/{date_of(number)}.json")
            except (httpx.HTTPError, TimeoutError) as error:
                cause = printable(str(error)) or "no reply in time"
                unreachable = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
                if not self.has_replied and (unreachable or pause != PAUSES[0]):
                    raise self._failure(f"cannot be reached ({cause}). Are you online?") from None
            else:
                if reply.status_code == httpx.codes.NOT_FOUND:
                    return None
                if reply.is_success:
                    return _solution(body, number)
                cause = f"the reply is HTTP {reply.status_code}"
                if reply.status_code != httpx.codes.TOO_MANY_REQUESTS and not reply.is_server_error:
                    break
                if (asked := _retry_after(reply)) > LONGEST_PAUSE:
                    raise self._failure(f"asks for a pause of {asked:,.0f} seconds")
                pause = pause and max(pause, asked)
            if pause and (until := time.monotonic() + pause) > self.quiet_until:
                self.quiet_until = until
                self.on_wait(pause)
        raise _BadDayError(cause)

    async def _get(self, client: httpx.AsyncClient, url: str) -> tuple[httpx.Response, bytes]:
        body = b""
        async with asyncio.timeout(REPLY_SECONDS), client.stream("GET", url) as reply:
            self.has_replied = True
            async for chunk in reply.aiter_bytes():
                body += chunk
                if len(body) > LARGEST_REPLY:
                    break
        return reply, body

    def _failure(self, what: str) -> SyncFailed:
        kept = counted(self.synced.fetched, "answer")
        tail = f" Kept {kept}; sync again for the rest." if self.synced.fetched else ""
        stop = "" if what.endswith("?") else "."
        return SyncFailed(f"The answer service at {self.base.host} {what}{stop}{tail}")


def _solution(body: bytes, number: int) -> str:
    """`id` is not the puzzle's number, so the reply is checked by its date."""
    try:
        reply = json.loads(body)
        word, day = pool_word(reply["solution"]), reply["print_date"]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise _BadDayError("the reply holds no five-letter answer") from None
    if day != f"{date_of(number)}" or reply.get("days_since_launch", number) != number:
        raise _BadDayError("the reply is for another day")
    return word


def _retry_after(reply: httpx.Response) -> float:
    """The seconds that the reply asks for, as a number or as a date."""
    text = reply.headers.get("Retry-After", "")
    if text.isdecimal():
        return float(text)
    with suppress(ValueError, TypeError, OverflowError):
        return (parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds()
    return 0.0
