"""Syncing by itself in the background, or at once. Any number of processes may do either: they take turns."""

import logging
import random
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Protocol

from filelock import FileLock, Timeout

from booth.errors import KioskError
from booth.folder import Booth
from booth.memory.scrubbing import scrub
from booth.sync.errors import SetupError, SyncError
from booth.sync.remotes import configured_remotes, open_engram, open_hub

_POLL_S = 0.5
_BREATH_S = 0.03  # Between batches, so that a visitor's turn gets the store.
_LONGEST_WAIT_S = {"hub": 5, "mirror": 120}
_FAULT_AFTER_S = 120
_TRIES = 7
_STALLED_S = 45
_log = logging.getLogger(__name__)


class Link(Protocol):
    @property
    def progress(self) -> int: ...
    @property
    def counts(self) -> dict[str, int]: ...
    def hurry(self) -> None: ...
    def step(self) -> bool: ...
    def interrupt(self) -> None: ...
    def close(self) -> None: ...


class SyncWorker:
    """Does nothing without settings. `on_fault` is told a part and its lasting trouble, then None."""

    def __init__(
        self,
        booth: Booth,
        on_fault: Callable[[str, str | None], object] = lambda part, message: None,
    ) -> None:
        self._booth = booth
        self._on_fault = on_fault
        self._stopping = threading.Event()
        self._links: dict[str, Link] = {}
        # A thread each, so that a slow mirror never delays a call for a human.
        self._threads = [
            threading.Thread(target=self._run, args=(part,), name=f"sync-{part}", daemon=True)
            for part in configured_remotes(booth)
        ]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        """Sends what the last moments left for the hub, if that is quick. The rest waits in the outbox."""
        self._stopping.set()
        for patience_s in (1.5, 0.5):
            for thread in self._threads:
                if thread.is_alive():
                    thread.join(patience_s)
            for link in list(self._links.values()):
                link.interrupt()

    def _run(self, part: str) -> None:
        failures, last_success, fault = 0, time.monotonic(), None
        while True:
            stopping = self._stopping.is_set()
            try:
                wait_s = _BREATH_S if self._step(part) else _POLL_S
                failures, last_success, trouble = 0, time.monotonic(), None
            except Exception as error:
                failures += 1
                wait_s = min(2 ** min(failures, 10) / 4, _LONGEST_WAIT_S[part]) * random.uniform(0.7, 1)
                if failures == 1:
                    _log.warning("Syncing with the %s failed: %s", part, _describe(error))
                # Wi-Fi that drops for a minute is not worth an owner's attention.
                lasting = isinstance(error, SetupError) or time.monotonic() - last_success > _FAULT_AFTER_S
                trouble = fault or (_describe(error) if lasting else None)
            if trouble != fault:
                fault = trouble
                self._report(part, fault)
            if stopping or (self._stopping.wait(wait_s) and (failures or part != "hub")):
                break
        if link := self._links.pop(part, None):
            link.close()

    def _step(self, part: str) -> bool:
        if part not in self._links:
            self._links[part] = _open(self._booth, part)
        try:
            with _turn(self._booth, part).acquire(blocking=False):
                return self._links[part].step()
        except Timeout:
            return False

    def _report(self, part: str, message: str | None) -> None:
        try:
            self._on_fault(part, message)
        except Exception as error:
            _log.warning("A sync fault could not be reported: %s", _describe(error))


@dataclass
class SyncReport:
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    """For `hub` and `mirror`, each if it was brought level."""
    errors: list[KioskError] = field(default_factory=list)


def sync_now(booth: Booth) -> SyncReport:
    """Drains the outbox and reads the hub, through passing failures. Each remote is tried."""
    report = SyncReport()
    for part in configured_remotes(booth):
        try:
            with closing(_open(booth, part)) as link:
                drain(link, _turn(booth, part))
                report.counts[part] = link.counts
        except SyncError as error:
            report.errors.append(error)
    scrub(booth.store)
    return report


def drain(link: Link, turn: FileLock) -> None:
    """Gives up after several failures in a row, or a long while, with no progress."""
    failures, progress, progressed_at = 0, link.progress, time.monotonic()
    link.hurry()
    while True:
        failure = None
        try:
            with turn:
                if not link.step():
                    return
        except SetupError:
            raise
        except SyncError as error:
            failure, failures = error, failures + 1
        if link.progress != progress:
            failures, progress, progressed_at = 0, link.progress, time.monotonic()
        if failures >= _TRIES or time.monotonic() - progressed_at > _STALLED_S:
            raise failure or SyncError(
                "The Engram server is still working on what it was sent.",
                remedy="Run `kiosk sync` again later.",
            )
        if failure:
            time.sleep(0.05 * 2**failures)
            link.hurry()


def _open(booth: Booth, part: str) -> Link:
    if part == "hub":
        connection = open_hub()
        from booth.sync.hub.link import HubLink

        return HubLink(booth.store, booth.id, connection)
    from booth.sync.engram.mirror import Mirror

    return Mirror(booth.store, open_engram())


def _turn(booth: Booth, part: str) -> FileLock:
    return FileLock(booth.store.path.with_name(f"{part}.lock"), mode=0o600)


def _describe(error: Exception) -> str:
    """An unforeseen error's own text might quote a visitor."""
    return str(error) if isinstance(error, KioskError) else f"an unexpected {type(error).__name__}."
