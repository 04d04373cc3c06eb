"""The tables as they are now. They are bound to no database, so one process can open several."""

from peewee import AutoField, BigIntegerField, CompositeKey, IntegerField, Model, TextField


class Session(Model):
    number = AutoField()
    id = TextField()
    join_code = TextField()
    host_seen = BigIntegerField()


class Entry(Model):
    """The primary key is what makes writes safe across servers: only one can take the next revision."""

    session_id = TextField()
    revision = IntegerField()
    body = TextField()

    class Meta:
        primary_key = CompositeKey("session_id", "revision")


class Token(Model):
    hash = TextField(primary_key=True)
    session_id = TextField()
    device = TextField()


class Receipt(Model):
    """An Idempotency-Key whose write has no log entry to carry it, or no token to find the entry by."""

    key = TextField(primary_key=True)
    request = TextField()
    session_id = TextField(null=True)
    device = TextField(null=True)


class Deck(Model):
    number = AutoField()
    id = TextField()
    body = TextField()


TABLES: tuple[type[Model], ...] = (Session, Entry, Token, Receipt, Deck)
