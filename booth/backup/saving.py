"""Writing a backup: the store as one SQLite file, with a note of where it came from."""

import os
import socket
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from booth import paths
from booth.errors import KioskError
from booth.folder import Booth
from booth.store.errors import StoreDamagedError, explain

BOOTH_KEY = "backup.booth"
PLACE_KEY = "backup.place"


def back_up(booth: Booth, target: Path) -> int:
    """Returns the number of visitors. The target is whole or as it was, whatever happens."""
    try:
        _check_target(booth, target)
    except OSError as error:
        raise _cannot_write(target, error.strerror) from error
    source = booth.store.path
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.touch(mode=0o600)
        with booth.store.autocommit() as db:
            db.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        visitors = _finish(booth, draft)
        with draft.open("rb") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    except StoreDamagedError:
        raise
    except (OSError, sqlite3.Error, KioskError) as error:
        if isinstance(damage := explain(error, source), StoreDamagedError):
            raise damage from error
        reason = error.strerror if isinstance(error, OSError) else "the disk is full or cannot be written"
        raise _cannot_write(target, reason) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return visitors


def place(booth: Booth) -> str:
    return f"{socket.gethostname()}:{booth.data_folder}"


def _cannot_write(target: Path, reason: str | None) -> KioskError:
    return KioskError(
        f"Cannot write {target}: {reason}.", remedy="Choose a folder of your own with enough free space."
    )


def _check_target(booth: Booth, target: Path) -> None:
    if target.resolve().is_relative_to((paths.home() / "data").resolve()):
        raise KioskError(
            f"{target} is inside the kiosk's own data folder.",
            remedy="Keep the backup somewhere else, best on another disk.",
        )
    replaceable = target.is_file() and (not target.stat().st_size or _is_backup_of(booth, target))
    if target.exists() and not replaceable:
        raise KioskError(
            f"{target} exists, and is not an earlier backup of this booth.", remedy="Choose another name."
        )


def _is_backup_of(booth: Booth, path: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as db:
            return db.execute("SELECT value FROM state WHERE key = ?", (BOOTH_KEY,)).fetchone() == (booth.id,)
    except sqlite3.Error:
        return False


def _finish(booth: Booth, draft: Path) -> int:
    with closing(sqlite3.connect(draft)) as db, db:
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise StoreDamagedError(booth.store.path)
        # Merging the search index drops the words of anyone erased a moment ago.
        db.execute("PRAGMA secure_delete=ON")
        db.execute("INSERT INTO words (words) VALUES ('optimize')")
        notes = [(BOOTH_KEY, booth.id), (PLACE_KEY, place(booth))]
        db.executemany("INSERT OR REPLACE INTO state VALUES (?, ?)", notes)
        return int(db.execute("SELECT count(*) FROM visitors").fetchone()[0])
