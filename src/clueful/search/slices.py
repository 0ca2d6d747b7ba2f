"""A search on the caller's own thread, for where there are no others.

After each slice of nodes the kernel calls back into Python, and then goes on from where it was.
Nothing is searched twice, so the results and the count of nodes are those of one thread.
"""

import ctypes
from collections.abc import Callable
from contextvars import ContextVar

from clueful.search.budget import Budget
from clueful.search.ctrl_c import deferred_ctrl_c

_end_slice: ContextVar[Callable[[], None]] = ContextVar("end_slice")
# One for good: each C callback is a cycle that holds its search, and in a browser a compilation.
_CALLBACK = ctypes.CFUNCTYPE(None)(lambda: _end_slice.get()())
_ADDRESS = ctypes.cast(_CALLBACK, ctypes.c_void_p).value or 0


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

    token = _end_slice.set(end_slice)
    try:
        with deferred_ctrl_c() as check_ctrl_c:
            end_slice()  # or a long run of short jobs would never return to the caller
            job(_ADDRESS)
    finally:
        _end_slice.reset(token)
    if errors:
        raise errors.pop()  # in the list it would form a cycle, which holds the search's memory
