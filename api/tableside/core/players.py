"""The moves that add, change or reorder players. Each game says what that means for the round in play."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tableside.core.consent import with_consent
from tableside.core.errors import Conflict, bad_field
from tableside.core.game import Game
from tableside.core.messages import say
from tableside.core.roster import Player, PlayerChanged, PlayerJoined, Roster, SeatsReordered
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json, Right, Setup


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
    return _change(now, actor, PlayerJoined(player), "player_joined")


def change_player(
    now: Snapshot, actor: Actor, player_id: str, open_secrets: bool = True, **changes: Any
) -> Decision:
    old = now.position.roster.get(player_id)
    if not changes:
        raise bad_field("name", say("Give a name, a team or whether the player is active."))
    if "team" in changes:
        changes["team"] = now.game.team_for(now.setup, now.position.roster, changes["team"])
    decision = _change(now, actor, PlayerChanged(replace(old, **changes)), "player_changed")
    return with_consent(now, decision, now.seating.claimant(player_id), open_secrets)


def reorder_seats(now: Snapshot, players: Sequence[str]) -> Decision:
    roster = now.position.roster
    if len({roster.get(player) for player in players}) < len(players) or not {
        p.id for p in roster.active
    } <= set(players):
        raise bad_field("players", say("Name everyone at the table once."))
    if now.game.progress(now.table).in_play:
        raise Conflict(
            "wrong_phase", say("Seats can be put in another order only between rounds or chapters.")
        )
    return Decision(
        "seats_reordered", (SeatsReordered(tuple(players)),), right=Right(host=True), announced=True
    )


def _change(now: Snapshot, actor: Actor, event: PlayerJoined | PlayerChanged, type: str) -> Decision:
    now.position.roster.check_place_for(event.player)
    events = now.game.after_roster_change(now.table, now.position.roster.evolve(event), actor)
    return Decision(type, (event, *events), right=Right(host=True), announced=True)
