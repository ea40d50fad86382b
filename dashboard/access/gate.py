"""Whether a request comes from an owner."""

import hashlib

from fastapi import HTTPException, Request, Response

from booth.folder import Booth
from booth.insights.status import laptop_statuses
from dashboard.access import passes
from dashboard.access.guesses import KeyCheck
from dashboard.addresses import is_loopback

KIOSK_IDLE_S = 120
_COOKIE_LIFE_S = 30 * 24 * 3600  # Longer than any event. The server ends a session that goes unused.


class SignInNeededError(Exception):
    pass


class Gate:
    def __init__(self, booth: Booth, keys: KeyCheck) -> None:
        self._booth = booth
        self._keys = keys
        self._codes = passes.sign_in_codes(booth)
        self._sessions = passes.sessions(booth, keys.key)
        # Browsers share cookies between ports, and two booths may be served at once.
        self._cookie = f"kiosk_{hashlib.sha256(booth.id.encode()).hexdigest()[:8]}"

    def admit(self, request: Request, *, is_use: bool = True) -> None:
        """Raises unless an owner asks. A page that refreshes itself is not in use."""
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            if not self.is_key(request, key):
                raise HTTPException(401, "That is not the key.", {"WWW-Authenticate": "Bearer"})
            return
        token = request.cookies.get(self._cookie, "")
        unused_s = self._sessions.unused_s(token)
        if unused_s is None:
            raise SignInNeededError
        if unused_s > KIOSK_IDLE_S and _is_from_this_machine(request) and self._kiosk_runs_here():
            # The owner has walked off, and whoever is at the keyboard now is a visitor.
            self._sessions.revoke(token)
            raise SignInNeededError
        if is_use:
            self._sessions.renew(token)

    def is_key(self, request: Request, guess: str) -> bool:
        return self._keys.accepts(request, guess)

    def spend_code(self, code: str) -> bool:
        return self._codes.revoke(code)

    def sign_in(self, request: Request, response: Response) -> None:
        self._sessions.revoke(request.cookies.get(self._cookie, ""))
        response.set_cookie(
            self._cookie,
            self._sessions.issue(),
            max_age=None if _is_from_this_machine(request) else _COOKIE_LIFE_S,
            httponly=True,
            # Not strict: a link opened from a camera or a chat counts as another site's.
            samesite="lax",
            secure=request.url.scheme == "https",
        )

    def sign_out(self, request: Request, response: Response) -> None:
        self._sessions.revoke(request.cookies.get(self._cookie, ""))
        response.delete_cookie(self._cookie)

    def _kiosk_runs_here(self) -> bool:
        store = self._booth.store
        return any(
            laptop.id == store.laptop_id and laptop.state in ("waiting", "in a visit")
            for laptop in laptop_statuses(store)
        )


def _is_from_this_machine(request: Request) -> bool:
    if request.client is None:
        return True
    own_address, _ = request.scope.get("server") or (None, None)
    return is_loopback(request.client.host) or request.client.host == own_address
