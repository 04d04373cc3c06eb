from contextlib import closing

from tableside.storage.models import Session
from tableside.storage.opening import locate, migrate
from tableside.storage.store import Store


def test_a_halls_sightings_each_keep_their_own_time_and_never_go_back(tmp_path, database):
    stored = {str(number): 100 if number % 7 else 500 for number in range(2000)}
    seen = {id: 200 + int(id) % 2 for id in list(stored)[1:-1]}
    with closing(migrate(locate(tmp_path, database))) as connection:
        rows = [(id, id, at) for id, at in stored.items()]
        connection.run(Session.insert_many(rows, [Session.id, Session.join_code, Session.host_seen]))
        Store(connection).note_hosts_seen(seen | {"deleted": 200})
        after = dict(connection.read(Session.select(Session.id, Session.host_seen)))
    assert after == {id: max(at, seen.get(id, 0)) for id, at in stored.items()}
