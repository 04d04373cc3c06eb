"""A claim never moves by itself, and a side's secrets open only to the phones that have a claim on it."""

from tests.support.tables import solver, unsolved

TEAM_B = "the clues, notes and answers of Team B"


def phones(table):
    return {player["name"]: player["device_name"] for player in table.session["players"]}


def reads(phone, team, chapter=1):
    return phone.send("GET", f"/chapters/{chapter}/notes/{team}").status == 200


def two_phones(client, **options):
    """Ana, on the first phone, plays with Cai. Ben, on the second, plays with Dee."""
    ana = unsolved(client, "abab", **options)
    ana.put(ana.seat("Ana"))
    return ana, ana.join("Ben")


def test_the_first_phone_has_only_the_sides_that_nobody_has_claimed(quick_client):
    ana = unsolved(quick_client, "ababa")
    assert (reads(ana, "a"), reads(ana, "b"), ana.session["warnings"]) == (True, True, [])
    ana.join("Cai")
    assert (reads(ana, "a"), reads(ana, "b")) == (False, True)
    ana.join("Ben").put("/chapters/1/notes/b", text="a kettle")
    assert not reads(ana, "b")
    ana.put(ana.seat("Ana"))
    assert (reads(ana, "a"), reads(ana, "b")) == (True, False)
    assert phones(ana) == {"Ana": "Phone 1", "Ben": "Phone 3", "Cai": "Phone 2", "Dee": None, "Eve": None}


def test_a_claim_stays_on_its_phone_when_its_player_changes_team(quick_client):
    ana, ben = two_phones(quick_client)
    dee = ana.join("Dee")
    ana.change("Ben", team="a")
    assert (reads(ben, "a"), reads(ben, "b")) == (False, True)
    ana.skip_to_answers().lock("a")
    ben.lock("b")
    ana.patch("/chapters/1", phase="scored")
    ana.post("/chapters", number=2)
    dee.put("/chapters/2/notes/b", text="a kettle")
    assert phones(ana)["Ben"] == "Phone 2"
    assert (reads(ben, "a", 2), reads(ben, "b", 2)) == (True, False)


def test_a_rivals_phone_has_to_ask_even_before_there_is_a_secret(quick_client):
    ana, ben = two_phones(quick_client)
    ben.refuses(f"PUT {ana.seat('Cai')}", {}, "host_only", status=403)
    question = ana.refuses(f"PUT {ana.seat('Dee')}", {"open_secrets": False}, "opens_a_secret")["detail"]
    assert question == "Phone 1 would have seats of both teams, and could read all that Team B writes."


def test_the_question_names_the_secret_and_who_asks_and_the_table_hears_that_it_was_opened(quick_client):
    ana = solver(quick_client, rule="odd")
    ben, cai = ana.join("Ben"), ana.join("Cai")
    (request,) = cai.post("/seat-requests", player=ana.player("Ana"))["seat_requests"]
    assert request["text"] == "Phone 3 (with Cai) asks for Ana's seat. It would open the rule of round 1."
    assert request["approvers"] == [ana.device]
    for phone in (ben, cai):
        phone.refuses(f"PUT {ana.seat('Ana')}", {"device": cai.device}, "host_only", status=403)
    unasked = {"device": cai.device, "open_secrets": False}
    assert "the rule of round 1" in ana.refuses(f"PUT {ana.seat('Ana')}", unasked, "opens_a_secret")["detail"]
    assert ana.put(ana.seat("Ana"), device=cai.device)["seat_requests"] == []
    assert ana.last_announcement().endswith("This opened the rule of round 1.")
    assert cai.get("/rounds/1/secret")["rule"] == "odd"


def test_a_team_mate_can_agree_to_a_replacement_phone(quick_client):
    ana, ben = two_phones(quick_client)
    dee, spare = ana.join("Dee"), ana.join()
    ben.put("/chapters/1/notes/b", text="a kettle")
    spare.post("/seat-requests", player=ana.player("Ben"))
    dee.put(ana.seat("Ben"), device=spare.device)
    assert (reads(spare, "b"), reads(ben, "b")) == (True, False)


def test_a_player_who_comes_back_into_a_team_with_secrets_needs_the_hosts_yes(quick_client):
    ana, ben = two_phones(quick_client, start=None)
    ana.put(ana.seat("Cai"))
    ana.change("Cai", active=False)
    ana.post("/chapters", number=1)
    ben.put("/chapters/1/notes/b", text="a kettle")
    back = {"active": True, "team": "b", "open_secrets": False}
    assert TEAM_B in ana.refuses(f"PATCH /players/{ana.player('Cai')}", back, "opens_a_secret")["detail"]
    ana.change("Cai", active=True, team="b")
    assert ana.last_announcement().endswith(f"This opened {TEAM_B}.")


def test_undoing_the_arrival_of_a_sides_only_claimant_does_not_hand_its_secrets_to_the_first_phone(
    quick_client,
):
    ana = unsolved(quick_client, "ab")
    ana.post("/players", name="Zed", team="b")
    ana.join("Zed").put("/chapters/1/notes/b", text="a kettle")
    ana.undo()
    assert not reads(ana, "b")


def test_a_phone_is_told_that_its_request_was_declined(quick_client):
    ana = solver(quick_client)
    spare, ben = ana.join(), ana.player("Ben")
    spare.post("/seat-requests", player=ben)
    declined = ana.send("DELETE", f"/seat-requests/{spare.device}").ok()
    assert (declined["seat_requests"], declined["declined_requests"]) == (
        [],
        [{"player": ben, "device": spare.device}],
    )
    assert spare.send("DELETE", f"/seat-requests/{spare.device}").ok()["declined_requests"] == []
    spare.post("/seat-requests", player=ben)
    assert ana.send("DELETE", f"/devices/{spare.device}").ok()["seat_requests"] == []


def test_scanning_again_adds_no_phone(quick_client):
    ana, other = solver(quick_client), solver(quick_client)
    ben = ana.join("Ben")
    scan = {"code": ana.admitted["join_code"], "tokens": [other.client.token, "stale", ben.client.token]}
    again = quick_client.post("/joins", scan)
    assert (again["device"], again["token"]) == (ben.device, ben.client.token)
    assert len(ana.get("/devices")["items"]) == 2
    ana.send("DELETE", f"/devices/{ben.device}").ok()
    assert quick_client.post("/joins", scan)["device"] != ben.device


def test_the_evenings_code_leads_to_the_game_in_play_until_a_code_is_renewed(quick_client):
    ana = solver(quick_client)
    ben, code = ana.join("Ben"), {"code": ana.admitted["join_code"]}
    second = type(ana)(quick_client, ana.post("/rematch"))
    third = type(ana)(quick_client, second.post("/rematch"))
    assert ana.join().id == third.id
    again = quick_client.post("/joins", {**code, "tokens": [ben.client.token]})
    assert (again["session"]["id"], again["device"]) == (third.id, ben.device)
    third.post("/invitation")
    quick_client.send("POST", "/joins", code).refused(404, "unknown_code")
    ana.play("main")
    assert ana.join().id == ana.id


def test_a_wrong_name_is_given_back_and_can_be_claimed_again(quick_client):
    ana, ben = two_phones(quick_client)
    players = ben.send("DELETE", ana.seat("Ben")).ok()["players"]
    assert [(player["device"], player["claimable"]) for player in players[1::2]] == [(ana.device, True)] * 2


def test_a_seat_with_a_secret_is_never_given_back_to_a_rival(quick_client):
    ana, ben = two_phones(quick_client)
    ben.put("/chapters/1/notes/b", text="a kettle")
    ben.send("DELETE", ana.seat("Ben")).ok()
    assert phones(ana) == {"Ana": "Phone 1", "Ben": None, "Cai": None, "Dee": None}
    assert ana.last_announcement() == "Ben's seat is vacant."
    assert ana.session["warnings"][0].startswith("Team B has no phone.")
