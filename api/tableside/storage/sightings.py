"""Storing when sessions were last seen. A hall has hundreds, and one phone's request writes them all."""

from collections import defaultdict
from collections.abc import Mapping

from peewee import Field, chunked

from tableside.storage.connection import Connection

_IDS_A_STATEMENT = 900  # An old SQLite takes 999 values.


def note_seen(connection: Connection, key: Field, seen: Field, times: Mapping[str, int]) -> None:
    """Moves `seen` forward in each row whose `key` is in `times`, with one statement for each second."""
    by_second = defaultdict(list)
    for id, at in times.items():
        by_second[at].append(id)
    with connection.transaction():
        if connection.db.for_update:  # Lock the rows in one order, so that two servers cannot deadlock.
            for ids in chunked(sorted(times), _IDS_A_STATEMENT):
                rows = key.model.select(key).where(key.in_(ids)).order_by(key)
                connection.run(rows.for_update("FOR NO KEY UPDATE"))
        for at, all_ids in by_second.items():
            for ids in chunked(all_ids, _IDS_A_STATEMENT):
                connection.run(key.model.update({seen: at}).where(key.in_(ids) & (seen < at)))
