"""openapi.yaml is current, complete and true to the source."""

import ast
import json
import re
from pathlib import Path

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from tableside import create_app, limits
from tableside.document import openapi_yaml
from tableside.games.solver.referee.reader.reading import MAX_LENGTH
from tableside.games.solver.rules.rounds import MOST_ROUNDS
from tableside_schemas.fields import LONGEST_NAME, LONGEST_TEXT
from tableside_schemas.problems import TITLES
from tests.contract import examples
from tests.contract.search import values_of
from tests.support.contract import CODES, ROOT, document, operations, validator_for

REGENERATE = "Run: python -m tests.contract.examples"
REFUSALS = {
    "Unauthenticated": 401,
    "Forbidden": 403,
    "NotFound": 404,
    "Conflict": 409,
    "Malformed": 422,
    "TooMany": 429,
    "Unavailable": 503,
}


def test_the_file_is_not_stale():
    current = (ROOT / "openapi.yaml").read_text(encoding="utf-8") == openapi_yaml()
    assert current, REGENERATE


def test_the_examples_are_what_the_server_says_today():
    stored, played = json.loads(examples.EXAMPLES.read_bytes()), examples.record()
    assert [name for name in stored | played if stored.get(name) != played.get(name)] == [], REGENERATE


def test_the_server_serves_the_same_document(quick_client):
    assert quick_client.get("/openapi.json") == document()


def test_it_is_valid_openapi_3_1():
    OpenAPIV31SpecValidator(document()).validate()


def test_operation_ids_and_their_routes_last():
    """Add a line to operations.txt for a new route. Never change or remove one."""
    pinned = Path(__file__).with_name("operations.txt").read_text().splitlines()
    documented = [
        f"{operation['operationId']} {method.upper()} {path}"
        for path, item in document()["paths"].items()
        for method, operation in item.items()
        if method != "parameters"
    ]
    assert sorted(documented) == sorted(pinned)
    assert len(documented) == len(operations())


def test_every_route_of_the_app_is_documented(tmp_path):
    app = create_app(data=tmp_path)
    app.extensions["tableside"].close()
    served = {
        (method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api")
    }
    assert served == {(method, path) for method, path, _ in operations().values()}


@pytest.mark.parametrize("name", operations())
def test_an_operation_is_described_with_examples_that_validate(name):
    operation = operations()[name][2]
    assert operation["summary"]
    assert operation["description"]
    schemes = {scheme for way in operation["security"] for scheme in way}
    assert schemes <= set(document()["components"]["securitySchemes"])
    status, success = next(iter(operation["responses"].items()))
    assert status in ("200", "201", "204")
    assert ("content" in success) == (status != "204")
    for holder in (operation.get("requestBody", {}), success):
        for content in holder.get("content", {}).values():
            validator_for(content["schema"]).validate(content["example"])


def test_the_example_export_really_imports(quick_client):
    example = operations()["importSession"][2]["requestBody"]["content"]["application/json"]["example"]
    assert quick_client.post("/imports", example)["session"]["game"] == example["game"]


@pytest.mark.parametrize("status", CODES)
def test_an_error_response_explains_its_codes(status):
    response = document()["components"]["responses"][f"Error{status}"]
    assert response["description"].startswith(TITLES[status])
    assert re.findall(r"^- `(\w+)`: \w", response["description"], re.MULTILINE) == list(CODES[status])
    content = response["content"]["application/problem+json"]
    if status not in (408, 500, 503):  # No ordinary call gets these.
        validator_for(content["schema"]).validate(content["example"])
        assert (content["example"]["status"], content["example"]["title"]) == (status, TITLES[status])


def test_every_conflict_is_listed_by_an_operation():
    """The test client holds each refusal that it meets to its operation's list."""
    listed = " ".join(operation["description"] for _, _, operation in operations().values())
    assert [code for code in CODES[409] if f"`{code}`" not in listed] == []


def raised_codes():
    """(status, code) of each refusal that is built from a literal, and every literal in the server."""
    raised, literals = set(), set()
    for file in (ROOT / "api").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Constant):
                literals.add(node.value)
            if not isinstance(node, ast.Call):
                continue
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            given = [getattr(argument, "value", None) for argument in node.args]
            if called in REFUSALS:
                raised.add((REFUSALS[called], given[0]))
            elif called in ("Ruling", "with_status"):
                raised.add((409 if called == "Ruling" else given[0], given[1]))
    return {(status, code) for status, code in raised if isinstance(code, str)}, literals


def test_the_documented_codes_are_the_ones_in_the_source():
    raised, literals = raised_codes()
    documented = {(status, code) for status, codes in CODES.items() for code in codes}
    assert len(raised) > len(documented) / 2, "the scan no longer finds the refusals"
    assert raised - documented == set()
    assert {code for _, code in documented} - literals == set()


def test_every_schema_is_used():
    used = set(values_of("$ref"))
    schemas = {f"#/components/schemas/{name}" for name in document()["components"]["schemas"]}
    assert schemas - used == set()


def test_an_enum_that_fields_share_has_one_name():
    enums = list(map(tuple, values_of("enum")))
    assert len(enums) == len(set(enums))
    assert {"GameId", "TeamId", "Track"} <= set(document()["components"]["schemas"])


def test_every_text_list_and_number_of_a_request_states_its_limit():
    bodies = {
        name: schema
        for name, schema in document()["components"]["schemas"].items()
        if schema.get("additionalProperties") is False
    }
    assert {"NewSession", "CardPlay", "NewDeck"} <= set(bodies)
    limit_of = {"string": "maxLength", "array": "maxItems", "integer": "maximum"}
    unlimited = [
        f"{name}.{field}"
        for name, schema in bodies.items()
        for field, described in schema["properties"].items()
        for kind, limit in limit_of.items()
        if kind in described.get("type", ()) and limit not in described and "enum" not in described
    ]
    assert unlimited == []


@pytest.mark.parametrize("name", ["createSession", "joinSession", "importSession", "createDeck"])
def test_a_short_key_is_refused_just_where_the_document_says(quick_client, name):
    _, path, operation = operations()[name]
    reference = next(parameter["$ref"] for parameter in operation["parameters"] if "$ref" in parameter)
    header = document()["components"]["parameters"][reference.rpartition("/")[2]]
    body, key = operation["requestBody"]["content"]["application/json"]["example"], "too-short"
    reply = quick_client.send("POST", path, body, headers={header["name"]: key})
    assert reply.status == (201 if validator_for(header["schema"]).is_valid(key) else 422)


def test_scoring_needs_a_sheet(quick_client):
    assert document()["components"]["schemas"]["ScoreSheets"]["properties"]["sheets"]["minItems"] == 1
    assert (
        "sheets"
        in quick_client.send("POST", "/scores", {"sheets": []}).refused(422, "invalid_request")["errors"]
    )


def test_the_settings_are_those_that_the_game_offers(quick_client):
    schemas = document()["components"]["schemas"]
    settings = {setting["name"]: setting for setting in quick_client.get("/games/solver")["settings"]}
    assert set(settings) == set(schemas["NewHouseRules"]["properties"])
    for name, field in schemas["NewHouseRules"]["properties"].items():
        choices = [choice["value"] for choice in settings[name]["choices"]]
        assert all(map(validator_for(field).is_valid, choices))
        assert (
            f"By default {json.dumps(settings[name]['default']).replace(chr(34), '`')}."
            in field["description"]
        )
        if "$ref" in field:
            assert choices == schemas[field["$ref"].rpartition("/")[2]]["enum"]


@pytest.mark.parametrize(
    "fact",
    [
        f"at most {LONGEST_NAME} characters, and other text {LONGEST_TEXT:,}",
        f"at most {limits.BODY_BYTES // 10**6} MB (an import {limits.IMPORT_BYTES // 10**6} MB)",
        f"a rule or a guess of up to {MAX_LENGTH:,}",
        f"at most {MOST_ROUNDS:,} SOLVER rounds",
        f"nested at most {limits.NESTING} deep",
        f"{limits.WRITES_A_SESSION:,} writes, {limits.BYTES_A_SESSION // 10**6} MB and "
        f"{limits.DEVICES_A_SESSION} devices",
        f"{limits.OPEN_REQUESTS_A_MINUTE:,} requests without a token and {limits.WRONG_CODES_A_MINUTE} wrong",
        f"every {limits.HEARTBEAT_SECONDS} seconds",
        f"after at most {limits.STREAM_SECONDS} seconds",
    ],
)
def test_the_introduction_gives_the_servers_own_limits(fact):
    assert fact in " ".join(document()["info"]["description"].split())


def test_the_prose_names_only_operations_that_exist():
    prose = json.dumps(document()) + (ROOT / "docs/api.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([a-z]+(?:[A-Z][a-z]+)+)`", prose)) - {"operationId"}
    assert "createSession" in named
    assert named - set(operations()) == set()
