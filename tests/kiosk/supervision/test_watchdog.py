import queue
import sys
import threading
import time

import pytest

from kiosk.supervision.watchdog import Watchdog
from tests.support.stores import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a thread's own clock")


@pytest.fixture
def work():
    """Hands a job to a thread that is blocked between jobs, and waits for it to begin."""
    jobs = queue.SimpleQueue()

    def run():
        for job, begun in iter(jobs.get, None):
            begun.set()
            job()

    def work(job):
        jobs.put((job, begun := threading.Event()))
        begun.wait()

    threading.Thread(target=run, name="vital", daemon=True).start()
    yield work
    jobs.put(None)


def test_a_thread_that_only_polls_is_moving_and_a_blocked_one_is_not(work):
    watchdog, done, polls = Watchdog(["vital"], looks=2), threading.Event(), threading.Semaphore(0)

    def poll():
        while not done.wait(0.02):
            polls.release()

    work(poll)
    for _ in range(6):
        while polls.acquire(blocking=False):
            pass
        polls.acquire()
        assert watchdog.all_moving()
    done.set()
    wait_for(lambda: not watchdog.all_moving())
    work(time.time)
    assert watchdog.all_moving()
