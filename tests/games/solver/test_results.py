import pytest

from tests.support.tables import solver


def winners(table):
    return [table.name(player) for player in table.round["outcome"]["winners"]]


def test_s7_a_right_guess_ends_the_round_for_that_investigator_and_the_master(client):
    table = solver(client, 4)
    assert table.solve_at(3)["phase"] == "over"
    assert winners(table) == ["Cai", "Ana"]
    table.refuses("POST /rounds/1/cards", {"track": "main"}, "wrong_phase", "S7")


def test_a_round_ends_before_the_next_begins(client):
    solver(client).refuses("POST /rounds", {}, "wrong_phase")


def test_s8_when_every_final_guess_misses_the_rule_is_revealed_and_nobody_wins(client):
    table = solver(client, mode="competitive", rule="odd")
    table.play_to(25)
    assert table.play("2+")["outcome"] is None
    outcome = table.play("1")["outcome"]
    assert (outcome["result"], outcome["winners"], outcome["rule"]) == ("unsolved", [], "odd")
    assert (set(table.points().values()), table.session["scores"]["winners"]) == ({0}, [])


def test_s9_the_master_rotates_and_most_points_win(client):
    table, masters = solver(client, mode="competitive", start=False), []
    for position in (10, 13, 20):
        masters.append(table.name(table.next_round()["master"]))
        table.solve_at(position)
    assert masters == ["Ana", "Ben", "Cai"]
    assert table.points() == {"Ana": 10 + 13 + 6, "Ben": 16 + 13, "Cai": 6}
    assert table.session["prompt"]["text"].endswith("Ana and Ben share the match with 29 points.")


@pytest.mark.parametrize(
    ("house_rules", "position", "for_solver", "for_master"),
    [
        ({}, 2, 24, 2),
        ({}, 13, 13, 13),
        ({}, 15, 11, 11),
        ({}, 25, 1, 1),
        ({"points": "equal"}, 2, 24, 24),
        ({"opening_card_counts": False}, 2, 25, 1),
        ({"opening_card_counts": False}, 26, 1, 1),
        ({"points": "manual"}, 9, 0, 0),
    ],
)
def test_h14_points_follow_the_counted_cards(client, house_rules, position, for_solver, for_master):
    table = solver(client, 2, mode="competitive", **house_rules)
    table.solve_at(position)
    assert table.points() == {"Ben": for_solver, "Ana": for_master}


def test_h14_the_table_enters_points_only_under_manual_and_after_the_round(client):
    table = solver(client, mode="competitive", points="manual")
    points = {"points": {table.player("Ben"): 7, table.player("Cai"): -2}}
    table.refuses("PATCH /rounds/1", points, "wrong_phase", "H14")
    table.solve_at(4)
    table.patch("/rounds/1", **points)
    table.patch("/rounds/1", points={table.player("Ana"): 3})
    table.patch("/rounds/1/cards/2", track="error")
    assert table.points() == {"Ben": 7, "Ana": 3, "Cai": -2}
    table.refuses("PATCH /rounds/1", {"points": {"nobody": 1}}, "player_not_found", status=404)
    other = solver(client, mode="competitive")
    other.solve_at(4)
    other.refuses("PATCH /rounds/1", {"points": {other.player("Ana"): 3}}, "points_not_manual", "H14")


def scored_by_hand(client):
    """Ben solved round 1 at card 2. Cai had guessed wrong at card 3, before Ben's guess was corrected."""
    table = solver(client, mode="competitive", points="manual")
    guesses = [f"/rounds/1/guesses/{guess['id']}" for guess in table.play("main main 1 main 0")["guesses"]]
    table.patch(guesses[0], feedback="solver")
    table.patch("/rounds/1", points={table.player("Ben"): 9, table.player("Ana"): 2})
    return table, *guesses


def test_h14_another_solver_makes_the_table_enter_the_points_again(client):
    table, bens, cais = scored_by_hand(client)
    table.patch(cais, feedback="solver")
    round = table.patch(bens, feedback="one")["round"]
    assert (table.name(round["outcome"]["solver"]), round["awaits_points"]) == ("Cai", True)
    assert set(table.points().values()) == {0}
    table.patch(bens, feedback="solver")
    assert table.points() == {"Ben": 9, "Ana": 2, "Cai": 0}


@pytest.mark.parametrize("given_up", [True, False])
def test_h14_a_round_that_turns_out_unsolved_loses_its_points(client, given_up):
    table, bens, _ = scored_by_hand(client)
    if not given_up:
        table.next_round()
    table.patch(bens, feedback="one")
    if given_up:
        table.patch("/rounds/1", concede=True)
    round = table.get("/rounds/1")
    assert (round["outcome"]["result"], round["takes_points"]) == ("unsolved", False)
    assert set(table.points().values()) == {0}
    table.refuses("PATCH /rounds/1", {"points": {table.player("Ben"): 1}}, "wrong_phase", "H14")


def test_an_earlier_round_is_listed_until_it_has_its_points_and_its_reveal(client):
    def owed():
        rounds = table.session["unfinished_rounds"]
        return [(one["number"], one["awaits_points"], one["can_reveal"]) for one in rounds]

    table = solver(client, mode="competitive", points="manual", rule="odd")
    table.play("main main")
    ben = table.join("Ben")
    ben.play("Solver!")
    table.next_round()
    assert "round 1" in ben.send("GET", "/export").refused(409, "secrets_in_play")["detail"]
    assert owed() == [(1, True, True)]
    table.patch("/rounds/1", points={table.player("Ben"): 4})
    assert (owed(), table.session["late_reveal"]) == ([(1, False, True)], None)
    assert table.patch("/rounds/1", reveal=True)["late_reveal"] == {"number": 1, "rule": "odd"}
    assert owed() == []
    assert table.undo()["late_reveal"] is None
    table.redo()
    table.play("main")
    assert table.session["late_reveal"] is None


@pytest.mark.parametrize("kind", ["concede", "void"])
def test_h16_ending_a_round_early_asks_everyone_and_leaves_no_guess_waiting(client, kind):
    table = solver(client)
    table.play("main main")
    assert table.guess("blue")["guesses"][0]["waiting"]
    (action,) = (one for one in table.session["actions"] if one["kind"] == kind)
    assert action["confirm"].startswith("Ben's guess has not been answered yet. This ends the round")
    assert action["confirm_seats"] is None
    assert not table.tap(action).ok()["round"]["guesses"][0]["waiting"]


def test_h15_competitive_ends_after_its_laps(client):
    table = solver(client, 2, mode="competitive", laps=2, start=False)
    for _ in range(4):
        assert not table.session["scores"]["final"]
        table.next_round()
        table.solve_at(13)
    assert table.session["scores"]["final"]
    assert len(table.session["scores"]["winners"]) == 2
    table.refuses("POST /rounds", {}, "match_over", "H15")
    table.refuses("POST /players", {"name": "Cai"}, "match_over", "H15")


def test_h15_nobody_is_master_more_often_than_the_laps(client):
    table = solver(client, mode="competitive", start=False)
    table.next_round(master=table.player("Ben"))
    table.solve_at(2)
    table.refuses("POST /rounds", {"master": table.player("Ben")}, "master_turns_used", "H15")
    table.next_round(master=table.player("Ana"))
    table.solve_at(2)
    assert table.name(table.next_round()["master"]) == "Cai"


def test_h15_casual_keeps_wins_and_never_ends(client):
    table = solver(client, start=False)
    for _ in range(4):
        table.next_round()
        table.solve_at(2)
    scores = table.session["scores"]
    assert (scores["unit"], scores["final"], table.points()) == (
        "wins",
        False,
        {"Ana": 3, "Ben": 3, "Cai": 2},
    )


def test_h15_in_cooperative_all_win_or_lose_together(client):
    table = solver(client, mode="cooperative")
    table.solve_at(2)
    assert sorted(winners(table)) == ["Ana", "Ben", "Cai"]
    table.next_round()
    table.patch("/rounds/2", concede=True)
    assert table.points() == {"Ana": 1, "Ben": 1, "Cai": 1}


def test_h16_a_leaver_is_skipped_and_keeps_their_points(client):
    table = solver(client, 4, mode="competitive")
    table.solve_at(3)
    table.next_round()
    table.play("main main")
    assert table.change("Cai", active=False)["round"]["phase"] == "playing"
    assert [table.name(card["player"]) for card in table.play_to(5)["cards"][2:]] == ["Dee", "Ana", "Dee"]
    assert table.points()["Cai"] == 23


def test_h16_a_leaver_has_no_final_guess(client):
    table = solver(client)
    table.play_to(25)
    table.play("0")
    assert table.change(table.turn, active=False)["round"]["outcome"]["result"] == "unsolved"


def test_h16_a_newcomer_joins_at_the_next_round(client):
    table = solver(client, 2)
    table.post("/players", name="Cai")
    assert list(table.hands()) == ["Ben"]
    table.solve_at(4)
    table.next_round()
    assert list(table.hands()) == ["Ana", "Cai"]


@pytest.mark.parametrize("leaver", ["Ana", "Ben"])
def test_h16_the_round_is_void_if_the_master_or_the_last_investigator_leaves(client, leaver):
    table = solver(client, 2, rule="odd")
    outcome = table.change(leaver, active=False)["round"]["outcome"]
    assert (outcome["result"], outcome["rule"]) == ("void", None)


def test_h16_a_void_round_scores_nothing_and_leaves_the_master_their_turn(client):
    table = solver(client, mode="competitive")
    table.play("main main")
    assert table.patch("/rounds/1", void=True)["scores"]["counted"] == 0
    table.refuses("PATCH /rounds/1", {"concede": True}, "wrong_phase", "H16")
    assert table.name(table.next_round()["master"]) == "Ana"


def test_h16_a_conceded_round_is_unsolved_and_uses_the_masters_turn(client):
    table = solver(client, mode="competitive")
    assert table.patch("/rounds/1", concede=True)["round"]["outcome"]["result"] == "unsolved"
    assert table.name(table.next_round()["master"]) == "Ben"


def test_h16_competitive_has_no_computer_master(client):
    table = solver(client, mode="competitive", deck="shapes", start=False)
    table.refuses("POST /rounds", {"referee": "computer"}, "human_master_needed", "H16")


def test_h15_a_finished_match_stays_finished_when_everyone_leaves(client):
    table = solver(client, 2, mode="competitive")
    table.solve_at(2)
    table.next_round()
    table.solve_at(3)
    scores = table.session["scores"]
    for name in ("Ana", "Ben"):
        assert table.change(name, active=False)["scores"] == scores
    table.refuses("POST /players", {"name": "Cai"}, "match_over", "H15")


def test_h15_a_match_that_everyone_left_before_its_first_result_can_still_be_played(client):
    table = solver(client, 2, mode="competitive")
    for active in (False, True):
        for name in ("Ana", "Ben"):
            assert not table.change(name, active=active)["scores"]["final"]
    assert table.next_round()["number"] == 2


def test_h15_in_cooperative_a_round_belongs_to_all_who_were_dealt_in(client):
    table = solver(client, mode="cooperative")
    table.change("Cai", active=False)
    table.post("/players", name="Dee")
    table.solve_at(2)
    assert table.points() == {"Ana": 1, "Ben": 1, "Cai": 1, "Dee": 0}
