"""Logs in an earlier format. A migration lists them, and each leaves the list when it is rewritten."""

from collections.abc import Mapping

from tableside.storage.connection import Connection
from tableside.storage.models import Entry, OutdatedLog


def outdated_sessions(connection: Connection) -> list[str]:
    return [id for (id,) in connection.read(OutdatedLog.select(OutdatedLog.session))]


def rewrite_log(connection: Connection, id: str, bodies: Mapping[int, str]) -> None:
    """`bodies` are by revision. Does nothing if another server has rewritten this log meanwhile."""
    with connection.transaction():
        if connection.run(OutdatedLog.delete().where(OutdatedLog.session == id)).rowcount:
            for revision, body in bodies.items():
                row = (Entry.session == id) & (Entry.revision == revision)
                connection.run(Entry.update(body=body).where(row))
