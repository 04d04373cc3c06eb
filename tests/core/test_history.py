"""The log holds data. Its sentences are made when it is read."""

import json
import sqlite3
from contextlib import closing

import pytest

from tableside import create_app
from tableside.core.messages import either, listed, say, say_count, sentences
from tableside.translation import ENGLISH
from tests.support.client import Client
from tests.support.exports import import_refusal
from tests.support.tables import solver


def items(table):
    return table.get("/log")["items"]


def test_a_played_card_is_data(quick_client):
    table = solver(quick_client, deck="standard-52")
    table.play("main")
    table.post("/rounds/1/cards", track="error", card="QH", label="the bent one")
    played = {"round": 1, "position": 2, "player": table.player("Ben"), "card": "QH", "label": "the bent one"}
    assert items(table)[-1]["data"] == {
        **played,
        "track": "error",
        "outcome": None,
        "reopened": False,
        "dealt": False,
        "drawn_by": None,
    }
    table.undo()
    *_, card, undo = items(table)
    assert undo["data"] == {"move": card["revision"], "move_type": "card_played", "showed_a_secret": False}


def test_no_sentence_is_stored(tmp_path):
    app = create_app(data=tmp_path)
    table = solver(Client(app))
    table.join("Ben").solve_at(2)
    said = table.log()
    app.extensions["tableside"].close()
    with closing(sqlite3.connect(tmp_path / "tableside.db")) as db:
        stored = [json.loads(body) for (body,) in db.execute("SELECT body FROM entry")]
    assert len(said) == len(stored)
    assert [entry for entry in stored if "text" in entry] == []


def test_an_import_has_the_same_log_without_its_devices(quick_client):
    table = solver(quick_client, rule="odd")
    ben = table.join("Ben")
    table.play("main")
    table.write_rule("even")
    table.put("/host", device=ben.device)
    ben.post("/players", name="Dee")
    ben.undo()
    copy = table.imported()
    assert items(copy) == items(table)
    assert "The host is now Phone 2 (with Ben)." in copy.log()


@pytest.mark.parametrize(
    ("kind", "forged"),
    [
        ("seat_moved", {"data": {"phone": 2, "seats": [], "players": ["nobody"]}}),
        ("seat_moved", {"data": {"phone": "two"}}),
        ("card_played", {"data": {"round": 9}}),
        ("card_played", {"type": "guess_made"}),
        ("card_played", {"type": "card_burned"}),
    ],
)
def test_log_data_that_does_not_fit_is_not_imported(quick_client, kind, forged):
    table = solver(quick_client)
    table.join("Ben").play("main")
    export = table.get("/export")
    next(entry for entry in export["log"] if entry["type"] == kind).update(forged)
    import_refusal(quick_client, export)


def test_messages_become_sentences_and_names_stay_as_they_are():
    cards = say_count("{count} card", "{count} cards", -1)
    said = sentences(
        say("{names} took {cards}.", names=listed(["A", "{cards}", "C"]), cards=cards), None, either("xy")
    )
    assert ENGLISH.sentence(said) == "A, {cards} and C took -1 card. x or y"
    with pytest.raises(TypeError):
        f"{said}"
