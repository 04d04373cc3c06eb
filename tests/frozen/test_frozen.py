"""What users stored with an earlier release opens, whole, in this one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tableside.core import log
from tableside.core.errors import Malformed
from tableside.registry import GAMES
from tableside.sessions.exports.session_file import FORMAT_VERSION
from tableside.storage.backups import restore
from tableside.storage.opening import locate
from tests.frozen.freeze import REPEATED, next_hand
from tests.support.client import Client
from tests.support.tables import SolverPhone

FORMATS = sorted(Path(__file__).parent.glob("format-*"))
WORDING = {"actions", "prompt", "setup", "warnings", "reading", "working"}
"""Made afresh by each release, which may improve them."""
OWN_TO_A_SERVER = {"id", "host", "device", "device_name", "claimable", "seat_requests", "deck"}
OWN_TO_A_SERVER |= {"claimed", "group", "member", "rematch"}
REWORDED = {
    "The session was created.": "The game was set up.",
    "明 joined, with a seat on Phone 1.": "明 joined.",
    "Cai changed team, from the next chapter.": "Cai changed team.",
}
"""Format 1 stored each sentence of the log. Now they are made from its data."""
each_format = pytest.mark.parametrize("frozen", FORMATS, ids=lambda folder: folder.name)


def assert_holds(found, expected, ignored):
    """A later release may add fields, but keeps every old one. Only `mixed_phones` has gone."""
    if isinstance(expected, dict) and isinstance(found, list):  # The log gave points as a map.
        assert {one["player"]: one["points"] for one in found} == expected
    elif isinstance(expected, dict):
        for key in expected.keys() - ignored - {"mixed_phones"}:
            assert_holds(found[key], expected[key], ignored)
    elif isinstance(expected, list):
        for one, other in zip(found, expected, strict=True):
            assert_holds(one, other, ignored)
    else:
        assert found == REWORDED.get(expected, expected)


def phone_of(client, kept):
    return SolverPhone(client, {"token": kept["token"], "session": kept, "device": None})


def check(phones, expected, ignored):
    for name, phone in phones.items():
        for path, read in expected[name]["reads"].items():
            assert_holds(phone.get(path), read, ignored)
    assert phones["a_case"].redo()["chapter"]["display"]["count"] == 3
    assert phones["a_match"].points() == {"Cai": 18, "Ana": 10, "Ben": 0}
    assert phones["a_refereed_round"].play("light-blue-3")["cards"][-1]["track"] == "error"


@each_format
def test_a_frozen_database_opens(frozen, open_app, tmp_path, database):
    if database:
        with closing(locate(tmp_path, database)) as target:
            restore(frozen / "tableside.db", target, overwrite=False)
    else:
        shutil.copy(frozen / "tableside.db", tmp_path)
    client, expected = Client(open_app()), json.loads((frozen / "expected.json").read_text())
    phones = {name: phone_of(client, kept) for name, kept in expected.items()}
    phones["a_refereed_round"].send(**REPEATED).ok()
    check(phones, expected, WORDING)
    if frozen.name != "format-1":
        extras = json.loads((frozen / "extras.json").read_text())
        dealt, group = extras["dealt"], extras["group"]
        assert next_hand(phone_of(client, dealt)) == dealt["next_hand"]
        if frozen.name == "format-2":
            # Ana won a round in which Anna sat too, and that release lost the win when it merged them.
            standings = group["reads"]["/standings?game=solver"]
            for holder in (standings, *standings["days"]):
                ben, ana = holder["items"]
                holder["items"] = [{**ana, "won": ana["won"] + 1}, ben]
        for path, read in group["reads"].items():
            assert_holds(client.using(group["key"]).get(f"/groups/{group['id']}{path}"), read, set())
        if challenge := extras.get("challenge"):
            at = f"/challenges/{challenge['code']}"
            assert_holds(client.get(f"{at}/results"), challenge["results"], set())
            client.using(challenge["key"]).send("PATCH", at, {"closed": True}).ok()
            assert phone_of(client, challenge).round["outcome"]["rule"] == "red"


@each_format
def test_frozen_exports_import(frozen, client):
    expected = json.loads((frozen / "expected.json").read_text())
    phones = {
        name: SolverPhone(client, client.post("/imports", content=(frozen / f"{name}.json").read_bytes()))
        for name in expected
    }
    check(phones, expected, WORDING | OWN_TO_A_SERVER)


def test_an_export_of_format_1_keeps_its_phones_numbers_and_is_exported_in_todays_format(client):
    table = SolverPhone(client, client.post("/imports", content=(FORMATS[0] / "a_match.json").read_bytes()))
    again = SolverPhone(client, client.post("/imports", table.get("/export")))
    moved = [item["data"] for item in again.get("/log")["items"] if item["type"] == "seat_moved"]
    assert [(data["phone"], data["players"]) for data in moved] == [
        (n, [table.player("Ben")]) for n in (2, 1)
    ]
    assert again.log() == table.log()


@pytest.mark.parametrize("database", [None])
def test_a_damaged_log_does_not_stop_the_upgrade_of_the_others(open_app, tmp_path, database):
    expected = json.loads((FORMATS[0] / "expected.json").read_text())
    with closing(sqlite3.connect(shutil.copy(FORMATS[0] / "tableside.db", tmp_path))) as db, db:
        db.execute("UPDATE entry SET body = '{' WHERE session_id = ?", [expected["a_case"]["id"]])
    client = Client(open_app())
    phone_of(client, expected["a_case"]).send("GET").refused(503, "session_unreadable")
    assert phone_of(client, expected["a_refereed_round"]).play("red-4")["cards"][-1]["track"] == "main"


def test_the_current_format_and_every_kind_of_event_is_frozen(tmp_path):
    assert f"format-{FORMAT_VERSION}" in [folder.name for folder in FORMATS]
    stored = ""
    for folder in FORMATS:
        with closing(sqlite3.connect(shutil.copy(folder / "tableside.db", tmp_path))) as db:
            stored += str(db.execute("SELECT body FROM entry").fetchall())
    kinds = [*log.ROSTER_EVENTS, *log.PUBLIC_FACTS, *log.SECRET_FACTS, *log.SEATING_FACTS]
    kinds += log.GATHERING_FACTS
    kinds += [event for game in GAMES for event in game.rules.events]
    assert [kind.__name__ for kind in kinds if f'"{kind.__name__}"' not in stored] == []


def format_1_database(open_app, tmp_path):
    frozen = FORMATS[0]
    shutil.copy(frozen / "tableside.db", tmp_path)
    client, expected = Client(open_app()), json.loads((frozen / "expected.json").read_text())
    return {name: phone_of(client, kept) for name, kept in expected.items()}


@pytest.mark.parametrize("database", [None])
def test_entries_of_format_1_lose_their_sentences_and_have_data(open_app, tmp_path, database):
    phones = format_1_database(open_app, tmp_path)
    read = open_app().extensions["tableside"].store.connection.read
    assert not any("text" in json.loads(body) for (body,) in read("SELECT body FROM entry"))
    assert read("SELECT * FROM outdatedlog") == []
    played = next(
        item for item in phones["a_refereed_round"].get("/log")["items"] if item["type"] == "card_played"
    )
    assert played["data"] | {"card": "red-1", "position": 1, "player": None, "round": 1} == played["data"]


@pytest.mark.parametrize("database", [None])
def test_a_rule_of_format_1_is_read_once_and_then_judged_by_its_formula(
    open_app, tmp_path, database, monkeypatch
):
    table = format_1_database(open_app, tmp_path)["a_refereed_round"]
    monkeypatch.setattr("tableside.games.solver.referee.read_rule", None)
    table.play("light-blue-3 draw")
    assert table.through(Client(open_app())).play("red-4")["cards"][-1]["track"] == "main"
    assert table.get("/rounds/1/secret")["rule"] == "if the last card is red play even, otherwise odd"


@pytest.mark.parametrize("database", [None])
def test_a_rule_of_format_1_that_no_longer_reads_is_not_quoted(open_app, tmp_path, database, monkeypatch):
    def refuse(referee, deck, text, formula):
        raise Malformed("rule_not_understood", text)

    with monkeypatch.context() as patch:
        patch.setattr("tableside.games.solver.upgrade.Referee.rule", refuse)
        table = format_1_database(open_app, tmp_path)["a_refereed_round"]
    problem = table.refuses("POST /rounds/1/cards", {"card": "red-4"}, "rule_needed")
    assert "otherwise" not in str(problem)
    assert "otherwise" in table.get("/rounds/1/secret")["rule"]
    table.write_rule("even")
    assert table.play("red-4")["cards"][-1]["track"] == "main"


@pytest.mark.parametrize("database", [None])
def test_a_session_of_format_1_gets_the_default_aids_and_a_tv_code(open_app, tmp_path, database):
    phones = format_1_database(open_app, tmp_path)
    aids = [phones[name].session["house_rules"]["aids"] for name in ("a_match", "a_refereed_round")]
    assert aids == [False, True]
    table = phones["a_case"]
    assert table.client.post("/watches", {"code": table.get("/invitation")["tv_code"]})["session"] == table.id
