"""Who read or changed what, by ids and never by words."""

import logging
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, insert, select

from booth.store.database import Store, StoreFullError
from booth.store.tables.memory import audit

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    number: int
    at: float
    by: str
    action: str
    scope: str | None
    ids: list[str]


def log(
    db: Connection,
    by: str,
    action: str,
    ids: Iterable[str] = (),
    *,
    scope: str | None = None,
    quality: float | None = None,
) -> None:
    """Works inside the caller's transaction."""
    row = {"at": time.time(), "actor": by, "action": action, "scope": scope, "ids": list(ids)}
    db.execute(insert(audit), row | {"quality": quality})


def log_read(
    store: Store,
    by: str,
    action: str,
    ids: Iterable[str] = (),
    *,
    scope: str | None = None,
    quality: float | None = None,
) -> None:
    """A full disk must not stop a read: that is when the owner needs to get the data out."""
    try:
        with store.autocommit() as db:
            # A read does not wait for the disk. Its entry survives a crash; the next write makes it survive
            # a power cut.
            db.exec_driver_sql("PRAGMA synchronous=NORMAL")
            try:
                log(db, by, action, ids, scope=scope, quality=quality)
            finally:
                db.exec_driver_sql("PRAGMA synchronous=FULL")
    except StoreFullError:
        _log.warning("The disk is full, so a %s by %s is missing from the audit log.", action, by)


def entries(
    store: Store,
    *,
    after: int | None = None,
    before: int | None = None,
    limit: int | None = 100,
    offset: int = 0,
    action: str | None = None,
    scope: str | None = None,
) -> list[Entry]:
    """Oldest first: the entries that follow number `after`, or else the latest ones."""
    columns = audit.c
    query = select(columns.number, columns.at, columns.actor, columns.action, columns.scope, columns.ids)
    if action:
        query = query.where(columns.action == action)
    if scope:
        query = query.where(columns.scope == scope.lower())
    if before is not None:
        query = query.where(columns.number < before)
    if after is not None:
        query = query.where(columns.number > after).order_by(columns.number)
    else:
        query = query.order_by(columns.number.desc())
    with store.read() as db:
        return sorted(
            (
                Entry(*row)
                for row in db.execute(query.limit(limit and min(limit, sys.maxsize)).offset(offset))
            ),
            key=lambda entry: entry.number,
        )
