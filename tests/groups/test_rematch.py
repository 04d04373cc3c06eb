"""The same table again, and the same players in another order."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from peewee import OperationalError

from tableside.storage.group_store import GroupStore
from tests.support.client import Client
from tests.support.groups import Group
from tests.support.tables import SolverPhone, UnsolvedPhone, solver, unsolved


def seats(session):
    return [
        (one["name"], one["team"], one["device"], one["member"])
        for one in session["players"]
        if one["active"]
    ]


def test_every_phone_follows_with_its_seats_and_the_tv_with_its_key(client):
    group = Group(client, "Ana", "Ben", "Cai")
    ana = group.solver(
        "Ana", "Ben", "Cai", "Guest", mode="competitive", house_rules={"laps": 2}, deck="shapes"
    )
    ben = ana.join("Ben")
    ana.change("Cai", active=False)
    old, started = ana.session, ben.post("/rematch")
    followed = ana.post("/rematch", follow=True)
    new = followed["session"]
    assert new["id"] == started["session"]["id"] == ana.session["rematch"] != old["id"]
    assert seats(new) == seats(old)
    assert all(new[key] == old[key] for key in ("game", "mode", "deck", "house_rules", "group", "host"))
    assert (new["origin"] != old["origin"], new["round"]) == (True, None)
    assert (started["device"], started["join_code"], followed["device"]) == (ben.device, "", ana.device)
    assert client.using(ana.admitted["watch_key"]).get(f"/sessions/{new['id']}") == new
    SolverPhone(client, started).next_round()
    assert [item["id"] for item in group.get("/sessions")["items"]] == [new["id"], old["id"]]


def test_a_change_of_team_during_the_chapter_holds_in_the_rematch_and_moves_no_claim(quick_client):
    ana = unsolved(quick_client, "abab")
    ben = ana.join("Ben", "Dee")
    ana.change("Cai", team="b")
    ana, ben = (UnsolvedPhone(quick_client, phone.post("/rematch")) for phone in (ana, ben))
    assert [one["device"] for one in ana.session["players"]] == [ana.device, ben.device, None, ben.device]
    ana.post("/chapters", number=1)
    ben.post("/chapters/1/clues", team="b", text="The butler's glove")
    assert ana.get("/clues")["items"] == []


def test_phones_that_tap_at_once_on_two_servers_get_one_rematch(open_app):
    app = open_app()
    ana = unsolved(Client(app), "ab")
    phones = [ana, ana.join("Ben").through(Client(open_app()))]
    with ThreadPoolExecutor() as pool:
        ids = set(pool.map(lambda phone: phone.post("/rematch")["session"]["id"], phones))
    assert ids == {ana.session["rematch"]}
    assert len(app.extensions["tableside"].store.sessions(None, 9)) == 2


@pytest.mark.parametrize(
    "statement", ["INSERT INTO entry (session_id, revision, body) VALUES", "groupsession"]
)
def test_a_rematch_that_is_cut_off_at_any_write_leaves_no_stray_game(open_app, monkeypatch, statement):
    app = open_app()
    store, group = app.extensions["tableside"].store, Group(Client(app), "Ana", "Ben")
    ana, db = group.solver("Ana", "Ben"), store.connection.db
    execute, dead = db.execute_sql, []

    def dying(sql, values=(), *rest):
        """From then on nothing is written, as after a crash, so no tidying up can follow."""
        if "INSERT" in sql and statement in sql and (ana.id in values or statement == "groupsession"):
            dead.append(sql)
        if dead and not sql.startswith("SELECT"):
            raise OperationalError("gone")
        return execute(sql, values, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(db, "execute_sql", dying)
        ana.send("POST", "/rematch").refused(503, "storage_unavailable")
    assert (len(store.sessions(None, 9)), ana.session["rematch"]) == (1, None)
    assert ana.post("/rematch")["session"]["group"] == group.id


def test_a_rematch_while_the_group_is_being_deleted_starts_outside_it(open_app, monkeypatch):
    group = Group(Client(open_app()), "Ana", "Ben")
    ana, elsewhere = group.solver("Ana", "Ben"), group.through(Client(open_app()))
    count, deletions = GroupStore.session_count, []
    with ThreadPoolExecutor() as pool:

        def deleted_meanwhile(*asked):
            deletions.append(pool.submit(elsewhere.send, "DELETE"))
            wait(deletions, timeout=0.2)
            return count(*asked)

        monkeypatch.setattr(GroupStore, "session_count", deleted_meanwhile)
        rematch = SolverPhone(ana.client, ana.post("/rematch"))
    assert deletions[0].result().status == 204
    assert rematch.post("/rematch")["session"]["group"] is None


def test_following_starts_nothing_and_lets_no_stranger_in(quick_client):
    ana = solver(quick_client)
    ana.refuses("POST /rematch", {"follow": True}, "session_not_found", status=404)
    rematch = SolverPhone(quick_client, ana.post("/rematch"))
    ana.admitted["join_code"] = ana.post("/invitation")["join_code"]  # This one leads to the old game.
    ana.join().refuses("POST /rematch", {"follow": True}, "not_allowed", status=403)
    rematch.send("DELETE").ok()
    ana.refuses("POST /rematch", {"follow": True}, "session_not_found", status=404)
    assert ana.post("/rematch")["session"]["id"] == ana.session["rematch"] != rematch.id


def test_seats_change_order_only_between_rounds_and_turns_follow_it(quick_client):
    table = solver(quick_client)
    ana, ben, cai = map(table.player, ("Ana", "Ben", "Cai"))
    table.refuses("PUT /seat-order", {"players": [ana, cai, ben]}, "wrong_phase")
    table.solve_at(2)
    for wrong in ([ana, cai], [ana, cai, ben, ben]):
        table.refuses("PUT /seat-order", {"players": wrong}, "invalid_request", status=422)
    table.put("/seat-order", players=[ana, cai, ben])
    assert table.last_announcement() == "The players now sit in this order: Ana, Cai and Ben."
    assert table.next_round()["master"] == cai
    assert table.play("main")["turn"] == ben
    copy = table.imported()
    assert [player["name"] for player in copy.session["players"]] == ["Ana", "Cai", "Ben"]
