"""Jobs on other threads, waited for in a way that Ctrl-C always ends."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from clueful.search.budget import Budget
from clueful.search.ctrl_c import deferred_ctrl_c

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
