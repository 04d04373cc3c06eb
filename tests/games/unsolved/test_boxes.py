"""Another box of the series, with other cards in its chapters."""

import pytest

from tableside import create_app
from tests.support.client import Client
from tests.support.tables import unsolved

CHAPTERS = [[7, 8, 9, 10, 11, 12], [1, 2, 3, 4, 5, 6], [43, 44, 45, 46, 47, 48]]


def describe(client, chapters=CHAPTERS):
    return client.send("POST", "/decks", {"game": "unsolved", "name": "The manor", "chapters": chapters})


@pytest.fixture
def box(client):
    return describe(client).ok()


def test_the_unlisted_cards_are_the_basic_ones(client, box):
    assert (box["game"], box["name"], len(box["cards"])) == ("unsolved", "The manor", 48)
    setup = client.get(f"/decks/unsolved/chapters/2?deck={box['id']}")
    assert (setup["own"], setup["basic"]) == (list("123456"), list(map(str, range(13, 43))))
    assert "7, 8, 9, 10, 11 and 12" in setup["steps"][0]
    typed = [[f"#{card:02}" for card in reversed(cards)] for cards in CHAPTERS]
    assert describe(client, typed).ok() == box


@pytest.mark.parametrize(
    ("third", "cause"),
    [
        ([[43, 44, 45, 46, 47, 47]], "Chapter 3 lists card 47 twice."),
        ([[43, 44, 45, 46, 47, 9]], "Card 9 is in both chapter 1 and chapter 3."),
        ([[43, 44, 45, 46, 47]], "Chapter 3 needs six card numbers, and has 5."),
        ([[42, 43, 44, 45, 46, 47, 48]], "Chapter 3 needs six card numbers, and has 7."),
        *[([[43, 44, 45, 46, 47, card]], f"Chapter 3 lists “{card}”, but") for card in (49, 0, -1, "4b")],
        ([[43, 44, 45, 46, 47, "9" * 5000]], "Chapter 3 lists “999"),
        ([], "this one lists 2"),
    ],
)
def test_a_wrong_list_is_named(quick_client, third, cause):
    assert cause in describe(quick_client, CHAPTERS[:2] + third).refused(422, "invalid_deck")["detail"]


def test_a_body_goes_to_the_game_that_it_names(client):
    sizes = {"attributes": [{"name": "size", "values": [1, 2]}]}
    assert client.post("/decks", sizes) == client.post("/decks", {"game": "solver", **sizes})
    for body, field in (({"game": "unsolved", **sizes}, "chapters"), ({"game": ["chess"]}, "game")):
        assert field in client.send("POST", "/decks", body).refused(422, "invalid_request")["errors"]
    client.send("GET", "/decks/unsolved/chapters/1?deck=shapes").refused(422, "invalid_request")


def test_the_setup_the_display_and_the_clues_use_the_box(client, box):
    table = unsolved(client, deck=box["id"])
    assert table.session["chapter"]["setup"] == client.get(f"/decks/unsolved/chapters/1?deck={box['id']}")
    table.refuses("POST /chapters/1/rounds", {"cards": ["1"]}, "card_not_in_chapter", "U2")
    clue = {"team": "a", "text": "A key"}
    table.refuses("POST /chapters/1/clues", clue | {"card": "1"}, "card_not_in_chapter", "U2")
    # In the built-in box, these two belong to later chapters.
    assert table.post("/chapters/1/rounds", cards=["17", "14"])["chapter"]["display"]["cards"] == ["17", "14"]
    table.post("/chapters/1/clues", **clue, card="17")


def test_the_box_survives_export_import_and_a_rematch(client, box, tmp_path):
    table = unsolved(client, deck=box["id"])
    table.post("/chapters/1/rounds", cards=["17"])
    elsewhere = Client(create_app(data=tmp_path / "elsewhere"))
    imported = elsewhere.post("/imports", table.get("/export"))["session"]
    assert (imported["deck"], imported["chapter"]["setup"]) == (box["id"], table.session["chapter"]["setup"])
    assert elsewhere.get(f"/decks/{box['id']}") == box
    assert table.post("/rematch")["session"]["deck"] == box["id"]


def test_a_groups_game_puts_its_box_on_the_shelf(client, box):
    made = client.post("/groups", {"name": "Fridays"})
    member, group = client.using(made["key"]), made["group"]["id"]
    member.post(
        "/sessions", {"game": "unsolved", "players": [{"name": "Ana"}], "deck": box["id"], "group": group}
    )
    assert member.get(f"/groups/{group}/decks")["items"] == [box]
