"""From a table's own file to rules that the referee reads."""

import base64
from pathlib import Path

import pytest

from tableside import create_app
from tableside.web.routing import Lane, traits_of
from tests.support.client import Client
from tests.support.tables import solver

FILES = Path(__file__).parent / "files"
CSV = {"Content-Type": "text/csv"}


def published(name):
    return (FILES / "published" / f"{name}.csv").read_bytes()


def upload(client, data):
    deck = client.post("/decks", content=data, headers=CSV)
    assert deck.pop("header_row") == 1
    return deck


def preview(client, data, **choices):
    data = data.encode() if isinstance(data, str) else data
    return client.post("/decks/previews", {"file": base64.b64encode(data).decode(), **choices})


def keep(client, shown):
    deck = client.post("/decks", shown["deck"])
    assert deck == shown["result"]
    return deck


def accepted(client, deck, rule, *main_track):
    question = {"deck": deck["id"], "rule": rule, "main_track": list(main_track)}
    return client.post("/rules/verdicts", question)["accepted"]


def refusal(client, deck, rule):
    reply = client.send("POST", "/rules/readings", {"deck": deck["id"], "rule": rule})
    assert reply.status == 422
    return reply.body["detail"]


def faces(deck):
    return [tuple(card["values"].values()) for card in deck["cards"]]


@pytest.mark.parametrize(
    ("name", "attributes", "cards"),
    [
        (
            "heading-like-a-value",
            ["tier", "diamond", "pearl"],
            [("low", 0, 2), ("low", 1, 1), ("high", 3, 0)],
        ),
        ("empty-column", ["colour", "digit"], [("green", 4), ("blue", 7), ("blue", 2)]),
        (
            "blank-cells",
            ["colour", "digit", "action"],
            [("green", 4, None), ("blue", 7, None), ("green", None, "skip"), (None, None, "wild")],
        ),
        ("seventy-eight", ["number", "title"], [(number, f"picture {number}") for number in range(78)]),
    ],
)
def test_published_kinds_of_file_import_with_or_without_a_preview(client, name, attributes, cards):
    deck = upload(client, published(name))
    assert ([each["name"] for each in deck["attributes"]], faces(deck)) == (attributes, cards)
    shown = client.post("/decks/previews", content=published(name), headers=CSV)
    assert (shown["header_row"], shown["rows"][0][: len(attributes)]) == (1, attributes)
    assert keep(client, shown) == deck


def test_rules_work_on_cards_that_lack_values_and_on_long_attributes(client):
    deck = upload(client, published("blank-cells"))
    assert accepted(client, deck, "higher than the last card", "green-4") == ["blue-7"]
    assert accepted(client, deck, "not green") == ["blue-7", "wild"]
    deck = upload(client, published("seventy-eight"))
    assert accepted(client, deck, "number is higher than 75") == ["76-picture-76", "77-picture-77"]


def test_a_deck_with_missing_values_survives_export_and_import(client):
    deck = upload(client, published("blank-cells"))
    table = solver(client, 2, deck=deck["id"])
    exported = table.get("/export")
    assert exported["deck"] == deck
    assert client.post("/imports", exported)["session"]["deck"] == deck["id"]


def test_lettered_ranks_are_put_in_order(client):
    assert "order" in refusal(client, upload(client, published("letter-ranks")), "higher than the last card")
    deck = keep(client, preview(client, published("letter-ranks")))
    rank = deck["attributes"][0]
    assert (rank["values"], rank["labels"]) == ([1, 2, 9, 11, 12, 13], ["A", "2", "9", "J", "Q", "K"])
    assert accepted(client, deck, "higher than the last card", "11-spades") == ["13-clubs", "12-diamonds"]
    for rule in ("a queen", "Q", "the rank is Q"):
        assert accepted(client, deck, rule) == ["12-diamonds"]


def test_ranks_as_words(client):
    deck = upload(client, published("ranks-as-words"))
    assert accepted(client, deck, "two higher than the last card", "two-hearts-2") == [
        "four-hearts-4",
        "four-clubs-4",
    ]
    offers = client.send("POST", "/rules/readings", {"deck": deck["id"], "rule": "tens"}).body["offers"]
    assert [offer["formula"]["rule"]["value"]["attribute"] for offer in offers] == ["pip", "points"]
    track = ("three-hearts-3", "two-clubs-2")
    assert accepted(client, deck, "same pip as two cards back", *track) == ["three-hearts-3", "three-clubs-3"]
    assert all(word in refusal(client, deck, "red") for word in ("Unknown words: red.", "group"))
    groups = [
        {"name": "Red", "values": ["Hearts"], "family": "colour"},
        {"name": "black", "values": ["clubs"], "family": "colour"},
    ]
    deck = keep(
        client, preview(client, published("ranks-as-words"), columns=[{"number": 2, "groups": groups}])
    )
    assert accepted(client, deck, "red and a king") == ["13-hearts-10"]
    assert len(accepted(client, deck, "same colour as the last card", "2-clubs-2")) == 5


@pytest.mark.parametrize("path", ["/decks", "/decks/previews"])
def test_a_file_sent_as_a_form_is_told_which_type_to_use(client, path):
    def sent_as(media_type):
        return client.send(
            "POST", path, content=published("empty-column"), headers={"Content-Type": media_type}
        )

    assert sent_as("application/csv").ok() == sent_as("text/csv").ok()
    for wrong in ("application/x-www-form-urlencoded", "multipart/form-data; boundary=x"):
        assert "text/csv" in sent_as(wrong).refused(415, "unsupported_media_type")["detail"]


def test_the_form_has_the_same_preview(client):
    form = {
        "attributes": [{"name": "Size", "values": "large, small; medium"}, {"name": "id", "values": "1 - 2"}]
    }
    deck = keep(client, client.post("/decks/previews", {"form": form}))
    assert deck["attributes"][0]["labels"] == ["small", "medium", "large"]
    assert accepted(client, deck, "medium") == ["2-1", "2-2"]
    assert accepted(client, deck, "size is higher than the last card", "2-1") == ["3-1", "3-2"]
    unordered = client.post(
        "/decks/previews", {"form": {**form, "copies": 2}, "columns": [{"number": 1, "order": []}]}
    )
    listed = [{"name": "size", "values": ["large", "small", "medium"]}, {"name": "id", "values": [1, 2]}]
    assert unordered["result"] == client.post("/decks", {"attributes": listed, "copies": 2})


@pytest.mark.parametrize(
    ("order", "numbers"),
    [
        ("2 3 10 J Q K A", [2, 3, 10, 11, 12, 13, 14]),
        ("ace two page knight king", [1, 2, 11, 12, 14]),
        ("7 8 9 J Q K 10 A", None),
        ("fool 1 2 skip", None),
        ("bronze silver gold", None),
    ],
)
def test_words_in_a_chosen_order_are_numbers_only_if_each_has_its_own(client, order, numbers):
    words = order.split()
    choices = {"header_row": 1, "columns": [{"number": 1, "order": words}]}
    (rank,) = preview(client, "\n".join(["rank", *sorted(words)]), **choices)["result"]["attributes"]
    assert (rank["labels"], None if rank["words_only"] else rank["values"]) == (words, numbers)


def test_an_action_among_typed_numbers_stays_outside_their_order(client):
    form = {"attributes": [{"name": "number", "values": "0-9, draw 2, +4"}]}
    shown = client.post("/decks/previews", {"form": form})
    (number,) = keep(client, shown)["attributes"]
    assert (number["values"][:10], number["unplaced"]) == (list(range(10)), [10, 11])
    assert (number["labels"][10:], number["words_only"]) == (["draw 2", "+4"], False)
    assert shown["warnings"] == ["Outside the order of “number”: draw 2 and +4."]


def test_the_form_refuses_a_long_span_without_spelling_it_out(client):
    form = {"attributes": [{"name": "n", "values": "1-9999," * 200}]}
    problem = client.send("POST", "/decks/previews", {"form": form}).refused(422, "invalid_deck")
    assert "up to 512 values" in problem["detail"]


def test_a_file_with_no_header_needs_the_preview_which_stores_nothing(client):
    data = b"red,1\nblue,2\n"
    detail = client.send("POST", "/decks", content=data, headers=CSV).refused(422, "invalid_deck")["detail"]
    assert "Row 1 looks like a card" in detail and "/decks/previews" in detail
    proposed = client.post("/decks/previews", content=data, headers=CSV)
    assert (proposed["header_row"], len(proposed["warnings"])) == (0, 1)
    chosen = client.post("/decks/previews?header_row=0", content=data, headers=CSV)
    assert (chosen["rows"], chosen["warnings"]) == ([["red", "1"], ["blue", "2"]], [])
    assert faces(chosen["result"]) == [("red", 1), ("blue", 2)]
    client.send("GET", f"/decks/{chosen['result']['id']}").refused(404, "deck_not_found")
    assert accepted(client, keep(client, chosen), "red and odd") == ["red-1"]


def test_a_person_says_what_rows_and_columns_mean(client):
    data = f"Spiel,neu,,\nTier,Anzahl,Notiz,Bild\nKuh,2,{'x' * 300},a.png\nReh,3,,b.png\nSumme,5,,\n"
    stuck = preview(client, data, header_row=2)
    assert stuck["deck"] is None and "longer than 200" in stuck["warnings"][0]
    assert stuck["odd_rows"] == [
        {"number": 1, "cells": ["Spiel", "neu"], "left_out": True, "certain": True},
        {"number": 5, "cells": ["Summe", "5"], "left_out": True, "certain": False},
    ]
    columns = [
        {"number": 1, "name": "Animal"},
        {"number": 2, "use": "copies"},
        {"number": 3, "use": "left_out"},
        {"number": 4, "use": "left_out"},
    ]
    deck = keep(client, preview(client, data, header_row=2, columns=columns))
    assert [card["values"] for card in deck["cards"]] == [{"animal": "kuh"}] * 2 + [{"animal": "reh"}] * 3
    assert (
        len(preview(client, data, header_row=2, columns=columns, left_out_rows=[])["result"]["cards"]) == 10
    )


@pytest.mark.parametrize(
    ("data", "cards", "warning"),
    [
        ("colour,qty\nred,2\nblue,1\n", 3, "“qty” looks like the number of copies"),
        (",colour,shape\n0,red,star\n1,blue,star\n", 2, "Column 1 holds values but has no heading"),
        ("farbe,copies\nrot,2\nblau,3\nSumme,5\n", 5, "Row 4 looks like a total"),
        ("n,kind\n1,a\n2,b\n4,c\nthree!,d\n", 4, "Outside the order of “n”: three!"),
        ("n,remarks\n1,checked\n2,checked\n", 2, "“remarks” is the same on every card"),
        ("colour,n\nred,1\nblue,\nred,5\n", 3, "1 row has no “n”"),
    ],
)
def test_the_preview_says_what_to_look_at(client, data, cards, warning):
    shown = preview(client, data)
    assert len(shown["result"]["cards"]) == cards
    assert warning in shown["warnings"][0]


def test_the_preview_lists_whatever_is_left_out(client):
    shown = preview(client, "Zoo,,\nanimal,legs,note\ncat,4,\nanimal,legs,note\nhen,2,\n")
    assert [(row["number"], row["left_out"]) for row in shown["odd_rows"]] == [(1, True), (4, True)]
    assert [column["use"] for column in shown["columns"]] == ["attribute", "attribute", "left_out"]


def test_a_person_names_the_separator_that_cannot_be_told(client):
    data = b"Zoo\nanimal;legs\ncat;4\nhen;2\n"
    assert "separates the columns" in preview(client, data)["warnings"][0]
    shown = preview(client, data, separator="semicolon")
    assert (shown["separator"], shown["warnings"]) == ("semicolon", [])
    deck = client.post("/decks?separator=semicolon", content=data, headers=CSV)
    assert (faces(deck), deck["header_row"]) == ([("cat", 4), ("hen", 2)], 2)


def awkward(name):
    return (FILES / "awkward" / f"{name}.csv").read_bytes()


@pytest.mark.parametrize("name", ["jokers-first", "jokers-last"])
def test_jokers_are_cards_outside_the_order_of_ranks(client, name):
    shown = preview(client, awkward(name))
    deck = keep(client, shown)
    rank = deck["attributes"][0]
    assert (len(deck["cards"]), shown["odd_rows"], shown["header_row"]) == (28, [], 0)
    assert rank["labels"] == ["A", *map(str, range(2, 11)), "J", "Q", "K", "Joker"]
    assert (rank["values"][:13], rank["unplaced"]) == (list(range(1, 14)), rank["values"][13:])
    assert "In “column 1”, A = 1, J = 11, Q = 12 and K = 13." in shown["warnings"]
    assert len(accepted(client, deck, "a joker")) == 2
    assert len(accepted(client, deck, "even")) == 12
    assert accepted(client, deck, "higher than the last card", "13-hearts") == []
    assert len(client.post("/decks?header_row=0", content=awkward(name), headers=CSV)["cards"]) == 28


@pytest.mark.parametrize("heading", ["count", "amount", "Anzahl", "cantidad", "quantité", "quantidade"])
def test_a_column_of_counts_is_proposed_as_copies(client, heading):
    data = awkward("count-column").replace(b"count", heading.encode())
    assert len(preview(client, data)["result"]["cards"]) == 9
    problem = client.send("POST", "/decks", content=data, headers=CSV).refused(422, "invalid_deck")
    assert f"“{heading.lower()}” looks like the number of copies" in problem["detail"]


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("heading-in-its-column", [("hut", 2, "swap"), ("wall", 7, "no"), ("mill", 3, "swap")]),
        ("no-header-words", [("owl", "blue"), ("elk", "green")]),
        ("turkish-1254", [("kuş", "yeşil"), ("ayı", "kırmızı")]),
    ],
)
def test_row_1_is_proposed_as_the_header_and_can_be_made_a_card(client, name, cards):
    shown = preview(client, awkward(name))
    assert (shown["header_row"], faces(shown["result"])) == (1, cards)
    assert upload(client, awkward(name)) == shown["result"]
    whole = preview(client, awkward(name), header_row=0)
    assert (whole["header_row"], len(whole["result"]["cards"])) == (0, len(cards) + 1)


def test_a_file_with_no_header_can_say_so_without_a_preview(client):
    deck = client.post("/decks?header_row=0", content=awkward("no-header-words"), headers=CSV)
    assert (deck["header_row"], len(deck["cards"])) == (0, 3)
    assert client.post("/decks", deck)["id"] == deck["id"]


def test_sizes_are_ordered_words(client):
    deck = keep(client, preview(client, awkward("sizes")))
    size = deck["attributes"][1]
    assert len(accepted(client, deck, "higher than the last card", "cat-2")) == 4
    assert client.send("POST", "/rules/readings", {"deck": deck["id"], "rule": "even"}).status == 422
    assert (size["labels"], size["ordered"], size["words_only"]) == (["small", "medium", "large"], True, True)


def test_a_workbook_is_sent_like_a_csv_file(client):
    headers = {"Content-Type": "application/vnd.oasis.opendocument.spreadsheet"}
    shown = client.post("/decks/previews", content=(FILES / "plain.ods").read_bytes(), headers=headers)
    assert shown["result"] == upload(client, (FILES / "plain.xlsx").read_bytes())
    assert shown["rows"][1] == ["light blue", "étoile", "1"]


def test_bad_choices_name_their_cause(client):
    client.send("POST", "/decks/previews", {"file": "not base64"}).refused(422, "invalid_request")
    client.send("POST", "/decks/previews", {}).refused(422, "invalid_request")
    reply = client.send("POST", "/decks/previews?header_row=9", content=b"n\n1\n2\n", headers=CSV)
    assert "Row 9 is empty" in reply.refused(422, "invalid_deck")["detail"]


def test_previews_are_rate_limited_and_kept_off_the_threads_of_moves(tmp_path):
    app = create_app(data=tmp_path, rate_limit=1)
    client = Client(app)
    preview(client, "n\n1\n2\n")
    client.send("POST", "/decks/previews", content=b"n\n1\n2\n", headers=CSV).refused(
        429, "too_many_requests"
    )
    views = [
        view for name, view in app.view_functions.items() if name.endswith(("previewDeck", "createDeck"))
    ]
    assert [traits_of(view).lane for view in views] == [Lane.SLOW] * 2
