"""The tables as the migrations leave them. They are bound to no database, so one process can open several."""

from peewee import (
    AutoField,
    BigIntegerField,
    BooleanField,
    CompositeKey,
    ForeignKeyField,
    IntegerField,
    Model,
    TextField,
)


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


class WatchCode(Model):
    """It opens the session for as long as that has the watch key with this hash."""

    code = TextField(primary_key=True)
    session = ForeignKeyField(Session, field="id", on_delete="CASCADE", index=False)
    key_hash = TextField()

    class Meta:
        indexes = ((("session", "key_hash"), True),)


class Group(Model):
    """`key_hash` is of the organiser's key. The members' is null until their link is first asked for."""

    number = AutoField()
    id = TextField(unique=True)
    name = TextField()
    key_hash = TextField(unique=True)
    member_key_hash = TextField(unique=True, null=True)


class Member(Model):
    """One that was merged keeps its row, since logs name it. `same_as` is never a merged member."""

    number = AutoField()
    id = TextField(unique=True)
    group = ForeignKeyField(Group, field="id", on_delete="CASCADE")
    name = TextField()
    same_as = TextField(null=True)


class GroupSession(Model):
    """`results` are the session's as they stood at `revision`, so that standings need not replay its log."""

    session = ForeignKeyField(Session, field="id", on_delete="CASCADE", primary_key=True)
    group = ForeignKeyField(Group, field="id", on_delete="CASCADE")
    phone_seen = BigIntegerField()
    revision = IntegerField()
    results = TextField()
    keeper = TextField(null=True)
    """The device that brought the game into the group. No other device may delete it or move it."""
    link_renewed = IntegerField()
    """1 if the keys were renewed since. A rematch then needs a new key to stay in the group."""


class ShelvedDeck(Model):
    number = AutoField()
    group = ForeignKeyField(Group, field="id", on_delete="CASCADE", index=False)
    deck = TextField()

    class Meta:
        indexes = ((("group", "deck"), True),)


class OutdatedLog(Model):
    """A session whose log is still in an earlier format."""

    session = ForeignKeyField(Session, field="id", on_delete="CASCADE", primary_key=True)


class Challenge(Model):
    """`request` is the hash of the request that made it, if that had an Idempotency-Key."""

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


TABLES: tuple[type[Model], ...] = (
    Session,
    Entry,
    Token,
    Receipt,
    Deck,
    Group,
    Member,
    GroupSession,
    ShelvedDeck,
    WatchCode,
    Challenge,
    ChallengeSession,
    OutdatedLog,
)
