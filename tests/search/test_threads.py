import _thread
import signal
import subprocess
import sys
import time

import pytest

from clueful.coach.effort import Effort
from clueful.search.ctrl_c import deferred_ctrl_c


@pytest.fixture(autouse=True)
def usual_handler():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_a_ctrl_c_that_does_not_wake_the_waiting_thread_still_stops_the_jobs():
    effort, cancelled = Effort(threads=1), []

    def job(_):
        time.sleep(0.1)  # until the main thread waits
        _thread.interrupt_main()
        cancelled.append(effort.cancel.wait(20))

    with pytest.raises(KeyboardInterrupt):
        effort.each(job, range(3))
    assert cancelled == [True]


#: Presses Ctrl-C at the first call or return of the waiting thread, then at the second, and so on.
AT_EVERY_STEP = """
import _thread, gc, itertools, signal, sys
from clueful import Effort

signal.signal(signal.SIGINT, signal.default_int_handler)
Effort().each(abs, [1])
gc.disable()  # or one round's finalisers would run in another
for chosen in itertools.count():
    effort, steps = Effort(threads=1), itertools.count()
    try:
        sys.setprofile(lambda *_: next(steps) == chosen and _thread.interrupt_main())
        effort.each(abs, [1, 2])
        sys.setprofile(None)
    except KeyboardInterrupt:
        sys.setprofile(None)
    else:
        sys.exit(print(chosen, next(steps)))
"""


def test_ctrl_c_at_any_moment_is_neither_lost_nor_leaves_a_thread_stuck():
    command = [sys.executable, "-c", AT_EVERY_STEP]
    done = subprocess.run(command, capture_output=True, timeout=60, check=True)
    chosen, steps = map(int, done.stdout.split())
    assert chosen >= steps > 50


def test_a_second_ctrl_c_is_not_put_off():
    survived = []

    def press_twice():
        with deferred_ctrl_c():
            for press in 1, 2:
                signal.raise_signal(signal.SIGINT)
                survived.append(press)

    with pytest.raises(KeyboardInterrupt):
        press_twice()
    assert survived == [1]


@pytest.mark.parametrize("handler", [signal.default_int_handler, signal.SIG_IGN, print])
def test_the_handler_is_left_as_it_was(handler):
    signal.signal(signal.SIGINT, handler)
    assert Effort().each(abs, [-1, -2]) == [1, 2]
    assert signal.getsignal(signal.SIGINT) is handler
