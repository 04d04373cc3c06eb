"""A session's log, as the API lists it."""

from collections import deque
from collections.abc import Sequence
from itertools import islice, takewhile

from tableside.core.history import LogItem, items_after
from tableside.core.snapshot import Snapshot
from tableside.core.table import Json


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
