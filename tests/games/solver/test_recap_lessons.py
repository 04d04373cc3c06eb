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


def test_the_recap_shows_which_parts_of_a_guess_counted(client):
    table = solver(client, referee="assisted", rule="red and even")
    table.play("2H 4H")
    table.guess("red and prime")
    table.patch("/rounds/1", concede=True)
    (part,) = table.get("/rounds/1/recap")["guesses"][0]["matched"]
    assert "red" in part["guess"] and "red" in part["rule"]
