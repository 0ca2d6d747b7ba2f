"""Jobs on other threads, waited for in a way that Ctrl-C always ends."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from clueful.search.budget import Budget

# A signal does not wake a thread if it comes just before the sleep, or on Windows.
_POLL_SECONDS = 0.02

Item = TypeVar("Item")
Result = TypeVar("Result")


def side_by_side(
    job: Callable[[Item], Result],
    items: Iterable[Item],
    threads: int,
    budget: Budget,
    stop: Callable[[], None],
) -> list[Result]:
    """Each item's result. `stop` tells the jobs to end: on Ctrl-C, an error or a spent budget."""

    def run() -> list[Result]:
        results: list[Result] = []
        with ThreadPoolExecutor(threads) as pool:
            try:
                jobs = [pool.submit(job, item) for item in items]
                while len(results) < len(jobs):
                    check_ctrl_c()
                    oldest = jobs[len(results)]
                    if wait([oldest], min(budget.seconds or 1, _POLL_SECONDS)).done:
                        results.append(oldest.result())
                    elif budget.is_spent:
                        stop()
            except BaseException:
                stop()
                pool.shutdown(cancel_futures=True)
                raise
        return results

    with deferred_ctrl_c() as check_ctrl_c:
        return run()  # a call, so that the pool is also freed in here


@contextmanager
def deferred_ctrl_c() -> Iterator[Callable[[], None]]:
    """Put off `KeyboardInterrupt` until the yielded function is called, or the block ends.

    Raised inside `concurrent.futures`, it can leave a lock held that a worker needs, or be dropped
    by a finaliser. A second Ctrl-C is not put off, and a program's own handler is left alone.
    """
    pressed = False

    def note(*_: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def check() -> None:
        if pressed:
            raise KeyboardInterrupt

    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield check
        return
    signal.signal(signal.SIGINT, note)
    try:
        yield check
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        check()
