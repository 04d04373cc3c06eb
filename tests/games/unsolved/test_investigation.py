import pytest

from tests.support.tables import unsolved


@pytest.mark.parametrize(("players", "rounds"), [(1, 36), (2, 18), (3, 12), (4, 9), (5, 8), (6, 6)])
def test_u4_one_card_a_player_until_the_deck_is_empty(client, players, rounds):
    table = unsolved(client, players)
    assert (table.chapter["rounds"], table.chapter["deal"], table.chapter["cards_left"]) == (
        rounds,
        players,
        36,
    )
    last = table.display(*[0] * (rounds - 1))
    assert (last["round"], last["deal"]) == (rounds, 1 if players == 5 else players)
    done = table.display(0)
    assert (done["phase"], done["cards_left"], done["lead"]) == ("answering", 0, None)
    table.refuses("POST /chapters/1/rounds", {"displayed": 0}, "wrong_phase", "U4")


def test_u5_any_of_the_rounds_cards_may_be_displayed_but_no_more(client):
    table = unsolved(client, 3)
    assert table.display(0, 3, 1)["display"]["count"] == 4
    table.refuses("POST /chapters/1/rounds", {"displayed": 4}, "more_than_dealt", "U5")


def test_u6_the_display_holds_twelve_and_rounds_go_on_when_it_is_full(client):
    table = unsolved(client, 5)
    table.display(5, 5)
    offered = table.actions("end_round")
    assert [action["enabled"] for action in offered] == [True] * 3 + [False] * 3
    refusal = table.refuses("POST /chapters/1/rounds", {"displayed": 3}, "display_full", "U6")
    assert offered[3]["reason"] == refusal["message"] == "The display holds 12 cards and has 2 slots left."
    assert table.display(2, 0)["round"] == 5
    assert table.get("/displays/1") == {
        "chapter": 1,
        "count": 12,
        "limit": 12,
        "cards": [],
        "slots": [None] * 12,
    }


def test_u6_a_card_is_displayed_once(client):
    table = unsolved(client)
    table.post("/chapters/1/rounds", displayed=1, cards=["4"])
    for cards in (["4"], ["6", "6"]):
        table.refuses("POST /chapters/1/rounds", {"cards": cards}, "card_already_displayed", "U6")


def test_named_cards_have_to_match_the_count(client):
    body = {"displayed": 1, "cards": ["4", "6"]}
    unsolved(client).refuses("POST /chapters/1/rounds", body, "invalid_request", status=422)


def test_h4_the_starting_card_takes_a_slot_like_any_other(client):
    table = unsolved(client, 6)
    assert table.chapter["display"]["count"] == 0
    table.display(6, 6)
    table.refuses("POST /chapters/1/rounds", {"displayed": 1}, "display_full")


def test_a_round_is_corrected_in_place_within_the_same_limits(client):
    table = unsolved(client, 6)
    before = table.display(2, 6, 4)
    table.refuses("PATCH /chapters/1/rounds/1", {"displayed": 3}, "display_full", "U6")
    after = table.patch("/chapters/1/rounds/1", cards=["48"])["chapter"]
    corrected = {"count": 11, "cards": ["48"], "slots": ["48", *[None] * 10]}
    assert after == {**before, "display": {**before["display"], **corrected}}
    assert "Round 1 was corrected" in table.last_announcement()
    assert table.patch("/chapters/1/rounds/1", cards=[])["chapter"]["display"]["count"] == 11
    table.refuses("PATCH /chapters/1/rounds/4", {"displayed": 0}, "round_not_found", status=404)


def test_a_round_with_only_some_slots_numbered_can_be_corrected(client):
    table = unsolved(client, 4)
    table.display(3)
    table.put("/displays/1/slots/2", card="12")
    for displayed, cards, slots in [
        (3, ["12"], [None, "12", None]),
        (3, ["15"], [None, "15", None]),
        (4, ["15", "4"], ["4", "15", None, None]),
        (1, ["15"], ["15"]),
    ]:
        session = table.patch("/chapters/1/rounds/1", displayed=displayed, cards=cards)
        assert session["chapter"]["display"]["slots"] == slots
    table.refuses(
        "PATCH /chapters/1/rounds/1", {"displayed": 3, "cards": ["4", "4"]}, "card_already_displayed"
    )


def test_u7_the_lead_passes_left_from_whoever_the_table_names(client):
    table = unsolved(client, 3, start=None)
    table.post("/chapters", number=1, lead=table.player("Cai"))
    assert table.leads(4) == ["Cai", "Ana", "Ben", "Cai"]


def test_u7_with_teams_the_lead_goes_to_the_other_team_whatever_the_seating(client):
    assert unsolved(client, "aabb").leads(5) == ["Ana", "Cai", "Ben", "Dee", "Ana"]


def test_h3_unequal_teams_each_rotate_their_own_members(client):
    assert unsolved(client, "ababa").leads(8) == ["Ana", "Ben", "Cai", "Dee", "Eve", "Ben", "Ana", "Dee"]


def test_h3_the_table_may_name_another_lead_from_the_team_that_is_due(client):
    table = unsolved(client, "abab")
    table.patch("/chapters/1", lead=table.player("Ben"))
    assert table.leads(1) == ["Ben"]
    table.refuses("PATCH /chapters/1", {"lead": table.player("Dee")}, "wrong_team", "H3")
    table.patch("/chapters/1", lead=table.player("Ana"))
    assert table.leads(3) == ["Ana", "Dee", "Cai"]


def test_h6_the_rounds_left_follow_from_the_cards_left(client):
    table = unsolved(client, 4)
    table.display(0, 0)
    assert table.post("/players", name="Eve")["chapter"]["rounds"] == 2 + 6
    table.display(0)
    table.change("Ana", active=False)
    assert table.change("Ben", active=False)["chapter"]["rounds"] == 3 + 8
    assert [played["dealt"] for played in table.get("/chapters/1/rounds")["items"]] == [4, 4, 5]


def test_h6_a_lead_who_leaves_hands_over_within_the_team(client):
    table = unsolved(client, "abab")
    table.change("Ana", active=False)
    table.refuses("PATCH /chapters/1", {"lead": table.player("Ana")}, "player_left", "H6")
    assert table.leads(3) == ["Cai", "Dee", "Cai"]


def test_h6_a_change_of_team_waits_for_the_next_chapter(client):
    table = unsolved(client, "aba")
    teams = table.chapter["teams"]
    assert table.change("Cai", team="b")["chapter"]["teams"] == teams
    table.finish(a=1)
    assert [len(team["players"]) for team in table.post("/chapters", number=2)["chapter"]["teams"]] == [1, 2]
    assert table.get("/chapters/1")["teams"] == teams


def test_h6_no_change_may_empty_a_team_now_or_in_the_next_chapter(client):
    table = unsolved(client, "aba")
    ben = f"PATCH /players/{table.player('Ben')}"
    table.refuses(ben, {"active": False}, "empty_team", "H6")
    table.refuses(ben, {"team": "a"}, "empty_team", "H6")
    table.change("Cai", team="b")
    table.refuses(ben, {"active": False}, "empty_team", "H6")
    alone = unsolved(client, 1)
    alone.refuses(f"PATCH /players/{alone.player('Ana')}", {"active": False}, "empty_team", "H6")


def test_a_displayed_card_is_named_in_its_own_slot_and_that_can_be_undone(client):
    table = unsolved(client, 3)
    table.display(2, 0, 3)
    for slot, card in ((5, "07"), (3, "12"), (2, "4")):
        display = table.put(f"/displays/1/slots/{slot}", card=card)["chapter"]["display"]
    assert (display["slots"], display["cards"]) == ([None, "4", "12", None, "7"], ["4", "12", "7"])
    assert table.log()[-1] == "Slot 2 of the display holds card 4."
    assert table.undo()["chapter"]["display"]["slots"] == [None, None, "12", None, "7"]
    table.patch("/chapters/1/rounds/3", displayed=3)
    assert table.put("/displays/1/slots/3", card=None)["chapter"]["display"]["slots"] == [None] * 4 + ["7"]
    assert table.patch("/chapters/1/rounds/3", cards=["8"])["chapter"]["display"]["slots"] == [
        None,
        None,
        "8",
    ]


def test_u6_a_slot_takes_only_a_card_of_the_chapter_that_is_not_on_display(client):
    table = unsolved(client, 3)
    table.display(2, 1)
    table.put("/displays/1/slots/1", card="4")
    for slot in (2, 3):
        table.refuses(f"PUT /displays/1/slots/{slot}", {"card": "4"}, "card_already_displayed", "U6")
    for card in ("2", ""):
        table.refuses("PUT /displays/1/slots/2", {"card": card}, "card_not_in_chapter", "U2")
    for slot in (0, 4):
        table.refuses(f"PUT /displays/1/slots/{slot}", {"card": "6"}, "slot_not_found", status=404)
