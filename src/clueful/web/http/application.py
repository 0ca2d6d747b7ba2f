"""The application: the API's routes and the page, behind the guard."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from clueful import limits
from clueful.background import Syncer
from clueful.web.http import endpoints, failures, history
from clueful.web.http.guard import Guard
from clueful.web.http.owner import Owner
from clueful.web.http.searches import Searches

_PAGE = Path(__file__).parents[1] / "static"


def create_app(searches: Searches, syncer: Syncer, owner: Owner) -> ASGIApp:
    app = FastAPI(
        title="clueful",
        openapi_url="/api/openapi.json",
        docs_url=None,  # both pages load scripts from the network
        redoc_url=None,
        exception_handlers=failures.HANDLERS,
        max_body_size=limits.MAX_REQUEST_BYTES,
    )
    app.state.syncer = syncer
    for routes in (endpoints.router(searches), history.router):
        app.include_router(routes, prefix="/api")
    # The Windows registry may call scripts plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(directory=_PAGE, html=True))
    return Guard(app, owner)
