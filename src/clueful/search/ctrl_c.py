"""Ctrl-C, taken at a moment of our choosing."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def deferred_ctrl_c() -> Iterator[Callable[[], None]]:
    """Put off `KeyboardInterrupt` until the yielded function is called, or the block ends.

    Raised inside `concurrent.futures`, it can leave a lock held that a worker needs. Raised in a
    finaliser, or in a call from compiled code, it is dropped. A second Ctrl-C is not put off, and
    a program's own handler is left alone.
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
