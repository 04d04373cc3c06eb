"""Moves that change who plays. Each game says what a change means for the play in hand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tableside.core.errors import bad_field
from tableside.core.game import Game
from tableside.core.roster import Player, PlayerChanged, PlayerJoined, Roster
from tableside.core.seating import SeatGiven
from tableside.core.snapshot import Position, Snapshot, evolved
from tableside.core.table import Actor, Decision, Json, Right, Setup, Table
from tableside.core.vault import Marked


def first_roster(game: Game[Any], setup: Setup, asked: Sequence[Json], new_id: Callable[[], str]) -> Roster:
    roster = Roster()
    for wish in asked:
        player = Player(
            new_id(), wish["name"], game.team_for(setup, roster, wish.get("team")), wish.get("active", True)
        )
        roster.check_place_for(player)
        roster = roster.evolve(PlayerJoined(player))
    game.check_players(setup, roster)
    return roster


def add_player(
    now: Snapshot, actor: Actor, name: str, team: str | None = None, active: bool = True
) -> Decision:
    player = Player(actor.new_id(), name, now.game.team_for(now.setup, now.position.roster, team), active)
    host = next(iter(now.phones().of_side(player.team)), now.seating.host)
    text = f"{name} joined, with a seat on {now.seating.device_name(host)}."
    decision = _change(now, actor, PlayerJoined(player), "player_joined", text)
    return replace(decision, facts=(SeatGiven(player.id, host, waiting=True), *decision.facts))


def change_player(now: Snapshot, actor: Actor, player_id: str, **changes: Any) -> Decision:
    old = now.position.roster.get(player_id)
    if not changes:
        raise bad_field("name", "Give a name, a team or whether the player is active.")
    if "team" in changes:
        changes["team"] = now.game.team_for(now.setup, now.position.roster, changes["team"])
    new = replace(old, **changes)
    said = []
    if new.name != old.name:
        said.append(f"{old.name} is now called {new.name}.")
    if new.active != old.active:
        holder = now.seating.holder(player_id)
        if holder not in (homes := now.phones().of_side(new.team)) and homes:
            holder = None
        where = f", with a seat on {now.seating.device_name(holder)}" if holder else ""
        said.append(f"{new.name} came back{where}." if new.active else f"{new.name} left.")
    if new.team != old.team:
        said.append(f"{new.name} changed team, from the next {now.game.guide.part}.")
    text = " ".join(said) or f"{new.name} stays as before."
    return _change(now, actor, PlayerChanged(new), "player_changed", text)


def _change(
    now: Snapshot, actor: Actor, event: PlayerJoined | PlayerChanged, type: str, text: str
) -> Decision:
    now.position.roster.check_place_for(event.player)
    events, result = now.game.after_roster_change(now.table, now.position.roster.evolve(event), actor)
    events, player = (event, *events), event.player.id
    after = now.table_at(Position(*evolved(now, events)))
    opened = _opens_a_secret(now, after, player) and not _opens_a_secret(now, now.table, player)
    facts = (Marked(player, "opened_a_secret"),) if opened else ()
    return Decision(type, f"{text} {result}".strip(), events, facts, right=Right(host=True), announced=True)


def _opens_a_secret(now: Snapshot, table: Table[Any], seat: str) -> bool:
    return any(seat in secret.seats for secret in now.game.guarded(table))
