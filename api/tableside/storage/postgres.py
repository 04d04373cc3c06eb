"""PostgreSQL, for several servers. LISTEN and NOTIFY carry updates between them."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime

import peewee
import psycopg

from tableside import limits
from tableside.storage.connection import Connection, first_cause

log = logging.getLogger(__name__)
_CHANNEL = "tableside"
_MIGRATION_LOCK = 0x7AB1E51DE
_QUIET_SECONDS = 5
_RECONNECT_SECONDS = 0.5


class _Database(peewee.PostgresqlDatabase):
    def _initialize_connection(self, conn: psycopg.Connection) -> None:
        conn.execute(f"SET lock_timeout = {int(limits.LOCK_SECONDS * 1000)}")
        # An answer means "on disk", whatever the cluster's default.
        conn.execute(
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )


class Postgres(Connection):
    driver_errors = (peewee.PeeweeException, psycopg.Error)

    def __init__(self, url: str) -> None:
        self._url = "postgresql://" + url.partition("://")[2]
        self._me = secrets.token_hex(4)
        self._closed = threading.Event()
        self.db = _Database(self._url, prefer_psycopg3=True, connect_timeout=2, tcp_user_timeout=10_000)

    def turn_to_write(self) -> AbstractContextManager[object]:
        return nullcontext()

    def begin(self) -> AbstractContextManager[object]:
        return self.db.atomic()

    def append(self, session: str, revision: int, body: str) -> None:
        self.run(
            "WITH new AS (INSERT INTO entry (session_id, revision, body) VALUES (?, ?, ?)) "
            "SELECT pg_notify(?, ?)",
            (session, revision, body, _CHANNEL, f"{self._me} {session}"),
        )

    def announce_deletion(self, session: str) -> None:
        self.run("SELECT pg_notify(?, ?)", (_CHANNEL, f"{self._me} {session}"))

    def listen(self, changed: Callable[[str | None], None]) -> None:
        threading.Thread(target=self._listen, args=(changed,), name="listen", daemon=True).start()

    @contextmanager
    def steady_view(self) -> Iterator[None]:
        with self.db.atomic():
            self.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield

    def keep_a_copy(self, reason: str) -> str:
        schema = f"tableside_{reason.replace('-', '_')}_{datetime.now(UTC):%Y%m%d_%H%M%S_%f}"
        with self.steady_view():
            self.run(f"CREATE SCHEMA {schema}")
            for table in self.db.get_tables():
                self.run(f'CREATE TABLE {schema}."{table}" AS TABLE "{table}"')
        return f"the schema {schema}"

    @contextmanager
    def migrating(self) -> Iterator[None]:
        self.run("SET lock_timeout = 0")
        self.run("SELECT pg_advisory_lock(?)", (_MIGRATION_LOCK,))
        try:
            yield
        finally:
            self.db.close()  # Drops the lock and the setting.

    def close(self) -> None:
        self._closed.set()
        super().close()

    def _listen(self, changed: Callable[[str | None], None]) -> None:
        lost = False
        while not self._closed.wait(_RECONNECT_SECONDS if lost else 0):
            try:
                with psycopg.connect(self._url, autocommit=True, **self.db.connect_params) as conn:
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
                sender, _, session = notice.payload.partition(" ")
                if sender != self._me:
                    changed(session)
            conn.execute("SELECT 1")  # Silence may be a dead connection.
