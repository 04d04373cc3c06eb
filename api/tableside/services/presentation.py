"""The Session: the same for every viewer, and built from permitted fields alone."""

import zlib

from tableside.core.game import Offer
from tableside.core.messages import listed, say
from tableside.core.snapshot import Position, Snapshot
from tableside.core.table import Json
from tableside.translation import ENGLISH

ROUTES = {
    "startChapter": ("POST", "/chapters"),
    "updateChapter": ("PATCH", "/chapters/{number}"),
    "endChapterRound": ("POST", "/chapters/{number}/rounds"),
    "lockAnswers": ("PUT", "/chapters/{number}/locks/{team}"),
    "unlockAnswers": ("DELETE", "/chapters/{number}/locks/{team}"),
    "startRound": ("POST", "/rounds"),
    "updateRound": ("PATCH", "/rounds/{number}"),
    "playCard": ("POST", "/rounds/{number}/cards"),
    "takeAction": ("POST", "/rounds/{number}/actions"),
    "makeGuess": ("POST", "/rounds/{number}/guesses"),
    "correctRoundGuess": ("PATCH", "/rounds/{number}/guesses/{guess_id}"),
}


class Revision:
    """One revision of one session. It is serialised once, for all its viewers."""

    def __init__(self, id: str, now: Snapshot) -> None:
        self.id = id
        self.now = now
        self._json = b""

    @property
    def json(self) -> bytes:
        # Not cached_property, which on Python 3.11 takes one lock for all instances.
        if not self._json:
            self._json = ENGLISH.json(session_view(self.id, self.now))
        return self._json

    @property
    def etag(self) -> str:
        """A restored backup can reach a revision number a second time, so the content counts too."""
        return f"{self.now.revision}-{zlib.crc32(self.json):x}"

    @property
    def event(self) -> bytes:
        return b"event: session\nid: %d\ndata: %b\n\n" % (self.now.revision, self.json)


def session_view(id: str, now: Snapshot) -> Json:
    table, game, seating = now.table, now.game, now.seating
    code, text = game.prompt(table)
    claimable = now.claimable()
    undo = now.position if now.position.before else None
    redo = now.undone.position if now.undone else None
    sides, leaving = game.sides(table), game.leaving_warnings(table)
    mixed = _mixed_phones(now) if sides else []
    view = game.view(table)
    base = f"/api/v1/sessions/{id}"
    return {
        "id": id,
        "game": now.setup.game,
        "mode": now.setup.mode,
        "title": now.setup.title,
        "deck": now.setup.deck,
        "house_rules": now.setup.house_rules,
        "created_at": now.created_at,
        "origin": now.origin or id,
        "revision": now.revision,
        "host": seating.host,
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "team": player.team,
                "active": player.active,
                "device": (device := seating.holder(player.id)),
                "device_name": device and seating.device_name(device),
                "leaving_confirm": leaving.get(player.id),
                "claimable": player.id in claimable,
            }
            for player in table.roster.players
        ],
        "sides": sides,
        "mixed_phones": mixed,
        "seat_requests": [
            {"player": player, "device": device, "device_name": seating.device_name(device)}
            for device, player in seating.requests.items()
            if table.roster.among((player,))
        ],
        "prompt": {"code": code, "text": text},
        "actions": [_action(base, offer) for offer in game.offers(table)],
        "undo": undo and undo.move and now.sentence(undo.move),
        "redo": redo and redo.move and now.sentence(redo.move),
        "undo_right": _right(undo),
        "redo_right": _right(redo),
        "announcements": [
            {"revision": item.revision, "text": now.sentence(item)} for item in now.latest_announcements()
        ],
        "scores": game.scores(table),
        "withdrawn": now.withdrawn_announcements(),
        "chapter": None,
        "round": None,
        "next_round": None,
        **view,
        "warnings": [*(phone["text"] for phone in mixed), *view.get("warnings", ())],
    }


def _mixed_phones(now: Snapshot) -> list[Json]:
    phones, name = now.phones(), now.seating.device_name
    return [
        {
            "device": device,
            "text": say(
                "{phone} has seats of both teams, so it can read the secrets of both.", phone=name(device)
            ),
            "cures": [
                {
                    "label": say(
                        "Move {names} to {phone}",
                        names=listed(map(now.position.roster.name, seats)),
                        phone=name(home),
                    ),
                    "player": seats[0],
                    "device": home,
                }
                for seats, home in phones.misplaced(device)
            ],
        }
        for device in phones.mixed()
    ]


def _action(base: str, offer: Offer) -> Json:
    method, path = ROUTES[offer.operation]
    reason, confirm = offer.reason, offer.confirm
    return {
        "kind": offer.kind,
        "operation": offer.operation,
        "method": method,
        "path": base + path.format_map(offer.where),
        "body": offer.body,
        "label": offer.label,
        "enabled": offer.reason is None,
        "reason": reason and reason.detail,
        "reason_text": reason and reason.message,
        "rule": reason and reason.rule,
        "confirm": confirm and confirm.text,
        "confirm_label": confirm and confirm.label,
        "confirm_seats": confirm and confirm.seats,
        "seats": offer.seats,
        "inputs": offer.inputs,
    }


def _right(move: Position | None) -> Json | None:
    return {"host": move.right.host, "seats": move.right.seats} if move else None
