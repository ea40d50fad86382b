"""Telling the owners how this laptop is: a regular status, and an alert when a part fails or recovers."""

import logging
import threading
from collections.abc import Callable

from booth.alerts import raise_alert
from booth.errors import KioskError
from booth.events import Event, EventStream, Fault
from booth.folder import Booth
from booth.insights.status import report_status
from booth.store.space import check_space, is_full

_BEAT_S = 2
_log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, booth: Booth, events: EventStream, in_visit: Callable[[], bool]) -> None:
        self._booth, self._events, self._in_visit = booth, events, in_visit
        self._faults: dict[str, str] = {}
        self._reported: set[str] = set()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="heartbeat", daemon=True)
        events.subscribe(self._note)

    def start(self) -> None:
        self._thread.start()

    def repeat_faults(self) -> None:
        """For a screen that was not yet there when a part failed to load."""
        for part, message in dict(self._faults).items():
            self._events.publish(Fault(part=part, message=message))

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _note(self, event: Event) -> None:
        if isinstance(event, Fault) and event.message:
            self._faults[event.part] = event.message
        elif isinstance(event, Fault):
            self._faults.pop(event.part, None)

    def _run(self) -> None:
        self._beat(running=True)
        while not self._closing.wait(_BEAT_S):
            self._beat(running=True)
        self._beat(running=False)

    def _beat(self, *, running: bool) -> None:
        store, faults = self._booth.store, dict(self._faults)
        try:
            if warning := check_space(store):
                faults.setdefault("disk", warning)
            if "disk" in faults and is_full(store):
                self._reported.add("disk")  # The bot tells of this one, which may not be storable.
            for part in faults.keys() ^ self._reported:
                with store.write() as db:
                    raise_alert(db, "fault", {"part": part, "message": faults.get(part)})
                self._reported ^= {part}
            report_status(store, in_visit=self._in_visit(), faults=faults, running=running)
        except (KioskError, OSError):
            _log.warning("The status could not be stored")
