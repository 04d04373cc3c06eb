import pytest

from tests.support.tables import NAMES, solver

CARD, ACTION, GUESS = (f"POST /rounds/1/{kind}" for kind in ("cards", "actions", "guesses"))


def emptied(client, players=2, **house_rules):
    """Every Investigator has guessed seven times, and the first has just played their last card."""
    table = solver(client, players, **house_rules)
    table.play("main" + " main 0" * 7 * (players - 1) + " main")
    return table


@pytest.mark.parametrize("mode", ["casual", "competitive", "cooperative"])
def test_s1_one_master_and_eight_cards_for_everyone_else(client, mode):
    table = solver(client, 3, mode=mode)
    assert (table.name(table.round["master"]), table.hands()) == ("Ana", {"Ben": 8, "Cai": 8})


def test_s2_writing_the_rule_down_is_optional_and_any_words_will_do(client):
    assert solver(client).solve_at(2)["outcome"]["rule"] is None
    assert solver(client, rule="whatever sparkles").solve_at(2)["outcome"]["rule"] == "whatever sparkles"


def test_s3_the_opening_card_comes_first_and_may_be_an_error(client):
    table = solver(client)
    table.refuses(ACTION, {"type": "draw"}, "wrong_phase", "S3")
    (card,) = table.play("error")["cards"]
    assert (card["position"], card["track"], card["player"]) == (1, "error", None)
    assert table.hands() == {"Ben": 8, "Cai": 8}


def test_s4_a_turn_is_one_card_and_then_exactly_one_action(client):
    table = solver(client)
    table.play("main")
    table.refuses(ACTION, {"type": "draw"}, "wrong_phase", "S4")
    table.refuses(GUESS, {"feedback": "one"}, "wrong_phase", "S4")
    table.play("error")
    table.refuses(CARD, {"track": "main"}, "wrong_phase", "S4")
    table.play("draw")
    table.refuses(ACTION, {"type": "swap"}, "wrong_phase", "S4")
    assert [table.name(card["player"]) for card in table.play("main draw main")["cards"]] == [
        None,
        "Ben",
        "Cai",
        "Ben",
    ]


def test_s5_a_guess_gets_one_of_four_answers(client):
    table = solver(client)
    round = table.play("main main 0 main 1 main 2+ main Solver!")
    assert [(g["after_card"], g["feedback"]) for g in round["guesses"]] == [
        (2, "none"),
        (3, "one"),
        (4, "two_plus"),
        (5, "solver"),
    ]


def test_a_human_master_has_to_give_the_track_and_the_feedback(client):
    table = solver(client)
    table.refuses(CARD, {"label": "a red one"}, "invalid_request", status=422)
    table.play("main main")
    table.refuses(GUESS, {}, "invalid_request", status=422)


def test_s6_a_draw_adds_a_card_a_swap_keeps_the_count_and_a_guess_is_one_down(client):
    table = solver(client, 4)
    table.play("main main draw main swap main 0")
    assert table.hands() == {"Ben": 8, "Cai": 7, "Dee": 7}


def test_h10_one_swap_a_round_for_each_investigator_after_the_play(client):
    table = solver(client)
    table.play("main main swap")
    assert table.log()[-1] == "Ben swapped 7 cards."
    table.play("main swap main")
    table.refuses(ACTION, {"type": "swap"}, "swap_used", "S6")
    table.play("Solver!")
    table.next_round()
    assert table.play("main main swap")["investigators"][1]["swapped"]


def test_h10_an_empty_hand_cannot_swap(client):
    emptied(client).refuses(ACTION, {"type": "swap"}, "empty_hand", "H10")


def test_h9_by_default_the_last_card_may_be_followed_by_a_guess(client):
    table = emptied(client)
    table.play("1")
    assert table.hands() == {"Ben": 0}


def test_h9_with_discard_a_guess_costs_a_card_and_needs_one(client):
    table = solver(client, 2, guess_cost="discard")
    table.play("main main 0")
    assert table.hands() == {"Ben": 6}
    table.play("main swap main 0 main 0 main")
    problem = table.refuses(GUESS, {"feedback": "solver"}, "empty_hand", "H9")
    assert problem["detail"].endswith("(House rule H9)")


def test_h9_final_guesses_are_free(client):
    table = solver(client, guess_cost="discard")
    table.play_to(25)
    hands = table.hands()
    table.play("0 0")
    assert table.hands() == hands


def test_h11_an_empty_hand_starts_at_the_action_and_must_draw(client):
    table = emptied(client)
    round = table.play("0")
    assert (round["phase"], table.session["prompt"]["code"]) == ("acting", "must_draw")
    table.refuses(CARD, {"track": "main"}, "wrong_phase", "H11")
    table.refuses(GUESS, {"feedback": "solver"}, "empty_hand", "H11")
    after = table.play("draw")
    assert (after["counted"], after["phase"], table.hands()) == (round["counted"], "playing", {"Ben": 1})


def test_h12_the_masters_left_starts(client):
    table = solver(client, 4, start=False)
    table.next_round(master=table.player("Dee"))
    table.play("main")
    assert table.turn == "Ana"


def test_h12_final_guesses_start_after_the_last_card_and_the_first_right_one_wins(client):
    table = solver(client, 6)
    assert table.name(table.play_to(25)["cards"][-1]["player"]) == "Eve"
    order = []
    for move in ("0", "pass", "Solver!"):
        order.append(table.turn)
        table.play(move)
    assert order == ["Fay", "Ben", "Cai"]
    assert table.name(table.round["outcome"]["solver"]) == "Cai"


def test_h13_final_guesses_begin_when_all_have_passed_empty_handed_in_a_row(client):
    table = emptied(client, 3)
    assert table.play("pass main draw")["phase"] == "acting"
    assert table.play("pass main")["phase"] == "acting"
    round = table.play("pass")
    assert (round["phase"], round["counted"], table.turn) == ("final_guesses", 18, "Ben")


def test_h13_passing_with_cards_in_hand_only_ends_the_turn(client):
    assert solver(client).play("main main pass main pass")["phase"] == "playing"


@pytest.mark.parametrize(("counts", "last"), [(True, 25), (False, 26)])
def test_h8_both_tracks_count_and_no_action_follows_the_last_card(client, counts, last):
    table = solver(client, opening_card_counts=counts)
    table.play("error" + " error draw main draw" * 11)
    assert table.play_to(last - 1)["phase"] == "acting"
    round = table.play_to(last)
    assert (round["phase"], round["counted"]) == ("final_guesses", 25)
    table.refuses(ACTION, {"type": "draw"}, "wrong_phase", "S8")
    table.refuses(CARD, {"track": "main"}, "wrong_phase", "S8")


def test_h8_a_card_has_one_number_everywhere(client):
    table = solver(client, opening_card_counts=False)
    table.play("main")
    assert table.get("")["prompt"]["text"] == "Ben: play card 1 of 25."
    round = table.play("error 1")
    table.patch("/rounds/1/cards/2", track="main")
    assert [(card["position"], card["number"]) for card in round["cards"]] == [(1, 0), (2, 1)]
    assert round["guesses"][0]["after_number"] == 1
    assert table.log()[-3:] == [
        "Card 1, from Ben, went to the error track.",
        "Ben guessed, and got 1.",
        "Round 1: Card 1 moved to the main track.",
    ]


def test_h16_two_to_twelve_play_or_one_with_the_computer(client):
    def create(players, mode):
        return client.send(
            "POST",
            "/sessions",
            {"game": "solver", "mode": mode, "players": [{"name": n} for n in NAMES[:players]]},
        )

    create(13, "casual").refused(409, "too_many_players", "H16")
    create(0, "casual").refused(409, "too_few_players", "H16")
    create(1, "competitive").refused(409, "too_few_players", "H16")
    solver(client, 12).refuses("POST /players", {"name": "Max"}, "too_many_players", "H16")
    alone = solver(client, 1, start=False, deck="shapes")
    alone.refuses("POST /rounds", {}, "too_few_players", "H16")
    assert alone.next_round(referee="computer")["master"] is None


def test_a_card_may_be_named_by_its_deck_or_by_a_label_and_is_played_once(client):
    solver(client).refuses(CARD, {"track": "main", "card": "AS"}, "invalid_request", status=422)
    table = solver(client, deck="standard-52")
    (card,) = table.post("/rounds/1/cards", track="main", card="AS", label="dog-eared")["round"]["cards"]
    assert (card["card"], card["label"]) == ("AS", "dog-eared")
    table.refuses(CARD, {"track": "main", "card": "AS"}, "card_already_played")
    table.refuses(CARD, {"track": "main", "card": "ZZ"}, "card_not_found", status=404)
