"""Where a ranking runs: on this machine's cores, or on a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import contextmanager

from clueful.errors import BadInput, CheckFailed
from clueful.files import printable

CONNECT_SECONDS = 5


@contextmanager
def executor_for(scheduler: str | None, cores: int) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many jobs it runs at once."""
    if scheduler is None:
        with ThreadPoolExecutor(cores) as pool:
            yield pool, cores
        return
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise BadInput("A cluster needs Dask: install clueful with its `cluster` extra.") from None
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {printable(scheduler)}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise BadInput(f"The cluster at {printable(scheduler)} has no workers.")
        try:
            yield client.get_executor(pure=False), threads
        except ImportError as error:
            raise BadInput(f"Every worker needs this version of clueful: {error}") from None
        except (CancelledError, KilledWorker, OSError):
            raise CheckFailed(
                f"The cluster at {printable(scheduler)} failed. Run this again to resume."
            ) from None
