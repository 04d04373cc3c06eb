"""Idempotency-Key and Based-On-Revision."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.support.client import Client
from tests.support.tables import solver, unsolved

NEW_SESSION = {"game": "unsolved", "players": [{"name": "Ana"}]}
END_ROUND = ("POST", "/chapters/1/rounds", {"displayed": 1})


def key(value=None):
    return {"headers": {"Idempotency-Key": value or uuid4().hex}}


def based_on(revision, **more):
    return {"headers": {"Based-On-Revision": str(revision), **more}}


def at_once(calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def test_a_repeated_move_counts_once_also_after_a_restart_and_before_staleness(open_app):
    table = unsolved(Client(open_app()))
    headers = based_on(table.session["revision"], **{"Idempotency-Key": "1"})
    first = table.send(*END_ROUND, **headers)
    again = table.through(Client(open_app())).send(*END_ROUND, **headers)
    assert (again.status, again.body) == (first.status, first.body)
    assert table.chapter["round"] == 2


def test_a_key_belongs_to_its_device_path_and_body(client):
    ana = unsolved(client)
    ben = ana.join("Ben")
    ana.send(*END_ROUND, **key("1")).ok()
    ana.send("POST", "/chapters/1/rounds", {"displayed": 2}, **key("1")).refused(
        422, "idempotency_key_reused"
    )
    ana.send("POST", "/chapters/1/rounds", content=b'{ "displayed" : 1 }', **key("1")).ok()
    assert ben.send(*END_ROUND, **key("1")).ok()["chapter"]["round"] == 3
    assert ana.send("POST", "/undo", **key("1")).ok()["chapter"]["round"] == 2


def test_no_body_and_an_empty_one_are_the_same_request(client):
    table = unsolved(client)
    table.display(1)
    assert table.send("POST", "/undo", **key("1")).ok() == table.send("POST", "/undo", {}, **key("1")).ok()


def test_a_refused_write_does_not_use_up_its_key(client):
    table = unsolved(client, start=None)
    table.send(*END_ROUND, **key("1")).refused(404, "chapter_not_found")
    table.post("/chapters", number=1)
    assert table.send(*END_ROUND, **key("1")).ok()["chapter"]["round"] == 2


def test_a_repeated_answer_or_note_gets_its_first_reply(client):
    table = unsolved(client).skip_to_answers()
    for request in (
        ("POST", "/chapters/1/guesses", {"team": "a", "question": 1, "text": "the baker"}),
        ("PUT", "/chapters/1/notes/a", {"text": "a kettle", "version": 0}),
    ):
        assert table.send(*request, **key("1")).ok() == table.send(*request, **key("1")).ok()
    assert len(table.get("/chapters/1/guesses")["items"]) == 1


def test_a_write_that_ended_the_callers_right_can_still_be_repeated(client):
    ana = solver(client)
    ben = ana.join("Ben")
    for _ in range(2):
        assert ana.send("PUT", "/host", {"device": ben.device}, **key("1")).ok()["host"] == ben.device
    assert [ben.send("DELETE", **key("1")).status for _ in range(2)] == [204, 204]
    ben.send("DELETE", **key("2")).refused(404, "session_not_found")


def test_a_repeat_after_the_right_has_moved_on_succeeds_and_shows_nothing(client):
    ana = solver(client)
    ben = ana.join("Ben")
    writes = {"rule": ("PUT", "/rounds/1/secret", {"rule": "odd"}), "join_code": ("POST", "/invitation", {})}
    assert all(ana.send(*write, **key("1")).ok()[field] for field, write in writes.items())
    ana.put(f"/players/{ana.player('Ana')}/device", device=ben.device)
    ana.put("/host", device=ben.device)
    assert not any(ana.send(*write, **key("1")).ok()[field] for field, write in writes.items())


@pytest.mark.parametrize("route", ["/sessions", "/joins", "/imports"])
def test_a_repeat_with_no_token_gets_the_same_device_and_a_fresh_token(client, route):
    table = unsolved(client)
    body = {
        "/sessions": NEW_SESSION,
        "/joins": {"code": table.admitted["join_code"]},
        "/imports": table.get("/export"),
    }[route]
    for weak in ("1", "a" * 40):
        client.send("POST", route, body, **key(weak)).refused(422, "invalid_request")
    same = key()
    replies = at_once([lambda: client.post(route, body, **same)] * 4)
    assert (
        len({(reply["session"]["id"], reply["session"]["revision"], reply["device"]) for reply in replies})
        == 1
    )
    assert len({reply["token"] for reply in replies}) == 4
    for reply in replies:
        client.using(reply["token"]).get(f"/sessions/{reply['session']['id']}")
    other = {**body, "code": "OTHER"} if route == "/joins" else {**body, "title": "another"}
    client.send("POST", route, other, **same).refused(422, "idempotency_key_reused")


def test_people_tapping_the_same_move_land_it_once_also_on_two_servers(open_app):
    table = unsolved(Client(open_app()))
    phones = [table, table.through(Client(open_app()))] * 4
    seen = based_on(table.session["revision"])
    replies = at_once([lambda phone=phone: phone.send(*END_ROUND, **seen) for phone in phones])
    assert sorted(reply.body.get("code", "landed") for reply in replies) == [
        "landed",
        *["stale_revision"] * 7,
    ]
    assert phones[1].chapter["round"] == 2


def test_different_moves_at_once_on_two_servers_all_land(open_app):
    table = unsolved(Client(open_app()), 1)
    phones = [table, table.through(Client(open_app()))] * 6
    at_once([lambda phone=phone: phone.send(*END_ROUND, **key()).ok() for phone in phones])
    assert [phone.chapter["display"]["count"] for phone in phones[:2]] == [12, 12]


def test_only_a_move_makes_a_move_stale(client):
    ana = unsolved(client, "ab").skip_to_answers()
    seen = based_on(ana.session["revision"])
    ben = ana.join("Ben")
    ben.answer("b", 1, "the baker")
    ben.put("/chapters/1/notes/b", text="a kettle")
    ana.send("PUT", "/chapters/1/locks/a", **seen).ok()
    ben.send("POST", "/chapters/1/guesses", {"team": "b", "question": 2, "text": "x"}, **seen).ok()
    ana.send("POST", "/undo", **seen).refused(409, "stale_revision")
    ana.send("POST", "/undo", **based_on("soon")).refused(422, "invalid_request")


def test_the_etag_answers_304_until_something_changes(client):
    table = solver(client)
    cached = {"headers": {"If-None-Match": table.send("GET").headers["ETag"]}}
    assert table.send("GET", **cached).status == 304
    table.play("main")
    assert table.send("GET", **cached).status == 200
