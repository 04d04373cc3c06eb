"""Links that hand a play to the BG Stats app. They follow its published shape; we never call them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from urllib.parse import quote

from tableside.core.game import Result
from tableside.core.messages import Message, Text, listed, say, say_count
from tableside.core.snapshot import Snapshot
from tableside.core.table import Json
from tableside.translation import ENGLISH

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
_LONGEST_PAUSE_MINUTES = 60


def plays(now: Snapshot, members: Mapping[str, str]) -> list[Json]:
    """A play is one scored chapter, or a whole session of rounds. `members` are lasting ids, by player."""
    rows = [row for row in now.game.results(now.table) if row.points is not None]
    if not rows:
        return []
    if now.game.guide.part == "round":
        return [_play(now, members, say("This game"), None, _totals(now, rows), _shown_rules(rows))]
    chapters = sorted({row.number for row in rows if row.status == "scored"})
    return [
        _play(now, members, say("Chapter {number}", number=n), n, [row for row in rows if row.number == n])
        for n in chapters
    ]


def _shown_rules(rows: Sequence[Result]) -> Message | None:
    numbers = sorted({row.number for row in rows if row.rule_was_shown})
    if not numbers:
        return None
    return say_count(
        "Round {numbers} was won after its rule had been shown.",
        "Rounds {numbers} were won after their rules had been shown.",
        len(numbers),
        numbers=listed(numbers),
    )


def _totals(now: Snapshot, rows: Sequence[Result]) -> list[Result]:
    scores = now.game.scores(now.table)
    first = {row.player: row for row in reversed(rows)}
    return [
        replace(
            first[standing["id"]],
            scope=now.origin or "",
            role="",
            points=standing["points"],
            rank=standing["rank"],
            winner=standing["id"] in scores["winners"],
            started=first[standing["id"]].started and first[standing["id"]].number == rows[0].number,
        )
        for standing in scores["standings"]
        if standing["id"] in first
    ]


def _play(
    now: Snapshot,
    members: Mapping[str, str],
    label: Text,
    chapter: int | None,
    rows: Sequence[Result],
    remark: Text | None = None,
) -> Json:
    times = list(_times(now, rows[0].scope if chapter else None))
    pauses = ((later - earlier).total_seconds() / 60 for later, earlier in pairwise(times))
    data = {
        "sourceName": "Tableside",
        # Player and chapter ids survive an export and import, which the session's id does not.
        "sourcePlayId": f"tableside-{rows[0].scope}",
        "playDate": times[0].strftime("%Y-%m-%d %H:%M:%S"),
        "location": "",
        "durationMin": round(sum(pause for pause in pauses if pause <= _LONGEST_PAUSE_MINUTES)),
        "board": ENGLISH.sentence(label if chapter else now.game.guide.mode(now.setup.mode).name),
        "comments": "\n".join(ENGLISH.sentence(line) for line in (now.setup.title, remark) if line),
        "game": {
            "name": ENGLISH.sentence(now.game.guide.name),
            "bggId": 0,  # Unknown.
            "sourceGameId": now.setup.game,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": ENGLISH.sentence(row.name),
                "sourcePlayerId": members.get(row.player, row.player),
                "score": row.points,
                "rank": row.rank,
                "winner": row.winner,
                "startPlayer": row.started,
                "role": ENGLISH.sentence(row.role),
            }
            for row in rows
        ],
    }
    return {
        "label": label,
        "chapter": chapter,
        "url": _ADDRESS + quote(json.dumps(data, separators=(",", ":")), safe=""),
    }


def _times(now: Snapshot, scope: str | None) -> Iterable[datetime]:
    """When each move was made, latest first; with a scope, those made while it was the latest."""
    for move, position in now.position.moves():
        if scope is None or list(now.game.scopes(position.play))[-1:] == [scope]:
            yield datetime.fromisoformat(move.at)
