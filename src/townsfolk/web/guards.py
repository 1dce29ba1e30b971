"""Who may ask what. Other sites in the user's browser get nothing, and other machines need a token."""

import re
from dataclasses import dataclass, field
from secrets import compare_digest, token_urlsafe

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 16_384
LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; font-src 'self'; "
        "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True)
class Tokens:
    watch: str = field(default_factory=token_urlsafe)
    control: str = field(default_factory=token_urlsafe)


class Guard:
    def __init__(
        self, app: ASGIApp, tokens: Tokens | None, largest_body: int = LARGEST_BODY, bare: bool = False
    ) -> None:
        """`bare` lets in requests with no body, for an app that takes no POST without one, as a form could send."""
        self._app, self._tokens, self._largest_body, self._bare = app, tokens, largest_body, bare

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        stopped = self._check(Request(scope)) if scope["type"] == "http" else None
        await (stopped or self._app)(scope, receive, with_headers)

    def _check(self, request: Request) -> Response | None:
        """With tokens any Host will do: a browser sends the cookie only to the name that the link had."""
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not (self._tokens or LOOPBACK.fullmatch(host)):
            return _refuse(403, "This server answers only to localhost. Start it with --host to share it.")
        if origin not in (None, f"http://{host}", f"https://{host}"):
            return _refuse(403, "Requests from other sites are refused.")
        request.state.control = True
        if self._tokens and (stopped := _check_token(request, self._tokens)):
            return stopped
        return None if request.method in ("GET", "HEAD") else _check_change(request, self._largest_body, self._bare)


def _check_token(request: Request, tokens: Tokens) -> Response | None:
    cookie = f"townsfolk-{request.scope['server'][1]}"  # cookies ignore ports
    linked = request.query_params.get("token")
    carried = request.headers.get("authorization", "").partition("Bearer ")[2]  # by a program
    given = (linked or carried or request.cookies.get(cookie, "")).encode(errors="replace")
    request.state.control = compare_digest(given, tokens.control.encode())
    if not (request.state.control or compare_digest(given, tokens.watch.encode())):
        return _refuse(401, "Use one of the links or tokens that the server printed.")
    if linked:
        onward = RedirectResponse("./", 303)
        onward.set_cookie(cookie, linked, httponly=True, samesite="lax")
        return onward
    return None


def _check_change(request: Request, largest_body: int, bare: bool) -> Response | None:
    length = request.headers.get("content-length", "")
    if not request.state.control:
        return _refuse(403, "This link or token is for watching only.")
    if bare and length in ("", "0") and "transfer-encoding" not in request.headers:
        return None
    if not length.isdecimal() or "transfer-encoding" in request.headers:
        return _refuse(411, "Give the length of the request.")
    if int(length) > largest_body:
        return _refuse(413, "The request is too large.")
    if not request.headers.get("content-type", "").startswith("application/json"):  # which no form can send
        return _refuse(415, "Send JSON.")
    return None


def _refuse(status: int, why: str) -> Response:
    return JSONResponse({"error": why}, status)
