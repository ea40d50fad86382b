"""Restoring a backup. Nothing newer is lost, and nobody erased since comes back.

The erasures are carried out on a private copy of the backup, so their words never reach the store again.
"""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import delete, func, select

from booth import paths
from booth.backup.filling import fill_gaps, learn_erasures, missing_erasures
from booth.backup.saving import BOOTH_KEY, PLACE_KEY, place
from booth.errors import KioskError
from booth.folder import Booth
from booth.memory import audit
from booth.memory.scrubbing import scrub
from booth.store import schema, state
from booth.store.database import Store
from booth.store.erasures import add_to_journal, read_journal
from booth.store.errors import StoreDamagedError, explain
from booth.store.state import HUB_EPOCH
from booth.store.tables import sync
from booth.store.tables.base import new_id
from booth.store.tables.visits import visitors
from booth.sync.erasing import carry_out


@dataclass(frozen=True)
class Restored:
    visitors: int
    """Those that the store did not have."""
    erased: int
    """Visitors in the backup who were erased since, and so were left out."""
    damaged_store: Path | None
    """Where a damaged store was moved to."""


def restore(booth: Booth, backup: Path, *, any_booth: bool = False) -> Restored:
    with _private_copy(backup) as copy:
        with copy.read() as db:
            made_for = state.get(db, BOOTH_KEY)
        if made_for not in (None, booth.id) and not any_booth:
            raise KioskError(
                f"{backup} is a backup of the booth {made_for!r}, not of {booth.id!r}.",
                remedy="Name that booth with --booth, or add --renamed if this is the same booth.",
            )
        damaged = _move_damaged_store(booth, backup.parent)
        has_store = booth.store_path.exists()
        in_backup = _count_visitors(copy)
        if has_store:
            learn_erasures(booth.store, missing_erasures(booth.store, copy))
        _erase_again(booth, copy, has_store=has_store)
        kept = _count_visitors(copy)
        if has_store:
            added = fill_gaps(booth.store, copy)
        else:
            _install(booth, copy)
            added = kept
    with booth.store.write() as db:
        audit.log(db, "cli", "restore")
    scrub(booth.store)
    return Restored(added, in_backup - kept, damaged)


@contextmanager
def _private_copy(backup: Path) -> Iterator[Store]:
    with tempfile.TemporaryDirectory(prefix="kiosk-restore-") as folder:
        path = Path(folder) / "backup.db"
        try:
            shutil.copyfile(backup, path)
            if (log := Path(f"{backup}-wal")).exists():  # A store that was copied by hand.
                shutil.copyfile(log, f"{path}-wal")
        except OSError as error:
            raise KioskError(
                f"Cannot read {backup}: {error.strerror}.", remedy="Name a file that `kiosk backup` wrote."
            ) from error
        if _is_damaged(path, shown_as=backup) or not schema.read_format(path):
            raise KioskError(
                f"{backup} is damaged, or is not a kiosk's backup. Nothing was changed.",
                remedy="Name a file that `kiosk backup` wrote, or an earlier one.",
            )
        with closing(Store(path)) as copy:
            yield copy


def _is_damaged(path: Path, *, shown_as: Path | None = None) -> bool:
    try:
        schema.read_format(path, shown_as=shown_as)
        with closing(schema.connect_to_read(path)) as db:
            return db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",)
    except StoreDamagedError:
        return True
    except sqlite3.Error as error:
        explained = explain(error, path)
        if explained is None or isinstance(explained, StoreDamagedError):
            return True
        raise explained from error


def _move_damaged_store(booth: Booth, folder: Path) -> Path | None:
    """Out of the data folder, where no erasure could reach its words, but kept: it may hold newer leads."""
    if not booth.store_path.exists() or not _is_damaged(booth.store_path):
        return None
    booth.close()
    target = folder / f"{booth.id}-damaged-{time.strftime('%Y%m%d-%H%M%S')}.db"
    try:
        for suffix in ("", "-wal"):
            if (part := Path(f"{booth.store_path}{suffix}")).exists():
                shutil.copy2(part, f"{target}{suffix}")
    except OSError as error:
        raise KioskError(
            f"The store is damaged, and cannot be moved to {folder}: {error.strerror}.",
            remedy="Copy the backup to a folder of your own, and restore it from there.",
        ) from error
    for suffix in ("-wal", "-shm", ""):
        Path(f"{booth.store_path}{suffix}").unlink(missing_ok=True)
    return target


def _erase_again(booth: Booth, copy: Store, *, has_store: bool) -> None:
    records = {record["id"]: record for record in read_journal(booth.store_path)}
    if has_store:
        # After a lost store, only the journal knows of these, and the hub and the mirror may not have heard.
        learn_erasures(booth.store, list(records.values()))
        records |= {record["id"]: record for record in missing_erasures(copy, booth.store)}
    with copy.write() as db:
        known = set(db.scalars(select(sync.erasures.c.id)))
        carry_out(db, [record for key, record in records.items() if key not in known], redraw=True)


def _install(booth: Booth, copy: Store) -> None:
    """With no store to keep, the backup becomes the store: its audit log, outbox and indexes too."""
    with copy.write() as db:
        if state.get(db, PLACE_KEY) != place(booth):
            state.put(db, "laptop_id", new_id())  # The laptop that made it may still be in use.
        # The hub may have moved on, so the rows are offered to it afresh and none is forced on it.
        db.execute(delete(sync.state).where(sync.state.c.key.in_((BOOTH_KEY, PLACE_KEY, HUB_EPOCH))))
        db.execute(
            delete(sync.outbox).where(sync.outbox.c.destination == "hub", sync.outbox.c.kind != "delete")
        )
    scrub(copy)
    paths.private_folder(booth.data_folder)
    booth.store_path.touch(mode=0o600)
    try:
        with (
            closing(sqlite3.connect(copy.path)) as source,
            closing(sqlite3.connect(booth.store_path)) as store,
        ):
            source.backup(store)
    except sqlite3.Error as error:
        raise explain(error, booth.store_path) or error from error
    journalled = {record["id"] for record in read_journal(booth.store_path)}
    with booth.store.read() as db:
        records = db.execute(select(sync.erasures)).mappings()
        add_to_journal(db, [dict(record) for record in records if record["id"] not in journalled])


def _count_visitors(store: Store) -> int:
    with store.read() as db:
        return db.scalars(select(func.count()).select_from(visitors)).one()
