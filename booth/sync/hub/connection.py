"""A connection to the hub that never hangs, and whose failures name their remedy."""

import logging
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from pgvector.psycopg import register_vector
from psycopg.conninfo import conninfo_to_dict

from booth.sync.errors import SetupError, SyncError

_FORMAT = 1
_SETUP_LOCK = 0x6B696F736B
_DEFAULTS = {"connect_timeout": 5, "application_name": "kiosk", "client_encoding": "utf8"}
# A laptop that drops off the Wi-Fi in mid-transaction must not hold up the others.
_SESSION = "SET idle_in_transaction_session_timeout = '10s'; SET statement_timeout = '25s'"
_TABLES = f"""
CREATE EXTENSION IF NOT EXISTS vector;
CREATE TABLE IF NOT EXISTS kiosk_booths (booth text PRIMARY KEY, epoch text NOT NULL, head bigint NOT NULL);
CREATE TABLE IF NOT EXISTS kiosk_rows (
    booth text NOT NULL,
    key text COLLATE "C" NOT NULL,
    version bigint NOT NULL,
    data text,
    stamps text,
    death text,
    parents text[] COLLATE "C",
    text_digest text,
    embedding vector,
    PRIMARY KEY (booth, key)
);
CREATE INDEX IF NOT EXISTS kiosk_rows_version ON kiosk_rows (booth, version);
CREATE INDEX IF NOT EXISTS kiosk_rows_parents ON kiosk_rows USING gin (parents);
CREATE TABLE IF NOT EXISTS kiosk_leases (
    booth text PRIMARY KEY, holder text NOT NULL, expires_at timestamptz NOT NULL
);
CREATE TABLE IF NOT EXISTS kiosk_format (format integer PRIMARY KEY);
INSERT INTO kiosk_format VALUES ({_FORMAT}) ON CONFLICT DO NOTHING;
"""

# It warns of every dropped connection, which `use` reports in its own words.
logging.getLogger("psycopg").setLevel(logging.ERROR)

Postgres = psycopg.Connection[tuple[Any, ...]]


class HubConnection:
    """Connects when first used, and again after any failure. For one thread at a time."""

    def __init__(self, url: str, *, deadline_s: float = 30) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            # The library's message would repeat the URL, and with it the password.
            raise SetupError(
                "KIOSK_HUB_URL is not a PostgreSQL URL.",
                remedy="Write it as postgresql://USER:PASSWORD@HOST:5432/DATABASE.",
            ) from None
        # The rest of such a password would be taken for an address, and repeated in every error.
        if any("@" in str(given.get(part)) for part in ("host", "port", "dbname")):
            raise SetupError(
                "The password in KIOSK_HUB_URL holds an @ or a /.", remedy="Write those as %40 and %2F."
            )
        self._parameters: dict[str, Any] = _DEFAULTS | given
        self._deadline_s = deadline_s
        self._postgres: Postgres | None = None
        self._socket: socket.socket | None = None

    @contextmanager
    def use(self) -> Iterator[Postgres]:
        """One exchange, which is cut off at the deadline. Statements commit one by one."""
        deadline = threading.Timer(self._deadline_s, self.interrupt)
        deadline.daemon = True
        deadline.start()
        try:
            yield self._postgres or self._connect()
        except psycopg.Error as error:
            self.close()
            raise _explain(error) from None
        except BaseException:
            self.close()
            raise
        finally:
            deadline.cancel()

    def interrupt(self) -> None:
        """From any thread: makes the exchange in progress fail now."""
        if current := self._socket:
            with suppress(OSError):
                current.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        for part in (self._postgres, self._socket):
            if part is not None:
                part.close()
        self._postgres = self._socket = None

    def _connect(self) -> Postgres:
        self._postgres = postgres = psycopg.connect(autocommit=True, **self._parameters)
        self._socket = socket.socket(fileno=os.dup(postgres.fileno()))
        postgres.execute(_SESSION)
        if postgres.execute("SELECT to_regclass('kiosk_format')").fetchall()[0][0] is None:
            with postgres.transaction():
                postgres.execute("SELECT pg_advisory_xact_lock(%s)", (_SETUP_LOCK,))
                postgres.execute(_TABLES)
        if postgres.execute("SELECT max(format) FROM kiosk_format").fetchall()[0][0] > _FORMAT:
            raise SetupError(
                "The hub was set up by a newer version of the kiosk.",
                remedy="Update the kiosk on this machine.",
            )
        register_vector(postgres)
        return postgres


def _explain(error: psycopg.Error) -> SyncError:
    # Only the first line: PostgreSQL's details may quote a row.
    reason = (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")
    if "extension" in reason and "vector" in reason:
        remedy = "Install pgvector on its server, and run CREATE EXTENSION vector there as an administrator."
    elif isinstance(error, psycopg.errors.InsufficientPrivilege):
        remedy = "Let the user in KIOSK_HUB_URL create and change tables in that database."
    elif any(sign in reason for sign in ("authentication failed", "no password supplied", "does not exist")):
        remedy = "Check the user, password and database in KIOSK_HUB_URL."
    else:
        remedy = "Check KIOSK_HUB_URL, the network and the server. Changes wait on this laptop until then."
        return SyncError(f"Cannot reach the hub: {reason}.", remedy=remedy)
    return SetupError(f"Cannot use the hub: {reason}.", remedy=remedy)
