import ctypes
import subprocess
import sys

import numpy as np
import pytest

from clueful.search.interface import Record, address
from clueful.search.layout import Node


def test_a_record_has_addresses_of_the_platforms_width():
    members = np.arange(3, dtype=np.int32)
    struct = Record(Node, {"members": members, "size": 3, "turns": 2, "last_guess": -1}).struct
    assert [kind for _, kind in struct._fields_] == [ctypes.c_void_p, *[ctypes.c_int64] * 3]
    assert (struct.members, struct.last_guess) == (address(members), -1)


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [
        ("MAX_LENGTH", 11, "a pattern fits a lane"),
        ("MAX_LETTERS", 65_537, "a letter fits a lane"),
        ("MAX_TURNS", 32, "a loss outweighs"),
        ("MAX_WORDS", 600_000, "the sum cannot overflow"),
    ],
)
def test_a_limit_cannot_be_raised_past_what_the_kernel_holds(limit, value, reason):
    code = (
        f"import importlib; from clueful import limits; limits.{limit} = {value}\n"
        "from clueful.search import layout, values\n"
        "importlib.reload(values); importlib.reload(layout)"
    )
    assert (
        reason
        in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    )
