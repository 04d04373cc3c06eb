"""Short codes that stand for a session's watch key."""

from typing import Any

from peewee import Database, ForeignKeyField, Model, TextField


def up(migrator: Any, db: Database) -> None:
    class Session(Model):
        id = TextField(unique=True)

    class WatchCode(Model):
        code = TextField(primary_key=True)
        session = ForeignKeyField(Session, field="id", on_delete="CASCADE", index=False)
        key_hash = TextField()

        class Meta:
            indexes = ((("session", "key_hash"), True),)

    db.bind([Session, WatchCode])
    db.create_tables([WatchCode])
