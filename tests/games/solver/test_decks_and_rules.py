import pytest

from tests.support.client import Client
from tests.support.tables import solver

FORM = {
    "name": "Ours",
    "attributes": [
        {"name": "colour", "values": ["light blue", "red"]},
        {"name": "dots", "values": [1, 2, 3]},
    ],
}
CSV = "colour;dots\r\n" + "".join(
    f"{colour};{dots}\r\n" for colour in ("light blue", "Red") for dots in (1, 2, 3)
)


def test_a_deck_from_a_form_or_a_file_is_unlisted_and_outlives_a_restart(open_app):
    client = Client(open_app())
    deck = client.post("/decks", FORM)
    assert client.post(
        "/decks?name=Ours", content=CSV.encode("utf-16"), headers={"Content-Type": "text/csv"}
    ) == deck | {"header_row": 1}
    restarted = Client(open_app(owner_key="the-owners-own-key"))
    assert restarted.get(f"/decks/{deck['id']}") == deck
    assert [listed["id"] for listed in restarted.get("/decks")["items"]] == [
        "unsolved",
        "standard-52",
        "shapes",
    ]
    assert restarted.using("the-owners-own-key").get("/decks")["items"][3:] == [deck]


def test_the_referee_plays_on_a_tables_own_deck(client):
    deck = client.post("/decks", {**FORM, "copies": 5})["id"]
    table = solver(client, 2, referee="assisted", deck=deck, rule="light blue and odd")
    assert [card["track"] for card in table.play("light-blue-1 red-1 draw light-blue-1_2")["cards"]] == [
        "main",
        "error",
        "main",
    ]
    assert table.guess("not red and not 2")["phase"] == "over"


def test_a_bad_deck_names_its_cause(client):
    problem = client.send(
        "POST", "/decks", content=b"colour,dots\nred,1\nblue\n", headers={"Content-Type": "text/csv"}
    )
    assert "3" in problem.refused(422, "invalid_deck")["detail"]


def test_verdicts_list_every_card_that_could_come_next(client):
    question = {"deck": "standard-52", "rule": "same rank as the last card", "main_track": ["2H", "QD"]}
    assert sorted(client.post("/rules/verdicts", question)["accepted"]) == ["QC", "QD", "QH", "QS"]


def test_a_comparisons_counter_example_replays(client):
    rule, guess = (
        {"deck": "standard-52", "rule": "higher than the last card"},
        "at least as high as the last card",
    )
    example = client.post("/rules/comparisons", {**rule, "guess": guess})["counterexample"]
    verdicts = [
        example["card"]
        in client.post("/rules/verdicts", {**rule, "rule": text, "main_track": example["main_track"]})[
            "accepted"
        ]
        for text in (rule["rule"], guess)
    ]
    assert verdicts == [example["rule_accepts"], not example["rule_accepts"]]


def test_suggestions_follow_their_seed_and_can_be_read(client):
    suggested = client.get("/rules/suggestions?deck=shapes&seed=7")["items"]
    assert suggested == client.get("/rules/suggestions?deck=shapes&seed=7")["items"]
    assert {item["difficulty"] for item in suggested} == {"easy", "medium", "hard"}
    assert all(
        client.post("/rules/readings", {"deck": "shapes", "rule": item["rule"]})["parts"]
        for item in suggested
    )


@pytest.mark.parametrize(
    ("deck", "status", "code"), [("nothing", 404, "deck_not_found"), ("unsolved", 422, "invalid_request")]
)
def test_a_rule_needs_a_solver_deck(client, deck, status, code):
    client.send("POST", "/rules/readings", {"deck": deck, "rule": "red"}).refused(status, code)
