"""The ways a device gets a token: a new session, an import, a join code or a key."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from tableside import limits
from tableside.core import hosting
from tableside.core.errors import Forbidden, NotFound, Unavailable
from tableside.core.history import items_after
from tableside.core.log import Entry, SessionOpened
from tableside.core.messages import say
from tableside.core.players import first_roster
from tableside.core.seating import DeviceJoined
from tableside.core.snapshot import Snapshot, advance, blank
from tableside.core.table import Json, Setup
from tableside.groups.services.groups import Groups
from tableside.sessions.exports.log_format import entry_text
from tableside.sessions.services import keys
from tableside.sessions.services.access import Access, Caller
from tableside.sessions.services.cache import LiveSessions
from tableside.sessions.services.decks import Decks, deck_text
from tableside.sessions.services.games import Games
from tableside.sessions.services.imports import checked_import
from tableside.sessions.services.views import Revision
from tableside.sessions.services.writes import Write, Writes
from tableside.storage.connection import Taken
from tableside.storage.store import Admission, Store

_ATTEMPTS = 5


@dataclass(frozen=True)
class Admitted:
    revision: Revision
    token: str
    device: str


class Admissions:
    def __init__(
        self, store: Store, sessions: LiveSessions, writes: Writes, decks: Decks, groups: Groups, games: Games
    ) -> None:
        self._games = games
        self._groups = groups
        self._store = store
        self._sessions = sessions
        self._writes = writes
        self._decks = decks

    def create(self, wish: Json, repeatable: keys.Repeatable | None) -> Admitted:
        def start(admission: Admission) -> Revision:
            game = self._games.named(wish["game"])
            guide, deck_id = game.guide, wish.get("deck", game.guide.default_deck)
            if deck_id is not None:
                self._decks.for_game(deck_id, guide.id)
            mode = guide.mode(wish.get("mode")).id
            house_rules = guide.house_rules(mode, wish.get("house_rules", {}))
            setup = Setup(guide.id, mode, wish.get("title") or None, deck_id, house_rules)
            opened = SessionOpened(
                setup, first_roster(game, setup, wish.get("players", ()), keys.new_id).players
            )
            members = {
                one.id: asked.get("member")
                for one, asked in zip(opened.players, wish.get("players", ()), strict=True)
                if "member" in asked
            }
            if "group" in wish:
                facts = self._groups.joining(wish["group"], members)
            else:
                facts = [*self._groups.seated(None, members)]
            return self.open_session(
                opened, [*facts, DeviceJoined(admission.device), keys.new_invitation()], admission
            )

        return self._once(repeatable, start)

    def open_session(
        self, opened: SessionOpened, facts: Sequence[object], admission: Admission, id: str | None = None
    ) -> Revision:
        """`facts` seat its devices and invite others."""
        first = Entry(1, keys.timestamp(), "session_created", facts=(opened, *facts))
        start = blank(self._games.named(opened.setup.game), opened, self._decks.get, first.at)
        return self._store_new([first], advance(start, first), admission, id)

    def import_session(self, document: object, repeatable: keys.Repeatable | None) -> Admitted:
        def start(admission: Admission) -> Revision:
            log, now = checked_import(document, self._games)
            # The log holds no device, so the first can join without a replay.
            joined, invitation = DeviceJoined(admission.device), keys.new_invitation()
            log[0] = replace(log[0], facts=(*log[0].facts, joined, invitation))
            now = replace(now, seating=now.seating.evolve(joined).evolve(invitation))
            return self._store_new(log, now, admission, new_decks=True)

        return self._once(repeatable, start)

    def join(self, code: str, tokens: Sequence[str], repeatable: keys.Repeatable | None) -> Admitted:
        """A phone that scans again is known by one of its `tokens`, and stays the same device."""
        games = {game.id: game for game in self._games_of_the_evening(code)}
        latest = next(reversed(games.values()), None)
        for token in tokens if latest else ():
            id, device, _ = self._store.token(keys.digest(token)) or ("", "", 0)
            if (
                latest
                and id in games
                and all(device in one.now.seating.devices for one in (games[id], latest))
            ):
                return (
                    Admitted(latest, token, device) if id == latest.id else self.token_for(latest.id, device)
                )

        def enter(admission: Admission) -> Revision:
            if latest is None:
                raise NotFound("unknown_code", say("No game has that code. Check it with the host."))
            return self._add_device(latest.id, admission, as_host=False)

        return self._once(repeatable, enter)

    def _games_of_the_evening(self, code: str) -> list[Revision]:
        """The game that has this code, and the rematches that followed. Renewing any one's code ends it."""
        id, games = self._store.session_with_code(keys.typed_code(code)), list[Revision]()
        while id and self._store.head(id):
            game = self._sessions.get(id).latest
            if games and any(
                item.type == "invitation_renewed" for item in items_after(game.now.latest_item, 0)
            ):
                return []
            games.append(game)
            id = hosting.moved_on_to(game.now)
        return games

    def enter_by_key(
        self, id: str, repeatable: keys.Repeatable | None, *, as_host: bool, by_group: bool, taken: bool
    ) -> Admitted:
        return self._once(
            repeatable,
            lambda admission: self._add_device(
                id, admission, as_host=as_host, by_group=by_group, taken=taken
            ),
        )

    def token_for(self, id: str, device: str) -> Admitted:
        """Another token for a device that is already at the table."""
        revision, token = self._sessions.get(id).latest, keys.new_token()
        if device not in revision.now.seating.devices:
            raise Forbidden(
                "not_allowed", say("This phone has no place in that game. Join it with the code.")
            )
        self._store.admit(id, Admission(keys.digest(token), device))
        return Admitted(revision, token, device)

    def _once(self, repeatable: keys.Repeatable | None, admit: Callable[[Admission], Revision]) -> Admitted:
        """A repeat gets the same device, with a fresh token because only a hash of the first was kept."""
        token = keys.new_token()
        for _ in range(_ATTEMPTS):
            with suppress(Taken):
                first = self._store.receipt(repeatable.key) if repeatable else None
                if repeatable and first:
                    repeatable.must_match(first[0])
                    return self.token_for(first[1] or "", first[2] or "")
                admission = Admission(keys.digest(token), keys.new_id(), repeatable)
                return Admitted(admit(admission), token, admission.device)
        raise Unavailable("server_busy", say("Too many requests arrived at once. Try again."))

    def _add_device(
        self, id: str, admission: Admission, *, as_host: bool, by_group: bool = False, taken: bool = False
    ) -> Revision:
        return self._writes.commit(
            Write(Caller(self._sessions.get(id)), Access.VIEWER),
            lambda now, _: hosting.join(
                now,
                admission.device,
                limits.DEVICES_A_SESSION,
                as_host=as_host,
                by_group=by_group,
                taken=taken,
            ),
            admission,
        ).revision

    def _store_new(
        self,
        log: Sequence[Entry],
        now: Snapshot,
        admission: Admission,
        id: str | None = None,
        *,
        new_decks: bool = False,
    ) -> Revision:
        """`now` is where the log leads."""
        id, bodies = id or keys.new_long_id(), [entry_text(entry) for entry in log]
        to_store = [
            (one.id, deck_text(one))
            for one in now.decks.values()
            if new_decks and one.id not in self._games.decks
        ]
        code, into_its_group = now.seating.invitation.join_code, partial(self._groups.take_in, id, now)
        self._store.create_session(id, code, bodies, admission, int(time.time()), to_store, into_its_group)
        # The referee keeps its work on a deck by identity, so sessions share one object.
        now = replace(now, decks={one: self._decks.get(one) for one in now.decks}, find_deck=self._decks.get)
        created = Revision(id, now, self._games)
        self._sessions.created(created, sum(len(body.encode()) for body in bodies))
        return created
