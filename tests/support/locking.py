import sqlite3
from contextlib import closing, contextmanager

from sqlalchemy import Engine, event


@contextmanager
def locked(path):
    """Another program holds the store's write lock, and the store gives up on it at once."""

    def be_impatient(connection):
        connection.exec_driver_sql("PRAGMA busy_timeout=0")

    event.listen(Engine, "engine_connect", be_impatient)
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield
    finally:
        event.remove(Engine, "engine_connect", be_impatient)
