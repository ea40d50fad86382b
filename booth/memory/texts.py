"""Turns and memories in the one shape that a search ranks."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from booth.store.tables.memory import KINDS, MEMORY, SAID


class Text(NamedTuple):
    key: int
    id: str
    visitor: str
    content: str
    created_at: float
    thread: str | None
    """Neighbours in the same thread explain each other. None for a fact that stands alone."""
    topic: str | None
    sources: str
    """A JSON list of turn ids."""

    @property
    def asks(self) -> bool:
        """Whether it ends in a question, or nearly."""
        return "?" in self.content[-120:]

    @property
    def kind(self) -> str:
        return "memory" if self.key % KINDS == MEMORY else "turn"


# Plain SQL, since building these statements would take longer than running them.
_TURNS = f"""SELECT number * {KINDS} + {SAID}, id, visitor_id, text, created_at,
    session_id, NULL, '[]' FROM turns"""
_MEMORIES = f"""SELECT number * {KINDS} + {MEMORY}, id, visitor_id, content, created_at,
    iif(sources = '[]' AND state = 'active', visitor_id, NULL), topic, sources FROM memories"""
_IN_ORDER = "ORDER BY created_at, number"
_AMONG = "number IN (SELECT value FROM json_each(?))"


def turns_of(db: Connection, visitor_id: str, *, doubtful: bool = False) -> list[Text]:
    """The visitor's side only. A `doubtful` turn came after a silence, and may be a stranger's."""
    where = "visitor_id = ? AND role = 'user' AND (? OR kind IS NOT 'doubt')"
    return _read(db, f"{_TURNS} WHERE {where} ORDER BY session_id, position", visitor_id, doubtful)


def memories_of(db: Connection, visitor_id: str) -> list[Text]:
    return _read(db, f"{_MEMORIES} WHERE visitor_id = ? AND +state = 'active' {_IN_ORDER}", visitor_id)


def shared_memories(db: Connection) -> list[Text]:
    return _read(db, f"{_MEMORIES} WHERE state = 'shared' {_IN_ORDER}")


def numbered_memories(db: Connection, numbers: Iterable[int]) -> list[Text]:
    return _read(
        db,
        f"{_MEMORIES} WHERE {_AMONG} AND +state IN ('active', 'shared') {_IN_ORDER}",
        json.dumps(list(numbers)),
    )


def by_key(db: Connection, keys: Iterable[int]) -> dict[int, Text]:
    wanted = list(keys)
    said = json.dumps([key // KINDS for key in wanted if key % KINDS == SAID])
    remembered = numbered_memories(db, (key // KINDS for key in wanted if key % KINDS == MEMORY))
    return {text.key: text for text in (*_read(db, f"{_TURNS} WHERE {_AMONG}", said), *remembered)}


def _read(db: Connection, query: str, *parameters: object) -> list[Text]:
    return [Text(*row) for row in db.exec_driver_sql(query, parameters).all()]
