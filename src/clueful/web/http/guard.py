"""What keeps other sites and other accounts out of the window."""

import re

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clueful.web.http.owner import Owner

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?")
_LOCKED = (
    "This window opens for its owner only. Follow the whole address that clueful showed when it"
    " started, once in each browser."
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
        " img-src 'self' blob:; object-src 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # an upgrade must not meet the last version's scripts
}


class Guard:
    """Refuses requests from anyone but the owner, and puts the security policy on every response.

    It wraps the whole application, so that error responses carry the policy too.
    """

    def __init__(self, app: ASGIApp, owner: Owner) -> None:
        self.app, self.owner = app, owner

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        reply = _refusal(scope) or self._admission(scope)
        return await (reply or self.app)(scope, receive, send_with_policy)

    def _admission(self, scope: Scope) -> Response | None:
        # A header and no cookie, since a browser sends a cookie to every port of the computer.
        authorization = Headers(scope=scope).get("authorization", "")
        if scope["path"].startswith("/api") and not self.owner.is_shown_by(authorization):
            return JSONResponse({"error": _LOCKED}, 401, {"WWW-Authenticate": "Bearer"})
        if self.owner.redeem(QueryParams(scope["query_string"]).get("ticket", "")):
            return RedirectResponse(f"/?key={self.owner.secret}", 303)
        return None


def _refusal(scope: Scope) -> Response | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "").lower()
    if not _LOOPBACK.fullmatch(host):  # any other name could be a site's own, pointed at loopback
        return JSONResponse({"error": "Open the window at 127.0.0.1 or localhost."}, 400)
    foreign_origin = any(origin != f"http://{host}" for origin in headers.getlist("origin"))
    # An image or a script tag sends no Origin. Another site may link to the page, and no more.
    foreign_site = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if foreign_origin or (foreign_site and scope["path"] != "/"):
        return JSONResponse({"error": "Other sites may not use the window."}, 403)
    return None
