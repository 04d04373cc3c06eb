"""Reading what is stored: a session's log, and the list of sessions."""

import time

from tableside.core.errors import NotFound, Unavailable
from tableside.core.table import Json
from tableside.services.live import LiveSessions
from tableside.services.presentation import Revision
from tableside.storage.store import Store

_PAGE_SECONDS = 0.5
"""Listing replays each session, so a page of long ones is cut short."""


def log_page(
    sessions: LiveSessions, revision: Revision, after: int, limit: int
) -> tuple[list[Json], int | None]:
    """Up to `limit` items, and the revision to go on from. Only an entry's public sentence is shown."""
    standing = {position.revision for position in revision.now.position.back_to_start()}
    items: list[Json] = []
    while after < revision.now.revision:
        for entry in sessions.entries(revision, after, after + limit + 1):
            if entry.text is None:
                continue
            if len(items) == limit:
                return items, items[-1]["revision"]
            undone = bool(entry.events) and entry.revision not in standing
            items.append(
                {
                    "revision": entry.revision,
                    "at": entry.at,
                    "type": entry.type,
                    "text": entry.text,
                    "undone": undone,
                }
            )
        after += limit + 1
    return items, None


def sessions_page(
    store: Store, sessions: LiveSessions, before: int | None, limit: int
) -> tuple[list[Json], int | None]:
    """Newest first, and the number to go on from. Listing pushes no table out of the cache."""
    rows = store.sessions(before, limit + 1)
    items: list[Json] = []
    deadline = time.monotonic() + _PAGE_SECONDS
    for number, id in rows[:limit]:
        if items and time.monotonic() > deadline:
            return items, number + 1
        try:
            items.append(_summary(sessions.get(id, keep=False).latest))
        except NotFound:
            continue
        except Unavailable as fault:
            if fault.code != "session_unreadable":
                raise
            unknown = dict.fromkeys(("game", "mode", "title", "created_at", "updated_at"))
            items.append({"id": id, **unknown, "players": [], "status": fault.detail, "readable": False})
    return items, rows[limit - 1][0] if len(rows) > limit else None


def _summary(revision: Revision) -> Json:
    now = revision.now
    return {
        "id": revision.id,
        "game": now.setup.game,
        "mode": now.setup.mode,
        "title": now.setup.title,
        "players": [player.name for player in now.position.roster.players],
        "status": now.game.prompt(now.table)[1],
        "created_at": now.created_at,
        "updated_at": now.updated_at,
        "readable": True,
    }
