"""A group: its members, its games, its standings and its key."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from unittest.mock import Mock
from urllib.parse import parse_qs, urlsplit

import pytest

from tableside import limits
from tableside.groups.services.groups import member_key
from tableside.sessions.services import keys
from tableside.sessions.services.cache import LiveSessions
from tableside.storage.backups import back_up, restore
from tableside.storage.connection import unavailable
from tableside.storage.opening import locate, migrate
from tableside.storage.store import Store
from tests.support.client import Client
from tests.support.groups import Group
from tests.support.tables import SolverPhone, solver

OWNER_KEY = "the-owner-key-of-these-tests"


def test_standings_count_chapters_and_rounds_and_leave_out_guests(client):
    group = Group(client, "Ana", "Ben", "Cai")
    match = group.solver("Ana", "Ben", "Guest", mode="competitive")
    match.solve_at(6)
    match.next_round()
    case = group.unsolved("Ana", "Cai", mode="teams")
    case.finish(a=1, b=3)
    assert group.standings("game=solver") == {"Ben": (1, 1, 20), "Ana": (1, 1, 6)}
    assert group.standings("game=unsolved") == {"Cai": (1, 1, 6), "Ana": (1, 0, 2)}
    assert group.standings()["Ana"] == (2, 1, 8)
    record = group.get(f"/members/{group.member('Ana')}/record")
    assert [(one["session"], one["points"]) for one in record["sessions"]] == [(case.id, 2), (match.id, 6)]
    assert [(one["id"], one["number"], one["in_play"]) for one in group.get("/sessions")["items"]] == [
        (case.id, 2, False),
        (match.id, 2, True),
    ]


def test_standings_follow_a_correction_an_undo_and_a_deletion(client):
    group = Group(client, "Ana", "Ben")
    table = group.solver("Ana", "Ben")
    table.solve_at(2)
    assert group.standings() == {"Ana": (1, 1, 0), "Ben": (1, 1, 0)}
    table.undo()
    assert group.standings() == {}
    table.patch("/rounds/1", concede=True)
    assert group.standings() == {"Ana": (1, 0, 0), "Ben": (1, 0, 0)}
    table.send("DELETE").ok()
    assert (group.standings(), group.get("/sessions")["items"]) == ({}, [])


def test_standings_replay_no_log_that_has_not_changed(open_app, monkeypatch):
    group = Group(Client(open_app()), "Ana", "Ben")
    group.solver("Ana", "Ben").solve_at(2)
    counted = group.standings()
    monkeypatch.setattr(LiveSessions, "get", None)
    assert group.through(Client(open_app())).standings() == counted != {}


def test_a_part_counts_on_the_day_that_it_began_where_the_group_lives(client, monkeypatch):
    group = Group(client, "Ana", "Ben")
    monkeypatch.setattr(keys, "timestamp", lambda: "2026-03-06T01:30:00Z")
    case = group.unsolved("Ana", "Ben", mode="teams")
    case.finish(a=1)
    monkeypatch.setattr(keys, "timestamp", lambda: "2026-04-02T19:30:00Z")
    case.mark("a", right=1)
    case.post("/chapters", number=2)
    case.finish(b=1)
    assert [day["date"] for day in group.get("/standings")["days"]] == ["2026-03-06", "2026-04-02"]
    assert group.standings("from=2026-03-06&to=2026-03-06")["Ana"] == (1, 1, 4)
    assert group.standings("from=2026-03-06&utc_offset=-300")["Ana"] == (1, 0, 0)
    group.send("GET", "/standings?from=2026-04-01&to=2026-03-01").refused(422, "invalid_request")


def test_a_game_imported_twice_counts_once_and_for_as_long_as_a_copy_is_left(client):
    group, table = Group(client, "Ana", "Ben"), solver(client)
    table.solve_at(2)
    copies = [table.imported() for _ in range(2)]
    for copy in (table, *copies):
        assert [seat["member"] for seat in group.add(copy)["seats"]] == [
            *map(group.member, ("Ana", "Ben")),
            None,
        ]
    assert group.standings() == {"Ana": (1, 1, 0), "Ben": (1, 1, 0)}
    copies[1].send("DELETE").ok()
    assert group.standings()["Ana"] == (1, 1, 0)


@pytest.mark.parametrize("corrected", [0, 1])
def test_of_two_copies_the_one_that_was_changed_last_counts(quick_client, corrected):
    group = Group(quick_client, "Ana", "Ben")
    original = group.solver("Ana", "Ben")
    original.solve_at(2)
    copy = original.imported()
    group.add(copy)
    table = (original, copy)[corrected]
    table.undo()
    assert group.standings() == {}
    table.patch("/rounds/1", concede=True)
    assert group.standings() == {"Ana": (1, 0, 0), "Ben": (1, 0, 0)}


def test_merging_two_members_who_sat_in_one_round_adds_their_results(quick_client):
    group = Group(quick_client, "Ana", "Ben", "Cai")
    group.solver("Ana", "Ben", "Cai", mode="competitive").solve_at(6)
    before = group.standings()
    group.send("PATCH", f"/members/{group.member('Cai')}", {"same_as": group.member("Ana")}).ok()
    group.send("PATCH", f"/members/{group.member('Ben')}", {"same_as": group.member("Ana")}).ok()
    assert group.standings() == {"Ana": (1, 1, sum(points for *_, points in before.values()))}


@pytest.mark.parametrize(
    ("mode", "right", "merged", "expected"),
    [
        ("cooperative", {"a": 3}, "Cai", (1, 0, 6)),
        ("teams", {"a": 3, "b": 1}, "Cai", (1, 1, 6)),
        ("teams", {"a": 1, "b": 3}, "Ben", (1, 1, 6)),
    ],
    ids=["one team", "team-mates", "rivals"],
)
def test_a_member_who_was_merged_gets_one_teams_points_once(quick_client, mode, right, merged, expected):
    group = Group(quick_client, "Ana", "Ben", "Cai")
    group.unsolved("Ana", "Ben", "Cai", mode=mode).finish(**right)
    group.send("PATCH", f"/members/{group.member(merged)}", {"same_as": group.member("Ana")}).ok()
    assert group.standings()["Ana"] == expected
    assert group.get(f"/members/{group.member('Ana')}/record")["games"][0]["points"] == expected[2]


def test_the_time_zone_decides_the_day_with_the_offset_that_it_had_then(quick_client, monkeypatch):
    group = Group(quick_client, "Ana", "Ben")
    for at in ("2026-06-30T22:30:00Z", "2026-12-31T22:30:00Z"):
        monkeypatch.setattr(keys, "timestamp", lambda at=at: at)
        group.solver("Ana", "Ben").solve_at(2)
    days = group.get("/standings?time_zone=Europe/Berlin")["days"]
    assert [day["date"] for day in days] == ["2026-07-01", "2026-12-31"]
    for zone in ("Middle/Earth", "Europe", "../x", "%00", "zone.tab", "__init__.py/x"):
        group.send("GET", f"/standings?time_zone={zone}").refused(422, "invalid_request")


def test_ties_are_in_alphabetical_order_whatever_their_case_and_accents(quick_client):
    group = Group(quick_client, "Zoe", "Émile", "bob")
    group.unsolved("Zoe", "Émile", "bob").finish(a=1)
    assert list(group.standings()) == ["bob", "Émile", "Zoe"]


def test_a_game_that_is_not_stored_shelves_no_deck(client, monkeypatch):
    group = Group(client, "Ana", "Ben")
    deck = client.post("/decks", {"attributes": [{"name": "dots", "values": list(range(30))}]})["id"]
    monkeypatch.setattr(Store, "create_session", Mock(side_effect=unavailable("is full")))
    wish = {"game": "solver", "group": group.id, "deck": deck, "players": [{"name": "Ana"}, {"name": "Ben"}]}
    group.client.send("POST", "/sessions", wish).refused(503, "storage_full")
    assert group.get("/decks")["items"] == []


def test_only_a_games_host_adds_it_and_can_say_who_is_who(client):
    group, table = Group(client, "Ana", "Benedict"), solver(client)
    table.solve_at(2)
    guest = {"token": table.join("Ben").client.token}
    group.send("PUT", f"/sessions/{table.id}", guest).refused(403, "host_only")
    group.add(table, members={table.player("Ben"): group.member("Benedict")})
    assert table.last_announcement() == "The game was added to a group, whose link now opens it."
    group.add(table, members={table.player("Ana"): None})
    assert group.standings() == {"Benedict": (1, 1, 0)}


def test_members_are_renamed_and_merged_and_keep_their_games(client):
    group = Group(client, "Anna", "Ana", "An", "Ben")
    ids = {name: group.member(name) for name in ("Anna", "Ana", "An")}
    tables = [group.solver(name, "Ben") for name in ids]
    for table in tables:
        table.solve_at(2)
    group.send("PATCH", f"/members/{ids['An']}", {"name": " ANA "}).refused(409, "name_taken")
    group.send("PATCH", f"/members/{ids['An']}", {"same_as": ids["An"]}).refused(422, "invalid_request")
    for merged, kept in (("An", "Ana"), ("Ana", "Anna"), ("Anna", "An")):
        group.send("PATCH", f"/members/{ids[merged]}", {"same_as": ids[kept]}).ok()
    group.send("PATCH", f"/members/{ids['Anna']}", {"name": "=Anna"}).ok()
    assert [member["name"] for member in group.get()["members"]] == ["=Anna", "Ben"]
    assert group.standings()["=Anna"] == (3, 3, 0)
    rows = csv.DictReader(io.StringIO(group.get("/standings?format=csv").lstrip("\ufeff")))
    assert [(row["name"], row["played"]) for row in rows] == [("'=Anna", "3"), ("Ben", "3")]
    link = tables[2].get("/bgstats")["items"][0]["url"]
    players = json.loads(parse_qs(urlsplit(link).query)["data"][0])["players"]
    assert {player["sourcePlayerId"] for player in players} == {ids["Anna"], group.member("Ben")}


def test_a_session_takes_only_its_own_groups_members_and_each_once(client):
    group, other = Group(client, "Ana", "Ben", "Cai"), Group(client, "Zed")
    ana = {"name": "Ana", "member": group.member("Ana")}
    wish = {"game": "solver", "group": group.id}
    for player, status, code in (
        ({"name": "Zed", "member": other.member("Zed")}, 404, "member_not_found"),
        ({**ana, "name": "Twin"}, 422, "invalid_request"),
    ):
        group.client.send("POST", "/sessions", {**wish, "players": [ana, player]}).refused(status, code)
    other.client.send("POST", "/sessions", {**wish, "players": [ana]}).refused(403, "not_allowed")
    client.send("POST", "/sessions", {"game": "solver", "players": [ana]}).refused(422, "invalid_request")
    table = group.solver("Ana", "Ben")
    table.refuses("POST /players", {**ana, "name": "Twin"}, "invalid_request", status=422)
    assert table.post("/players", name="Cai", member=group.member("Cai"))["players"][2][
        "member"
    ] == group.member("Cai")


def test_the_key_joins_a_game_and_hosts_one_that_no_phone_has_open(open_app):
    app, other_server = open_app(), open_app()
    group = Group(Client(app), "Ana", "Ben")
    ana = group.solver("Ana", "Ben")
    ana.write_rule("odd")
    ben, now = ana.join("Ben"), app.extensions["tableside"].last_seen.clock()

    def enter_after(seconds):
        for server in (app, other_server):
            server.extensions["tableside"].last_seen.clock = lambda: now + seconds
        return SolverPhone(
            Client(other_server),
            group.through(Client(other_server)).client.post(f"/sessions/{ana.id}/devices"),
        )

    app.extensions["tableside"].last_seen.clock = lambda: now + 100
    ben.get()
    guest = enter_after(limits.HOST_AWAY_SECONDS + 10)
    assert (guest.admitted["join_code"], guest.admitted["session"]["host"]) == ("", ana.device)
    assert guest.admitted["session"]["announcements"][-1]["text"] == "Phone 3 came in by the group's link."
    host = enter_after(1000)
    assert host.admitted["join_code"] == ana.admitted["join_code"]
    assert host.last_announcement() == "Phone 4 came in by the group's link, and is now the host."
    host.send("GET", "/rounds/1/secret").refused(403, "not_your_seat")


def test_the_key_is_stored_hashed_and_can_be_renewed(open_app, tmp_path, database):
    group = Group(Client(open_app()), "Ana")
    old = group.client.token
    assert group.get("/invitation")["url"].endswith(f"/#/group/{group.id}/{group.member_key}")
    new = group.send("POST", "/key").ok()["key"]
    group.send("GET").refused(401, "unknown_token")
    assert group.client.using(new).get(f"/groups/{group.id}")["name"] == "Thursdays"
    with closing(migrate(locate(tmp_path, database))) as source:
        back_up(source, tmp_path / "copy.db", overwrite=False)
    with closing(sqlite3.connect(tmp_path / "copy.db")) as db:
        dump = "".join(db.iterdump())
    assert (group.id in dump, old in dump, new in dump, member_key(new) in dump) == (
        True,
        False,
        False,
        False,
    )


def test_a_group_comes_back_whole_from_a_backup(open_app, tmp_path, database):
    app = open_app()
    client = Client(app)
    deck = client.post("/decks", {"attributes": [{"name": "dots", "values": list(range(30))}]})["id"]
    group = Group(client, "Ana", "Anna", "Ben")
    group.solver("Ana", "Ben", deck=deck).solve_at(2)
    group.send("PATCH", f"/members/{group.member('Ana')}", {"same_as": group.member("Anna")}).ok()
    before = [group.get(path) for path in ("", "/sessions", "/standings", "/decks")]
    assert [one["id"] for one in before[3]["items"]] == [deck]
    with closing(migrate(locate(tmp_path, database))) as source:
        back_up(source, tmp_path / "copy.db", overwrite=False)
    group.send("DELETE").ok()
    app.extensions["tableside"].close()
    with closing(locate(tmp_path, database)) as target:
        restore(tmp_path / "copy.db", target, overwrite=True)
    restored = group.through(Client(open_app()))
    assert [restored.get(path) for path in ("", "/sessions", "/standings", "/decks")] == before


def test_deleting_a_group_keeps_its_sessions(client):
    group = Group(client, "Ana", "Ben")
    table = group.solver("Ana", "Ben")
    group.send("DELETE").ok()
    group.send("GET").refused(404, "group_not_found")
    assert table.solve_at(2)["outcome"]["result"] == "solved"
    assert table.get("/bgstats")["items"]
    assert table.post("/rematch")["session"]["group"] is None


def test_a_repeated_creation_gives_the_same_group(client):
    once = {"headers": {"Idempotency-Key": "a-random-key-" + keys.new_id()}}
    first, again = (
        client.post("/groups", {"name": "Ours", "members": [{"name": "Ana"}]}, **once) for _ in range(2)
    )
    assert client.using(again["key"]).get(f"/groups/{first['group']['id']}") == first["group"]
    client.send("POST", "/groups", {"name": "Other"}, **once).refused(422, "idempotency_key_reused")


def test_on_a_private_server_the_key_starts_only_its_groups_games(open_app):
    client = Client(open_app(private=True, owner_key=OWNER_KEY))
    group = Group(client.using(OWNER_KEY), "Ana", "Ben")
    assert group.solver("Ana", "Ben").session["group"] == group.id
    for path, body in (("/sessions", {"game": "unsolved"}), ("/groups", {"name": "Mine"})):
        group.client.send("POST", path, body).refused(403, "not_allowed")


@pytest.mark.parametrize(
    ("limit", "path", "body"),
    [("MEMBERS_A_GROUP", "/members", {"name": "Ben"}), ("DECKS_A_GROUP", "/decks", {"deck": "shapes"})],
)
def test_a_full_group_says_so(quick_client, monkeypatch, limit, path, body):
    group = Group(quick_client, "Ana")
    monkeypatch.setattr(limits, limit, 0)
    group.send("POST", path, body).refused(409, "limit_reached")


def test_a_list_is_searched_kept_to_tonight_and_cheap_to_ask_again(client, monkeypatch):
    group = Group(client, "Zoë", "Ben", "Cai")
    with monkeypatch.context() as patch:
        patch.setattr(keys, "timestamp", lambda: "2020-03-06T19:30:00Z")
        old = group.solver("Zoë", "Ben", title="First night")
    new = group.solver("Cai", "Ben")

    def found(query):
        return [item["id"] for item in group.get(f"/sessions?{query}")["items"]]

    assert (found("q=NIGHT+zoë"), found("q=ben"), found("q=ben&limit=1")) == (
        [old.id],
        [new.id, old.id],
        [new.id],
    )
    assert (found("q=zoe"), found("q=solver+cai")) == ([old.id], [new.id])
    assert found("active_since=2021-01-01T00:00:00Z") == [new.id]
    assert found("active_since=0001-01-01T00:00:00%2B23:59") == [new.id, old.id]
    assert found("active_since=9999-12-31T23:59:59-23:59") == []
    asked = {"If-None-Match": group.send("GET", "/sessions").headers["ETag"]}
    assert group.send("GET", "/sessions", headers=asked).status == 304
    old.play("main")
    assert group.send("GET", "/sessions", headers=asked).status == 200
    assert found("active_since=2021-01-01T00:00:00Z") == [new.id, old.id]


def test_a_name_that_postgresql_cannot_store_is_refused_on_every_database(client):
    group, odd = Group(client, "Ana"), {"name": "a\0b"}
    for reply in (
        client.send("POST", "/groups", odd),
        client.send("POST", "/groups", {"name": "Thursdays", "members": [odd]}),
        group.send("PATCH", "", odd),
        group.send("POST", "/members", odd),
        group.send("PATCH", f"/members/{group.member('Ana')}", odd),
    ):
        assert "NUL" in reply.refused(422, "invalid_request")["detail"]


def test_an_open_case_is_found_without_replaying_the_other_games(open_app, monkeypatch):
    group = Group(Client(open_app()), "Ana", "Ben")
    closed, case = group.unsolved("Ana", "Ben"), group.unsolved("Ana", "Ben")
    for number in (2, 3):
        closed.finish(a=1)
        closed.post("/chapters", number=number)
    closed.finish(a=1)
    match = group.solver("Ana", "Ben")

    def listed(query):
        return [one["id"] for one in group.get(f"/sessions?{query}")["items"]]

    assert listed("finished=true") == [closed.id]
    assert listed("finished=false") == [match.id, case.id]
    assert listed("game=unsolved&limit=1") == [case.id]
    opened, get = [], LiveSessions.get
    monkeypatch.setattr(LiveSessions, "get", lambda *at, **how: opened.append(at[1]) or get(*at, **how))
    assert listed("game=unsolved&finished=false") == opened == [case.id]


def test_adding_an_old_game_does_not_date_its_last_move(client, monkeypatch):
    monkeypatch.setattr(keys, "timestamp", lambda: "2026-03-05T19:30:00Z")
    group, table = Group(client, "Ana", "Ben"), solver(client)
    monkeypatch.setattr(keys, "timestamp", lambda: "2026-03-05T20:00:00Z")
    table.solve_at(2)
    monkeypatch.setattr(keys, "timestamp", lambda: "2026-04-02T19:30:00Z")
    added = group.add(table)
    assert (added["played_at"], added["updated_at"]) == ("2026-03-05T20:00:00Z", "2026-04-02T19:30:00Z")


def test_a_group_says_whom_a_merged_member_stands_for(client):
    group = Group(client, "Ana", "Anna")
    typo, anna = group.member("Ana"), group.member("Anna")
    group.send("PATCH", f"/members/{typo}", {"same_as": anna}).ok()
    assert group.get()["merged"] == [{"id": typo, "name": "Ana", "same_as": anna}]
