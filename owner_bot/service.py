"""The running bot: one task polls for what owners say, and another sends them alerts."""

import asyncio
import logging
import time
from asyncio import to_thread
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from filelock import FileLock, Timeout
from telegram import BotCommand, Chat, Update
from telegram.error import BadRequest, Conflict, Forbidden, InvalidToken, RetryAfter, TelegramError

from booth.errors import KioskError
from booth.folder import Booth
from booth.insights.mentions import find_mentions
from booth.insights.status import laptop_name
from booth.store.database import StoreFullError
from booth.store.space import is_full
from booth.sync.lease import hold_telegram_lease, release_telegram_lease
from owner_bot import pushes, sent
from owner_bot.account import Account, explain
from owner_bot.delivery import Courier, retry_after_s
from owner_bot.messages import Message, say
from owner_bot.owners import list_owners
from owner_bot.routing import MENU, Incoming, Router
from owner_bot.threads import Threads
from owner_bot.watching import Watch

_POLL_S = 8  # Well inside the 15 s for which the lease is promised.
_TICK_S = 0.5
_RETRY_S = 1.0
_LONGEST_RETRY_S = 10.0
_REPLY_PATIENCE_S = 120
_IN_TURN_S = 5.0  # A slower answer no longer holds up the next request.
_STUCK_S = 15.0
_CONFLICT_NOTICE_S = 3600
_FULL_DISK_NOTICE_S = 900
_FULL_DISK = (
    "Disk on {}: It is full. The kiosk goes on answering, but new visits and calls for a person "
    "wait in memory. Free some space, and do not restart it."
)

_log = logging.getLogger(__name__)


class Service:
    def __init__(
        self,
        booth: Booth,
        account: Account,
        on_fault: Callable[[str | None], None],
        on_ready: Callable[[str], None] = lambda _bot_name: None,
    ) -> None:
        self._booth, self._account = booth, account
        self._on_fault, self._on_ready = on_fault, on_ready
        self._bot = account.connect()
        self._courier = Courier(self._bot, booth.store)
        self._router: Router | None = None
        self._watch: Watch | None = None
        """Set while this laptop holds the lease."""
        self._offset: int | None = None
        self._deleted_up_to: tuple[int | None, ...] = ()
        self._fault: str | None = None
        self._warned_at: dict[str, float] = {}
        self._unsettled: list[pushes.Push] = []
        """Sent, but still in the outbox, where a full disk may leave them for hours."""
        self._threads = Threads()
        self._model_turn = asyncio.Lock()
        self._replies: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        """Until cancelled. Raises KioskError if Telegram rejects the token."""
        lock = FileLock(self._booth.store.path.with_name("bot.lock"), thread_local=False)
        while not _acquired(lock):
            self._report(
                "Another process here already polls Telegram for this booth. This one takes over if it stops."
            )
            await asyncio.sleep(_RETRY_S)
        tasks = [asyncio.create_task(job) for job in (self._listen(), self._push())]
        try:
            await asyncio.gather(*tasks)
        except InvalidToken as error:
            raise explain(error) from None
        finally:
            for task in (*tasks, *self._replies):
                task.cancel()
            await asyncio.gather(*tasks, *self._replies, return_exceptions=True)
            await self._bot.shutdown()
            release_telegram_lease(self._booth)
            lock.release()
            await self._threads.finish(_STUCK_S)

    def _report(self, fault: str | None) -> None:
        if fault != self._fault:
            self._fault = fault
            _log.warning(fault or "The bot works again.")
            self._on_fault(fault)

    async def _warm_up(self) -> None:
        with suppress(KioskError):  # A missing model is reported to the owner who searches.
            await to_thread(find_mentions, self._booth, "pricing")

    async def _listen(self) -> None:
        failures = 0
        while True:
            try:
                await self._poll()
            except InvalidToken:
                raise
            except RetryAfter as error:
                await asyncio.sleep(retry_after_s(error))
            except TelegramError as error:
                failures += 1
                await self._explain(error)
                await asyncio.sleep(min(_RETRY_S * failures, _LONGEST_RETRY_S))
            else:
                failures = 0

    async def _poll(self) -> None:
        if self._router is None:
            await self._bot.initialize()
            name = (await self._bot.get_me()).username or ""
            with suppress(BadRequest):
                await self._bot.set_my_commands(
                    [BotCommand(key, command.summary) for key, command in MENU.items()]
                )
            self._router = Router(self._booth, self._account.listed_owners, name)
            self._on_ready(name)
            self._later(self._warm_up())
        if not await to_thread(hold_telegram_lease, self._booth):
            self._watch = None
            self._report(None)
            await asyncio.sleep(2 * _RETRY_S)
            return
        self._watch = self._watch or Watch(self._booth)
        began = time.monotonic()
        updates = await self._bot.get_updates(
            self._offset, timeout=_POLL_S, allowed_updates=["message", "callback_query"]
        )
        self._report(None)
        for update in updates:
            await self._take(self._router, update)
            self._offset = update.update_id + 1
        if not updates:  # A server that does not hold the request open must not be hammered.
            await asyncio.sleep(began + _TICK_S / 5 - time.monotonic())

    async def _explain(self, error: TelegramError) -> None:
        if isinstance(error, Conflict) and "webhook" in error.message.lower():
            # Left by an earlier use of the bot; Telegram allows one or the other.
            with suppress(TelegramError):
                await self._bot.delete_webhook()
            return
        self._report(str(explain(error)))
        if isinstance(error, Conflict):
            with suppress(TelegramError, KioskError):
                await self._warn(str(explain(error)), every_s=_CONFLICT_NOTICE_S)

    async def _warn(self, trouble: str, *, every_s: float) -> None:
        """Straight to the owners, for trouble that a stored alert could not carry."""
        if trouble in self._warned_at and time.monotonic() - self._warned_at[trouble] < every_s:
            return
        owners = await to_thread(list_owners, self._booth.store, self._account.listed_owners)
        for owner in owners.values():
            if "faults" not in owner.muted:
                with suppress(Forbidden, BadRequest):
                    await self._courier.send(owner.id, say(f"⚠️ {trouble}"))
        self._warned_at[trouble] = time.monotonic()

    async def _take(self, router: Router, update: Update) -> None:
        user, message, press = update.effective_user, update.message, update.callback_query
        if user is None or user.is_bot:
            return
        chat = update.effective_chat
        # The number alone would not do: a new token counts afresh.
        key = f"update-{update.update_id}-{press.id if press else message and int(message.date.timestamp())}"
        incoming = Incoming(user.id, user.full_name, key, "", bool(chat and chat.type == Chat.PRIVATE))
        if press:
            self._later(self._acknowledge(press.id))
            incoming = replace(incoming, text=self._courier.action_of(press.data or "") or "", pressed=True)
        elif message:
            replied_to = message.reply_to_message and message.reply_to_message.message_id
            if replied_to:
                await self._courier.settled(user.id)
            incoming = replace(incoming, text=message.text or "", replied_to=replied_to or None)
        else:
            return
        answers = asyncio.create_task(self._threads.run(partial(router.answer, incoming)))
        self._later(
            self._reply(user.id, answers, press.message.message_id if press and press.message else None)
        )
        await asyncio.wait([answers], timeout=_IN_TURN_S)

    def _later(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self._replies.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._replies.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _log.warning("A reply was not sent: %s", type(error).__name__)

    async def _acknowledge(self, press_id: str) -> None:
        with suppress(BadRequest):  # Pressed while the bot was away.
            await self._bot.answer_callback_query(press_id)

    async def _reply(self, chat: int, answers: Awaitable[list[Message]], pressed: int | None) -> None:
        for message in await answers:
            replacing = pressed if message.in_place else None
            message_id = await self._courier.send(
                chat, message, replacing=replacing, patience_s=_REPLY_PATIENCE_S
            )
            if message.improve:
                async with self._model_turn:  # One at a time, so that a slow model cannot take every thread.
                    better = await self._threads.run(message.improve)
                if better:
                    await self._courier.amend(chat, message_id, replace(message, report=better))

    async def _push(self) -> None:
        failures = 0
        while True:
            try:
                if self._router and is_full(self._booth.store):
                    await self._warn(_FULL_DISK.format(laptop_name()), every_s=_FULL_DISK_NOTICE_S)
                await self._send_due()
                await self._delete_erased()
            except InvalidToken:
                raise
            except (TelegramError, KioskError):  # No network, or a full disk. The alerts stay queued.
                failures += 1
                await asyncio.sleep(min(_RETRY_S * failures, _LONGEST_RETRY_S))
            else:
                failures = 0
                await asyncio.sleep(_TICK_S)

    async def _send_due(self) -> None:
        for push in await self._due_unless_stuck():
            if push.message:
                try:
                    await self._courier.send(push.chat, push.message)
                except (Forbidden, BadRequest):
                    _log.warning(
                        "Owner %s got no alert: they have blocked the bot, or never opened it.", push.chat
                    )
            self._unsettled.append(push)
        while self._unsettled:
            await to_thread(pushes.settle, self._booth, self._unsettled[0])
            del self._unsettled[0]

    async def _due_unless_stuck(self) -> list[pushes.Push]:
        """Each try gets twice as long, so that slow work finishes and stuck threads stay few."""
        patience_s = _STUCK_S
        while True:
            with suppress(TimeoutError):
                return await asyncio.wait_for(self._threads.run(self._due), patience_s)
            _log.warning("Preparing the alerts got stuck, and starts again.")
            patience_s *= 2

    def _due(self) -> list[pushes.Push]:
        owners = list_owners(self._booth.store, self._account.listed_owners)
        with suppress(StoreFullError):
            if watch := self._watch:
                watch.look()
            pushes.queue_alerts(self._booth, owners, polling=watch is not None)
        already_sent = {number for push in self._unsettled for number in push.numbers}
        return pushes.due_pushes(self._booth, owners, but=already_sent) if self._router else []

    async def _delete_erased(self) -> None:
        store = self._booth.store
        if not self._watch or (change := await to_thread(sent.last_change, store)) == self._deleted_up_to:
            return
        for chat, message_id in await to_thread(sent.naming_the_erased, store):
            with suppress(BadRequest, Forbidden):
                await self._bot.delete_message(chat, message_id)
            await to_thread(sent.mark_deleted, store, chat, message_id)
        self._deleted_up_to = change


def _acquired(lock: FileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
