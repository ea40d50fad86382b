"""Runs the kiosk as a worker process, and replaces one that crashes or hangs."""

import json
import logging
import os
import select
import signal
import socket
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import psutil

from booth.errors import KioskError
from kiosk.staff_lock import MAX_PIN_LENGTH, StaffLock
from kiosk.supervision.lifeline import DESCRIPTOR_VARIABLE, RESTARTED_VARIABLE
from kiosk.supervision.terminal import Terminal

_log = logging.getLogger(__name__)
_TICK_S = 0.25
_CTRL_Q = "\x11"
_BACK_SOON = "Back in a moment…"


@dataclass(frozen=True)
class Patience:
    hung_s: float = 5
    """Silence from a worker that has been alive. A busy laptop gets up to three times as long."""
    opening_s: float = 30
    """From loaded to ready, while the screen and the devices open."""
    loading_s: float = 180
    """The first start has no such limit, since it may be downloading models."""
    closing_s: float = 10
    pauses_s: tuple[float, ...] = (0, 1, 2, 5)
    """Before each restart in a row."""
    steady_s: float = 60
    """A worker that lived this long ends the row."""


@dataclass
class _Run:
    """What became of one worker."""

    loaded: bool = False
    alive: bool = False
    quit: bool = False
    refusal: KioskError | None = None
    fate: str = ""


class Supervisor:
    def __init__(self, command: Sequence[str], patience: Patience | None = None) -> None:
        self._command = command
        self._patience = patience or Patience()
        self._terminal = Terminal()
        self._lock = StaffLock()
        self._stopping = False
        self._pin: str | None = None

    def run(self) -> None:
        """Returns when staff quit or a signal asks. Raises if the kiosk cannot open in the first place."""
        for request in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(request, self._stop)
        if self._lock.locked:
            self._terminal.disarm_keys()
        try:
            self._keep_running()
        finally:
            self._terminal.restore()

    def _stop(self, *_signal: object) -> None:
        self._stopping = True

    def _keep_running(self) -> None:
        run = self._run_worker(restarted_because=None)
        if not (run.alive or run.quit or self._stopping):
            raise run.refusal or KioskError(
                f"The kiosk {run.fate} while starting.",
                remedy="Run `kiosk doctor`, and see the logs folder under KIOSK_HOME.",
            )
        pauses, in_a_row = self._patience.pauses_s, 0
        while not (run.quit or self._stopping):
            _log.error("The kiosk %s, and is restarted", run.fate)
            self._hold(pauses[min(in_a_row, len(pauses) - 1)], run.refusal)
            if self._stopping:
                return
            began = time.monotonic()
            run = self._run_worker(restarted_because=run.fate)
            steady = run.alive and time.monotonic() - began > self._patience.steady_s
            in_a_row = 0 if steady else in_a_row + 1

    def _run_worker(self, restarted_because: str | None) -> _Run:
        run = _Run()
        ours, theirs = socket.socketpair()
        environment = {**os.environ, DESCRIPTOR_VARIABLE: str(theirs.fileno())}
        if restarted_because:
            environment[RESTARTED_VARIABLE] = restarted_because
        with ours:
            try:
                with theirs:
                    worker = subprocess.Popen(self._command, env=environment, pass_fds=[theirs.fileno()])
            except OSError as error:
                return _Run(fate=f"could not be run ({error.strerror})")
            hung = self._watch(worker, ours, run, may_download=not restarted_because)
            if hung:
                worker.send_signal(signal.SIGUSR1)  # It writes down where each thread is stuck.
            elif self._stopping:
                worker.terminate()
            with suppress(subprocess.TimeoutExpired):
                worker.wait(_TICK_S if hung else self._patience.closing_s)
            worker.kill()
            status = worker.wait()
        run.fate = "hung" if hung else f"stopped ({_describe(status)})"
        return run

    def _watch(
        self, worker: subprocess.Popen[bytes], lifeline: socket.socket, run: _Run, *, may_download: bool
    ) -> bool:
        """Follows the worker's reports until it should end. True if it hung."""
        unread, silent_s = b"", 0.0
        while not (self._stopping or run.quit):
            if select.select([lifeline], [], [], _TICK_S)[0]:
                if not (received := lifeline.recv(65536)):
                    break
                *reports, unread = (unread + received).split(b"\n")
                for report in reports:
                    self._note(run, *json.loads(report))
                silent_s = 0
            elif worker.poll() is not None:
                break
            elif run.loaded or not may_download:
                # Counted in ticks, so that the time a laptop sleeps is not taken for a hang.
                silent_s += _TICK_S * max(_idle_share(), 1 / 3)
                until_ready_s = self._patience.opening_s if run.loaded else self._patience.loading_s
                if silent_s > (self._patience.hung_s if run.alive else until_ready_s):
                    return True
        return False

    def _note(self, run: _Run, what: str, *details: str) -> None:
        match what:
            case "loaded":
                run.loaded = True
                self._terminal.hand_to_screen()
            case "alive":
                run.alive = True
            case "quit":
                run.quit = True
            case "refused":
                run.refusal = KioskError(details[0], remedy=details[1])

    def _hold(self, seconds: float, problem: KioskError | None) -> None:
        """Covers the screen until the next try. Staff can quit from here, in case no try ever works."""
        message = (_BACK_SOON, f"For staff: {problem} Ctrl+Q quits.") if problem else (_BACK_SOON,)
        self._terminal.show(*message)
        until = time.monotonic() + seconds
        while not self._stopping and time.monotonic() < until:
            for key in self._terminal.read_keys(_TICK_S):
                if key == _CTRL_Q or self._pin is not None:
                    self._press(key)
                    until = time.monotonic() + 10
        if self._pin is not None:
            self._pin = None
            self._terminal.show(*message)

    def _press(self, key: str) -> None:
        prompt = "Type the staff PIN, then Enter."
        if key == _CTRL_Q:
            self._stopping |= not self._lock.locked
            self._pin = ""
            self._terminal.show(prompt)
        elif key in "\r\n":
            try:
                self._lock.verify(self._pin or "")
                self._stopping = True
            except KioskError as error:
                self._pin = ""
                self._terminal.show(prompt, str(error))
        else:
            typed = self._pin or ""
            self._pin = typed[:-1] if key in "\x7f\b" else (typed + key)[: MAX_PIN_LENGTH + 1]


def _idle_share() -> float:
    """Of the laptop's processors, since the last call."""
    return 1 - psutil.cpu_percent() / 100


def _describe(status: int) -> str:
    return f"exit status {status}" if status >= 0 else signal.strsignal(-status) or f"signal {-status}"
