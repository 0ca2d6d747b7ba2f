"""Errors as replies. Each has an `error` that is fit to show."""

from collections.abc import Callable
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from clueful.errors import CluefulError
from clueful.text.quoting import printable
from clueful.web.views.refusals import NOT_UNDERSTOOD, TOO_LONG, refusal


async def _refused(request: Request, error: CluefulError) -> JSONResponse:
    status, document = refusal(error)
    return JSONResponse(document, status)


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    first = error.errors()[0]
    message = TOO_LONG if first["type"].endswith("too_long") else NOT_UNDERSTOOD
    detail = printable(f"{first['loc'][-1]}: {first['msg']}")
    return JSONResponse({"error": message, "detail": detail}, 422)


async def _failed(request: Request, error: HTTPException) -> JSONResponse:
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)


HANDLERS: dict[int | type[Exception], Callable[..., Any]] = {
    CluefulError: _refused,
    RequestValidationError: _malformed,
    HTTPException: _failed,
}
