"""Ranks. Ties share the rank and the win (H2, H15)."""

from tableside.core.table import Json


def ranked(rows: list[Json], *, contested: bool, final: bool) -> Json:
    """Order rows that have `id` and `points`. Nobody wins unless something was `contested`."""
    points = sorted((row["points"] for row in rows), reverse=True)
    standings = [{**row, "rank": points.index(row["points"]) + 1} for row in rows]
    standings.sort(key=lambda row: row["rank"])
    winners = [row["id"] for row in standings if contested and row["rank"] == 1]
    return {"standings": standings, "winners": winners, "final": final}
