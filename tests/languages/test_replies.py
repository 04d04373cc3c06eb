"""How a reply's language is chosen, and what changes with it."""

import json

import httpx
import pytest

from tableside.core.messages import Listed
from tableside.translation import codes, language, page_messages
from tests.languages import pseudo
from tests.languages.pseudo import CODE, disguised, english_in
from tests.support.client import Client
from tests.support.tables import solver


@pytest.mark.parametrize(
    ("header", "query", "chosen"),
    [
        ("", "", "en"),
        ("de", "", "de"),
        ("de-AT, en;q=0.9", "", "de"),
        ("pt-BR", "", "pt"),
        ("FR-ca", "", "fr"),
        ("ja, es;q=0.5, fr;q=0.7", "", "fr"),
        ("en-US, de;q=0.9", "", "en"),
        ("de;q=0, ja", "", "en"),
        ("*", "", "en"),
        ("en;q=0, *", "", "de"),
        ("en;q=0, de;q=0, *;q=0.1", "", "es"),
        ("en-GB;q=0, *", "", "en"),
        (";;,q=", "", "en"),
        ("de", "?lang=es", "es"),
        ("de", "?lang=en", "en"),
        ("de", "?lang=", "de"),
        ("", "?lang=../de", "en"),
    ],
)
def test_the_language_is_chosen_and_named(quick_client, header, query, chosen):
    for path in ("/games", "/decks", "/decks/none"):
        headers = quick_client.send("GET", path + query, headers={"Accept-Language": header}).headers
        assert (headers["Content-Language"], headers["Vary"]) == (chosen, "Accept-Language")
        assert headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("style", "written"),
    [
        ("standard", "Ben e Isabel"),
        ("standard", "Ana e Íñigo"),
        ("standard", "Ana e Hilda"),
        ("standard", "cobre y hierro"),
        ("or", "siete u ocho"),
        ("or", "7 u 8"),
        ("or", "10 u 11"),
        ("or", "10 o 110"),
        ("or", "ocho o nueve"),
    ],
)
def test_a_spanish_list_changes_its_last_word_before_the_same_sound(style, written):
    first, _, last = written.split()
    assert language("es").sentence(Listed(("Eva", first, last), style)) == f"Eva, {written}"


@pytest.mark.parametrize("code", codes()[1:])
def test_undo_and_cancel_are_different_words(code):
    words = json.loads(page_messages(code))
    assert words["Undo"] != words["Cancel"]


def test_etags_change_with_the_language(speaking):
    table = solver(speaking("en"))
    group = speaking("en").post("/groups", {"name": "Us", "members": [{"name": "Ana"}]})
    for token, path in (
        (table.client.token, f"/sessions/{table.id}"),
        (group["key"], f"/groups/{group['group']['id']}/sessions"),
    ):
        english, german = (speaking(code).using(token) for code in ("en", "de"))
        known = {"If-None-Match": english.send("GET", path).headers["ETag"]}
        assert [one.send("GET", path, headers=known).status for one in (english, german)] == [304, 200]


def test_a_file_for_programs_stays_english_and_says_so(speaking):
    table = solver(speaking(CODE), deck="shapes")
    for path in ("/export", "/export?format=csv"):
        reply = table.send("GET", path)
        assert reply.headers["Content-Language"] == "en"
        assert reply.content == table.through(speaking("en")).send("GET", path).content


def test_a_built_in_deck_keeps_its_ids_and_names(speaking):
    english, other = (speaking(code).get("/decks/standard-52") for code in ("en", CODE))
    assert '"label"' not in json.dumps(english)
    assert (english["name"], other["name"]) == ("Playing cards", disguised("Playing cards"))
    assert other["cards"][-1] == english["cards"][-1] | {"label": disguised("K spades")}
    suit = english["attributes"][1]
    assert other["attributes"][1] == suit | {
        "label": disguised("suit"),
        "labels": list(map(disguised, suit["values"])),
        "groups": [
            group | {"label": disguised(group["name"]), "family_label": disguised("colour")}
            for group in suit["groups"]
        ],
    }


def test_a_tables_own_deck_is_not_translated(speaking):
    described = {"name": "Shapes", "attributes": [{"name": "colour", "values": ["red", "blue"]}]}
    english, other = (speaking(code).post("/decks", described) for code in ("en", CODE))
    assert english == other


def test_a_read_back_shows_in_each_phones_language_and_a_typed_text_as_typed(speaking):
    table = solver(speaking(CODE), players=1, referee="computer", deck="standard-52")
    table.play("AS 2H")
    table.post("/rounds/1/guesses", formula={"rule": {"value": {"attribute": "rank"}, "in": [7]}})
    table.play("3H")
    table.guess("a 9")
    table.patch("/rounds/1", concede=True)
    english, other = table.through(speaking("en")).round, table.round
    assert [guess["text"] for guess in english["guesses"]] == ["A 7.", "a 9"]
    assert [guess["text"] for guess in other["guesses"]] == ["7.", "a 9"]
    assert english["outcome"]["rule"].isascii()
    assert english_in(other["outcome"]["rule"] + table.get("/rounds/1/recap")["rule"]) == []
    assert other["outcome"]["formula"] == english["outcome"]["formula"]


def test_an_english_text_gets_suggestions_in_the_requests_language_that_are_read_as_they_stand(speaking):
    def read(text):
        return speaking(CODE).send("POST", "/rules/readings", {"deck": "standard-52", "rule": text})

    problem = read("spadse please").refused(422, "rule_not_understood")
    assert problem["unread"] == ["please"]
    assert english_in(" ".join([problem["detail"], *problem["suggestions"]])) == []
    assert read(problem["suggestions"][0]).ok()["formula"] == read("spades").ok()["formula"]


def test_a_real_server_streams_and_refuses_in_each_phones_language(tmp_path):
    with pseudo.server(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        table = solver(Client(server.url))
        path, token = f"/api/v1/sessions/{table.id}", {"Authorization": f"Bearer {table.client.token}"}
        for code in (CODE, "en"):
            with http.stream("GET", f"{path}/stream?lang={code}", headers=token) as stream:
                data = next(line for line in stream.iter_lines() if line.startswith("data: "))
            asked = http.get(path, headers=token | {"Accept-Language": code})
            assert json.loads(data.removeprefix("data: ")) == asked.json()
            assert asked.json()["prompt"]["text"].isascii() == (code == "en")
            for reply in (stream, asked, http.get(f"{path}/stream?lang={code}")):
                assert (reply.headers["Content-Language"], reply.headers["Vary"]) == (code, "Accept-Language")
