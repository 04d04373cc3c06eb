"""PostgreSQL, for several servers. LISTEN and NOTIFY carry updates between them."""

import json
import logging
import os
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from typing import Any

import peewee
import psycopg
from psycopg.conninfo import conninfo_to_dict

from tableside import limits
from tableside.storage.connection import STOP_FIRST, Connection, NewEntry, StorageError, first_cause
from tableside.storage.models import TABLES

log = logging.getLogger(__name__)
_CHANNEL = "tableside"
_MIGRATION_LOCK = 0x7AB1E51DE
_IN_USE_LOCK = _MIGRATION_LOCK + 1
"""Each server shares it, and a restore takes it alone."""
_QUIET_SECONDS = 5
_RECONNECT_SECONDS = 0.5
# A session that another write has locked is left out, so that a batch never waits for one table.
# One notice names all the sessions. The ids of 200 take 5,000 of the 8,000 bytes that it may have.
_APPEND_ALL = f"""
    WITH new AS (SELECT * FROM json_to_recordset(?::json) AS new (id text, revision int, body text)),
    free AS (
        SELECT new.* FROM new, LATERAL (SELECT FROM session WHERE id = new.id FOR UPDATE SKIP LOCKED) AS own
        WHERE (SELECT MAX(revision) FROM entry WHERE session_id = new.id) = new.revision - 1
    ),
    added AS (
        INSERT INTO entry (session_id, revision, body) SELECT * FROM free
        ON CONFLICT DO NOTHING RETURNING session_id
    )
    SELECT ids, pg_notify('{_CHANNEL}', ? || ' ' || ids)
    FROM (SELECT string_agg(session_id, ' ') AS ids FROM added) AS all_added WHERE ids IS NOT NULL
"""


class _Database(peewee.PostgresqlDatabase):
    def _initialize_connection(self, conn: psycopg.Connection) -> None:
        conn.execute(f"SET lock_timeout = {int(limits.LOCK_SECONDS * 1000)}")
        # An answer means "on disk", whatever the cluster's default.
        conn.execute(
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )


def _options(url: str) -> dict[str, Any]:
    """Our timeouts, where the owner has set none."""
    try:
        given = set(conninfo_to_dict(url))
    except psycopg.Error:
        # libpq's message can quote the password.
        raise StorageError(
            "The PostgreSQL address cannot be read. Check its options, and percent-encode the password."
        ) from None
    if "PGCONNECT_TIMEOUT" in os.environ:
        given.add("connect_timeout")
    timeouts = {"connect_timeout": 2, "tcp_user_timeout": 10_000}
    return {"client_encoding": "UTF8", **{name: n for name, n in timeouts.items() if name not in given}}


class Postgres(Connection):
    driver_errors = (peewee.PeeweeException, psycopg.Error)

    def __init__(self, url: str) -> None:
        self._url = "postgresql://" + url.partition("://")[2]
        self._me = secrets.token_hex(4)
        self._closed = threading.Event()
        self._in_use: psycopg.Connection | None = None
        self.db = _Database(self._url, prefer_psycopg3=True, **_options(self._url))

    def open(self) -> None:
        self._lock_holder()

    def get_ready_to_write(self) -> None:
        ((encoding,),) = self.run("SHOW server_encoding")
        if encoding != "UTF8":
            raise StorageError(
                f"The PostgreSQL database has the encoding {encoding}, and Tableside needs UTF8. "
                "Create one with `createdb --encoding UTF8 --template template0`. "
                "`tableside backup` and `restore` can move your sessions into it."
            )

    def serving(self) -> AbstractContextManager[object]:
        return nullcontext()

    @contextmanager
    def restoring(self) -> Iterator[None]:
        holder = self._lock_holder()
        holder.execute("SET lock_timeout = 1000")  # A server that has just stopped takes a moment to let go.
        try:
            holder.execute("SELECT pg_advisory_lock(%s)", (_IN_USE_LOCK,))
        except psycopg.errors.LockNotAvailable:
            raise StorageError(STOP_FIRST) from None
        try:
            yield
        finally:
            holder.execute("SELECT pg_advisory_unlock(%s)", (_IN_USE_LOCK,))

    def _lock_holder(self) -> psycopg.Connection:
        """A connection that only holds the lock, since the others come and go with their threads."""
        self._in_use = self._in_use or self._connect_as_a_user()
        return self._in_use

    def _connect_as_a_user(self) -> psycopg.Connection:
        """Waits for a restore to finish."""
        conn = psycopg.connect(self._url, autocommit=True, **self.db.connect_params)
        conn.execute("SELECT pg_advisory_lock_shared(%s)", (_IN_USE_LOCK,))
        return conn

    def turn_to_write(self) -> AbstractContextManager[object]:
        self.read("SELECT 1")  # Writes are never retried, so replace a dead connection first.
        return nullcontext()

    def begin(self) -> AbstractContextManager[object]:
        return self.db.atomic()

    def append_all(self, entries: Sequence[NewEntry]) -> set[str]:
        """Other servers write too, so here an entry that does not follow is left out alone."""
        new = json.dumps([{"id": id, "revision": revision, "body": body} for id, revision, body in entries])
        with self.writing():
            return {id for ids, _ in self.run(_APPEND_ALL, (new, self._me)) for id in ids.split()}

    def announce(self, session: str) -> None:
        self.run("SELECT pg_notify(?, ?)", (_CHANNEL, f"{self._me} {session}"))

    def listen(self, changed: Callable[[str | None], None]) -> None:
        threading.Thread(target=self._listen, args=(changed,), name="listen", daemon=True).start()

    @contextmanager
    def steady_view(self) -> Iterator[None]:
        with self.db.atomic():
            self.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield

    def keep_a_copy(self, reason: str) -> str:
        name = f"{reason.replace('-', '_')}_{datetime.now(UTC):%Y%m%d_%H%M%S_%f}"
        ((may_add_a_schema,),) = self.run("SELECT has_database_privilege(current_database(), 'CREATE')")
        if may_add_a_schema:
            self.run(f"CREATE SCHEMA tableside_{name}")
        prefix = f"tableside_{name}." if may_add_a_schema else f"{name}_"
        ours = {"schema_migration", *(table._meta.table_name for table in TABLES)}
        tables = [table for table in self.db.get_tables() if table in ours]
        for table in tables:  # Writes wait, so that the copies are all of one moment.
            self.run(f'LOCK "{table}" IN SHARE MODE')
        for table in tables:
            self.run(f'CREATE TABLE {prefix}{table} AS TABLE "{table}"')
        return f"the schema tableside_{name}" if may_add_a_schema else f"the tables {prefix}*"

    @contextmanager
    def migrating(self) -> Iterator[None]:
        with self.begin():
            self.run("SET LOCAL lock_timeout = 0")
            self.run("SELECT pg_advisory_xact_lock(?)", (_MIGRATION_LOCK,))
            yield

    def close(self) -> None:
        self._closed.set()
        if self._in_use:
            self._in_use.close()
            self._in_use = None
        super().close()

    def _listen(self, changed: Callable[[str | None], None]) -> None:
        lost = False
        while not self._closed.wait(_RECONNECT_SECONDS if lost else 0):
            try:
                with self._connect_as_a_user() as conn:  # Takes the lock again after a database restart.
                    conn.execute(f"LISTEN {_CHANNEL}")
                    changed(None)  # Whatever was said while we were not listening.
                    lost = False
                    self._relay(conn, changed)
            except Exception as error:
                if not lost:
                    log.warning("Updates from other servers are interrupted: %s", first_cause(error))
                lost = True
        self.db.close()

    def _relay(self, conn: psycopg.Connection, changed: Callable[[str | None], None]) -> None:
        while not self._closed.is_set():
            for notice in conn.notifies(timeout=_QUIET_SECONDS):
                sender, *sessions = notice.payload.split()
                for session in sessions if sender != self._me else ():
                    changed(session)
            conn.execute("SELECT 1")  # Silence may be a dead connection.
