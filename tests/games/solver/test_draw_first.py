"""A turn in one move: the next card also records the draw before it."""

import pytest

from tests.games.solver.practice import numbers_deck, play_first, practice
from tests.support.tables import game_state, solver

CARDS = "POST /rounds/1/cards"
DRAW_FIRST = {"track": "main", "draw_first": True}


def offered(table):
    return [action for action in table.session["actions"] if (action["body"] or {}).get("draw_first")]


def test_it_is_one_move_and_one_undo(client):
    table = solver(client)
    table.play("main main")
    before = table.session
    assert table.name(before["round"]["plays_after_draw"]) == "Cai"
    _, error = offered(table)
    assert error["label"] == "Ben draws, and Cai plays: Error track"
    after = table.tap(error).ok()
    assert after["revision"] == before["revision"] + 1
    assert (table.hands(), table.turn, table.round["phase"]) == ({"Ben": 8, "Cai": 7}, "Cai", "acting")
    assert after["undo"] == "Ben drew a card. Card 3, from Cai, went to the error track."
    table.refuses("PATCH /rounds/1/cards/1", DRAW_FIRST, "invalid_request", status=422)
    assert table.imported().round == table.round
    assert game_state(table.undo()) == game_state(before)


@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_round_comes_out_as_with_separate_draws(client, players):
    quick, slow = solver(client, players), solver(client, players)
    quick.play("main main")
    for _ in range(23):
        quick.tap(offered(quick)[0]).ok()
    slow.play_to(25)
    assert (quick.hands(), quick.turn, quick.round["phase"]) == (slow.hands(), slow.turn, "final_guesses")
    assert offered(quick) == []
    quick.refuses(CARDS, DRAW_FIRST, "wrong_phase", "S8")


def test_the_app_judges_the_card_and_a_refused_card_draws_nothing(client):
    table = solver(client, referee="assisted", rule="red")
    table.play("AH 2H")
    table.refuses(CARDS, {"card": "AH", "draw_first": True}, "card_already_played")
    assert table.hands() == {"Ben": 7, "Cai": 8}
    card = table.post("/rounds/1/cards", card="3S", draw_first=True)["round"]["cards"][-1]
    assert (card["track"], table.name(card["player"])) == ("error", "Cai")


def test_a_dealt_card_must_have_been_in_the_hand_before_the_draw(client):
    table = practice(client)
    hand = play_first(table)["hand"]
    round = table.post("/rounds/1/cards", card=hand[0], draw_first=True)["round"]
    assert (round["hand"][:-1], len(round["hand"]), round["peeked"]) == (hand[1:], 7, False)
    assert table.undo()["round"]["peeked"]
    table.refuses(CARDS, {"card": round["hand"][-1], "draw_first": True}, "empty_hand", "H21")


def test_it_needs_an_action_to_be_due(client):
    table = solver(client)
    for move in (
        lambda: table.play("main"),
        lambda: table.play("main") and table.guess("blue"),
        lambda: None,
    ):
        assert offered(table) == []
        table.refuses(CARDS, DRAW_FIRST, "wrong_phase")
        move()


def test_it_is_not_offered_when_the_next_player_has_no_card(client):
    table = solver(client)
    table.play("main" + " main draw main 0" * 8 + " main")
    assert (table.hands(), offered(table)) == ({"Ben": 7, "Cai": 0}, [])
    table.refuses(CARDS, DRAW_FIRST, "wrong_phase", "H11")
    table.play("draw")
    assert table.name(table.round["plays_after_draw"]) == "Ben"


def test_it_is_not_offered_from_a_pass_until_someone_draws_again(client):
    table = solver(client)
    assert table.play("main main pass main")["pile_empty"]
    assert offered(table) == []
    assert not table.play("draw main")["pile_empty"]
    assert offered(table)


@pytest.mark.parametrize("dealt", [True, False])
def test_it_is_not_offered_once_a_known_deck_is_used_up(client, dealt):
    table = practice(client, "even", deck=numbers_deck(client, 10), dealt=dealt)
    play_first(table) if dealt else (table.play_card("1"), table.play_card("2"))
    assert table.tap(offered(table)[0]).ok()["round"]["pile_empty"]
    assert offered(table) == []
