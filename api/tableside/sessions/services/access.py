"""Who is calling, and who may do what."""

from enum import Enum

from tableside.core.errors import Forbidden, Unauthenticated
from tableside.core.immutable import immutable
from tableside.core.messages import say
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor
from tableside.groups.services.groups import Groups
from tableside.sessions.services import keys
from tableside.sessions.services.cache import LiveSession, LiveSessions
from tableside.sessions.services.last_seen import LastSeen
from tableside.storage.store import Store


class Access(Enum):
    """Each value is the sentence that documents it, and that a caller without it is told."""

    OPEN = say("Needs no token.")
    CREATOR = say("Needs no token, unless the server is private: then it needs the owner key.")
    STARTER = say(
        "Needs no token, unless the server is private: then it needs the owner key or a group's key."
    )
    GROUP = say("Needs either of the group's keys, or the owner key.")
    ORGANISER = say("Needs the key of the group's organiser, or the owner key.")
    KEY = say("Needs the owner key, or the key of the session's group.")
    CHALLENGE = say("Needs the challenge's key.")
    OWNER = say("Needs the owner key.")
    VIEWER = say("Needs a token of this session, its watch key or the owner key.")
    DEVICE = say("Needs a device that has joined this session.")
    TABLE = say("Needs a seat at this table, or the host.")
    SEAT = say("Needs a seat at this table.")
    HOST = say("Only the host can do that.")
    KEEPER = say("Only the host or the server's owner can do that.")

    @property
    def may_be_anyone(self) -> bool:
        return self in (Access.OPEN, Access.CREATOR, Access.STARTER)


@immutable
class Caller:
    """A device, the holder of a watch key or of the session's group's key, or (with none) the owner."""

    live: LiveSession
    device: str | None = None
    watch_key: str | None = None
    group: str | None = None

    def still_admitted(self, now: Snapshot) -> bool:
        if self.device:
            return self.device in now.seating.devices
        return self.watch_key in (None, now.seating.invitation.watch_key)

    def actor(self, now: Snapshot) -> Actor:
        return Actor(now.seats_of(self.device) if self.device else frozenset(), keys.new_id)

    def require(self, access: Access, now: Snapshot) -> None:
        if not self.still_admitted(now):
            raise _unknown_token()
        if not self._has(access, now):
            code = "host_only" if access in (Access.HOST, Access.KEEPER) else "not_allowed"
            raise Forbidden(code, access.value)

    def _has(self, access: Access, now: Snapshot) -> bool:
        if self.group:
            return access is Access.KEY
        if self.device is None:
            return access is Access.VIEWER or (
                self.watch_key is None and access in (Access.KEEPER, Access.KEY)
            )
        host = self.device == now.seating.host
        match access:
            case Access.TABLE:
                return host or bool(now.seats_of(self.device))
            case Access.SEAT:
                # A session that only keeps scores has no seats, and belongs to its host.
                return bool(now.seats_of(self.device)) or (host and not now.position.roster.players)
            case Access.HOST | Access.KEEPER:
                return host
        return access is not Access.KEY


class Gate:
    def __init__(
        self, store: Store, sessions: LiveSessions, last_seen: LastSeen, groups: Groups, owner_key: str
    ) -> None:
        self._store = store
        self._sessions = sessions
        self._last_seen = last_seen
        self._groups = groups
        self.owner_key = owner_key

    def identify(self, id: str, bearer: str | None, query_key: str | None) -> Caller:
        """Only the watch key may come in the address, where it could end up in someone's log."""
        if not (bearer or query_key):
            raise _no_token()
        if bearer and (known := self._sessions.with_token(id, keys.digest(bearer))):
            caller = Caller(*known)
            now = caller.live.latest.now
            caller.require(Access.VIEWER, now)
            self._last_seen.seen(
                id,
                host=caller.device == now.seating.host,
                in_group=bool(now.gathering.group),
                seated=caller.device in now.holders.values(),
            )
            return caller
        live = self._sessions.get(id)
        if self.is_owner(bearer):
            return Caller(live)
        watch_key = live.latest.now.seating.invitation.watch_key
        if keys.same_key(bearer or query_key or "", watch_key):
            return Caller(live, watch_key=watch_key)
        key = self._groups.with_key(bearer)
        if key and key.group == self._groups.of_session(id):
            return Caller(live, group=key.group)
        if key:
            raise Forbidden("not_allowed", say("That game does not belong to this group."))
        raise (
            Forbidden("not_allowed", say("That token belongs to another game."))
            if bearer and self._store.token(keys.digest(bearer))
            else _unknown_token()
        )

    def require_group(self, id: str, bearer: str | None, access: Access = Access.GROUP) -> None:
        if bearer is None:
            raise _no_token()
        key = self._groups.with_key(bearer)
        if key and key.group == id and (key.organiser or access is Access.GROUP):
            return
        self._groups.name(id)
        if self.is_owner(bearer):
            return
        if key or self._store.token(keys.digest(bearer)):
            raise Forbidden("not_allowed", access.value)
        raise Unauthenticated("unknown_token", say("That is not this group's key. Ask for its new link."))

    def is_owner(self, bearer: str | None) -> bool:
        return bearer is not None and keys.same_key(bearer, self.owner_key)

    def require_owner(self, bearer: str | None) -> None:
        if self.is_owner(bearer):
            return
        if bearer and (self._store.token(keys.digest(bearer)) or self._groups.with_key(bearer)):
            raise Forbidden("not_allowed", Access.OWNER.value)
        raise Unauthenticated(
            "owner_key_needed", say("That needs the owner key, which the server prints at its start.")
        )


def _no_token() -> Unauthenticated:
    return Unauthenticated("token_needed", say("Send a token in the header “Authorization: Bearer …”."))


def _unknown_token() -> Unauthenticated:
    return Unauthenticated(
        "unknown_token", say("This device or key has no place at this table. Join again with the code.")
    )
