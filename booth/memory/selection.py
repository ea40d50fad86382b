"""Engram's reads: one scope's memories, narrowed by group, topics and properties."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection, Row, select

from booth.memory import audit, ranking, records, reranking, scopes, texts
from booth.memory.records import DEFAULT_GROUP, DRAWN_TOPICS, GENERAL_TOPIC, Memory
from booth.memory.search import embed_missing, log_search
from booth.store.database import Store
from booth.store.tables.memory import KINDS, memories

Retrieval = Literal["hybrid", "bm25", "vector", "fetch"]


@dataclass(frozen=True)
class TopicFilter:
    name: str
    properties: Mapping[str, str | None] = field(default_factory=dict)
    """They override the selection's own. None lifts one."""


@dataclass(frozen=True)
class Selection:
    user_id: str
    group: str = DEFAULT_GROUP
    topics: Sequence[TopicFilter] = ()
    properties: Mapping[str, str] = field(default_factory=dict)

    def topic_of(self, topic: str, value: str | None, properties: Mapping[str, str]) -> str | None:
        """The topic under which such a memory is selected, or None if it is not.

        Hosted Engram files every drawn fact under its starter topic, so that name selects them here too.
        """
        names = [topic, GENERAL_TOPIC] if topic in DRAWN_TOPICS and value else [topic]
        filters = [one for name in names for one in self.topics if one.name == name]
        for one in filters if self.topics else [TopicFilter(topic)]:
            wanted = {**self.properties, **one.properties}
            if all(want is None or properties.get(key) == want for key, want in wanted.items()):
                return one.name
        return None


def search_memories(
    store: Store, selection: Selection, query: str, *, retrieval: Retrieval, limit: int, by: str
) -> list[tuple[Memory, float | None]]:
    """Best first, with no cut-off. A fetch ignores the query, and gives the latest first, unscored."""
    if retrieval == "fetch":
        return [(memory, None) for memory in latest_memories(store, selection, limit=limit, by=by)[0]]
    scope = scopes.scope_id(selection.user_id)
    embed_missing(store, scope, 500)
    depth = max(limit, reranking.DEPTH) if retrieval == "hybrid" else limit
    with store.read() as db:
        found = texts.numbered_memories(db, (row.number for row in _selected(db, selection)))
        ranked = ranking.rank(db, found, query, method=retrieval, limit=depth)
        rows = _by_number(db, [hit.text.key // KINDS for hit in ranked])
    ranked = (reranking.reranked(ranked, query, found) if retrieval == "hybrid" else ranked)[:limit]
    log_search(store, by, "recall", ranked, [hit.text.id for hit in ranked], scope=scope)
    return [(Memory.of(rows[hit.text.key // KINDS]), hit.score) for hit in ranked]


def latest_memories(store: Store, selection: Selection, *, limit: int, by: str) -> tuple[list[Memory], int]:
    """The latest first, and how many there are in all."""
    with store.read() as db:
        selected = sorted(
            _selected(db, selection), key=lambda row: (row.updated_at, row.number), reverse=True
        )
        rows = _by_number(db, [row.number for row in selected[:limit]])
    found = [Memory.of(rows[row.number]) for row in selected[:limit]]
    audit.log_read(
        store, by, "list-memories", [one.id for one in found], scope=scopes.scope_id(selection.user_id)
    )
    return found, len(selected)


def find_memory(store: Store, memory_id: str, user_id: str, group: str | None) -> Memory:
    """An active memory of that scope, and of that group if one is named."""
    with store.read() as db:
        row = records.require(db, memory_id, user_id)
    if row.state != "active" or group not in (None, row.group_name):
        raise records.not_found(memory_id)
    return Memory.of(row)


def topics_by_group(store: Store) -> dict[str, list[str]]:
    found = {DEFAULT_GROUP: [GENERAL_TOPIC, *DRAWN_TOPICS]}
    with store.read() as db:
        in_use = select(memories.c.group_name, memories.c.topic).distinct()
        for group, topic in sorted(db.execute(in_use).all()):
            if topic not in found.setdefault(group, []):
                found[group].append(topic)
    return found


def _selected(db: Connection, selection: Selection) -> list[Row[Any]]:
    columns = memories.c
    query = select(
        columns.number, columns.topic, columns.value, columns.properties, columns.updated_at
    ).where(
        columns.visitor_id == scopes.scope_id(selection.user_id),
        columns.group_name == selection.group,
        columns.state.not_in(("archived", "proposed", "shared")),
    )
    return [row for row in db.execute(query) if selection.topic_of(row.topic, row.value, row.properties)]


def _by_number(db: Connection, numbers: Sequence[int]) -> dict[int, Row[Any]]:
    return {row.number: row for row in records.find(db, memories.c.number.in_(numbers))}
