"""Checking the key, with one limit on guesses for the pages and the API."""

import secrets
import threading
import time

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

WRONG_KEYS_PER_MINUTE = 30
_CLIENTS_TRACKED = 1000


class KeyCheck:
    def __init__(self, key: str) -> None:
        self.key = key
        self._wrong: dict[str, dict[int, float]] = {}
        """By client: when each wrong key, known by its hash, was first tried."""
        self._lock = threading.Lock()

    def accepts(self, request: HTTPConnection, guess: str) -> bool:
        """Only different keys count, or one program with a stale key would lock out its neighbours."""
        client, now = request.client.host if request.client else "", time.monotonic()
        with self._lock:
            wrong = {tried: at for tried, at in self._wrong.get(client, {}).items() if now - at < 60}
            if len(wrong) >= WRONG_KEYS_PER_MINUTE:
                raise HTTPException(429, "Too many wrong keys. Wait a minute.", {"Retry-After": "60"})
            if secrets.compare_digest(guess.strip().encode(errors="replace"), self.key.encode()):
                return True
            self._wrong[client] = {hash(guess): now} | wrong
            if len(self._wrong) > _CLIENTS_TRACKED:
                del self._wrong[next(iter(self._wrong))]
        return False
