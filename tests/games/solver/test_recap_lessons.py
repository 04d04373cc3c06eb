from tests.games.solver.practice import practice
from tests.support.tables import solver


def test_a_wrong_guess_is_refuted_only_by_a_card_that_was_already_down(client):
    table = solver(client, referee="assisted", rule="red", opening_card_counts=False)
    table.play("AH 2H")
    table.guess("hearts")
    table.play("3D")
    table.guess("hearts")
    table.play("4S")
    table.guess("any card")
    table.play("5S")
    table.guess("not black")
    recap = table.get("/rounds/1/recap")
    assert [guess["refuted_by"] for guess in recap["guesses"]] == [None, 3, 4, None]
    assert [lesson["text"] for lesson in recap["lessons"]] == [
        "Card 2 had already ruled out “hearts”. It lay on the main track, but the guess would refuse it.",
        "Card 3 had already ruled out “any card”. It lay on the error track, but the guess would accept it.",
    ]
    assert recap["settled_at"] is None


def test_the_recap_names_the_card_that_left_one_candidate(client):
    table = practice(client, "A card at least 4 away from the last card.", dealt=False)
    table.play("4C")
    cards = "6C QS JD JC 4S 7D 4D KH AD 5S 3C QH 9S 2H"
    table.play(cards.replace(" ", " draw "))
    table.patch("/rounds/1", concede=True)
    recap = table.get("/rounds/1/recap")
    at = recap["settled_at"]
    assert recap["candidates"][at - 1] > 1 == recap["candidates"][at]
    assert [(lesson["position"], lesson["guess"]) for lesson in recap["lessons"]] == [(at, None)]
