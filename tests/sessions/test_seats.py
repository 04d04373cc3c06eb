import time

import pytest

from tests.support.client import Client
from tests.support.tables import SolverPhone, solver, unsolved

OWNER_KEY = "the-owners-own-key"


def after(app, seconds):
    app.extensions["tableside"].last_seen.clock = lambda: time.time() + seconds


def test_a_joiner_claims_a_seat_that_is_still_on_the_first_device_and_the_table_is_told(client):
    ana = solver(client)
    assert {player["device"] for player in ana.session["players"]} == {ana.device}
    ben = ana.join()
    ben.refuses("POST /rounds/1/cards", {"track": "main"}, "not_allowed", status=403)
    assert ben.put(ana.seat("Ben"))["players"][1]["device"] == ben.device
    assert ana.last_announcement() == "Ben's seat moved to Phone 2."
    assert ben.play("main")["phase"] == "playing"


def test_every_other_transfer_is_the_hosts(client):
    ana = solver(client)
    ben, cai = ana.join("Ben"), ana.join()
    ana.put(ana.seat("Ana"))
    for name, body in (("Ben", {}), ("Ana", {}), ("Cai", {"device": ben.device})):
        cai.refuses(f"PUT {ana.seat(name)}", body, "host_only", status=403)
    assert ana.put(ana.seat("Ben"), device=cai.device)["players"][1]["device"] == cai.device


def test_a_seat_with_a_live_secret_cannot_be_claimed_even_while_that_is_undone(client):
    ana = solver(client, rule="odd")
    stranger = ana.join()
    for step in (lambda: None, ana.undo, ana.redo, lambda: ana.patch("/rounds/1", void=True)):
        step()
        stranger.refuses(f"PUT {ana.seat('Ana')}", {}, "host_only", status=403)
    ana.patch("/rounds/1", reveal=True)
    assert stranger.put(ana.seat("Ana"))["players"][0]["device"] == stranger.device


def test_a_teams_notes_guard_all_its_seats_and_those_of_a_newcomer(client):
    ana = unsolved(client, "aba")
    ana.put("/chapters/1/notes/a", text="a kettle")
    players = ana.post("/players", name="Dee", team="a")["players"]
    assert [player["claimable"] for player in players] == [False, True, False, False]


def test_a_host_who_adds_a_player_to_the_other_team_does_not_get_their_seat(client):
    ana = unsolved(client, "ab")
    ana.join("Ben").put("/chapters/1/notes/b", text="a kettle")
    ana.post("/players", name="Zed", team="b")
    ana.send("GET", "/chapters/1/notes/b").refused(403, "not_your_seat")


def test_an_absent_players_seat_cannot_be_claimed_and_opens_nothing_on_coming_back(client):
    host = unsolved(client, "abb", start=None)
    host.change("Cai", active=False)
    host.post("/chapters", number=1)
    host.join("Ben").put("/chapters/1/notes/b", text="a kettle")
    host.join("Ana").refuses(f"PUT {host.seat('Cai')}", {}, "host_only", status=403)
    assert host.change("Cai", active=True)["players"][2]["device"] is None
    host.send("GET", "/chapters/1/notes/b").refused(403, "not_allowed")


def test_the_owners_new_host_cannot_be_displaced_at_once(open_app):
    app = open_app(owner_key=OWNER_KEY)
    ben = solver(Client(app)).join("Ben")
    after(app, 500)
    Client(app, OWNER_KEY).post(f"/sessions/{ben.id}/devices")
    ben.refuses("PUT /host", {}, "host_present", status=403)


def test_hosting_opens_no_secret_but_the_host_can_rescue_a_dead_masters_seat(client):
    ana = solver(client, start=False)
    ben, cai = ana.join("Ben"), ana.join("Cai")
    ana.next_round(master=ana.player("Ben"))
    ben.write_rule("odd")
    ana.send("GET", "/rounds/1/secret").refused(403, "not_your_seat")
    ana.put(ana.seat("Ben"), device=cai.device)
    assert (
        ana.last_announcement() == "Ben's seat moved to Phone 3 (with Cai). This opened the rule of round 1."
    )
    assert cai.get("/rounds/1/secret")["rule"] == "odd"
    ben.send("GET", "/rounds/1/secret").refused(403, "not_your_seat")


def test_a_dropped_device_loses_its_token_and_its_seats_fall_vacant(client):
    ana = solver(client)
    ben = ana.join("Ben")
    assert ana.send("DELETE", f"/devices/{ben.device}").ok()["players"][1]["device"] is None
    ben.send("GET").refused(401, "unknown_token")
    assert ana.join("Ben").session["players"][1]["device_name"] == "Phone 3"
    ana.refuses(f"DELETE /devices/{ana.device}", None, "host_cannot_leave")


def test_a_seated_device_takes_over_once_the_host_is_unseen_for_two_minutes(open_app):
    app = open_app()
    ana = solver(Client(app))
    ben, cai, watcher = ana.join("Ben"), ana.join("Cai"), ana.join()
    after(app, 100)
    ana.get()
    after(app, 210)
    ben.refuses("PUT /host", {}, "host_present", status=403)
    after(app, 222)
    assert ben.get("/devices")["items"][0]["away"]
    watcher.refuses("PUT /host", {}, "not_allowed", status=403)
    assert ben.put("/host")["host"] == ben.device
    assert ben.last_announcement() == "The host is now Phone 2 (with Ben)."
    cai.refuses("PUT /host", {}, "host_present", status=403)
    ana.refuses("POST /players", {"name": "Dee"}, "host_only", status=403)


def test_a_phone_with_no_seat_takes_over_a_deserted_game_but_cannot_delete_it(open_app):
    app = open_app()
    lost = unsolved(Client(app), "ab")
    lost.put("/chapters/1/notes/a", text="a kettle")
    path, found = lost.seat("Ana"), lost.join()
    found.refuses("PUT /host", {}, "host_present", status=403)
    after(app, 130)
    assert found.put("/host")["hosting_taken"]
    found.put(path)
    assert found.get("/chapters/1/notes/a")["text"] == "a kettle"
    accomplice = lost.join()
    found.send("DELETE").refused(403, "not_allowed")
    found.put("/host", device=accomplice.device)
    accomplice.send("DELETE").refused(403, "not_allowed")
    accomplice.put("/host", device=lost.device)
    lost.send("DELETE").ok()


def test_a_host_seen_by_one_server_is_present_on_another(open_app):
    one, other = open_app(), open_app()
    ana = solver(Client(one))
    ben = ana.join("Ben").through(Client(other))
    after(one, 100)
    ana.get()
    after(other, 150)
    ben.refuses("PUT /host", {}, "host_present", status=403)


def test_a_renewed_code_stops_new_joins_and_a_renewed_key_stops_watchers(client):
    ana = solver(client)
    ben, watcher = ana.join("Ben"), client.using(ana.admitted["watch_key"])
    code = ana.post("/invitation")["join_code"]
    client.send("POST", "/joins", {"code": ana.admitted["join_code"]}).refused(404, "unknown_code")
    assert client.post("/joins", {"code": f" {code[:3]}-{code[3:]} ".lower()})["session"]["id"] == ana.id
    assert watcher.get(f"/sessions/{ana.id}") == ben.session
    ana.post("/invitation", watch_key=True)
    watcher.send("GET", f"/sessions/{ana.id}").refused(401, "unknown_token")


def test_the_owner_lists_resumes_and_deletes_but_reads_no_secret(open_app):
    client = Client(open_app(owner_key=OWNER_KEY))
    ana, owner = solver(client, rule="odd"), client.using(OWNER_KEY)
    (listed,) = owner.get("/sessions")["items"]
    assert (listed["id"], listed["players"]) == (ana.id, ["Ana", "Ben", "Cai"])
    host = SolverPhone(client, owner.post(f"/sessions/{ana.id}/devices"))
    assert (host.session["host"], host.admitted["join_code"]) == (host.device, ana.admitted["join_code"])
    host.send("GET", "/rounds/1/secret").refused(403, "not_your_seat")
    owner.send("DELETE", f"/sessions/{ana.id}").ok()
    ana.send("GET").refused(404, "session_not_found")
    assert owner.get("/sessions")["items"] == []


def test_a_private_server_needs_the_owner_key_to_create_but_not_to_join(open_app):
    client = Client(open_app(owner_key=OWNER_KEY, private=True))
    table = solver(client.using(OWNER_KEY))
    for route in ("/sessions", "/decks", "/imports"):
        client.send("POST", route, {}).refused(401, "owner_key_needed")
    assert table.join("Ben").play("main")["phase"] == "playing"


@pytest.mark.parametrize(
    ("public_url", "host", "link"),
    [
        (None, "192.168.1.20:8000", "http://192.168.1.20:8000"),
        ("https://games.example/", "localhost", "https://games.example"),
    ],
)
def test_the_invitation_holds_an_address_that_phones_can_reach(open_app, public_url, host, link):
    table = solver(Client(open_app(public_url=public_url)))
    invitation = table.send("GET", "/invitation", headers={"Host": host}).ok()
    assert (invitation["join_url"], invitation["reachable"]) == (
        f"{link}/#/join/{invitation['join_code']}",
        True,
    )


def test_tokens_are_stored_only_as_hashes(open_app):
    app = open_app()
    table = solver(Client(app))
    read = app.extensions["tableside"].store.connection.read
    stored = str([read(f"SELECT * FROM {name}") for name in ("session", "entry", "token", "receipt")])
    assert table.device in stored
    assert table.admitted["token"] not in stored
