"""Groups. A migration keeps its own frozen models, so never edit this file: add another."""

from typing import Any

from peewee import AutoField, BigIntegerField, Database, ForeignKeyField, IntegerField, Model, TextField


def up(migrator: Any, db: Database) -> None:
    class Session(Model):
        id = TextField(unique=True)

    class Group(Model):
        number = AutoField()
        id = TextField(unique=True)
        name = TextField()
        key_hash = TextField(unique=True)

    class Member(Model):
        number = AutoField()
        id = TextField(unique=True)
        group = ForeignKeyField(Group, field="id", on_delete="CASCADE")
        name = TextField()
        same_as = TextField(null=True)

    class GroupSession(Model):
        session = ForeignKeyField(Session, field="id", on_delete="CASCADE", primary_key=True)
        group = ForeignKeyField(Group, field="id", on_delete="CASCADE")
        phone_seen = BigIntegerField()
        revision = IntegerField()
        results = TextField()

    class ShelvedDeck(Model):
        number = AutoField()
        group = ForeignKeyField(Group, field="id", on_delete="CASCADE", index=False)
        deck = TextField()

        class Meta:
            indexes = ((("group", "deck"), True),)

    tables = [Group, Member, GroupSession, ShelvedDeck]
    db.bind([Session, *tables])
    db.create_tables(tables)
