"""Errors as replies. Each has an `error` that is fit to show."""

from collections.abc import Callable
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from clueful.errors import CluefulError, JournalError, NoSuchGame, StaleGame, SyncFailed
from clueful.game.contradictions import MOST_FIXES_SHOWN, Contradiction
from clueful.text.quoting import printable

_STATUSES: dict[type[CluefulError], int] = {
    NoSuchGame: 404,
    StaleGame: 409,
    JournalError: 500,
    SyncFailed: 502,
}


async def _refused(request: Request, error: CluefulError) -> JSONResponse:
    return JSONResponse({"error": str(error)}, _STATUSES.get(type(error), 422))


async def _contradicted(request: Request, error: Contradiction) -> JSONResponse:
    fixes = [
        {"row": fix.row, "place": fix.place, "tiles": fix.clue.tiles, "words": len(fix.words)}
        for fix in error.fixes[:MOST_FIXES_SHOWN]
    ]
    return JSONResponse(
        {"error": error.headline(spoil=False), "row": error.row, "fixes": fixes}, 422
    )


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    first = error.errors()[0]
    return JSONResponse({"error": printable(f"{first['loc'][-1]}: {first['msg']}.")}, 422)


async def _failed(request: Request, error: HTTPException) -> JSONResponse:
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)


HANDLERS: dict[int | type[Exception], Callable[..., Any]] = {
    CluefulError: _refused,
    Contradiction: _contradicted,
    RequestValidationError: _malformed,
    HTTPException: _failed,
}
