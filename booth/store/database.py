"""Connections and transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from booth.store import schema, state
from booth.store.errors import StoreFullError, explain
from booth.store.space import release_reserve

__all__ = ["Store", "StoreFullError"]


class Store:
    """Safe to share between threads, and to open from several processes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.refused_at: float | None = None
        """When the disk last had no room for a write of this process, by the monotonic clock."""
        # Parameters are visitors' words, and must stay out of error texts and logs.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)), hide_parameters=True, max_overflow=-1
        )
        event.listen(self._engine, "connect", _configure)
        try:
            self.laptop_id = self._open()
        except StoreFullError:  # Even reading takes a little room, which the reserve has now made.
            self.laptop_id = self._open()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view. Keep it short: an open reader holds up erasure."""
        with self._explained(), self._engine.connect() as db:
            db.exec_driver_sql("BEGIN")
            yield db

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One durable transaction. Keep it short: a visitor's turn waits behind it."""
        with self._explained(), self._engine.connect() as db:
            db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db
            db.commit()

    @contextmanager
    def autocommit(self) -> Iterator[Connection]:
        """For statements that cannot run in a transaction, such as VACUUM."""
        with self._explained(), self._engine.connect() as db:
            yield db

    def close(self) -> None:
        self._engine.dispose()

    def _open(self) -> str:
        with self._explained():
            schema.prepare(self.path)
        with self.read() as db:
            return str(state.get(db, "laptop_id"))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            explained = explain(error.orig if isinstance(error, DBAPIError) else error, self.path)
            if explained is None:
                raise
            if isinstance(explained, StoreFullError):
                self.refused_at = time.monotonic()
                release_reserve(self.path)
            raise explained from error


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("busy_timeout=10000", "synchronous=FULL", "secure_delete=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
