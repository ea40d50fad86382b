"""Threads for work that has no deadline of its own. Stuck in a pool, it would block the pool and the exit."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

T = TypeVar("T")


class Threads:
    def __init__(self) -> None:
        self._running: list[Future[Any]] = []

    async def run(self, work: Callable[[], T]) -> T:
        outcome: Future[T] = Future()
        outcome.set_running_or_notify_cancel()
        self._running = [outcome, *(other for other in self._running if not other.done())]

        def settle() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=settle, name="bot-work", daemon=True).start()
        return await asyncio.wrap_future(outcome)

    async def finish(self, patience_s: float) -> None:
        """A process that exits while a thread is inside a model aborts."""
        await asyncio.to_thread(wait, self._running, patience_s)
