"""Event files kept under KIOSK_HOME, which erasure must reach. One kept elsewhere is an export."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import select

from booth import paths
from booth.store.database import Store
from booth.store.tables.sync import erasures
from booth.store.tables.visits import turns, visitors


def enrol(file: Path) -> None:
    """Lets `blank_erased` find the file later, from any process."""
    home, file = paths.home().resolve(), file.resolve()
    if file.is_relative_to(home) and file.is_file() and file not in (enrolled := _enrolled()):
        names = [str(path.relative_to(home)) for path in (*enrolled, file)]
        paths.write_private(_register(), json.dumps(names))


def blank_erased(store: Store) -> None:
    """Empties the text of erased lines. Each keeps its length, as a script may be following the file."""
    for path in _enrolled():
        with suppress(FileNotFoundError), path.open("r+b") as file:
            # The file first: a turn is stored before its line is written.
            lines = list(_lines_with_words(file.read()))
            with store.read() as db:
                erased = set(db.scalars(select(erasures.c.target_id)))
                ours = set(db.scalars(select(visitors.c.id)))
                stored = set(db.scalars(select(turns.c.text)))
            heard = (line for _, _, line in lines if line["event"] == "heard")
            lost_a_turn = ours & {line["visitor"] for line in heard if line["text"] not in stored}
            for offset, length, line in lines:
                if line["visitor"] in erased or (
                    line["visitor"] in lost_a_turn and line["text"] not in stored
                ):
                    os.pwrite(file.fileno(), json.dumps(line | {"text": ""}).encode().ljust(length), offset)
            os.fsync(file.fileno())


def _lines_with_words(content: bytes) -> Iterator[tuple[int, int, dict[str, Any]]]:
    offset = 0
    for raw in content.split(b"\n"):
        with suppress(ValueError, KeyError, TypeError):
            line = json.loads(raw)
            if line["text"] and line["visitor"] and line["event"]:
                yield offset, len(raw), line
        offset += len(raw) + 1


def _enrolled() -> list[Path]:
    try:
        return [paths.home().resolve() / name for name in json.loads(_register().read_bytes())]
    except (FileNotFoundError, ValueError):
        return []


def _register() -> Path:
    return paths.home() / "event-files.json"
