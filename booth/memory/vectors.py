"""The embeddings of turns and memories, stored as one byte a dimension."""

import json
import threading
from collections.abc import Iterable, Mapping, Sequence
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from booth.memory import chores
from booth.models.embedder import DIMENSIONS, embed
from booth.store.database import Store
from booth.store.tables.memory import KINDS, MEMORY

Vector = NDArray[np.float32]

# Components of the model's unit vectors stay within about 0.3 of zero.
_SCALE = 400
_BATCH = 64
_ROWS_IN_CPU_CACHE = 512


def save_vectors(db: Connection, by_key: Mapping[int, Vector]) -> None:
    """Stores the embeddings that are still owed; one whose text has been deleted is not."""
    settle = (
        "DELETE FROM chores WHERE task = 'embed' AND key IN (SELECT value FROM json_each(?)) RETURNING key"
    )
    if owed := sorted(db.exec_driver_sql(settle, (json.dumps(list(by_key)),)).scalars()):
        packed = np.clip(np.rint(np.stack([by_key[key] for key in owed]) * _SCALE), -127, 127).astype(np.int8)
        rows = [(key, vector.tobytes()) for key, vector in zip(owed, packed, strict=True)]
        db.exec_driver_sql("INSERT OR REPLACE INTO vectors (key, vector) VALUES (?, ?)", rows)


def read_vectors(db: Connection, keys: Iterable[int]) -> dict[int, Vector]:
    """Texts that have not been embedded yet are left out."""
    rows = _stored(db, keys)
    matrix = _unpack([blob for _, blob in rows]).astype(np.float32) / _SCALE
    return {key: vector for (key, _), vector in zip(rows, matrix, strict=True)}


def similarities(db: Connection, keys: Sequence[int], query: Vector) -> Vector:
    """The cosine of each text to the query, or NaN where it has not been embedded."""
    rows = _stored(db, keys)
    known = dict(zip((key for key, _ in rows), _cosines(_unpack([b for _, b in rows]), query), strict=True))
    return np.array([known.get(key, np.nan) for key in keys], dtype=np.float32)


def embed_waiting(store: Store, visitor_id: str | None = None, *, limit: int = _BATCH) -> int:
    """Embeds up to `limit` of the texts that lack a vector, and returns how many."""
    texts = _waiting(store, visitor_id, limit)
    if texts:
        embedded = dict(zip(texts, embed(list(texts.values())), strict=True))
        with store.write() as db:
            save_vectors(db, {key: embedded[key] for key in texts if _text(db, key) == texts[key]})
    return len(texts)


def _waiting(store: Store, visitor_id: str | None, limit: int) -> dict[int, str]:
    with store.read() as db:
        if not chores.any_waiting(db, "embed"):
            return {}
        remembered = db.execute(chores.waiting_memories(visitor_id).limit(limit))
        texts = {row.number * KINDS + MEMORY: row.content for row in remembered}
        said = db.execute(chores.waiting_turns("embed", visitor_id).limit(limit - len(texts)))
        return texts | {chores.turn_key(row.number): row.text for row in said}


def _text(db: Connection, key: int) -> str | None:
    source = "content FROM memories" if key % KINDS == MEMORY else "text FROM turns"
    return db.exec_driver_sql(f"SELECT {source} WHERE number = ?", (key // KINDS,)).scalar()


class _AllVectors:
    """Every vector in memory, for searches across everyone. Each use fetches only what has changed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._size = 0
        self._serials = np.empty(0, np.int64)
        self._keys = np.empty(0, np.int64)
        self._matrix = np.empty((0, DIMENSIONS), np.int8)

    def compare(self, store: Store, query: Vector) -> tuple[NDArray[np.int64], Vector]:
        with self._lock:
            with store.read() as db:
                self._add_new(db)
                self._drop_deleted(db)
            return self._keys.copy(), _cosines(self._matrix[: self._size], query)

    def _add_new(self, db: Connection) -> None:
        latest = int(self._serials[-1]) if self._size else 0
        newest = db.exec_driver_sql("SELECT max(serial) FROM vectors").scalar() or 0
        if newest <= latest:
            return
        # Counting the rows would read them twice, and room that is never filled costs no memory.
        if (most := self._size + newest - latest) > len(self._matrix):
            roomier = np.empty((most + most // 8, DIMENSIONS), np.int8)
            roomier[: self._size] = self._matrix[: self._size]
            self._matrix = roomier
        all_serials, all_keys, size = [self._serials], [self._keys], self._size
        newer = "SELECT serial, key, vector FROM vectors WHERE serial > ? ORDER BY serial"
        for rows in db.exec_driver_sql(newer, (latest,)).partitions(_ROWS_IN_CPU_CACHE):
            serials, keys, blobs = zip(*rows, strict=True)
            self._matrix[size : size + len(rows)] = _unpack(blobs)
            size += len(rows)
            all_serials.append(np.array(serials))
            all_keys.append(np.array(keys))
        self._serials, self._keys, self._size = np.concatenate(all_serials), np.concatenate(all_keys), size

    def _drop_deleted(self, db: Connection) -> None:
        if db.exec_driver_sql("SELECT count(*) FROM vectors").scalar() == self._size:
            return
        alive = db.exec_driver_sql("SELECT json_group_array(serial) FROM vectors").scalar_one()
        kept = np.flatnonzero(np.isin(self._serials, json.loads(alive)))
        self._serials, self._keys, self._matrix = self._serials[kept], self._keys[kept], self._matrix[kept]
        self._size = len(kept)


_caches: WeakKeyDictionary[Store, _AllVectors] = WeakKeyDictionary()


def all_similarities(store: Store, query: Vector) -> tuple[NDArray[np.int64], Vector]:
    """The key of every embedded text, and its cosine to the query, or to each column of several."""
    return _caches.setdefault(store, _AllVectors()).compare(store, query)


def _stored(db: Connection, keys: Iterable[int]) -> Sequence[tuple[int, bytes]]:
    query = "SELECT key, vector FROM vectors WHERE key IN (SELECT value FROM json_each(?))"
    return db.exec_driver_sql(query, (json.dumps(list(keys)),)).all()


def _unpack(blobs: Sequence[bytes]) -> NDArray[np.int8]:
    return np.frombuffer(b"".join(blobs), np.int8).reshape(-1, DIMENSIONS)


def _cosines(matrix: NDArray[np.int8], query: Vector) -> Vector:
    cosines = np.empty((len(matrix), *query.shape[1:]), np.float32)
    for start in range(0, len(matrix), _ROWS_IN_CPU_CACHE):
        part = slice(start, start + _ROWS_IN_CPU_CACHE)
        cosines[part] = matrix[part].astype(np.float32) @ query
    cosines /= _SCALE
    return cosines
