"""The tables as the migrations leave them. They are bound to no database, so one process can open several."""

from peewee import AutoField, BigIntegerField, CompositeKey, ForeignKeyField, IntegerField, Model, TextField


class Session(Model):
    number = AutoField()
    id = TextField(unique=True)
    join_code = TextField(unique=True)
    host_seen = BigIntegerField()


class Entry(Model):
    """The primary key is what makes writes safe across servers: only one can take the next revision."""

    session = ForeignKeyField(Session, field="id", on_delete="CASCADE", index=False)
    revision = IntegerField()
    body = TextField()

    class Meta:
        primary_key = CompositeKey("session", "revision")


class Token(Model):
    hash = TextField(primary_key=True)
    session = ForeignKeyField(Session, field="id", on_delete="CASCADE")
    device = TextField()


class Receipt(Model):
    """An Idempotency-Key whose write has no log entry to carry it, or no token to find the entry by."""

    key = TextField(primary_key=True)
    request = TextField()
    session = ForeignKeyField(Session, field="id", on_delete="CASCADE", null=True)
    device = TextField(null=True)


class Deck(Model):
    number = AutoField()
    id = TextField(unique=True)
    body = TextField()


TABLES: tuple[type[Model], ...] = (Session, Entry, Token, Receipt, Deck)
