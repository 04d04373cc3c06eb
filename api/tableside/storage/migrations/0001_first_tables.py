"""The first tables. A migration keeps its own frozen models, so never edit this file: add another."""

from typing import Any

from peewee import (
    AutoField,
    BigIntegerField,
    CompositeKey,
    Database,
    ForeignKeyField,
    IntegerField,
    Model,
    SqliteDatabase,
    TextField,
)


def up(migrator: Any, db: Database) -> None:
    class Session(Model):
        number = AutoField()
        id = TextField(unique=True)
        join_code = TextField(unique=True)
        host_seen = BigIntegerField()

    class Entry(Model):
        session = ForeignKeyField(Session, field="id", on_delete="CASCADE", index=False)
        revision = IntegerField()
        body = TextField()

        class Meta:
            primary_key = CompositeKey("session", "revision")
            without_rowid = isinstance(db, SqliteDatabase)

    class Token(Model):
        hash = TextField(primary_key=True)
        session = ForeignKeyField(Session, field="id", on_delete="CASCADE")
        device = TextField()

    class Receipt(Model):
        key = TextField(primary_key=True)
        request = TextField()
        session = ForeignKeyField(Session, field="id", on_delete="CASCADE", null=True)
        device = TextField(null=True)

    class Deck(Model):
        number = AutoField()
        id = TextField(unique=True)
        body = TextField()

    tables = [Session, Entry, Token, Receipt, Deck]
    db.bind(tables)
    db.create_tables(tables)
