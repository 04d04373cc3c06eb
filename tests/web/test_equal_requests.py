"""The server remembers routes and short bodies. That must never carry one request into another."""

import pytest
from flask import Flask
from marshmallow import Schema, fields

from tableside.web.bodies import fields_in, fingerprint
from tests.support.tables import solver, unsolved


class Hand(Schema):
    cards = fields.List(fields.String())


def test_a_body_that_was_right_once_still_needs_its_type_its_route_and_its_token(quick_client):
    table, other = unsolved(quick_client), unsolved(quick_client)
    move = "/chapters/1/rounds", {"displayed": 1}
    table.send("POST", *move).ok()
    table.send("POST", *move, headers={"Content-Type": "text/plain"}).refused(415, "unsupported_media_type")
    table.send("POST", "/chapters", {"displayed": 1}).refused(422, "invalid_request")
    assert other.client.send("POST", f"/sessions/{table.id}{move[0]}", move[1]).status in (401, 403)
    assert (table.chapter["round"], other.chapter["round"]) == (2, 1)


def test_equal_moves_at_two_tables_each_reach_their_own(quick_client):
    first, second = solver(quick_client), solver(quick_client)
    first.play("main main draw")
    second.play("main")
    first.play("error")
    assert [card["track"] for card in first.round["cards"]] == ["main", "main", "error"]
    assert [card["track"] for card in second.round["cards"]] == ["main"]


def test_a_view_that_changes_its_list_does_not_change_the_next_requests():
    schema = Hand()
    for _ in range(2):
        with Flask(__name__).test_request_context(json={"cards": ["AS"]}):
            cards = fields_in("json", schema)["cards"]
            assert cards == ["AS"]
            cards.append("KH")


@pytest.mark.parametrize(
    ("content_type", "body", "expected"),
    [
        ("application/json", b'{"b":1,"a":"\xc3\xa9"}', b'{"a": "\\u00e9", "b": 1}'),
        ("text/csv", b'{"b":1,"a":2}', b'{"b":1,"a":2}'),
        ("application/json", b'{"b":1,"a":2}', b'{"a": 2, "b": 1}'),
        ("text/csv", b"", b"{}"),
    ],
)
def test_a_fingerprint_keeps_its_form_because_stored_keys_hold_its_digest(content_type, body, expected):
    for _ in range(2):
        with Flask(__name__).test_request_context(data=body, content_type=content_type):
            assert fingerprint() == expected


@pytest.mark.parametrize("path", ["/health", "/sessions/" + "a" * 200])
def test_a_known_address_still_depends_on_the_method(shared_app, path):
    browser = shared_app.test_client()
    for _ in range(2):
        got, head, options, put = (
            browser.open(f"/api/v1{path}", method=method) for method in ("GET", "HEAD", "OPTIONS", "PUT")
        )
        assert (head.status_code, head.data) == (got.status_code, b"")
        assert head.headers["Content-Length"] == str(len(got.data))
        assert ("GET" in options.headers["Allow"], put.status_code) == (True, 405)
