"""The Session: the same for every viewer, and built from permitted fields alone."""

import zlib
from functools import lru_cache

from tableside.core.game import Offer
from tableside.core.snapshot import Position, Snapshot
from tableside.core.table import Json
from tableside.sessions.services.games import Games
from tableside.sessions.services.seat_views import seats_view, sides_without_a_phone
from tableside.translation import Language


class Revision:
    """One revision of one session. It is serialised once for each language, for all its viewers."""

    def __init__(self, id: str, now: Snapshot, games: Games) -> None:
        self.id = id
        self.now = now
        self._games = games
        self._json: dict[Language, bytes] = {}

    def followed_by(self, after: Snapshot) -> "Revision":
        return Revision(self.id, after, self._games)

    def json(self, language: Language) -> bytes:
        if language not in self._json:
            written = language.json(session_view(self.id, self.now, self._games))
            self._json[language] = bytes(memoryview(written))  # msgspec leaves up to half as much room again.
        return self._json[language]

    def etag(self, language: Language) -> str:
        """A restored backup can reach a revision number a second time, so the content counts too."""
        return f"{self.now.revision}-{zlib.crc32(self.json(language)):x}-{language.code}"


def session_view(id: str, now: Snapshot, games: Games) -> Json:
    table, game = now.table, now.game
    code, text = game.prompt(table)
    undo = now.position if now.position.before else None
    redo = now.undone.position if now.undone else None
    view = game.view(table)
    return {
        "id": id,
        "game": now.setup.game,
        "mode": now.setup.mode,
        "title": now.setup.title,
        "deck": now.position.deck,
        "house_rules": now.setup.house_rules,
        "created_at": now.created_at,
        "origin": now.origin or id,
        "group": now.gathering.group,
        "rematch": now.gathering.rematch,
        "in_play": game.progress(table).in_play,
        "revision": now.revision,
        **seats_view(now),
        "prompt": {"code": code, "text": text},
        "actions": [_action(id, offer, games) for offer in game.offers(table)],
        "undo": undo and undo.move and now.sentence(undo.move),
        "redo": redo and redo.move and now.sentence(redo.move),
        "undo_right": _right(undo),
        "redo_right": _right(redo),
        "announcements": [
            {"revision": item.revision, "type": item.type, "text": now.sentence(item)}
            for item in now.latest_announcements()
        ],
        "scores": game.scores(table),
        "withdrawn": now.withdrawn_announcements(),
        **games.null_members,
        **view,
        "warnings": [*sides_without_a_phone(now), *view.get("warnings", ())],
    }


def _action(id: str, offer: Offer, games: Games) -> Json:
    method, path = games.addresses[offer.operation]
    reason, confirm = offer.reason, offer.confirm
    return {
        "kind": offer.kind,
        "operation": offer.operation,
        "method": method,
        "path": _path(path, id, *offer.where.items()),
        "body": offer.body,
        "label": offer.label,
        "enabled": offer.reason is None,
        "reason": reason and reason.message,
        "rule": reason and reason.rule,
        "confirm": confirm and confirm.text,
        "confirm_label": confirm and confirm.label,
        "confirm_seats": confirm and confirm.seats,
        "seats": offer.seats,
        "inputs": offer.inputs,
    }


@lru_cache(64)
def _path(template: str, id: str, *where: tuple[str, object]) -> str:
    """Most of a Session's actions share a few paths."""
    return template.format(session_id=id, **dict(where))


def _right(move: Position | None) -> Json | None:
    return {"host": move.right.host, "seats": move.right.seats} if move else None
