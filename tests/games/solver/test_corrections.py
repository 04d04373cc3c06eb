from tests.support.tables import solver


def correct(table, guess, number=1, **change):
    id = table.get(f"/rounds/{number}/guesses")["items"][guess]["id"]
    table.patch(f"/rounds/{number}/guesses/{id}", **change)
    return table.get(f"/rounds/{number}")


def test_h17_a_misplaced_card_moves_in_place_and_is_announced(client):
    table = solver(client)
    before = table.play_to(11)
    after = table.patch("/rounds/1/cards/8", track="error")["round"]
    before["cards"][7].update(track="error", corrected=True)
    assert after == before
    assert table.last_announcement() == "Round 1: Card 8 moved to the error track."


def test_naming_a_card_or_writing_a_guess_down_later_disturbs_nobody(client):
    table = solver(client, deck="standard-52")
    table.play("main main 1")
    assert table.patch("/rounds/1/cards/1", card="AS")["round"]["cards"][0]["corrected"] is False
    assert correct(table, 0, text="all red")["guesses"][0]["feedback"] == "one"
    assert table.session["announcements"] == []


def test_h17_feedback_corrected_to_solver_wins_at_that_guess(client):
    table = solver(client, mode="competitive")
    table.play("main main 2+ main draw main 0")
    round = correct(table, 0, feedback="solver")
    assert (round["outcome"]["cards"], round["counted"]) == (2, 2)
    assert [card["counts"] for card in round["cards"]] == [True, True, False, False]
    assert table.points() == {"Ben": 24, "Ana": 2, "Cai": 0}
    assert "corrected to Solver!" in table.last_announcement()


def test_h17_the_earliest_right_guess_wins_and_the_next_takes_over_without_it(client):
    table = solver(client)
    table.play("main main 1 main Solver!")
    assert table.name(correct(table, 0, feedback="solver")["outcome"]["solver"]) == "Ben"
    assert table.name(correct(table, 0, feedback="none")["outcome"]["solver"]) == "Cai"


def test_h17_taking_solver_away_reopens_the_latest_round_where_it_stood(client):
    table = solver(client, mode="competitive", rule="odd")
    table.play("main main Solver!")
    round = correct(table, 0, feedback="two_plus")
    assert (round["phase"], table.turn, round["outcome"], round["rule_seen"]) == (
        "playing",
        "Cai",
        None,
        True,
    )
    assert set(table.points().values()) == {0}


def test_h17_an_earlier_round_becomes_unsolved_instead(client):
    table = solver(client, mode="competitive")
    table.solve_at(2)
    latest = table.next_round()
    assert correct(table, 0, feedback="one")["outcome"]["result"] == "unsolved"
    assert table.round == latest


def test_a_reopened_round_skips_whoever_has_left_since(client):
    table = solver(client, 4)
    table.solve_at(2)
    table.change("Cai", active=False)
    correct(table, 0, feedback="one")
    assert table.turn == "Dee"


def test_the_last_final_guess_corrected_away_leaves_the_round_unsolved(client):
    table = solver(client, 2)
    table.solve_at(25)
    assert correct(table, 0, feedback="one")["outcome"]["result"] == "unsolved"


def test_h18_another_players_tap_ends_the_round_but_cannot_show_the_rule(client):
    ana = solver(client, rule="odd")
    ben = ana.join("Ben")
    assert ben.solve_at(2)["outcome"]["rule"] is None
    ben.send("GET", "/rounds/1/secret").refused(403, "not_your_seat", "H18")
    ben.refuses("PATCH /rounds/1", {"reveal": True}, "not_your_seat", status=403)
    assert ana.patch("/rounds/1", reveal=True)["round"]["outcome"]["rule"] == "odd"
    assert ben.get("/rounds/1/secret")["rule"] == "odd"
    ben.refuses("POST /undo", None, "not_your_seat", status=403)
    ana.refuses("PUT /rounds/1/secret", {"rule": "even"}, "wrong_phase", "H18")


def test_h18_a_rule_is_not_revealed_during_play_and_an_edit_is_announced(client):
    table = solver(client, rule="odd")
    table.write_rule("even")
    assert table.session["announcements"] == []
    table.play("main")
    table.refuses("PATCH /rounds/1", {"reveal": True}, "wrong_phase", "H18")
    table.write_rule("prime")
    assert table.last_announcement() == "The Master changed the rule of round 1, after the opening card."


def test_an_edit_is_announced_while_the_cards_are_only_undone(client):
    table = solver(client, rule="odd")
    table.play("main")
    table.undo()
    table.write_rule("even")
    assert "changed the rule" in table.redo()["announcements"][-2]["text"]


def test_undoing_a_reveal_leaves_a_public_mark(client):
    table = solver(client, rule="odd")
    table.solve_at(2)
    assert table.undo()["round"]["rule_seen"]
    assert table.log()[-1].endswith("What it showed has been seen.")
    table.write_rule("even")
    table.refuses("POST /redo", None, "nothing_to_redo")


def test_the_last_master_cannot_read_the_next_rule(client):
    ana = solver(client, rule="odd")
    ben = ana.join("Ben")
    ana.solve_at(2)
    ana.next_round()
    ben.write_rule("even")
    ana.send("GET", "/rounds/2/secret").refused(403, "not_your_seat")


def test_a_round_that_is_undone_and_started_again_has_no_rule(client):
    ana = solver(client, rule="odd")
    ben = ana.join("Ben")
    ana.undo()
    ana.next_round(master=ana.player("Ben"))
    assert ben.get("/rounds/1/secret")["rule"] is None


def test_a_round_that_reopens_without_its_master_is_void_and_loses_its_entered_points(client):
    table = solver(client, mode="competitive", points="manual")
    table.solve_at(2)
    table.patch("/rounds/1", points={table.player("Ben"): 5})
    table.change("Ana", active=False)
    outcome = correct(table, 0, feedback="one")["outcome"]
    assert (outcome["result"], outcome["points"]) == ("void", [])
