from pathlib import Path

import pytest

from tableside import create_app, limits
from tableside.core.errors import TooMany
from tableside.rate_limit import RateLimit
from tableside.sessions.services import cache
from tableside.translation import ENGLISH
from tests.support.client import Client
from tests.support.tables import solver, unsolved


def test_wrong_codes_are_rate_limited_and_right_ones_are_not(tmp_path):
    app = create_app(data=tmp_path)
    client = Client(app)
    app.extensions["tableside"].wrong_codes = RateLimit(limits.WRONG_CODES_A_MINUTE, "wrong codes", lambda: 0)
    table = solver(client)
    for _ in range(15):
        table.join()
    for _ in range(limits.WRONG_CODES_A_MINUTE):
        client.send("POST", "/joins", {"code": "AAAAAA"}).refused(404, "unknown_code")
    reply = client.send("POST", "/joins", {"code": table.admitted["join_code"]})
    assert reply.refused(429, "too_many_requests")["retry_after"] == int(reply.headers["Retry-After"]) == 6


def test_an_allowance_refills_and_belongs_to_one_address():
    now = [0.0]
    limit = RateLimit(2, "tries", lambda: now[0])
    for address in ("one", "one", "other"):
        limit.spend(address)
    with pytest.raises(TooMany) as refused:
        limit.spend("one")
    assert "30 s" in ENGLISH.sentence(refused.value.detail)
    now[0] = 30
    limit.spend("one")


def test_routes_with_no_token_are_rate_limited_and_play_is_not(tmp_path):
    client = Client(create_app(data=tmp_path, rate_limit=2))
    table = solver(client)
    client.get("/decks/shapes")
    client.send("GET", "/decks/shapes").refused(429, "too_many_requests")
    assert table.play("main main draw")["counted"] == 2
    assert client.get("/health")["status"] == "ok"


def test_by_default_other_machines_are_limited_and_this_one_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REQUESTS_A_MINUTE", 1)
    browser = create_app(data=tmp_path).test_client()
    for address, statuses in (("127.0.0.1", [200, 200]), ("192.0.2.1", [200, 429])):
        asked = [browser.get("/api/v1/games", environ_base={"REMOTE_ADDR": address}) for _ in statuses]
        assert [response.status_code for response in asked] == statuses


def test_a_full_session_refuses_moves_but_can_be_reached_and_exported(client, monkeypatch):
    monkeypatch.setattr(limits, "WRITES_A_SESSION", 3)
    table = unsolved(client)
    table.display(1)
    table.refuses("POST /chapters/1/rounds", {"displayed": 1}, "limit_reached")
    assert client.post("/imports", table.join("Ben").get("/export"))["session"]["chapter"]["round"] == 2


def test_a_full_session_can_still_reveal_the_rule_that_blocks_its_export(client, monkeypatch):
    table = solver(client, referee="computer")
    monkeypatch.setattr(limits, "WRITES_A_SESSION", 2)
    assert "the computer" in table.send("GET", "/export").refused(409, "secrets_in_play")["detail"]
    table.patch("/rounds/1", concede=True)
    assert len(table.get("/export")["secrets"]) == 1


def test_a_session_has_a_limit_on_rounds(client, monkeypatch):
    monkeypatch.setattr("tableside.games.solver.rules.rounds.MOST_ROUNDS", 1)
    table = solver(client)
    table.solve_at(2)
    table.refuses("POST /rounds", {}, "limit_reached")


def test_a_page_of_sessions_that_takes_too_long_is_cut_short_and_loses_none(open_app, monkeypatch):
    monkeypatch.setattr("tableside.sessions.services.summaries._PAGE_SECONDS", -1)
    owner = Client(open_app(owner_key="the-owners-own-key"), "the-owners-own-key")
    first, second = solver(owner), solver(owner)
    page = owner.get("/sessions")
    rest = owner.get(f"/sessions?cursor={page['next']}")
    assert ([item["id"] for item in page["items"] + rest["items"]], rest["next"]) == (
        [second.id, first.id],
        None,
    )


def test_a_session_has_a_limit_in_bytes(client, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_A_SESSION", 15_000)
    table = unsolved(client)
    table.put("/chapters/1/notes/a", text="x" * 10_000)
    table.refuses("PUT /chapters/1/notes/a", {"text": "y" * 10_000}, "limit_reached")


def test_a_session_has_a_limit_on_devices(client, monkeypatch):
    monkeypatch.setattr(limits, "DEVICES_A_SESSION", 2)
    table = solver(client)
    second = table.join()
    client.send("POST", "/joins", {"code": table.admitted["join_code"]}).refused(409, "limit_reached")
    table.send("DELETE", f"/devices/{second.device}").ok()
    assert table.join().device != second.device


def test_sessions_pushed_out_of_the_cache_come_back_whole(open_app, monkeypatch):
    monkeypatch.setattr(cache, "_CACHED_SESSIONS", 2)
    app = open_app()
    tables = [solver(Client(app), rule="odd") for _ in range(5)]
    for move in ("main", "error", "draw"):
        for table in tables:
            table.play(move)
    assert len(app.extensions["tableside"].sessions._cache) == 2
    assert [(table.round["counted"], table.get("/rounds/1/secret")["rule"]) for table in tables] == [
        (2, "odd")
    ] * 5


def test_one_very_long_session_and_a_short_one_do_not_evict_each_other(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_CACHED_LOG_BYTES", 5_000)
    app = create_app(data=tmp_path)
    long, short = solver(Client(app), rule="x" * 10_000), solver(Client(app))
    short.play("main")
    assert list(app.extensions["tableside"].sessions._cache) == [long.id, short.id]


def test_the_manual_states_the_limits():
    docs = Path(__file__).parents[2] / "docs"
    manual = "".join((docs / page).read_text(encoding="utf-8") for page in ("hosting.md", "groups.md"))
    for name in (
        "NESTING",
        "WRITES_A_SESSION",
        "DEVICES_A_SESSION",
        "MEMBERS_A_GROUP",
        "SESSIONS_A_GROUP",
        "DECKS_A_GROUP",
        "TABLES_A_CHALLENGE",
        "STREAMS",
        "STREAMS_A_SESSION",
        "OPEN_REQUESTS_A_MINUTE",
    ):
        assert f" {getattr(limits, name):,} " in manual, name
    for name in ("BODY_BYTES", "IMPORT_BYTES", "BYTES_A_SESSION"):
        assert f" {getattr(limits, name) // 10**6} MB" in manual, name
