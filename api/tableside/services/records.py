"""Reading what is stored: a session's log, and the list of sessions."""

import time
from collections import deque
from collections.abc import Sequence
from itertools import islice, takewhile

from tableside.core.errors import NotFound, Unavailable
from tableside.core.history import LogItem, items_after
from tableside.core.snapshot import Snapshot
from tableside.core.table import Json
from tableside.services.live import LiveSessions
from tableside.services.presentation import Revision
from tableside.storage.store import Store

_PAGE_SECONDS = 0.5
"""Listing replays each session, so a page of long ones is cut short."""


def log_page(now: Snapshot, after: int, limit: int) -> tuple[list[Json], int | None]:
    """Up to `limit` items, oldest first, and the revision to go on from."""
    oldest = deque(items_after(now.latest_item, after), maxlen=limit + 1)
    items = list(islice(reversed(oldest), limit))
    return log_items(now, items), items[-1].revision if len(oldest) > limit else None


def log_items(now: Snapshot, items: Sequence[LogItem]) -> list[Json]:
    """`items` are oldest first."""
    since = items[0].revision if items else now.revision
    moves = takewhile(lambda move: move.revision >= since, (move for move, _ in now.position.moves()))
    standing = {move.revision for move in moves}
    return [
        {
            "revision": item.revision,
            "at": item.at,
            "type": item.type,
            "text": now.sentence(item),
            "data": item.data,
            "undone": item.is_move and item.revision not in standing,
        }
        for item in items
    ]


def sessions_page(
    store: Store, sessions: LiveSessions, before: int | None, limit: int
) -> tuple[list[Json], int | None]:
    """Newest first, and the number to go on from. Listing pushes no table out of the cache."""
    rows = store.sessions(before, limit + 1)
    items: list[Json] = []
    deadline = time.monotonic() + _PAGE_SECONDS
    for number, id, _ in rows[:limit]:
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
            items.append(
                {
                    "id": id,
                    **unknown,
                    "players": [],
                    "finished": False,
                    "winners": [],
                    "status": fault.detail,
                    "readable": False,
                }
            )
    return items, rows[limit - 1][0] if len(rows) > limit else None


def _summary(revision: Revision) -> Json:
    now = revision.now
    scores = now.game.scores(now.table)
    return {
        "id": revision.id,
        "game": now.setup.game,
        "mode": now.setup.mode,
        "title": now.setup.title,
        "players": [player.name for player in now.position.roster.players],
        "status": now.game.prompt(now.table)[1],
        "finished": scores["final"],
        "winners": [row["name"] for row in scores["standings"] if row["id"] in scores["winners"]],
        "created_at": now.created_at,
        "updated_at": now.updated_at,
        "readable": True,
    }
