"""Room on the disk: a warning ahead of time, and a reserve for when it runs out."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from booth.store.database import Store

_RESERVE_BYTES = 8 * 2**20
_LOW_BYTES = 200 * 2**20
_FULL_BYTES = 2**20
_LATELY_S = 15


def check_space(store: "Store") -> str | None:
    """A warning if the disk is nearly full. While there is room, sets some aside."""
    free = shutil.disk_usage(store.path.parent).free
    reserve = _reserve(store.path)
    if free > 4 * _RESERVE_BYTES and not reserve.exists():
        try:
            reserve.touch(mode=0o600)
            reserve.write_bytes(os.urandom(_RESERVE_BYTES))  # Zeros take no room on a compressing disk.
        except OSError:
            release_reserve(store.path)
    if free < _LOW_BYTES:
        return f"The disk has less than {_LOW_BYTES // 2**20} MB left. Free some space on it."
    return None


def is_full(store: "Store") -> bool:
    """Needs no write, so the bot can tell the owners even when no alert can be stored."""
    refused_lately = store.refused_at is not None and time.monotonic() - store.refused_at < _LATELY_S
    return refused_lately or shutil.disk_usage(store.path.parent).free < _FULL_BYTES


def release_reserve(store_path: Path) -> None:
    """Makes room for the next turns, unless whatever filled the disk takes that too."""
    with suppress(OSError):
        _reserve(store_path).unlink()


def _reserve(store_path: Path) -> Path:
    return store_path.with_suffix(".reserve")
