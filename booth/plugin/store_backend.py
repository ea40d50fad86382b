"""The Hermes plugin's backend on one of our own stores. plugins/engram/backend.py names the calls."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from booth import paths
from booth.errors import KioskError
from booth.folder import open_booth
from booth.memory import control, drift, forgetting, records, scopes, search, shared
from booth.memory.scrubbing import scrub
from booth.memory.upkeep import catch_up
from booth.store.database import Store
from booth.store.errors import StoreError
from booth.visits import add_turn

Record = dict[str, Any]


@contextmanager
def _refusals() -> Iterator[None]:
    """The plugin knows none of our types. It drops a write on ValueError, and keeps it on OSError."""
    try:
        yield
    except StoreError as error:
        raise OSError(str(error)) from error
    except KioskError as error:
        raise ValueError(str(error)) from error


class StoreBackend:
    def __init__(
        self, store: Store, *, by: str, turns: bool = True, on_close: Callable[[], None] = lambda: None
    ) -> None:
        self.name = str(store.path)
        self._store, self._by, self._turns, self.close = store, by, turns, on_close

    @_refusals()
    def search(self, scope: str, query: str, limit: int, attached: Sequence[str] = ()) -> list[Record]:
        options: dict[str, Any] = {"limit": limit, "by": self._by, "turns": self._turns, "attached": attached}
        # A visitor's few facts all bear on the talk; of a long history, only what is related does.
        hits = search.recall(self._store, scope, query, related_only=self._turns, **options)
        return [_record(hit) for hit in hits]

    @_refusals()
    def search_everyone(self, query: str, limit: int) -> list[Record]:
        return [_record(hit) for hit in search.search_everyone(self._store, query, by=self._by, limit=limit)]

    @_refusals()
    def capture(self, scope: str, session: str, said: str, reply: str) -> None:
        with self._store.write() as db:
            scope = scopes.open_scope(db, scope)
            for role, text in (("user", said), ("assistant", reply)):
                if text.strip():
                    add_turn(db, scope, session, role, text, at=time.time())
        # The turn is safe, and must not be sent again. What is owed on it stays queued in the store.
        with suppress(Exception):
            catch_up(self._store, scope)

    @_refusals()
    def remember(self, scope: str, session: str, content: str) -> str:
        return control.add(self._store, scope, content, by=self._by, session_id=session).id

    @_refusals()
    def content(self, scope: str, memory_id: str) -> str | None:
        with suppress(scopes.NotFoundError), self._store.read() as db:
            return str(records.require(db, memory_id, scope).content)
        return None

    @_refusals()
    def correct(self, scope: str, session: str, memory_id: str, content: str) -> str:
        return control.correct(self._store, memory_id, content, by=self._by, within=scope).id

    @_refusals()
    def propose(self, scope: str, memory_id: str) -> None:
        shared.propose(self._store, memory_id, by=self._by, within=scope)

    @_refusals()
    def forget(self, scope: str, record_id: str) -> None:
        is_memory = self.content(scope, record_id) is not None
        delete = forgetting.delete_memory if is_memory else forgetting.delete_turn
        try:
            delete(self._store, record_id, by=self._by, within=scope)
        except scopes.NotFoundError:
            raise ValueError("There is no such record. Search for its id.") from None

    @_refusals()
    def forget_session(self, scope: str, session: str) -> int:
        return forgetting.forget_session(self._store, scope, session, by=self._by)

    @_refusals()
    def drift(self, scope: str | None) -> dict[str, Any]:
        measured = drift.measure(self._store, scope)
        return asdict(measured) | {"summary": measured.summary}


@_refusals()
def open_store_backend(booth_reference: str, folder: Path, *, by: str) -> StoreBackend:
    """On that booth's store, or else on one in the profile's `folder`."""
    if booth_reference:
        booth = open_booth(booth_reference)
        return StoreBackend(booth.store, by=by, on_close=booth.close)
    store = Store(paths.private_folder(folder) / "memory.db")
    with suppress(KioskError):  # No upkeep runs here to finish an erasure that was cut short.
        scrub(store, patience_s=1)
    return StoreBackend(store, by=by, on_close=store.close)


def _record(hit: search.Hit) -> Record:
    date = str(datetime.fromtimestamp(hit.created_at, UTC).date())
    return {
        "id": hit.id,
        "kind": hit.kind,
        "scope": hit.visitor,
        "name": hit.name,
        "content": hit.content,
        "date": date,
    }
