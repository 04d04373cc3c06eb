"""Format 3. Lists every stored log, for the server to upgrade when it starts, since that needs the games."""

from typing import Any

from peewee import Database, ForeignKeyField, Model, TextField


def up(migrator: Any, db: Database) -> None:
    class Session(Model):
        id = TextField(unique=True)

    class OutdatedLog(Model):
        session = ForeignKeyField(Session, field="id", on_delete="CASCADE", primary_key=True)

    db.bind([Session, OutdatedLog])
    db.create_tables([OutdatedLog])
    db.execute(OutdatedLog.insert_from(Session.select(Session.id), [OutdatedLog.session]))
