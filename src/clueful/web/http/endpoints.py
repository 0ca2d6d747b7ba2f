"""The page's routes as FastAPI's, which checks what they are given."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, get_args, get_origin

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from clueful.journal import Journal
from clueful.web.http.searches import Searches
from clueful.web.routes import ROUTES
from clueful.web.routes.route import Search


class Readiness(BaseModel):
    ready: bool


def _open_journal() -> Journal:
    return Journal()


#: A route's argument for the user's journal. `Journal` itself would take a path from the query.
UserJournal = Annotated[Journal, Depends(_open_journal)]


def router(searches: Searches) -> APIRouter:
    routes = APIRouter()
    for method, path, function, most_bytes in ROUTES:
        endpoint = _endpoint(function, searches)
        routes.add_api_route(path, endpoint, methods=[method], max_body_size=most_bytes)

    @routes.get("/search")
    def readiness() -> Readiness:
        return Readiness(ready=searches.ready.is_set())

    return routes


def _endpoint(function: Callable[..., Any], searches: Searches) -> Callable[..., Any]:
    @wraps(function)
    async def endpoint(request: Request, **given: object) -> object:
        reply = await run_in_threadpool(function, **given)
        return await searches.run(request, reply) if isinstance(reply, Search) else reply

    own = inspect.signature(function)
    parameters = [
        inspect.Parameter("request", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Request),
        *(
            each.replace(annotation=UserJournal) if each.annotation is Journal else each
            for each in own.parameters.values()
        ),
    ]
    shown = inspect.Signature(parameters, return_annotation=_view(own.return_annotation))
    vars(endpoint)["__signature__"] = shown
    del vars(endpoint)["__wrapped__"]  # or FastAPI would take it for the plain function
    return endpoint


def _view(returned: Any) -> Any:
    """What the page gets of a `View`, a `Search[View]` or a `View | Search[View]`."""
    is_wrapped = any(get_origin(kind) is Search for kind in (returned, *get_args(returned)))
    return get_args(returned)[0] if is_wrapped else returned
