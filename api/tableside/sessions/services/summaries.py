"""Sums up each session in a few fields, for the lists of the server's owner and of a group."""

import time
from collections.abc import Sequence

from tableside.core.errors import NotFound, Unavailable
from tableside.core.searching import search_key
from tableside.core.table import Json
from tableside.sessions.services.cache import LiveSessions
from tableside.sessions.services.views import Revision

_PAGE_SECONDS = 0.5
"""Listing replays each session that is not in play, so a page of long ones is cut short."""
_UNKNOWN = (
    "game",
    "mode",
    "title",
    "created_at",
    "updated_at",
    "played_at",
    "origin",
    "group",
    "rematch",
    "deck",
    "number",
)


def summaries(
    sessions: LiveSessions,
    rows: Sequence[tuple[int, str, int]],
    limit: int,
    search: str = "",
    since: str = "",
) -> tuple[list[Json], int | None]:
    """Up to `limit` that match, and the number to go on from. There are at most `rows_to_read` rows."""
    items: list[Json] = []
    words, deadline = search_key(search).split(), time.monotonic() + _PAGE_SECONDS
    for done, (number, id, head) in enumerate(rows):
        if (
            len(items) == limit
            or (done and time.monotonic() > deadline)
            or done == rows_to_read(limit, search) - 1
        ):
            return items, number + 1
        try:
            revision = sessions.get(id, head, keep=False).latest
            item = summary(revision)
            shown_as = f"{item['title'] or ''} {revision.now.game.guide.name}"
        except NotFound:
            continue
        except Unavailable as fault:
            if fault.code != "session_unreadable":
                raise
            item, shown_as = _unreadable(id, fault), ""
        text = search_key(" ".join([shown_as, *item["players"]])) if words else ""
        if all(word in text for word in words) and (item["updated_at"] or "") >= since:
            items.append(item)
    return items, None


def rows_to_read(limit: int, search: str = "") -> int:
    """One more than a page can use, which shows whether another follows. A search passes over many."""
    return (1000 if search else limit) + 1


def summary(revision: Revision) -> Json:
    now = revision.now
    table, gathering = now.table, now.gathering
    scores, progress = now.game.scores(table), now.game.progress(table)
    return {
        "id": revision.id,
        "game": now.setup.game,
        "mode": now.setup.mode,
        "title": now.setup.title,
        "players": [player.name for player in table.roster.players],
        "status": now.game.prompt(table)[1],
        "finished": scores["final"],
        "winners": [row["name"] for row in scores["standings"] if row["id"] in scores["winners"]],
        "created_at": now.created_at,
        "updated_at": now.updated_at,
        "played_at": now.position.move.at if now.position.move else now.created_at,
        "readable": True,
        "origin": now.origin or revision.id,
        "group": gathering.group,
        "rematch": gathering.rematch,
        "deck": table.deck and table.deck.id,
        "house_rules": now.setup.house_rules,
        "seats": [
            {"player": one.id, "name": one.name, "member": gathering.members.get(one.id), "team": one.team}
            for one in table.roster.active
        ],
        "number": progress.number,
        "in_play": progress.in_play,
        "scores": {
            key: value for key, value in scores.items() if key != "best_score"
        },  # It hints at a solution.
    }


def _unreadable(id: str, fault: Unavailable) -> Json:
    return {
        "id": id,
        **dict.fromkeys((*_UNKNOWN, "scores")),
        **dict.fromkeys(("players", "winners", "seats"), ()),
        **dict.fromkeys(("finished", "in_play", "readable"), False),
        "house_rules": {},
        "status": fault.detail,
    }
