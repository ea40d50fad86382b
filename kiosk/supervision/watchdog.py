"""Telling a thread that is blocked for good from one that is only slow."""

import sys
import threading
import time
from collections import deque
from collections.abc import Collection


class Watchdog:
    """For threads that wake several times a second, even while they wait for a model or the store.

    Such a thread uses some processor time on the busiest laptop, and none once it is blocked or dead.
    Only Linux gives that time for a thread. Elsewhere nothing is noticed here.
    """

    def __init__(self, names: Collection[str], *, looks: int) -> None:
        """Patience is counted in looks, so that the time a laptop sleeps is not taken for a hang."""
        self._at_first: dict[int, int] = {}
        if sys.platform == "linux":
            for thread in threading.enumerate():
                if thread.name in names and thread.ident:
                    clock = time.pthread_getcpuclockid(thread.ident)
                    self._at_first[clock] = time.clock_gettime_ns(clock)
        self._readings: deque[dict[int, int]] = deque([self._at_first], maxlen=looks + 1)

    def all_moving(self) -> bool:
        try:
            now = {clock: time.clock_gettime_ns(clock) for clock in self._at_first}
        except OSError:  # A thread has ended.
            return False
        self._readings.append(now)
        # One that has been blocked from the start would be again after a restart.
        return not any(self._at_first[clock] < now[clock] == self._readings[0][clock] for clock in now)
