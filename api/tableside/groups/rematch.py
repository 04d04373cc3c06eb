"""Starts a rematch: a new session with the settings, phones and seats of the one that was played."""

from dataclasses import replace

from tableside.core.errors import NotFound
from tableside.core.gathering import MemberSeated, Rematched
from tableside.core.log import SessionOpened
from tableside.core.messages import say
from tableside.core.roster import Roster
from tableside.core.seating import DeviceJoined, HostChanged, SeatGiven
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision
from tableside.services import Tableside
from tableside.sessions.services import keys
from tableside.sessions.services.access import Access, Caller
from tableside.sessions.services.admissions import Admitted
from tableside.sessions.services.writes import Write
from tableside.storage.store import Admission


def start_rematch(services: Tableside, caller: Caller, device: str, group_key: str | None) -> Admitted:
    """Stores the new game and the old one's pointer to it together, or follows a phone that was first."""
    old = caller.live.latest
    if _has_rematch(services, old.now):
        return follow_rematch(services, caller, device)
    id, token = keys.new_long_id(), keys.new_token()

    def point_there(now: Snapshot, _: Actor) -> Decision:
        if _has_rematch(services, now):
            return Decision("rematch_kept")
        return Decision("rematched", facts=(Rematched(id),))

    def open_it(now: Snapshot) -> None:
        opened, facts = _same_table(services, now, services.groups.for_rematch(old.id, group_key))
        # A TV follows with the key that it has.
        invitation = keys.new_invitation(now.seating.invitation.watch_key)
        admission = Admission(keys.digest(token), device)
        services.admissions.open_session(opened, [*facts, invitation], admission, id)

    written = services.writes.commit(Write(caller, Access.TABLE, together=open_it), point_there)
    if written.revision.now.gathering.rematch != id:
        return follow_rematch(services, caller, device)
    return Admitted(services.sessions.get(id).latest, token, device)


def _has_rematch(services: Tableside, now: Snapshot) -> bool:
    return bool(now.gathering.rematch and services.store.head(now.gathering.rematch))


def follow_rematch(services: Tableside, caller: Caller, device: str) -> Admitted:
    rematch = services.sessions.get(caller.live.latest.id).latest.now.gathering.rematch
    if rematch is None:
        raise NotFound("session_not_found", say("This game has no rematch."))
    return services.admissions.token_for(rematch, device)


def _same_table(services: Tableside, old: Snapshot, group: str | None) -> tuple[SessionOpened, list[object]]:
    """The players get new ids, since a game is told from its imports by theirs."""
    seating, deck = old.seating, old.deck
    players = {player.id: replace(player, id=keys.new_id()) for player in old.position.roster.active}
    setup = replace(old.setup, deck=deck.id if deck else None)
    old.game.check_players(setup, Roster(tuple(players.values())))
    facts: list[object] = [*map(DeviceJoined, seating.devices), HostChanged(seating.host)]
    facts += [SeatGiven(new.id, device) for id, new in players.items() if (device := seating.claimant(id))]
    if group:
        members = old.gathering.members
        facts += services.groups.joining(group, {})
        facts += [MemberSeated(player.id, members[id]) for id, player in players.items() if id in members]
    return SessionOpened(setup, tuple(players.values())), facts
