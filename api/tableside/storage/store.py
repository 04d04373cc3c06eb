"""Everything that Tableside reads and writes. Each write is one transaction, on disk when it returns.

Queries are peewee's, but for those that run at every request or in bulk. There building the
query takes several times as long as running it, as `python -m tests.benchmarks.queries` shows.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from peewee import chunked, fn

from tableside.storage.connection import Connection, about_to_store
from tableside.storage.models import Deck, Entry, GroupSession, Receipt, Session, Token, WatchCode
from tableside.storage.sightings import note_seen

_ID = re.compile(r"[0-9A-Za-z_-]{1,64}")
_HEAD = "SELECT MAX(revision) FROM entry WHERE session_id = "


@dataclass(frozen=True)
class Admission:
    """A token for a device, and the Idempotency-Key that asked for it as (key, request) hashes."""

    token_hash: str
    device: str
    receipt: tuple[str, str] | None = None


class Store:
    """Writes raise Taken when another got there first. Any call may raise Unavailable."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._read = connection.read
        self._run = connection.run

    def create_session(
        self,
        id: str,
        join_code: str,
        log: Sequence[str],
        admission: Admission,
        at: int,
        decks: Sequence[tuple[str, str]],
        together: Callable[[], object] | None = None,
    ) -> None:
        about_to_store(id, *log)
        # As SQL, and made ready first: other tables' moves wait for this transaction.
        rows = [(id, revision, body) for revision, body in enumerate(log, start=1)]
        inserts = [(", ".join(["(?, ?, ?)"] * len(some)), [*chain(*some)]) for some in chunked(rows, 333)]
        with self.connection.transaction():
            self._run(Session.insert(id=id, join_code=join_code, host_seen=at))
            for places, values in inserts:
                self._run(f"INSERT INTO entry (session_id, revision, body) VALUES {places}", values)
            self._admit(id, admission)
            for deck in decks:
                self._add_deck(*deck)
            if together:
                together()

    def append(
        self,
        id: str,
        revision: int,
        body: str,
        admission: Admission | None = None,
        join_code: str | None = None,
        together: Callable[[], object] | None = None,
    ) -> None:
        """`together` makes other writes, which are stored with the entry or not at all."""
        about_to_store(body)
        with self.connection.transaction():
            if self.connection.db.for_update:  # The session before the entry, as a batch locks them.
                self._run("SELECT FROM session WHERE id = ? FOR KEY SHARE", (id,))
            self._run("INSERT INTO entry (session_id, revision, body) VALUES (?, ?, ?)", (id, revision, body))
            if admission:
                self._admit(id, admission)
            if together:
                together()
            if join_code:
                self._run(Session.update(join_code=join_code).where(Session.id == id))
            self.connection.announce(id)

    def admit(self, id: str, admission: Admission) -> None:
        with self.connection.transaction():
            self._admit(id, admission)

    def delete_session(self, id: str, receipt: tuple[str, str] | None) -> None:
        with self.connection.transaction():
            self._run(Session.delete().where(Session.id == id))
            self._add_receipt(receipt)
            self.connection.announce(id)

    def head(self, id: str) -> int | None:
        """A session's latest revision. As SQL, since every request with a watch key runs it."""
        revision: int | None = self._read(_HEAD + "?", (id,))[0][0] if _ID.fullmatch(id) else None
        return revision

    def token(self, token_hash: str) -> tuple[str, str, int] | None:
        """A token's session and device, and that session's latest revision. As SQL, for every move."""
        rows = self._read(
            f"SELECT session_id, device, ({_HEAD}token.session_id) FROM token WHERE hash = ?", (token_hash,)
        )
        return rows[0] if rows else None

    def entries(self, id: str, after: int, through: int) -> list[str]:
        wanted = (Entry.session == id) & (Entry.revision > after) & (Entry.revision <= through)
        return [
            body for (body,) in self._read(Entry.select(Entry.body).where(wanted).order_by(Entry.revision))
        ]

    def receipt(self, key: str) -> tuple[str, str | None, str | None] | None:
        """The request's hash, and the session and device that it made."""
        rows = self._read(
            Receipt.select(Receipt.request, Receipt.session, Receipt.device).where(Receipt.key == key)
        )
        return rows[0] if rows else None

    def session_with_code(self, join_code: str) -> str | None:
        query = Session.select(Session.id).where(Session.join_code == join_code)
        rows = self._read(query) if _ID.fullmatch(join_code) else []
        return rows[0][0] if rows else None

    def watch_code(self, id: str, key_hash: str) -> str | None:
        wanted = (WatchCode.session == id) & (WatchCode.key_hash == key_hash)
        rows = self._read(WatchCode.select(WatchCode.code).where(wanted))
        return rows[0][0] if rows else None

    def offer_watch_code(self, id: str, key_hash: str, code: str) -> None:
        """Does nothing if the code is in use, or if the key already has one."""
        with self.connection.transaction():
            self._run(WatchCode.insert(code=code, session=id, key_hash=key_hash).on_conflict_ignore())

    def session_with_watch_code(self, code: str) -> tuple[str, str] | None:
        """Its id, and the hash of the key that the code stands for."""
        query = WatchCode.select(WatchCode.session, WatchCode.key_hash).where(WatchCode.code == code)
        rows = self._read(query) if _ID.fullmatch(code) else []
        return rows[0] if rows else None

    def sessions(
        self, before: int | None, limit: int, group: str | None = None, seen_since: int = 0
    ) -> list[tuple[int, str, int]]:
        """Numbers, ids and latest revisions, newest first."""
        head = Entry.select(fn.MAX(Entry.revision)).where(Entry.session == Session.id)
        query = Session.select(Session.number, Session.id, head).order_by(Session.number.desc()).limit(limit)
        if group:
            query = query.join(GroupSession).where(
                (GroupSession.group == group) & (GroupSession.phone_seen >= seen_since)
            )
        return self._read(query if before is None else query.where(Session.number < before))

    def host_seen(self, id: str) -> int:
        rows = self._read(Session.select(Session.host_seen).where(Session.id == id))
        return int(rows[0][0]) if rows else 0

    def note_hosts_seen(self, times: Mapping[str, int]) -> None:
        note_seen(self.connection, Session.id, Session.host_seen, times)

    def add_deck(self, id: str, body: str, receipt: tuple[str, str] | None) -> None:
        with self.connection.transaction():
            self._add_deck(id, body)
            self._add_receipt(receipt)

    def deck(self, id: str) -> str | None:
        rows = self._read(Deck.select(Deck.body).where(Deck.id == id)) if _ID.fullmatch(id) else []
        return rows[0][0] if rows else None

    def deck_ids(self, skip: int, limit: int) -> list[str]:
        return [
            id for (id,) in self._read(Deck.select(Deck.id).order_by(Deck.number).offset(skip).limit(limit))
        ]

    def _admit(self, id: str, admission: Admission) -> None:
        about_to_store(admission.token_hash)
        self._run(Token.insert(hash=admission.token_hash, session=id, device=admission.device))
        self._add_receipt(admission.receipt, id, admission.device)

    def _add_receipt(
        self, receipt: tuple[str, str] | None, id: str | None = None, device: str | None = None
    ) -> None:
        if receipt:
            about_to_store(receipt[0])
            self._run(Receipt.insert(key=receipt[0], request=receipt[1], session=id, device=device))

    def _add_deck(self, id: str, body: str) -> None:
        about_to_store(body)
        self._run(Deck.insert(id=id, body=body).on_conflict_ignore())
