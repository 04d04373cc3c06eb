"""A group's standings. Each session's results are stored, and counted again only when it has changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from operator import add
from typing import Any

import msgspec

from tableside.core.errors import NotFound, Unavailable
from tableside.core.history import items_after
from tableside.core.immutable import immutable
from tableside.core.ranks import best_in_all
from tableside.core.searching import search_key
from tableside.core.snapshot import Snapshot
from tableside.core.table import Json
from tableside.groups.services.groups import Groups
from tableside.sessions.services.cache import LiveSessions
from tableside.sessions.services.games import Games
from tableside.storage.group_store import StoredMember


class Part(msgspec.Struct, array_like=True, frozen=True, gc=False):
    """One chapter or round. An import keeps its `scope`, which is how it counts only once."""

    scope: str
    game: str
    began: datetime
    results: list[tuple[str, bool, int]]
    """Each member who took part, whether they won, and their points. Empty until the part is finished."""
    best_score: int | None = None


class Count(msgspec.Struct, array_like=True, frozen=True, gc=False):
    """What is stored of a session. It is empty if the session has never been readable."""

    game: str = ""
    finished: bool = False
    parts: tuple[Part, ...] = ()
    changed: tuple[str, int] = ("", 0)
    """When the last move, undo or redo was, and how many there were, since times are in whole seconds."""


_COUNT = msgspec.json.Decoder(Count)


@dataclass(frozen=True)
class Span:
    """Which parts count. The days are those of `zone`."""

    game: str | None = None
    first: date = date.min
    last: date = date.max
    zone: tzinfo = UTC


@immutable
class Played:
    session: str
    game: str
    day: date
    member: StoredMember
    won: bool
    points: int
    best_score: int | None


def season(groups: Groups, sessions: LiveSessions, games: Games, id: str, span: Span) -> list[Played]:
    """One item for each member in each part."""
    counts = list(_counts(groups, sessions, id))
    # Where copies of a game share a part, the copy that was changed last overwrites the others.
    by_change = sorted(counts, key=lambda one: one[1].changed)
    latest = {part.scope: part for _, count in by_change for part in count.parts}
    parts = [
        (session, part) for session, count in counts for part in count.parts if latest[part.scope] is part
    ]
    team_games = {name for name, game in games.rules.items() if game.guide.has_teams}
    lasting, played = groups.lasting(id), []
    for session, part in parts:
        day = part.began.astimezone(span.zone).date()
        if span.game in (None, part.game) and span.first <= day <= span.last:
            # A merge can leave one member in two seats. Their own points add up, but a team's count once.
            combined = max if part.game in team_games else add
            totals: dict[StoredMember, tuple[bool, int]] = {}
            for seated, won, points in part.results:
                if member := lasting.get(seated):
                    other = totals.get(member)
                    totals[member] = (won or other[0], combined(points, other[1])) if other else (won, points)
            played += [
                Played(session, part.game, day, member, *total, part.best_score)
                for member, total in totals.items()
            ]
    return played


def sessions_that_are(
    groups: Groups, sessions: LiveSessions, id: str, game: str | None, finished: bool | None
) -> set[str]:
    """Finds a case that was left open months ago, without replaying the games played since."""
    return {
        session
        for session, count in _counts(groups, sessions, id)
        if game in (None, count.game) and finished in (None, count.finished)
    }


def standings(played: Iterable[Played]) -> list[Json]:
    """Most wins first, and then most points."""
    members = _grouped(played, lambda one: one.member)
    rows = [{"member": member.id, "name": member.name, **_totals(parts)} for member, parts in members.items()]
    return sorted(rows, key=lambda row: (-row["won"], -row["points"], search_key(row["name"])))


def by_day(played: Iterable[Played]) -> list[Json]:
    days = _grouped(played, lambda one: one.day)
    return [{"date": day, "items": standings(days[day])} for day in sorted(days)]


def record(played: Iterable[Played], member: StoredMember, most_sessions: int) -> Json:
    """One member's totals in each game, and in their latest sessions."""
    own = sorted((one for one in played if one.member == member), key=lambda one: one.day)
    games, sessions = _grouped(own, lambda one: one.game), _grouped(own, lambda one: one.session)
    latest = sorted(sessions.values(), key=lambda parts: parts[-1].day)[::-1][:most_sessions]
    return {
        "member": member.id,
        "name": member.name,
        "games": [{"game": game, **_with_best(parts)} for game, parts in games.items()],
        "sessions": [
            {"session": parts[0].session, "game": parts[0].game, "date": parts[-1].day, **_with_best(parts)}
            for parts in latest
        ],
    }


def _grouped(played: Iterable[Played], key: Callable[[Played], Any]) -> dict[Any, list[Played]]:
    groups: dict[Any, list[Played]] = {}
    for one in played:
        groups.setdefault(key(one), []).append(one)
    return groups


def _with_best(parts: list[Played]) -> Json:
    return {**_totals(parts), "best_score": best_in_all(one.best_score for one in parts)}


def _totals(parts: list[Played]) -> Json:
    return {
        "played": len(parts),
        "won": sum(one.won for one in parts),
        "points": sum(one.points for one in parts),
    }


def _counts(groups: Groups, sessions: LiveSessions, id: str) -> Iterator[tuple[str, Count]]:
    """Oldest session first."""
    counted_anew: dict[str, tuple[int, str]] = {}
    for row in groups.store.counted(id):
        results = row.results
        if row.revision != row.head:
            try:
                now = sessions.get(row.session, row.head, keep=False).latest.now
            except NotFound:
                continue
            except Unavailable as fault:
                if fault.code != "session_unreadable":
                    raise
            else:
                results = msgspec.json.encode(_count(now)).decode()
                counted_anew[row.session] = now.revision, results
        yield row.session, _COUNT.decode(results)
    if counted_anew:
        with suppress(Unavailable):  # Standings can be read on a full disk too.
            groups.store.keep_counted(counted_anew)


def _count(now: Snapshot) -> Count:
    table, members = now.table, now.gathering.members
    began, scores = _beginnings(now), now.game.scores(table)
    start = datetime.fromisoformat(now.created_at)
    # Parts with no result are listed too, so that one which was reopened here counts in no other copy.
    parts = {scope: Part(scope, now.setup.game, start, []) for scope in now.game.scopes(now.furthest.play)}
    for result in now.game.results(table):
        if result.finished and result.player in members:
            if not (result.scope in parts and parts[result.scope].results):
                at = datetime.fromisoformat(began.get(result.number, now.created_at))
                parts[result.scope] = Part(result.scope, now.setup.game, at, [], result.best_score)
            points = (result.points or 0) if scores["unit"] == "points" else 0
            won = result.winner and result.contested
            parts[result.scope].results.append((members[result.player], won, points))
    return Count(now.setup.game, scores["final"], tuple(parts.values()), _last_change(now))


def _last_change(now: Snapshot) -> tuple[str, int]:
    """Joining, seats and being added to the group are no changes to the game."""
    times = [item.at for item in items_after(now.latest_item, 0) if item.is_move or item.move]
    return next(iter(times), ""), len(times)


def _beginnings(now: Snapshot) -> Mapping[int, str]:
    """When each part began. That is its date, which a correction weeks later does not change."""
    began = {}
    for move, position in now.position.moves():
        progress = now.game.progress(now.table_at(position))
        if progress.in_play and progress.number:
            began[progress.number] = move.at
    return began
