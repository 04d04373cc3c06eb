"""What the members' key and the organiser's can do, and what a renewal ends."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tableside import create_app, limits
from tableside.sessions.services import keys
from tests.support.client import Client
from tests.support.groups import Group
from tests.support.tables import SolverPhone, solver


def once():
    return {"headers": {"Idempotency-Key": "a-random-key-" + keys.new_id()}}


@pytest.mark.parametrize("organiser", [False, True])
def test_hosting_an_idle_game_by_the_members_key_neither_deletes_nor_moves_it(open_app, organiser):
    app = open_app()
    client, last_seen = Client(app), app.extensions["tableside"].last_seen
    group = Group(client, "Ana", "Ben")
    ana, later = group.as_member().solver("Ana", "Ben"), last_seen.clock() + 1000
    last_seen.clock = lambda: later
    comer = group if organiser else group.as_member()
    host = SolverPhone(client, comer.client.post(f"/sessions/{ana.id}/devices"))
    assert host.session["host"] == host.device
    if organiser:
        host.send("DELETE").ok()
        return
    accomplice = host.join()
    for phone in (host, accomplice):
        host.put("/host", device=phone.device)
        phone.send("DELETE").refused(403, "not_allowed")
        for into in (comer, Group(client)):
            into.send("PUT", f"/sessions/{ana.id}", {"token": phone.client.token}).refused(403, "not_allowed")
    accomplice.put("/host", device=ana.device)
    ana.send("DELETE").ok()


@pytest.mark.parametrize("way_out", ["the game is taken out", "the group is deleted"])
def test_a_member_who_hosts_an_idle_game_cannot_delete_it_once_it_has_left_the_group(open_app, way_out):
    app = open_app()
    client, last_seen = Client(app), app.extensions["tableside"].last_seen
    group = Group(client, "Ana", "Ben")
    ana, later = group.solver("Ana", "Ben"), last_seen.clock() + 1000
    last_seen.clock = lambda: later
    member = SolverPhone(client, group.as_member().client.post(f"/sessions/{ana.id}/devices"))
    group.send("DELETE", f"/sessions/{ana.id}" if way_out == "the game is taken out" else "").ok()
    member.send("DELETE").refused(403, "not_allowed")
    member.put("/host", device=ana.device)
    ana.send("DELETE").ok()


def test_a_host_that_took_over_cannot_delete_the_game_through_a_group_of_its_own(open_app):
    app = open_app()
    client, last_seen = Client(app), app.extensions["tableside"].last_seen
    ana, group, later = solver(client), Group(client), last_seen.clock() + 1000
    stranger = ana.join("Ben")
    last_seen.clock = lambda: later
    stranger.put("/host")
    group.send("PUT", f"/sessions/{ana.id}", {"token": stranger.client.token}).refused(403, "not_allowed")
    group.client.send("DELETE", f"/sessions/{ana.id}").refused(403, "not_allowed")
    group.add(stranger.imported())
    stranger.put("/host", device=ana.device)
    group.add(ana)


def test_repeating_the_organisers_request_with_the_members_key_does_not_give_their_device(quick_client):
    group = Group(quick_client, "Ana", "Ben")
    path, repeat = f"/sessions/{group.solver('Ana', 'Ben').id}/devices", {"Idempotency-Key": "1"}
    first, second = (holder.client.post(path, headers=repeat) for holder in (group, group.as_member()))
    assert first["device"] != second["device"]


def test_a_renewal_ends_both_keys_and_a_rematch_needs_a_new_one_to_stay(client):
    group = Group(client, "Ana", "Ben")
    old = group.as_member()
    stranger, regular = old.solver("Ana", "Ben"), old.solver("Ana", "Ben")
    new = group.send("POST", "/key").ok()
    for holder in (group, old):
        holder.send("GET").refused(401, "unknown_token")
    assert stranger.post("/rematch", group_key=old.client.token)["session"]["group"] is None
    again = SolverPhone(client, regular.post("/rematch", group_key=new["member_key"]))
    assert again.session["group"] == again.post("/rematch")["session"]["group"] == group.id


def test_repeating_a_creation_does_not_take_back_a_renewal(client):
    repeat = once()
    first = client.post("/groups", {"name": "Ours"}, **repeat)
    at = f"/groups/{first['group']['id']}"
    new = client.using(first["key"]).post(f"{at}/key")
    client.send("POST", "/groups", {"name": "Ours"}, **repeat).refused(403, "not_allowed")
    assert client.using(new["key"]).get(at)["organiser"]


def test_a_renewal_whose_reply_was_lost_can_be_repeated_until_the_next(client):
    group, repeat = Group(client, "Ana"), once()
    first = group.send("POST", "/key", **repeat).ok()
    assert group.send("POST", "/key", **repeat).ok() == first
    group.send("POST", "/key", **once()).refused(401, "unknown_token")
    client.using(first["key"]).post(f"/groups/{group.id}/key")
    group.send("POST", "/key", **repeat).refused(401, "unknown_token")


@pytest.mark.parametrize("full", [False, True])
def test_the_organiser_takes_a_game_out_even_if_its_log_is_full(client, monkeypatch, full):
    group = Group(client, "Ana", "Ben")
    table = group.as_member().solver("Ana", "Ben")
    table.solve_at(2)
    with monkeypatch.context() as patch:
        if full:
            patch.setattr(limits, "WRITES_A_SESSION", 1)
        group.send("DELETE", f"/sessions/{table.id}").ok()
    assert (group.standings(), group.get("/sessions")["items"]) == ({}, [])
    assert full or table.session["group"] is None
    group.client.send("POST", f"/sessions/{table.id}/devices").refused(403, "not_allowed")
    assert table.post("/rematch", group_key=group.member_key)["session"]["group"] is None
    group.add(table)
    assert group.standings()["Ana"] == (1, 1, 0)


def test_a_group_of_format_2_keeps_its_key_as_the_organisers_and_gets_a_members_link(tmp_path):
    shutil.copyfile(Path(__file__).parents[1] / "frozen/format-2/tableside.db", tmp_path / "tableside.db")
    with closing(sqlite3.connect(tmp_path / "tableside.db")) as db, db:
        (id,) = db.execute("SELECT group_id FROM groupsession").fetchone()
        db.execute('UPDATE "group" SET key_hash = ? WHERE id = ?', (keys.digest("its-key"), id))
    organiser = Client(app := create_app(data=tmp_path), "its-key")
    member = organiser.using(organiser.get(f"/groups/{id}/invitation")["url"].rpartition("/")[2])
    assert [one.get(f"/groups/{id}")["organiser"] for one in (organiser, member)] == [True, False]
    assert member.get(f"/groups/{id}/standings")["items"]
    keepers = "SELECT keeper, (SELECT COUNT(*) FROM token WHERE device = keeper) > 0 FROM groupsession"
    assert all(has_a_token for _, has_a_token in app.extensions["tableside"].store.connection.read(keepers))
