"""Groups, their members, their sessions and their decks. Each write is one transaction."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from peewee import fn

from tableside.storage.connection import Connection, about_to_store
from tableside.storage.models import Entry, Group, GroupSession, Member, Receipt, Session, ShelvedDeck
from tableside.storage.sightings import note_seen


class StoredMember(NamedTuple):
    id: str
    name: str
    same_as: str | None = None


class Counted(NamedTuple):
    """A session's results as they stood at `revision`, and the revision that it has reached since."""

    session: str
    revision: int
    head: int
    results: str


class GroupKey(NamedTuple):
    """The group that a key opens, and whether it is the organiser's key or the members'."""

    group: str
    organiser: bool


class Belonging(NamedTuple):
    """How a session belongs to a group. The model GroupSession explains the fields."""

    group: str
    keeper: str | None
    link_renewed: int


class GroupStore:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._read = connection.read
        self._run = connection.run

    def create(
        self,
        id: str,
        name: str,
        key_hashes: tuple[str, str],
        members: Sequence[StoredMember],
        receipt: tuple[str, str] | None,
    ) -> None:
        about_to_store(name)
        with self._connection.transaction():
            self._run(Group.insert(id=id, name=name, key_hash=key_hashes[0], member_key_hash=key_hashes[1]))
            for member in members:
                self.put_member(id, member)
            if receipt:
                self._run(Receipt.insert(key=receipt[0], request=receipt[1]))

    def with_key(self, key_hash: str) -> GroupKey | None:
        either = (Group.key_hash == key_hash) | (Group.member_key_hash == key_hash)
        rows = self._read(Group.select(Group.id, Group.key_hash).where(either))
        return GroupKey(rows[0][0], rows[0][1] == key_hash) if rows else None

    def renew(self, id: str, key_hashes: tuple[str, str]) -> None:
        with self._connection.transaction():
            self.update(id, key_hash=key_hashes[0], member_key_hash=key_hashes[1])
            self._run(GroupSession.update(link_renewed=1).where(GroupSession.group == id))

    def add_member_key(self, key_hash: str, member_key_hash: str) -> None:
        """By the organiser's key, so that it changes nothing if that was renewed meanwhile."""
        with self._connection.transaction():
            self._run(Group.update(member_key_hash=member_key_hash).where(Group.key_hash == key_hash))

    def name(self, id: str) -> str | None:
        rows = self._read(Group.select(Group.name).where(Group.id == id)) if id.isalnum() else []
        return rows[0][0] if rows else None

    def groups(self, skip: int, limit: int) -> list[str]:
        return [
            id
            for (id,) in self._read(Group.select(Group.id).order_by(Group.number).offset(skip).limit(limit))
        ]

    def update(self, id: str, **columns: str) -> None:
        with self._connection.transaction():
            self._run(Group.update(**columns).where(Group.id == id))

    def delete(self, id: str) -> None:
        with self._connection.transaction():
            self._run(Group.delete().where(Group.id == id))

    @contextmanager
    def locked(self, id: str) -> Iterator[None]:
        """A transaction in which no other server changes this group, so what is checked in it stays true."""
        with self._connection.transaction():
            self._run(Group.update(name=Group.name).where(Group.id == id))
            yield

    def members(self, id: str) -> list[StoredMember]:
        query = Member.select(Member.id, Member.name, Member.same_as).where(Member.group == id)
        return [StoredMember(*row) for row in self._read(query.order_by(Member.number))]

    def put_member(self, id: str, member: StoredMember) -> None:
        """Call it in a transaction."""
        about_to_store(member.name)
        self._run(  # As SQL, since a new group runs it for each member.
            "INSERT INTO member (group_id, id, name, same_as) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET name = excluded.name, same_as = excluded.same_as",
            (id, *member),
        )

    def belonging(self, session: str) -> Belonging | None:
        query = GroupSession.select(GroupSession.group, GroupSession.keeper, GroupSession.link_renewed)
        rows = self._read(query.where(GroupSession.session == session)) if session.isalnum() else []
        return Belonging(*rows[0]) if rows else None

    def put_session(self, id: str, session: str, keeper: str | None) -> None:
        """Call it in a transaction. The session leaves any other group."""
        self._run(GroupSession.delete().where(GroupSession.session == session))
        seen = Session.select(Session.host_seen).where(Session.id == session)
        uncounted = {"revision": 0, "results": "[]"}
        self._run(
            GroupSession.insert(
                session=session, group=id, keeper=keeper, link_renewed=0, phone_seen=seen, **uncounted
            )
        )

    def remove_session(self, id: str, session: str) -> None:
        with self._connection.transaction():
            self._run(
                GroupSession.delete().where((GroupSession.session == session) & (GroupSession.group == id))
            )

    def set_keeper(self, session: str, device: str) -> None:
        with self._connection.transaction():
            self._run(GroupSession.update(keeper=device).where(GroupSession.session == session))

    def phone_seen(self, session: str) -> int:
        rows = self._read(GroupSession.select(GroupSession.phone_seen).where(GroupSession.session == session))
        return int(rows[0][0]) if rows else 0

    def note_phones_seen(self, times: Mapping[str, int]) -> None:
        note_seen(self._connection, GroupSession.session, GroupSession.phone_seen, times)

    def session_count(self, id: str) -> int:
        count: int = self._read(
            GroupSession.select(fn.COUNT(GroupSession.session)).where(GroupSession.group == id)
        )[0][0]
        return count

    def counted(self, id: str) -> list[Counted]:
        """Oldest session first."""
        head = Entry.select(fn.MAX(Entry.revision)).where(Entry.session == Session.id)
        query = GroupSession.select(Session.id, GroupSession.revision, head, GroupSession.results).join(
            Session
        )
        return [
            Counted(*row)
            for row in self._read(query.where(GroupSession.group == id).order_by(Session.number))
        ]

    def keep_counted(self, results: Mapping[str, tuple[int, str]]) -> None:
        with self._connection.transaction():
            for session, (revision, text) in sorted(results.items()):  # In one order, against deadlocks.
                # As SQL: a long season has hundreds, and building the queries would be most of the time.
                self._run(
                    "UPDATE groupsession SET revision = ?, results = ? WHERE session_id = ? AND revision < ?",
                    (revision, text, session, revision),
                )

    def shelf(self, id: str) -> list[str]:
        query = (
            ShelvedDeck.select(ShelvedDeck.deck).where(ShelvedDeck.group == id).order_by(ShelvedDeck.number)
        )
        return [deck for (deck,) in self._read(query)]

    def shelve(self, id: str, deck: str) -> None:
        """Call it in a transaction."""
        self._run(ShelvedDeck.insert(group=id, deck=deck).on_conflict_ignore())

    def unshelve(self, id: str, deck: str) -> None:
        with self._connection.transaction():
            self._run(ShelvedDeck.delete().where((ShelvedDeck.group == id) & (ShelvedDeck.deck == deck)))
