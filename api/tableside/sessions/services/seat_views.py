"""The parts of the Session that say who sits where, and who has asked for a seat."""

from tableside.core.claims import approvers, claimable, rival_warning
from tableside.core.consent import secret_names
from tableside.core.messages import Text, say, sentences
from tableside.core.snapshot import Snapshot
from tableside.core.table import Json
from tableside.core.table_log import phone_with_players


def seats_view(now: Snapshot) -> Json:
    seating, roster = now.seating, now.position.roster
    free, leaving = claimable(now), now.game.leaving_warnings(now.table)
    requests = [(one, player) for one in seating.requests.values() for player in roster.among((one.player,))]
    return {
        "host": seating.host,
        "hosting_taken": seating.hosting_taken,
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "team": player.team,
                "member": now.gathering.members.get(player.id),
                "active": player.active,
                "device": (device := now.holders.get(player.id)),
                "device_name": device and seating.device_name(device),
                "leaving_confirm": leaving.get(player.id),
                "claimed": seating.claimant(player.id) is not None,
                "claimable": player.id in free,
            }
            for player in roster.players
        ],
        "sides": now.game.sides(now.table),
        "seat_requests": [
            _request(now, one.device, player.id) for one, player in requests if not one.declined
        ],
        "declined_requests": [
            {"player": player.id, "device": one.device} for one, player in requests if one.declined
        ],
    }


def sides_without_a_phone(now: Snapshot) -> list[Text]:
    return [
        say(
            "{team} has no phone. Any phone can get one of its seats under Players and phones.",
            team=side.name,
        )
        for side in now.game.sides(now.table)
        if side.players and now.holders.keys().isdisjoint(side.players)
    ]


def _request(now: Snapshot, device: str, player: str) -> Json:
    seating, roster = now.seating, now.position.roster
    claimed = tuple(one.id for one in roster.players if seating.claimant(one.id) == device)
    phone = phone_with_players(now.context, seating.devices[device], claimed)
    opened = [one for one in now.secrets.values() if player in one.seats and device not in one.readers]
    warning = (
        say("It would open {secrets}.", secrets=secret_names(now, opened))
        if opened
        else rival_warning(now, device, player)
    )
    return {
        "player": player,
        "device": device,
        "device_name": seating.device_name(device),
        "text": sentences(
            say("{phone} asks for {name}'s seat.", phone=phone, name=roster.name(player)),
            warning,
        ),
        "opens_a_secret": warning is not None,
        "approvers": approvers(now, player),
    }
