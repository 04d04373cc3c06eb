"""Challenges and the sessions that entered them. What a challenge holds is its game's business."""

from typing import NamedTuple

from peewee import fn

from tableside.storage.connection import Connection, about_to_store
from tableside.storage.models import Challenge, ChallengeSession, Entry, Session


class StoredChallenge(NamedTuple):
    code: str
    key_hash: str
    request: str
    body: str
    closed: bool


class ChallengeStore:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def create(self, challenge: StoredChallenge) -> None:
        """Does nothing if its code or its key is in use."""
        about_to_store(challenge.body)
        with self._connection.transaction():
            self._connection.run(Challenge.insert(**challenge._asdict()).on_conflict_ignore())

    def with_code(self, code: str) -> StoredChallenge | None:
        return self._one(Challenge.code == code)

    def with_key(self, key_hash: str) -> StoredChallenge | None:
        return self._one(Challenge.key_hash == key_hash)

    def close(self, code: str) -> None:
        with self._connection.transaction():
            self._connection.run(Challenge.update(closed=True).where(Challenge.code == code))

    def admit(self, code: str, session: str, most: int) -> bool:
        """False if the challenge is closed or full. So once it is closed, `sessions` lists them all."""
        still_open = Challenge.update(closed=False).where((Challenge.code == code) & ~Challenge.closed)
        with self._connection.transaction():
            if not self._connection.run(still_open).rowcount:  # An update, since that locks the row.
                return False
            if sum(id != session for id, _ in self.sessions(code)) >= most:
                return False
            self._connection.run(
                ChallengeSession.insert(challenge=code, session=session).on_conflict_ignore()
            )
            return True

    def sessions(self, code: str) -> list[tuple[str, int]]:
        """Ids and latest revisions, oldest session first."""
        head = Entry.select(fn.MAX(Entry.revision)).where(Entry.session == Session.id)
        query = Session.select(Session.id, head).join(ChallengeSession).order_by(Session.number)
        return self._connection.read(query.where(ChallengeSession.challenge == code))

    def _one(self, wanted: object) -> StoredChallenge | None:
        columns = (getattr(Challenge, name) for name in StoredChallenge._fields)
        rows = self._connection.read(Challenge.select(*columns).where(wanted))
        return StoredChallenge(*rows[0]) if rows else None
