"""`python -m tests.benchmarks.standings`: a group's standings over 200 and 2,000 games, in one run."""

import tempfile
import time
from contextlib import closing
from statistics import median
from unittest import mock

from tableside import create_app
from tableside.sessions.services.cache import LiveSessions
from tests.benchmarks.report import at_most, show_machine, show_table, show_targets

SIZES = (200, 2_000)
REQUESTS = 21


def season(app, games):
    """Each game is one solved round of Competitive between four of nine members. Returns how to ask."""
    http = app.test_client()
    names = [{"name": f"Member {n}"} for n in range(9)]
    made = http.post("/api/v1/groups", json={"name": "A club", "members": names}).json
    group, key = made["group"], {"Authorization": f"Bearer {made['key']}"}
    for game in range(games):
        here = [group["members"][(game + seat) % 9] for seat in range(4)]
        players = [{"name": member["name"], "member": member["id"]} for member in here]
        wish = {"game": "solver", "mode": "competitive", "group": group["id"], "players": players}
        hosted = http.post("/api/v1/sessions", json=wish, headers=key).json
        at, token = (
            f"/api/v1/sessions/{hosted['session']['id']}/rounds",
            {"Authorization": f"Bearer {hosted['token']}"},
        )
        for path, body in (
            ("", {}),
            *[("/1/cards", {"track": "main"})] * 2,
            ("/1/guesses", {"feedback": "solver"}),
        ):
            assert http.post(at + path, json=body, headers=token).status_code == 201

    def ask():
        started = time.perf_counter()
        items = http.get(f"/api/v1/groups/{group['id']}/standings", headers=key).json["items"]
        seconds = time.perf_counter() - started
        assert sum(item["played"] for item in items) == 4 * games
        return seconds

    return ask


def main():
    show_machine()
    with tempfile.TemporaryDirectory() as data:
        app = create_app(data=data)
        with closing(app.extensions["tableside"]):
            asks = [season(app, games) for games in SIZES]
            first = [ask() for ask in asks]
            with mock.patch.object(LiveSessions, "get", autospec=True, side_effect=LiveSessions.get) as loads:
                later = [
                    median(times)
                    for times in zip(*([ask() for ask in asks] for _ in range(REQUESTS)), strict=True)
                ]
    rows = [
        (games, f"{a * 1000:.0f}", f"{b * 1000:.1f}") for games, a, b in zip(SIZES, first, later, strict=True)
    ]
    show_table(("Games", "First request, which counts them (ms)", "Later requests (ms)"), rows)
    show_targets(
        [
            at_most("2,000 games against 200", later[1] / later[0], 12),
            at_most("Logs opened by later requests", loads.call_count, 0),
        ]
    )


if __name__ == "__main__":
    main()
