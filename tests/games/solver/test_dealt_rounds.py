import random
import re

import pytest

from tests.games.solver.practice import numbers_deck, play_first, practice
from tests.support.exports import first, refused_import
from tests.support.tables import game_state, solver

CARD, ACTION = "POST /rounds/1/cards", "POST /rounds/1/actions"


def enabled(table):
    return {action["kind"] for action in table.session["actions"] if action["enabled"]} - {"concede", "void"}


def test_h21_the_app_deals_a_hand_and_turns_up_the_opening_card(client):
    table = solver(client, 1, start=False, deck="shapes")
    assert table.session["next_round"] | {"can_deal": True, "dealt": False} == table.session["next_round"]
    round = table.next_round(dealt=True, difficulty="easy")
    (opening,) = round["cards"]
    assert (round["referee"], round["phase"], round["pile"]) == ("computer", "playing", 71)
    assert len({opening["card"], *round["hand"]}) == 9
    logged = table.get("/log")["items"][-1]["data"]["opening"]
    assert logged == {"card": opening["card"], "track": opening["track"]}
    assert table.patch("/rounds/1", concede=True)["next_round"]["dealt"]
    assert table.next_round(dealt=True, difficulty="easy")["hand"] != round["hand"]


def test_only_one_player_with_the_computer_and_enough_cards_is_dealt_to(client):
    dealt = {"dealt": True}
    pair = solver(client, 2, start=False, deck="shapes")
    assert not pair.session["next_round"]["can_deal"]
    pair.refuses("POST /rounds", dealt, "too_many_players", "H21")
    pair.refuses("POST /rounds", {**dealt, "referee": "assisted"}, "invalid_request", status=422)
    solver(client, 1, start=False, deck=numbers_deck(client, 8)).refuses("POST /rounds", dealt, "deck_needed")


def test_physical_cards_record_no_hands(client):
    table = practice(client, dealt=False)
    round = table.play("AS 2H draw")
    assert (round["dealt"], round["hand"], round["pile"]) == (False, None, None)
    table.patch("/rounds/1", concede=True)
    assert "HandDealt" not in str(table.get("/export"))


def test_a_turn_is_two_offered_moves_and_takes_cards_from_the_hand_alone(client):
    table = practice(client)
    round = table.round
    held = {*round["hand"], round["cards"][0]["card"]}
    other = next(card["id"] for card in client.get("/decks/standard-52")["cards"] if card["id"] not in held)
    for card in (other, round["cards"][0]["card"]):
        table.refuses(CARD, {"card": card}, "empty_hand", "H21")
    table.tap(*table.actions("play_card")).ok()
    assert enabled(table) == {"draw", "swap", "ask_referee", "play_card"}
    table.refuses(ACTION, {"type": "pass"}, "wrong_phase", "H13")
    table.refuses("PATCH /rounds/1/cards/2", {"card": other}, "computer_decides", "H21")
    after = table.tap(*table.actions("draw")).ok()["round"]
    assert after["hand"][:7] == round["hand"][1:] and after["hand"][7] not in held
    assert after["pile"] == round["pile"] - 1


def test_a_swap_puts_the_hand_under_the_pile(client):
    table = practice(client, "even", deck=numbers_deck(client, 12))
    old = play_first(table)["hand"]
    new = table.play("swap")["hand"]
    assert (set(new[:3]) & set(old), new[3:]) == (set(), old[:4])
    play_first(table)
    assert table.play("draw")["hand"][-1] == old[4]


def test_every_card_of_a_deck_of_numbers_can_be_played_from_the_hand(client):
    table = practice(client, "even", deck=numbers_deck(client, 9))
    while play_first(table)["hand"]:
        table.play("pass")
    assert sorted(card["card"] for card in table.round["cards"]) == list("123456789")


@pytest.mark.parametrize(("cost", "left"), [("no_draw", 7), ("discard", 6)])
def test_a_guess_costs_what_the_table_chose(client, cost, left):
    table = practice(client, guess_cost=cost)
    hand = play_first(table)["hand"]
    if cost == "discard":
        played = table.round["cards"][1]["card"]
        table.refuses("POST /rounds/1/guesses", {"text": "spades", "discard": played}, "empty_hand")
    round = table.guess("spades", discard=hand[-1])
    assert (round["hand"], round["pile"]) == (hand[:left], 50 - left)


@pytest.mark.parametrize(
    ("size", "cost"), [(9, "no_draw"), (13, "discard"), (40, "no_draw"), (40, "discard")]
)
def test_any_offered_move_keeps_every_card_in_one_place_until_the_final_guess(client, size, cost):
    table, choose = (
        practice(client, "even", deck=numbers_deck(client, size), guess_cost=cost),
        random.Random(size),
    )
    session, said = table.session, []
    while (round := session["round"])["phase"] != "over":
        cards = [*round["hand"], *(played["card"] for played in round["cards"])]
        assert len(set(cards)) == len(cards) == size - round["pile"]
        assert len(round["hand"]) == round["investigators"][0]["hand"]
        said += [session["prompt"]["text"], *(action["reason"] or "" for action in session["actions"])]
        last_phase = round["phase"]
        session = table.tap(choose.choice([one for one in session["actions"][:-2] if one["enabled"]])).ok()
    assert (last_phase, len(round["cards"])) == ("final_guesses", min(size, 25))
    assert not re.search(r"You(:|'s| has| is| plays)|from You", " ".join([*said, *table.log()]))
    assert table.imported().round == round


def test_undo_does_not_shuffle_and_an_undone_draw_stays_marked(client):
    table = practice(client)
    play_first(table)
    before, drawn = game_state(table.session), table.play("draw")
    assert not drawn["peeked"]
    undone = table.undo()
    assert game_state(undone) == {**before, "round": {**before["round"], "peeked": True}}
    assert "has been seen" in table.last_announcement()
    assert table.play("draw") == {**drawn, "peeked": True}
    play_first(table)
    table.play("swap")
    table.patch("/rounds/1", concede=True)
    assert table.imported().round["peeked"]


def test_a_round_imported_without_its_pile_says_so(client):
    table = practice(client)
    play_first(table)
    table.patch("/rounds/1", void=True)
    assert table.get("/export")["secrets"] == []
    copy = table.imported()
    copy.undo()
    copy.refuses(ACTION, {"type": "draw"}, "rule_needed")


@pytest.mark.parametrize(
    "tamper",
    [
        lambda deal, opening: deal["hand"].pop(),
        lambda deal, opening: deal.update(hand=[opening, *deal["hand"][1:]]),
        lambda deal, opening: deal.update(hand=["joker", *deal["hand"][1:]]),
        lambda deal, opening: deal.update(bottom=deal["hand"][:1]),
    ],
)
def test_an_import_with_an_impossible_hand_is_refused(client, tamper):
    table = practice(client)
    opening = table.patch("/rounds/1", concede=True)["round"]["cards"][0]["card"]
    assert "round 1 has a" in refused_import(
        table, lambda _, log: tamper(first(log, "HandDealt")["deal"], opening)
    )
