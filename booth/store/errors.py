"""What can go wrong with the store's file, in words that an owner can act on."""

import sqlite3
from pathlib import Path

from booth.errors import KioskError


class StoreError(KioskError):
    """The store cannot be used just now, whatever was asked of it."""


class StoreFullError(StoreError):
    """The write was rolled back, and what was stored before is intact."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"The disk that holds {path} is full or takes no more writes, so nothing new can be saved.",
            remedy="Free some space on it. What was saved before is intact.",
        )


class StoreDamagedError(StoreError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is damaged, or is not a kiosk's store. It was left as it is.",
            remedy="Run `kiosk restore BACKUP`, or move the file away to start with an empty store.",
        )


class StoreTooNewError(StoreError):
    def __init__(self, path: Path, found: int, known: int) -> None:
        super().__init__(
            f"{path} was written by a newer version of the kiosk (format {found}; this one reads up to "
            f"{known}). It was left as it is.",
            remedy="Update the kiosk on this machine.",
        )


_NO_ROOM = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}


def explain(error: BaseException | None, path: Path) -> StoreError | None:
    """None for a programmer's mistake, which should keep its traceback."""
    code = getattr(error, "sqlite_errorcode", 0)
    if code in _NO_ROOM:
        return StoreFullError(path)
    match code & 0xFF:  # The low byte is the family of an extended code.
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return StoreDamagedError(path)
        case sqlite3.SQLITE_BUSY:
            return StoreError(f"Another program keeps {path} locked.", remedy="Close it, and try again.")
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_IOERR:
            return StoreError(
                f"Cannot use {path}: {error}.",
                remedy="Check that the file and its folder are yours, on a local disk with free space.",
            )
    return None
