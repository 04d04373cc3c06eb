import pytest

from tests.support.tables import solver, unsolved

AWKWARD = [
    "<script>alert(1)</script>",
    "'; DROP TABLE entry; --",
    "{0} %s ${x}",
    "a\r\nSet-Cookie: x",
    "名前 🕵️ اسم",
    "a\x00b",
]


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (b"{", 400, "invalid_json"),
        (b'{"displayed": NaN}', 400, "invalid_json"),
        (b'{"displayed": ' + b"9" * 5000 + b"}", 400, "invalid_json"),
        (b"[]", 422, "invalid_request"),
        (b"null", 422, "invalid_request"),
        (b"[" * 50_000, 422, "invalid_request"),
        (b"[" * 40, 422, "invalid_request"),
        (b'{"cards": ["\\"' + b"[" * 40, 400, "invalid_json"),
        (b"[" * 40 + b"]" * 40, 422, "invalid_request"),
        (b'{"cards": ["\\ud800"]}', 422, "invalid_request"),
        (b'{"\\ud800": 1}', 422, "invalid_request"),
        (b'{"cards": ["\xff"]}', 422, "invalid_request"),
        (b" " * 1_000_001, 413, "body_too_large"),
        (b'{"cards": [' + b"[]," * 50_000 + b"[]]}", 413, "body_too_large"),
        (b" " * 200_000 + b'{"displayed": NaN}', 400, "invalid_json"),
        (b" " * 200_000 + b"[" * 5_000, 422, "invalid_request"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_is_refused_with_its_cause(client, content, status, code):
    table = unsolved(client)
    table.send("POST", "/chapters/1/rounds", content=content).refused(status, code)
    assert table.chapter["round"] == 1


@pytest.mark.parametrize("displayed", [-1, 1.5, "1", True, [1], 10**30])
def test_a_count_has_to_be_a_whole_number(client, displayed):
    problem = unsolved(client).refuses(
        "POST /chapters/1/rounds", {"displayed": displayed}, "invalid_request", status=422
    )
    assert list(problem["errors"]) == ["displayed"]


def test_a_body_of_the_wrong_type_is_not_taken_for_an_empty_one(client):
    table = solver(client, start=False)
    reply = table.send("POST", "/rounds", {"referee": "computer"}, headers={"Content-Type": "text/plain"})
    reply.refused(415, "unsupported_media_type")


def test_errors_name_their_field(client):
    wish = {
        "game": "solver",
        "players": [{"name": "Ana"}, {"name": " \u200b"}],
        "titel": "x",
        "house_rules": {"lap": 2},
    }
    problem = client.send("POST", "/sessions", wish).refused(422, "invalid_request")
    assert set(problem["errors"]) == {"players.1.name", "titel", "house_rules.lap"}


@pytest.mark.parametrize(
    ("wish", "detail"),
    [
        ({"players": [{"name": " "}]}, "The name cannot be blank."),
        ({"players": [{"name": "x" * 201}]}, "The name is too long. The most is 200 characters."),
        ({"players": [{}]}, "The name is missing."),
        ({"players": [{"name": "Ana", "team": "c"}]}, "The field “team” has to be a or b."),
        ({"players": [{"name": "Ana"}] * 999}, "The field “players” is too long. The most is 64."),
        ({"players": [7]}, "An item of “players” has to be a JSON object."),
        ({"house_rules": {"laps": "2"}}, "The field “laps” has to be a whole number."),
        ({"house_rules": {"laps": 0}}, "The field “laps” has to be from 1 to 5."),
        ({"house_rules": {"lap": 2}}, "There is no field called “lap”."),
    ],
)
def test_the_detail_is_a_sentence_with_no_path(quick_client, wish, detail):
    reply = quick_client.send("POST", "/sessions", {"game": "solver", **wish})
    assert reply.refused(422, "invalid_request")["detail"] == detail


def test_each_fields_error_is_a_sentence_in_the_callers_language(quick_client):
    wish = {"game": 1, "players": "Ana", "house_rules": {"laps": 0}}
    reply = quick_client.send("POST", "/sessions", wish, headers={"Accept-Language": "de"})
    assert reply.refused(422, "invalid_request")["errors"] == {
        "game": ["Das Spiel muss ein Text sein."],
        "players": ["Das Feld „players“ muss eine Liste sein."],
        "house_rules.laps": ["Das Feld „laps“ muss im Bereich 1 bis 5 liegen."],
    }


def test_the_detail_names_an_item_of_a_list_or_a_mapping(quick_client):
    table = solver(quick_client)
    reply = table.send("PATCH", "/rounds/1", {"points": {table.session["players"][0]["id"]: 1.5}})
    assert reply.body["detail"] == "A score has to be a whole number."
    reply = quick_client.send("POST", "/scores", {"sheets": []})
    assert reply.body["detail"] == "The field “sheets” is too short. The least is 1."


def test_text_has_its_limits(client):
    table = solver(client)
    table.change("Ana", name="é" * 200)
    table.write_rule("🂡" * 10_000)
    table.refuses("POST /players", {"name": "x" * 201}, "invalid_request", status=422)
    table.refuses("PUT /rounds/1/secret", {"rule": "x" * 10_001}, "invalid_request", status=422)


@pytest.mark.parametrize("text", AWKWARD)
def test_players_text_stays_text(client, text):
    table = unsolved(client, title=text)
    table.change("Ana", name=text)
    table.put("/chapters/1/notes/a", text=text)
    session = table.session
    assert (session["title"], session["players"][0]["name"], table.get("/chapters/1/notes/a")["text"]) == (
        text,
    ) * 3
    assert f"{text} leads" in session["prompt"]["text"]
    assert text not in str(table.send("GET", "/export?format=csv").headers)


@pytest.mark.parametrize("id", ["nothing", "%00", "%c3%a9", "'%20OR%201=1", "9" * 5000])
def test_unknown_ids_and_numbers_are_404(client, id):
    table = solver(client)
    for path in (f"/sessions/{id}", f"/decks/{id}", f"/games/{id}", f"/sessions/{table.id}/rounds/{id}"):
        assert table.client.send("GET", path).status == 404


def test_an_empty_query_parameter_counts_as_left_out(client):
    table = unsolved(client)
    for path, empty in (("/log", "since=&cursor=&limit="), ("/export", "format=")):
        assert table.get(f"{path}?{empty}") == table.get(path)
    assert client.get("/rules/suggestions?deck=shapes&difficulty=easy&seed=")["items"]
    assert "deck" in client.send("GET", "/rules/composer?deck=").refused(422, "invalid_request")["errors"]


def test_unknown_routes_and_methods_are_problems_too(client):
    client.send("GET", "/nothing").refused(404, "not_found")
    reply = client.send("DELETE", "/health")
    assert (reply.status, "GET" in reply.headers["Allow"]) == (405, True)


def test_only_the_watch_key_works_in_the_address(client):
    table = solver(client)
    assert client.get(f"/sessions/{table.id}?key={table.admitted['watch_key']}")["id"] == table.id
    client.send("GET", f"/sessions/{table.id}?key={table.admitted['token']}").refused(401, "unknown_token")
    client.send("GET", f"/sessions/{table.id}").refused(401, "token_needed")


def test_a_fault_in_the_server_is_logged_without_its_message(shared_app, client, monkeypatch, caplog):
    table, secret = solver(client), "the secret rule"

    def fail(*_):
        raise KeyError(secret)

    monkeypatch.setattr("tableside.games.solver.rules.secret_rule.written_rule", fail)
    response = shared_app.test_client().get(
        f"/api/v1/sessions/{table.id}/rounds/1/secret",
        headers={"Authorization": f"Bearer {table.client.token}"},
    )
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert "KeyError" in caplog.text
    assert secret not in caplog.text + response.text
