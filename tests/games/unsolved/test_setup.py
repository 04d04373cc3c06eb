import pytest

from tests.support.tables import NAMES, unsolved

OWN = {1: [1, 13, 18, 33, 36, 44], 2: [2, 17, 19, 23, 38, 42], 3: [3, 5, 14, 26, 37, 47]}
BASIC = "4 6 7 8 9 10 11 12 15 16 20 21 22 24 25 27 28 29 30 31 32 34 35 39 40 41 43 45 46 48"


def create(client, players, **session):
    return client.send("POST", "/sessions", {"game": "unsolved", "players": players, **session})


def test_u1_seven_players_are_too_many(client):
    create(client, [{"name": name} for name in NAMES[:7]]).refused(409, "too_many_players", "U1")
    unsolved(client, 6).refuses("POST /players", {"name": "Gus"}, "too_many_players", "U1")


def test_u1_a_cooperative_game_has_one_team_and_a_team_game_two(client):
    assert {player["team"] for player in unsolved(client, 3).session["players"]} == {"a"}
    create(client, [{"name": "Ana", "team": "b"}]).refused(409, "wrong_team", "U1")
    create(client, [{"name": "Ana", "team": "a"}], mode="teams").refused(409, "empty_team", "U1")


def test_players_with_no_team_alternate(client):
    assert [player["team"] for player in unsolved(client, 5, mode="teams").session["players"]] == list(
        "ababa"
    )


def test_u1_a_chapter_is_scored_before_the_next(client):
    unsolved(client).refuses("POST /chapters", {"number": 2}, "wrong_phase", "U1")


def test_u2_the_deck_is_thirty_basic_cards_and_six_for_each_chapter(client):
    chapter_of = {card["id"]: card["values"]["chapter"] for card in client.get("/decks/unsolved")["cards"]}
    assert chapter_of == {
        **dict.fromkeys(BASIC.split()),
        **{str(c): n for n, cards in OWN.items() for c in cards},
    }


def test_u2_another_chapters_card_cannot_be_displayed(client):
    table = unsolved(client)
    for card in ("2", "49", "02"):
        table.refuses(
            "POST /chapters/1/rounds", {"displayed": 1, "cards": [card]}, "card_not_in_chapter", "U2"
        )
    assert table.post("/chapters/1/rounds", cards=["1", "04"])["chapter"]["display"]["cards"] == ["1", "4"]


@pytest.mark.parametrize("number", OWN)
def test_u3_the_helper_lists_what_goes_in_and_what_stays_out(client, number):
    setup = client.get(f"/decks/unsolved/chapters/{number}")
    assert setup["basic"] == BASIC.split()
    assert list(map(int, setup["own"])) == OWN[number]
    assert set(map(int, setup["leave_out"])) == {card for n in OWN if n != number for card in OWN[n]}


def test_u3_a_later_chapter_warns_to_leave_the_sheet_and_a_scored_one_names_its_six(client):
    assert "Leave the solution sheet" in " ".join(client.get("/decks/unsolved/chapters/2")["steps"])
    assert "1, 13, 18, 33, 36 and 44" in unsolved(client).finish()["prompt"]["text"]


def test_h7_chapters_only_ascend_and_a_skipped_one_was_played_elsewhere(client):
    table = unsolved(client, start=2)
    assert table.chapter["skipped"] == [1]
    assert "Played elsewhere: chapter 1" in table.log()[-1]
    table.finish()
    for number in (1, 2):
        table.refuses("POST /chapters", {"number": number}, "chapter_out_of_order", "H7")


def test_a_session_with_no_players_only_keeps_scores(client):
    table = unsolved(client, 0, start=None)
    table.refuses("POST /chapters", {"number": 1}, "too_few_players")
    chapter = table.post("/chapters", number=1, score_only=True)["chapter"]
    assert (chapter["phase"], chapter["on_paper"]) == ("marking", ["a"])
    table.mark("a", right=6, wrong=2)
    assert len(table.get("/chapters/1/guesses")["items"]) == 8
    assert table.points() == {"The team": 10}


def test_the_other_games_routes_and_settings_are_refused(client):
    unsolved(client).refuses("POST /rounds", {}, "wrong_game")
    for wrong in ({"mode": "casual"}, {"house_rules": {"laps": 2}}, {"deck": "shapes"}):
        assert list(create(client, [], **wrong).refused(422, "invalid_request")["errors"]) == list(wrong)
