"""Challenges, and the sessions that entered them."""

from typing import Any

from peewee import BooleanField, CompositeKey, Database, ForeignKeyField, Model, TextField


def up(migrator: Any, db: Database) -> None:
    class Session(Model):
        id = TextField(unique=True)

    class Challenge(Model):
        code = TextField(primary_key=True)
        key_hash = TextField(unique=True)
        request = TextField()
        body = TextField()
        closed = BooleanField()

    class ChallengeSession(Model):
        challenge = ForeignKeyField(Challenge, on_delete="CASCADE", index=False)
        session = ForeignKeyField(Session, field="id", on_delete="CASCADE")

        class Meta:
            primary_key = CompositeKey("challenge", "session")

    db.bind([Session, Challenge, ChallengeSession])
    db.create_tables([Challenge, ChallengeSession])
