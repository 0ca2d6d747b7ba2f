"""Where a ranking runs: on this machine's cores, or on a Dask cluster."""

import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from clueful.errors import BadInput, ClusterLost
from clueful.text.quoting import printable

CONNECT_SECONDS = 5
RESULT_SECONDS, TRIES = 10, 3  # to fetch a result that is ready
_POLL_SECONDS = 0.01


class _Cluster(ThreadPoolExecutor):
    """A thread watches each job. Dask's own executor may wait for ever on a lost scheduler."""

    def __init__(self, client: Any, threads: int) -> None:
        super().__init__(threads)
        self._client = client

    def submit(self, job: Callable[..., Any], /, *given: Any, **named: Any) -> Future[Any]:
        # As bytes, or Dask would search the job for keys, and some versions fail to hash it.
        call = pickle.dumps(partial(job, *given, **named))
        return super().submit(self._run, partial(self._client.submit, _called, call))

    def _run(self, submit: Callable[..., Any]) -> Any:
        # If a worker dies while its result is being fetched, Dask may never deliver another.
        for _ in range(TRIES - 1):
            with suppress(TimeoutError):
                return self._watch(submit(pure=False))
        return self._watch(submit(pure=False))

    def _watch(self, remote: Any) -> Any:
        while self._client.status == "running":
            if remote.done():
                return remote.result(RESULT_SECONDS)
            time.sleep(_POLL_SECONDS)
        raise ConnectionError


def _called(call: bytes) -> Any:
    return pickle.loads(call)()


@contextmanager
def executor_for(scheduler: str | None, cores: int) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many jobs it runs at once."""
    if scheduler is None:
        with ThreadPoolExecutor(cores) as pool:
            yield pool, cores
        return
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
    except ImportError:
        raise BadInput("A cluster needs Dask: install clueful with its `cluster` extra.") from None
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {printable(scheduler)}: {error}") from None
    with client:  # closing it ends the watching threads
        threads = sum(client.nthreads().values())
        if not threads:
            raise BadInput(f"The cluster at {printable(scheduler)} has no workers.")
        try:
            yield _Cluster(client, threads), threads
        except ImportError as error:
            raise BadInput(f"Every worker needs this version of clueful: {error}") from None
        except (CancelledError, ClosedClientError, KilledWorker, OSError):
            raise ClusterLost(f"The cluster at {printable(scheduler)} failed.") from None
