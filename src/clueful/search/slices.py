"""A search on the caller's own thread, for where there are no others.

After each slice of nodes the kernel calls back into Python, and then goes on from where it was.
Nothing is searched twice, so the results and the count of nodes are those of one thread.
"""

import ctypes
from collections.abc import Callable

from clueful.search.budget import Budget
from clueful.search.ctrl_c import deferred_ctrl_c


def in_slices(job: Callable[[int], None], budget: Budget, stop: Callable[[], None]) -> None:
    """Run `job`, which gets the address of the function that the kernel is to call.

    `stop` tells the job to end: on Ctrl-C, an error or a spent budget.
    """
    errors: list[BaseException] = []

    def end_slice() -> None:
        try:
            check_ctrl_c()
            if budget.between_slices and not errors:
                budget.between_slices()
        except BaseException as error:  # it cannot pass through compiled code
            errors.append(error)
        if errors or budget.is_spent:
            stop()

    callback = ctypes.CFUNCTYPE(None)(end_slice)
    with deferred_ctrl_c() as check_ctrl_c:
        end_slice()  # or a long run of short jobs would never return to the caller
        job(ctypes.cast(callback, ctypes.c_void_p).value or 0)
    if errors:
        raise errors[0]
