"""The checks that come before a request is parsed: its key and its size."""

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dashboard.access.guesses import KeyCheck
from dashboard.engram_api.problems import problem

MAX_BODY_BYTES = 4 * 1024 * 1024
_TOO_LARGE = f"The request is larger than {MAX_BODY_BYTES // 2**20} MiB. Send it in several parts."
_WRONG_KEY = "The API key is missing or wrong. Send `Authorization: Bearer KIOSK_API_KEY`."


class Gate:
    def __init__(self, app: ASGIApp, keys: KeyCheck) -> None:
        self._app, self._keys = app, keys

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check(HTTPConnection(scope))
        except HTTPException as refusal:
            await problem(refusal.status_code, refusal.detail, refusal.headers)(scope, receive, send)
        else:
            await self._app(scope, _capped(receive), send)

    def _check(self, request: HTTPConnection) -> None:
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not self._keys.accepts(request, key):
            raise HTTPException(401, _WRONG_KEY, {"WWW-Authenticate": "Bearer"})
        length = request.headers.get("content-length", "")
        if length.isdecimal() and int(length) > MAX_BODY_BYTES:
            raise HTTPException(413, _TOO_LARGE)


def _capped(receive: Receive) -> Receive:
    """A chunked body declares no length."""
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > MAX_BODY_BYTES:
            raise HTTPException(413, _TOO_LARGE)
        return message

    return receive_within_limit
