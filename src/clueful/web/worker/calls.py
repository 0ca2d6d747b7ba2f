"""One call from the page, answered on the worker's only thread."""

import json
import re
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from inspect import get_annotations
from typing import Any

from clueful.coach.effort import Effort
from clueful.errors import BadInput, CluefulError
from clueful.journal import Journal
from clueful.web.routes import ROUTES
from clueful.web.routes.route import TABLE_MEGABYTES, Route, Search
from clueful.web.views.refusals import NOT_UNDERSTOOD, refusal
from clueful.web.worker import answers
from clueful.web.worker.building import built

ASK_SECONDS = 0.04
#: The status of a search that has yet to run. Its reply is the seconds that it may take, by which
#: the searches are ordered. One that can wait counts as longer than any other.
PUT_OFF, BACKGROUND_SECONDS = 202, 1000


class _Unwanted(Exception):
    """It ends a search with no result, and so with no hint counted."""


def answer(method: str, address: str, body: str, is_wanted: Callable[[], bool] | None) -> str:
    """A status and a reply, as JSON.

    A search runs only with `is_wanted`, and for as long as that says so.
    """
    status, reply = _answered(method, address, body, is_wanted)
    return json.dumps({"status": status, "reply": reply}, default=_plain)


def _answered(
    method: str, address: str, body: str, is_wanted: Callable[[], bool] | None
) -> tuple[int, object]:
    path, _, query = address.partition("?")
    for route in (*ROUTES, *answers.routes):
        found = re.fullmatch(route.path.replace("{id}", r"(?P<id>-?\d+)"), f"/{path}")
        if found and route.method == method:
            break
    else:
        return 422, {"error": NOT_UNDERSTOOD}
    if len(body.encode(errors="replace")) > route.most_bytes:
        return 413, {"error": "That is too much at once."}
    given = found.groupdict() | dict(re.findall(r"(\w+)=(\w+)", query)) | {"asked": body}
    try:
        reply = _bound(route, given)()
        return _searched(reply, is_wanted) if isinstance(reply, Search) else (200, reply)
    except CluefulError as error:
        return refusal(error)


def _bound(route: Route, given: dict[str, str]) -> Callable[[], object]:
    kinds = get_annotations(route.function)
    try:
        values = {n: built(kinds[n], json.loads(t)) for n, t in given.items() if t and n in kinds}
    except BadInput:
        raise
    except (ValueError, TypeError):
        raise BadInput(NOT_UNDERSTOOD) from None
    if "journal" in kinds:
        values["journal"] = Journal()
    return partial(route.function, **values)


def _searched(search: Search[object], is_wanted: Callable[[], bool] | None) -> tuple[int, object]:
    put_off = PUT_OFF, BACKGROUND_SECONDS if search.can_wait else search.seconds
    if is_wanted is None:
        return put_off
    asked = time.monotonic()

    def between_slices() -> None:
        nonlocal asked
        if time.monotonic() - asked > ASK_SECONDS:
            if not is_wanted():
                raise _Unwanted
            asked = time.monotonic()

    effort = Effort(search.seconds, table_megabytes=TABLE_MEGABYTES, between_slices=between_slices)
    try:
        return 200, search.run(effort)
    except _Unwanted:
        return put_off


def _plain(view: Any) -> object:
    return view.isoformat() if isinstance(view, date) else vars(view)
