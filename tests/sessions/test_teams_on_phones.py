"""A phone stands for a team: seats follow their teams, and no phone is left with a rival's secrets."""

from tests.support.tables import solver, unsolved


def seat(table, name):
    return f"/players/{table.player(name)}/device"


def phones(table):
    return {player["name"]: player["device_name"] for player in table.session["players"]}


def two_phones(client, **options):
    """Ana and Cai are team a on the first phone, and Ben and Dee team b on the second."""
    ana = unsolved(client, "abab", **options)
    ben = ana.join()
    ben.put(seat(ana, "Ben"), with_team=True)
    return ana, ben


def test_a_phone_takes_a_whole_team(quick_client):
    ana, ben = two_phones(quick_client)
    assert phones(ana) == {"Ana": "Phone 1", "Ben": "Phone 2", "Cai": "Phone 1", "Dee": "Phone 2"}
    assert ana.last_announcement() == "The seats of Ben and Dee moved to Phone 2."
    assert (ana.session["mixed_phones"], ana.session["warnings"]) == ([], [])
    ben.put("/chapters/1/notes/b", text="a kettle")
    ana.send("GET", "/chapters/1/notes/b").refused(403, "not_your_seat")
    ben.send("GET", "/chapters/1/notes/a").refused(403, "not_your_seat")


def test_a_team_mate_who_joins_later_takes_only_their_own_seat(quick_client):
    ana, _ = two_phones(quick_client)
    ana.join().put(seat(ana, "Dee"), with_team=True)
    assert phones(ana) == {"Ana": "Phone 1", "Ben": "Phone 2", "Cai": "Phone 1", "Dee": "Phone 3"}


def test_one_phone_for_the_whole_table_is_no_fault(quick_client):
    assert unsolved(quick_client, "abab").session["warnings"] == []


def test_a_phone_with_both_teams_is_named_and_either_phone_can_cure_it(quick_client):
    for curing in ("mixed", "receiving"):
        ana = unsolved(quick_client, "abab")
        ben = ana.join("Ben")
        ben.put("/chapters/1/notes/b", text="a kettle")
        ana.put("/host", device=ana.join().device)
        (mixed,) = ana.session["mixed_phones"]
        assert (mixed["device"], [mixed["text"]]) == (ana.device, ana.session["warnings"])
        (cure,) = mixed["cures"]
        assert cure["label"] == "Move Dee to Phone 2"
        phone = ana if curing == "mixed" else ben
        cured = phone.put(f"/players/{cure['player']}/device", device=cure["device"], with_team=True)
        assert cured["warnings"] == []
        ana.send("GET", "/chapters/1/notes/b").refused(403, "not_your_seat")


def test_a_player_who_changes_team_moves_to_its_phone_when_the_change_applies(quick_client):
    ana, ben = two_phones(quick_client)
    ana.change("Cai", team="b")
    assert ana.last_announcement() == "Cai changed team. That applies from the next chapter."
    assert phones(ana)["Cai"] == "Phone 1"
    ana.skip_to_answers().lock("a")
    ben.lock("b")
    ana.patch("/chapters/1", phase="scored")
    assert phones(ana)["Cai"] == "Phone 2"
    assert ana.undo()["mixed_phones"] == []
    assert phones(ana)["Cai"] == "Phone 1"
    ana.redo()
    ana.post("/chapters", number=2)
    ben.put("/chapters/2/notes/b", text="a kettle")
    ana.send("GET", "/chapters/2/notes/b").refused(403, "not_your_seat")


def test_a_player_with_a_phone_of_their_own_keeps_it_in_the_new_team(quick_client):
    ana, _ = two_phones(quick_client, start=None)
    ana.join("Cai")
    ana.change("Cai", team="b")
    assert phones(ana)["Cai"] == "Phone 3"


def test_a_replacement_phone_asks_for_a_seat_by_name(quick_client):
    ana = solver(quick_client, rule="odd")
    ben, spare = ana.join("Ben"), ana.join()
    asked = spare.post("/seat-requests", player=ana.player("Ana"))
    assert asked["seat_requests"] == [
        {"player": ana.player("Ana"), "device": spare.device, "device_name": spare.admitted["device_name"]}
    ]
    spare.refuses(f"PUT {seat(ana, 'Ana')}", {}, "host_only", status=403)
    ben.refuses(f"PUT {seat(ana, 'Ana')}", {"device": spare.device}, "host_only", status=403)
    assert ana.put(seat(ana, "Ana"), device=spare.device)["seat_requests"] == []
    assert spare.get("/rounds/1/secret")["rule"] == "odd"


def test_a_request_ends_when_it_is_declined_or_its_phone_is_dropped(quick_client):
    ana = solver(quick_client)
    spare = ana.join()
    for path in (f"/seat-requests/{spare.device}", f"/devices/{spare.device}"):
        spare.post("/seat-requests", player=ana.player("Ben"))
        assert ana.send("DELETE", path).ok()["seat_requests"] == []


def test_scanning_again_adds_no_phone(quick_client):
    ana, other = solver(quick_client), solver(quick_client)
    ben = ana.join("Ben")
    scan = {"code": ana.admitted["join_code"], "tokens": [other.client.token, "stale", ben.client.token]}
    again = quick_client.post("/joins", scan)
    assert (again["device"], again["token"]) == (ben.device, ben.client.token)
    assert len(ana.get("/devices")["items"]) == 2
    ana.send("DELETE", f"/devices/{ben.device}").ok()
    assert quick_client.post("/joins", scan)["device"] != ben.device


def test_a_wrong_name_is_given_back_and_can_be_claimed_again(quick_client):
    ana, ben = two_phones(quick_client)
    players = ben.send("DELETE", f"{seat(ana, 'Ben')}?with_team=true").ok()["players"]
    assert [(player["device"], player["claimable"]) for player in players] == [(ana.device, True)] * 4


def test_a_seat_with_a_secret_is_never_given_back_to_a_rival(quick_client):
    ana, ben = two_phones(quick_client)
    ben.put("/chapters/1/notes/b", text="a kettle")
    ben.send("DELETE", f"{seat(ana, 'Ben')}?with_team=true").ok()
    assert phones(ana) == {"Ana": "Phone 1", "Ben": None, "Cai": "Phone 1", "Dee": None}
    assert ana.last_announcement() == "The seats of Ben and Dee are vacant."
