"""What peewee's query builder would cost in the places where storage uses SQL."""

import tempfile
import timeit
from contextlib import closing
from itertools import count
from pathlib import Path

from peewee import chunked, fn

from tableside.storage.models import Entry, Session, Token
from tableside.storage.opening import locate, migrate
from tableside.storage.store import Admission, Store
from tests.benchmarks import report

LOG = ["x" * 200] * 1000


def pairs(store):
    """Each job, as storage does it and as peewee would."""
    connection, ids = store.connection, map(str, count())

    def head(session):
        return Entry.select(fn.MAX(Entry.revision)).where(Entry.session == session)

    def import_as_sql():
        id = next(ids)
        store.create_session(id, id, LOG, Admission(id, id), 0, ())

    def import_with_peewee():
        id = next(ids)
        with connection.transaction():
            connection.run(Session.insert(id=id, join_code=id, host_seen=0))
            for rows in chunked([(id, revision, body) for revision, body in enumerate(LOG)], 200):
                connection.run(Entry.insert_many(rows, [Entry.session, Entry.revision, Entry.body]))

    yield "Insert a log of 1,000 moves", 5, import_as_sql, import_with_peewee
    yield "Read the latest revision", 200, lambda: store.head("0"), lambda: connection.read(head("0"))
    yield (
        "Look up a token",
        200,
        lambda: store.token("0"),
        lambda: connection.read(
            Token.select(Token.session, Token.device, head(Token.session)).where(Token.hash == "0")
        ),
    )


def main():
    report.show_machine()
    with tempfile.TemporaryDirectory() as folder, closing(migrate(locate(Path(folder), None))) as connection:
        connection.run("PRAGMA synchronous = off")  # The disk's time is the same either way.
        rows = []
        for job, runs, *ways in pairs(Store(connection)):
            sql, built = (min(timeit.repeat(way, number=runs)) / runs * 1e6 for way in ways)
            rows.append((job, f"{sql:.0f}", f"{built:.0f}", f"{built / sql:.1f}"))
    report.show_table(("Job, on SQLite", "SQL, µs", "peewee, µs", "Ratio"), rows)
    least = min(float(ratio) for *_, ratio in rows)
    report.show_targets([report.at_least("peewee's time ÷ plain SQL's, where it is least", least, 2)])


if __name__ == "__main__":
    main()
