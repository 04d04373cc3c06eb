"""What the server says so that no phone has to work it out, or can disagree."""

import csv
import io

from tests.support.tables import solver


def test_a_win_by_a_rule_that_had_been_shown_is_marked_everywhere(quick_client):
    table = solver(quick_client, 1, referee="computer")
    table.play("AS 2H")
    rule = table.patch("/rounds/1", concede=True)["round"]["outcome"]["rule"]
    table.undo()
    assert table.guess(rule)["outcome"]["rule_was_shown"]
    assert table.log()[-1].endswith("The rule had been shown before.")
    assert next(csv.DictReader(io.StringIO(table.get("/export?format=csv"))))["rule_was_shown"] == "yes"
    copy = table.imported()
    assert copy.round["outcome"]["rule_was_shown"]


def test_a_guess_from_before_the_showing_or_at_a_new_rule_is_a_plain_win(quick_client):
    table = solver(quick_client, rule="odd")
    guess = table.play("main main 1")["guesses"][0]["id"]
    table.patch("/rounds/1", concede=True)
    assert not table.patch(f"/rounds/1/guesses/{guess}", feedback="solver")["round"]["outcome"][
        "rule_was_shown"
    ]
    table.undo()
    table.undo()
    table.write_rule("even")
    assert not table.play("main Solver!")["outcome"]["rule_was_shown"]
    table.undo()
    assert table.play("Solver!")["outcome"]["rule_was_shown"]


def test_a_typed_guess_waits_for_a_human_master_and_keeps_its_text(quick_client):
    ana = solver(quick_client)
    ben = ana.join("Ben")
    ana.play("main main")
    assert ben.guess("the shiny ones")["phase"] == "awaiting_master"
    assert ana.round["guesses"][0]["text"] == "the shiny ones"
    (guess,) = ana.tap(ana.actions("give_feedback")[1]).ok()["round"]["guesses"]
    assert (guess["text"], guess["feedback"], ana.turn) == ("the shiny ones", "one", "Cai")


def test_a_round_asks_its_master_for_the_rule_until_it_is_revealed(quick_client):
    table = solver(quick_client, rule="odd")
    assert table.play("main main")["reveal_prompt"] is None
    assert table.through(quick_client).join("Ben").play("Solver!")["reveal_prompt"] == "Ana: reveal the rule."
    assert table.patch("/rounds/1", reveal=True)["round"]["reveal_prompt"] is None
    table.next_round()
    assert table.solve_at(2)["reveal_prompt"] == "Ben: tell everyone the rule."


def test_entered_points_come_before_the_winner_and_outlast_a_correction(quick_client):
    table = solver(quick_client, 2, mode="competitive", points="manual")
    ana, ben = table.player("Ana"), table.player("Ben")
    table.solve_at(2)
    table.patch("/rounds/1", points={ben: 3})
    table.next_round()
    guess = table.solve_at(2)["guesses"][0]["id"]
    session = table.session
    assert session["round"]["awaits_points"]
    assert session["prompt"]["text"].endswith("Enter the points of round 2.")
    assert (session["scores"]["winners"], session["scores"]["final"]) == ([], False)
    session = table.patch("/rounds/2", points={ana: 7})
    assert (session["prompt"]["code"], session["scores"]["winners"]) == ("match_over", [ana])
    for feedback in ("one", "solver"):
        table.patch(f"/rounds/2/guesses/{guess}", feedback=feedback)
    assert table.points() == {"Ana": 7, "Ben": 3}


def test_undo_and_redo_are_announced_and_an_undone_notice_is_withdrawn(quick_client):
    table = solver(quick_client)
    table.play("main main")
    corrected = table.patch("/rounds/1/cards/1", track="error")["revision"]
    session = table.undo()
    assert [told["text"] for told in session["announcements"]] == [
        "Took back: Round 1: Card 1 moved to the error track."
    ]
    assert session["withdrawn"] == [corrected]
    assert table.redo()["withdrawn"] == []


def test_the_master_is_asked_for_the_rule_and_a_late_reveal_is_announced(quick_client):
    for rule, asked in ((None, "Ana: tell everyone the rule."), ("odd", "Ana: reveal the rule.")):
        ana = solver(quick_client, rule=rule)
        ana.join("Ben").solve_at(2)
        assert asked in ana.session["prompt"]["text"]
    ana.patch("/rounds/1", reveal=True)
    assert ana.last_announcement() == "The rule of round 1 was revealed."
    assert "Ana:" not in ana.session["prompt"]["text"]


def test_a_changed_rule_shows_its_contradictions_before_it_is_saved(quick_client):
    table = solver(quick_client, referee="assisted", rule="red")
    table.play("AH 2S")
    before = table.session
    assert table.post("/rounds/1/secret/previews", rule="odd or black")["misplaced"] == [2]
    assert (table.session, table.get("/rounds/1/secret")["rule"]) == (before, "red")


def test_the_next_round_keeps_its_referee_and_offers_only_those_who_may_be_master(quick_client):
    table = solver(quick_client, referee="assisted", rule="red", mode="competitive")
    assert table.session["next_round"] is None
    choices = table.patch("/rounds/1", concede=True)["next_round"]
    assert (choices["referee"], table.name(choices["master"])) == ("assisted", "Ben")
    assert [table.name(master) for master in choices["masters"]] == ["Ben", "Cai"]


def test_only_a_leaver_who_would_end_play_for_everyone_needs_confirming(quick_client):
    def asked():
        return {p["name"]: p["leaving_confirm"] for p in table.session["players"] if p["leaving_confirm"]}

    table = solver(quick_client, mode="competitive")
    assert asked() == {"Ana": "Without Ana, round 1 is void."}
    table.solve_at(2)
    assert asked() == {}
    table.next_round()
    table.solve_at(2)
    assert asked() == {"Cai": "Cai is the last to be Master, so without them the match ends."}
    assert table.change("Cai", active=False)["prompt"]["code"] == "match_over"


def test_a_game_and_its_import_share_their_origin(quick_client):
    table = solver(quick_client)
    copy = quick_client.post("/imports", table.get("/export"))["session"]
    assert copy["origin"] == table.session["origin"] != solver(quick_client).session["origin"]
