"""One request, as a view sees it: who is calling, and how to answer or write."""

import ipaddress
from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from typing import Any

import msgspec
from flask import Response, current_app, request

from tableside.core.errors import Conflict, bad_field
from tableside.core.messages import say
from tableside.core.seating import InvitationIssued
from tableside.core.snapshot import Snapshot
from tableside.core.table import Decision, Json, Table
from tableside.services import Tableside
from tableside.sessions.services import keys
from tableside.sessions.services.access import Access, Caller
from tableside.sessions.services.admissions import Admitted
from tableside.sessions.services.views import Revision
from tableside.sessions.services.writes import Decide, Write, Written
from tableside.storage.connection import BEFORE_STORING
from tableside.web.bodies import fingerprint
from tableside.web.replies import language_of
from tableside_schemas.contract import CURRENT_CONTRACT
from tableside_schemas.fields import LONGEST_NAME

SHORTEST_OPEN_KEY = 16
_FEWEST_KEY_LETTERS = 6


class Call:
    caller: Caller
    """Set for the routes of a session."""
    status = 200
    """Set by the route's `response`."""

    def __init__(self, access: Access, is_move: bool) -> None:
        extensions = current_app.extensions
        self.services: Tableside = extensions["tableside"]
        self._environ = request.environ
        self.language = language_of(self._environ)
        CURRENT_CONTRACT.set(extensions["tableside.api"].contract)
        self._access = access
        self._is_move = is_move
        scheme, _, token = self._environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        self.bearer: str | None = (token.strip() or None) if scheme.lower() == "bearer" else None
        BEFORE_STORING.set(self._count_stored)

    def admit(self, session_id: str | None, game: str | None) -> None:
        """Runs before the body is read, so that a stranger learns nothing from its errors."""
        gate = self.services.gate
        if session_id is None:
            self._admit_without_a_session()
            return
        self.caller = gate.identify(session_id, self.bearer, None if self.bearer else request.args.get("key"))
        self.revision: Revision = self.caller.live.latest
        # A repeat succeeds again even if the write itself took the caller's right away.
        if not (self._key() and self._scoped_key(self.caller.device or "") in self.caller.live.receipts):
            self.caller.require(self._access, self.now)
        if game not in (None, self.now.setup.game):
            raise Conflict("wrong_game", say("This is a game of {game}.", game=self.now.game.guide.name))

    def _admit_without_a_session(self) -> None:
        gate, access, private = self.services.gate, self._access, self.services.settings.private
        if access in (Access.GROUP, Access.ORGANISER):
            gate.require_group((request.view_args or {})["group_id"], self.bearer, access)
        elif access is Access.STARTER and self.services.groups.with_key(self.bearer):
            return
        elif access is Access.OWNER or (private and access in (Access.CREATOR, Access.STARTER)):
            gate.require_owner(self.bearer)

    def count_against_address(self) -> None:
        if self.services.settings.rate_limit or not self._from_this_machine():
            self.services.open_requests.spend(self.address)

    def _count_stored(self, size: int) -> None:
        services = self.services
        if services.gate.is_owner(self.bearer):
            return
        if services.settings.daily_storage or not self._from_this_machine():
            anew = self._access in (Access.CREATOR, Access.STARTER)
            (services.stored_anew if anew else services.stored_in_games).spend(self.address, size)

    def _from_this_machine(self) -> bool:
        """By default such callers are not limited: with no proxy, they are the owner's scripts."""
        return self.services.settings.public_url is None and is_loopback(self.address)

    @property
    def address(self) -> str:
        address: str = self._environ.get("REMOTE_ADDR") or ""
        if ":" in address and not is_loopback(address):
            try:  # One IPv6 customer has a whole /64.
                return str(ipaddress.ip_network(f"{address}/64", strict=False))
            except ValueError:
                return address
        return address

    @property
    def now(self) -> Snapshot:
        return self.revision.now

    @property
    def table(self) -> Table[Any]:
        return self.now.table

    @property
    def device(self) -> str:
        return self.caller.device or ""

    def read(self, rule: Callable[..., Any], /, *arguments: object, **named: object) -> Any:
        """Ask a game's rule for something that only some seats may see."""
        return rule(self.table, self.caller.actor(self.now), *arguments, **named)

    def not_a_move(self) -> None:
        """For a route that makes a move with one body and writes a secret with another."""
        self._is_move = False

    def play(self, rule: Callable[..., Decision], *arguments: object, **named: object) -> Written:
        """Commit what a game's rule decides."""
        return self.write(lambda now, actor: rule(now.table, actor, *arguments, **named))

    def write(self, decide: Decide) -> Written:
        repeatable = self.repeatable(self.device)
        based_on = self.revision_in("Based-On-Revision") if self._is_move else None
        write = Write(self.caller, self._access, repeatable, based_on, self.language)
        written = self.services.writes.commit(write, decide)
        self.revision = written.revision
        return written

    def answer(self, result: object) -> object:
        """A Session is already serialised. Anything else goes on to the operation's schema."""
        if isinstance(result, Written):
            if result.reply is not None:
                return {**result.reply, "revision": result.revision.now.revision}
            return self.session(result.revision)
        return result

    def admitted(self, admitted: Admitted, *, hosting: bool) -> Response:
        body: Json = {
            "session": msgspec.Raw(admitted.revision.json(self.language)),
            "token": admitted.token,
            "device": admitted.device,
            "device_name": admitted.revision.now.seating.device_name(admitted.device),
        }
        if hosting:
            body |= asdict(self.invitation(admitted.revision.now, admitted.device))
        return self.json(self.language.json(body))

    @staticmethod
    def invitation(now: Snapshot, device: str | None) -> InvitationIssued:
        """A repeated write may come after the hosting has moved on, and with it the right to the codes."""
        return now.seating.invitation if device in (None, now.seating.host) else InvitationIssued("", "")

    def session(self, revision: Revision) -> Response:
        return self.json(revision.json(self.language))

    def json(self, body: bytes) -> Response:
        return Response(body, self.status, content_type="application/json")

    def repeatable(self, scope: str) -> keys.Repeatable | None:
        if not self._key():
            return None
        query = self._environ.get("QUERY_STRING", "").encode("latin-1")
        return keys.Repeatable(self._scoped_key(scope), keys.digest(query + b" " + fingerprint()))

    def open_repeatable(self) -> keys.Repeatable | None:
        """With no token to scope it, whoever guessed the key would get the device."""
        key = self._key()
        if key and (len(key) < SHORTEST_OPEN_KEY or len(set(key)) < _FEWEST_KEY_LETTERS):
            raise bad_field(
                "Idempotency-Key",
                say(
                    "Here the key has to be random, with at least {least} characters.",
                    least=SHORTEST_OPEN_KEY,
                ),
            )
        return self.repeatable("")

    def _key(self) -> str:
        key: str = self._environ.get("HTTP_IDEMPOTENCY_KEY", "")
        if self._environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return ""
        if len(key) > LONGEST_NAME:
            raise bad_field(
                "Idempotency-Key", say("The key has at most {most} characters.", most=LONGEST_NAME)
            )
        return key

    def _scoped_key(self, scope: str) -> str:
        return keys.digest(
            f"{scope} {self._environ['REQUEST_METHOD']} {self._environ['PATH_INFO']} {self._key()}"
        )

    def revision_in(self, header: str) -> int | None:
        given = request.headers.get(header)
        if given is None:
            return None
        if not (given.isascii() and given.isdigit() and len(given) < 20):
            raise bad_field(header, say("The revision is a whole number."))
        return int(given)


@lru_cache(256)
def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
