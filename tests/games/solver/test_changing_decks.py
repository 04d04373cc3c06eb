from tableside.core.deck_choice import MOST_DECKS
from tests.games.solver.practice import numbers_deck
from tests.support.client import Client
from tests.support.exports import first, refused_import
from tests.support.tables import game_state, solver, unsolved


def test_a_deck_is_added_between_rounds_by_a_move(client):
    table = solver(client)
    table.refuses("PATCH ", {"deck": "shapes", "title": "Lost"}, "wrong_phase")
    table.solve_at(2)
    table.refuses("PATCH ", {"deck": "none"}, "deck_not_found", status=404)
    table.refuses("PATCH ", {"deck": "unsolved"}, "invalid_request", status=422)
    before = game_state(table.session)
    session = table.patch("", deck="shapes")
    assert (session["deck"], session["round"]["deck"]) == ("shapes", None)
    assert table.last_announcement() == "The deck is now “Shapes”."
    assert table.patch("", deck="shapes")["revision"] == session["revision"]
    assert game_state(table.undo()) == before
    table.redo()
    assert table.next_round(referee="assisted")["deck"] == "shapes"
    table.refuses("PATCH /rounds/1/cards/1", {"card": "red-star-1"}, "invalid_request", status=422)


def test_a_round_that_began_without_a_deck_can_be_given_one(client):
    table = solver(client)
    table.play("main error")
    table.refuses("PATCH /rounds/1", {"deck": "shapes", "void": True}, "invalid_request", status=422)
    session = table.patch("/rounds/1", deck="shapes")
    assert (session["deck"], session["round"]["deck"]) == ("shapes", "shapes")
    table.refuses("PATCH /rounds/1", {"deck": "standard-52"}, "wrong_phase")
    table.patch("/rounds/1/cards/1", card="red-star-1")
    assert table.imported().round == table.round
    table.undo()
    assert table.undo()["round"]["deck"] is None
    table.play("Solver!")
    table.refuses("PATCH /rounds/1", {"deck": "shapes"}, "wrong_phase")


def test_the_title_is_no_move(client):
    table = solver(client, start=False)
    assert table.patch("", title=" Friday ", deck="shapes")["title"] == "Friday"
    table.patch("", title="Saturday")
    assert (table.undo()["title"], table.session["deck"]) == ("Saturday", None)
    assert table.imported().session["title"] == "Saturday"
    assert table.patch("", title=None)["title"] is None


def test_the_other_game_keeps_its_cards(client):
    unsolved(client, start=0).refuses("PATCH ", {"deck": None}, "wrong_game")


def three_decks(client):
    table = solver(client, referee="assisted", rule="red")
    table.play("AH 2S")
    table.guess("hearts")
    table.patch("/rounds/1", concede=True)
    table.patch("", deck=numbers_deck(client, 31))
    table.next_round(referee="assisted")
    table.write_rule("even")
    table.play("2 3")
    table.patch("/rounds/2", concede=True)
    table.patch("", deck=None)
    return table


def test_earlier_rounds_keep_their_decks_through_a_restart_and_an_import(open_app, quick_client):
    table = three_decks(Client(open_app()))
    elsewhere = table.imported(quick_client)
    for phone in (table.through(Client(open_app())), elsewhere):
        assert phone.session["deck"] is None
        assert phone.patch("/rounds/1/cards/2", card="2D")["deck"] is None
        assert phone.patch("/rounds/2/cards/2", card="4")["round"]["cards"][1]["track"] == "main"
        assert phone.get("/rounds/1/recap")["guesses"][0]["refuted_by"] == 2
        assert phone.get("/rounds/1/secret")["formula"]
        assert phone.client.get(f"/decks/{phone.round['deck']}")["name"] == "Up to 31"


def test_an_import_has_every_deck_and_changes_none_during_a_round(client):
    table = three_decks(client)
    assert "deck is missing" in refused_import(table, lambda file, _: file["later_decks"].clear())
    assert "other game" in refused_import(
        table, lambda file, _: file["later_decks"].append({"id": "unsolved"})
    )
    assert "not in the deck" in refused_import(
        table, lambda _, log: first(log, "DeckChanged").update(deck="standard-52")
    )

    def during_a_round(file, _):
        file["log"][3]["events"].append(["DeckChanged", {"deck": None}])

    assert "during a round" in refused_import(table, during_a_round)


def test_a_game_uses_only_so_many_decks(client):
    table = solver(client, start=False, deck="shapes")
    for size in range(2, MOST_DECKS + 1):
        table.patch("", deck=numbers_deck(client, size))
    table.refuses("PATCH ", {"deck": "standard-52"}, "limit_reached")
    assert table.imported().patch("", deck="shapes")["deck"] == "shapes"


def test_with_no_deck_the_labels_used_before_are_offered(client):
    table = solver(client)
    for label in ("owl", "fox", None, "fox", "bee"):
        if table.round["phase"] == "acting":
            table.play("draw")
        table.post("/rounds/1/cards", track="main", label=label)
    table.play("Solver!")
    assert table.next_round()["labels"] == ["fox", "bee", "owl"]
