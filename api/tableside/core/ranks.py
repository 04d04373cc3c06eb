"""Ranks players and adds up their results. Those who tie share the rank and the win (H2, H15)."""

from collections.abc import Iterable
from operator import itemgetter

from tableside.core.game import Result
from tableside.core.messages import Text, say_count
from tableside.core.table import Json

_POINTS = itemgetter("points")


def ranked(rows: list[Json], *, contested: bool, final: bool) -> Json:
    """Order rows that have `id` and `points`. Nobody wins unless something was `contested`."""
    best_first = sorted(rows, key=_POINTS, reverse=True)
    points = [*map(_POINTS, best_first)]
    standings = [{**row, "rank": points.index(row["points"]) + 1} for row in best_first]
    winners = [row["id"] for row in standings if row["rank"] == 1] if contested else []
    return {"standings": standings, "winners": winners, "final": final}


def player_totals(results: Iterable[Result], unit: str) -> list[Json]:
    totals: dict[str, Json] = {}
    for result in results:
        if result.finished:
            blank = {"id": result.player, "name": result.name, "played": 0, "won": 0, "points": None}
            total = totals.setdefault(result.player, blank)
            total["played"] += 1
            total["won"] += result.winner and result.contested
            if unit == "points":
                total["points"] = (total["points"] or 0) + (result.points or 0)
    return list(totals.values())


def best_in_all(best_scores: Iterable[int | None]) -> int | None:
    """A total can be compared only if the best score of each of its parts is known."""
    each = list(best_scores)
    return sum(filter(None, each)) if each and None not in each else None


def in_points(count: int) -> Text:
    return say_count("{count} point", "{count} points", count)
