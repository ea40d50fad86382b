"""The event lines that `kiosk start --events` appends to a file."""

import json
import os
import threading
from pathlib import Path

from booth.errors import KioskError
from booth.event_copies import enrol
from booth.events import Event, event_line


class EventFile:
    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Unbuffered, so that each line is one write, which a reader or a crash finds whole.
            self._file = os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "ab", 0)
            enrol(path)
        except OSError as error:
            raise KioskError(
                f"Cannot write events to {path}: {error.strerror}.", remedy="Give --events another file."
            ) from error

    def write(self, event: Event) -> None:
        if line := event_line(event):
            with self._lock:
                self._file.write(json.dumps(line).encode() + b"\n")

    def close(self) -> None:
        with self._lock:
            self._file.close()
