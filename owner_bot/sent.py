"""The record of what the bot sent and did, which every laptop on a hub shares."""

import time

from sqlalchemy import delete, func, select, update
from sqlalchemy.dialects.sqlite import insert

from booth.store.database import Store
from booth.store.tables.owners import bot_messages
from booth.store.tables.sync import erasures
from owner_bot.messages import Message

_DELETABLE_S = 48 * 3600  # Telegram's limit.
_KEPT_S = 30 * 24 * 3600


def remember(store: Store, chat: int, message_id: int, message: Message) -> None:
    key = f"{chat}:{message_id}"
    facts = {"subject": message.subject, "named": message.report.named}
    if message.subject or message.report.named:
        with store.write() as db:
            row = insert(bot_messages).values(id=key, created_at=time.time(), **facts)
            db.execute(row.on_conflict_do_update(["id"], set_=facts))
    elif message.in_place:
        with store.write() as db:
            db.execute(update(bot_messages).where(bot_messages.c.id == key).values(facts))


def subject_of(store: Store, chat: int, message_id: int) -> str | None:
    with store.read() as db:
        return db.scalar(select(bot_messages.c.subject).where(bot_messages.c.id == f"{chat}:{message_id}"))


def was_carried_out(store: Store, chat: int, request_key: str) -> bool:
    with store.read() as db:
        return bool(db.scalar(select(bot_messages.c.id).where(bot_messages.c.id == f"{chat}:{request_key}")))


def mark_carried_out(store: Store, chat: int, request_key: str) -> None:
    with store.write() as db:
        row = insert(bot_messages).values(id=f"{chat}:{request_key}", named=[], created_at=time.time())
        db.execute(row.on_conflict_do_nothing())


def naming_the_erased(store: Store) -> list[tuple[int, int]]:
    """The chat and id of each message that names a visitor who has been erased, while it can be deleted."""
    named = func.json_each(bot_messages.c.named).table_valued("value")
    names_one = select(named).join(erasures, erasures.c.target_id == named.c.value).exists()
    recent = bot_messages.c.created_at > time.time() - _DELETABLE_S
    with store.read() as db:
        keys = [key.split(":") for key in db.scalars(select(bot_messages.c.id).where(recent, names_one))]
    return [(int(chat), int(message_id)) for chat, message_id in keys]


def last_change(store: Store) -> tuple[int | None, ...]:
    """While it stays the same, no further message needs deleting."""
    with store.read() as db:
        return tuple(db.scalar(select(func.max(table.c.seq))) for table in (erasures, bot_messages))


def mark_deleted(store: Store, chat: int, message_id: int) -> None:
    # The subject stays, for a reply that was already on its way.
    with store.write() as db:
        db.execute(update(bot_messages).where(bot_messages.c.id == f"{chat}:{message_id}").values(named=[]))
        db.execute(delete(bot_messages).where(bot_messages.c.created_at < time.time() - _KEPT_S))
