from tableside import limits
from tableside.core.errors import Unavailable
from tableside.sessions.services import keys
from tests.support.client import Client
from tests.support.tables import solver


def watch(client, code):
    return client.send("POST", "/watches", {"code": code})


def test_the_code_gives_the_watch_key_on_any_server_and_ends_with_it(open_app):
    one, other = Client(open_app()), Client(open_app())
    table = solver(one)
    invitation = table.get("/invitation")
    code, revision = invitation["tv_code"], table.session["revision"]
    assert table.through(other).get("/invitation")["tv_code"] == code
    typed = f"{code[:3]} {code[3:]}".lower()
    assert watch(other, typed).ok() == {"session": table.id, "watch_key": invitation["watch_key"]}
    assert table.session["revision"] == revision
    other.send("POST", "/joins", {"code": code}).refused(404, "unknown_code")
    watch(other, invitation["join_code"]).refused(404, "unknown_code")

    assert table.post("/invitation")["tv_code"] == code
    renewed = table.post("/invitation", watch_key=True)
    watch(other, code).refused(404, "unknown_code")
    assert watch(other, renewed["tv_code"]).ok()["watch_key"] == renewed["watch_key"]
    table.send("DELETE").ok()
    watch(other, renewed["tv_code"]).refused(404, "unknown_code")


def test_wrong_tv_codes_and_wrong_join_codes_share_one_limit(open_app):
    client = Client(open_app())
    code = solver(client).get("/invitation")["tv_code"]
    for _ in range(limits.WRONG_CODES_A_MINUTE):
        watch(client, code).ok()
    for _ in range(limits.WRONG_CODES_A_MINUTE):
        watch(client, "AAAAAA").refused(404, "unknown_code")
    watch(client, code).refused(429, "too_many_requests")
    client.send("POST", "/joins", {"code": "AAAAAA"}).refused(429, "too_many_requests")


def test_a_code_in_use_is_not_given_again(client, monkeypatch):
    first, second = solver(client), solver(client)
    taken = first.get("/invitation")["tv_code"]
    monkeypatch.setattr(keys, "new_code", iter([taken, "BCDFGH"]).__next__)
    assert second.get("/invitation")["tv_code"] == "BCDFGH"
    assert watch(client, taken).ok()["session"] == first.id


def test_the_invitation_is_shown_though_the_disk_is_full(quick_client, monkeypatch):
    def full(*_):
        raise Unavailable("storage_full", "")

    monkeypatch.setattr("tableside.storage.store.Store.offer_watch_code", full)
    assert solver(quick_client).get("/invitation")["tv_code"] is None
