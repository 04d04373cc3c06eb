import json

import pytest

from tableside.sessions.exports.session_file import FORMAT_VERSION
from tableside.sessions.services.cache import LiveSessions
from tests.games.machine import portable
from tests.support.client import Client
from tests.support.exports import import_refusal
from tests.support.tables import solver, unsolved

MARKER = "zebra-marker"


def test_a_session_in_play_goes_on_with_its_secrets_and_its_undo(client):
    table = unsolved(client, "ab").skip_to_answers()
    table.put("/chapters/1/notes/a", text="a kettle")
    table.answer("b", 2, "the baker")
    table.lock("a")
    table.undo()
    copy = table.imported()
    assert copy.id != table.id
    assert portable(copy) == portable(table)
    for path in ("/chapters/1/guesses", "/chapters/1/notes/a"):
        assert copy.get(path) == table.get(path)
    assert copy.redo()["chapter"]["locked"] == ["a"]


def test_a_deck_travels_with_its_session_to_another_server(quick_client, open_app):
    deck = quick_client.post("/decks", {"attributes": [{"name": "dots", "values": list(range(40))}]})
    table = solver(quick_client, referee="assisted", deck=deck["id"], rule="even")
    elsewhere = Client(open_app())
    assert table.imported(elsewhere).play("3")["cards"][0]["track"] == "error"
    assert elsewhere.get(f"/decks/{deck['id']}") == deck


def test_an_export_is_refused_while_a_secret_is_someone_elses(client):
    ana = solver(client, rule=MARKER)
    ben = ana.join("Ben")
    ben.send("GET", "/export").refused(409, "secrets_in_play")
    ben.solve_at(2)
    ben.send("GET", "/export").refused(409, "secrets_in_play")
    ana.patch("/rounds/1", reveal=True)
    assert MARKER in str(ben.get("/export"))
    solver(client, referee="computer").send("GET", "/export").refused(409, "secrets_in_play")


def test_an_export_holds_no_token_code_or_draft(client):
    ana = solver(client, rule=MARKER)
    ben = ana.join("Ben")
    ana.send("PUT", "/rounds/1/secret", {"rule": "odd"}, headers={"Idempotency-Key": "1"}).ok()
    export = json.dumps(ana.get("/export"))
    assert "odd" in export
    for private in (
        MARKER,
        ben.client.token,
        *(ana.admitted[name] for name in ("token", "join_code", "watch_key")),
    ):
        assert private not in export


@pytest.mark.parametrize("referee", ["assisted", "computer"])
@pytest.mark.parametrize("abandoned", ["voided", "undone"])
def test_a_round_brought_back_without_its_rule_goes_on_only_if_it_has_a_human_master(
    client, referee, abandoned
):
    table = solver(client, referee=referee, rule="queens" if referee == "assisted" else None)
    table.patch("/rounds/1", void=True) if abandoned == "voided" else table.undo()
    assert table.get("/export")["secrets"] == []
    copy = table.imported()
    assert copy.get("/export") == table.get("/export")
    round = (copy.undo() if abandoned == "voided" else copy.redo())["round"]
    assert not round["has_rule"]
    assert "seen" not in copy.log()[-1]
    if referee == "computer":
        assert (round["referee"], round["master"]) == ("computer", None)
        assert "left out of the export" in copy.actions("play_card")[0]["reason"]
        assert copy.patch("/rounds/1", void=True)["round"]["referee"] == "computer"
    else:
        assert round["referee"] == "master"
        assert copy.solve_at(2)["outcome"]["result"] == "solved"


def test_an_import_is_replayed_once_and_is_the_same_after_a_restart(open_app, monkeypatch):
    table = solver(Client(open_app()), referee="assisted", rule="red")
    table.play("AS 2H draw")
    table.undo()
    with monkeypatch.context() as patch:
        patch.setattr(LiveSessions, "_read", None)
        copy = table.imported()
        session, invitation = copy.session, copy.get("/invitation")
    restarted = copy.through(Client(open_app()))
    assert (restarted.session, restarted.get("/invitation")) == (session, invitation)
    assert session == copy.admitted["session"]


def test_a_file_may_be_reformatted_on_its_way(client):
    table = unsolved(client, 6, title="Zoë's")
    content = json.dumps(table.get("/export"), indent=2, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        copy = type(table)(client, client.post("/imports", content=content.encode(encoding)))
        assert portable(copy) == portable(table)


def first_event(export, entry):
    return export["log"][entry]["events"][0][1]


EDITS = {
    "not a game exported from Tableside": lambda export: export.update(format="other"),
    "format_version is missing": lambda export: export.pop("format_version"),
    "wrong type": lambda export: export.update(log="none"),
    "log is empty": lambda export: export.update(log=[]),
    "game is unknown": lambda export: export.update(game="chess"),
    "deck cannot be read": lambda export: export.update(deck={"id": "x", "cards": 3}),
    "does not set up this game": lambda export: export["log"].pop(0),
    "does not follow": lambda export: export["log"].pop(1),
    "not something that happens": lambda export: export["log"][1]["events"].append(["Teleported", {}]),
    "Expected `int`": lambda export: first_event(export, 2)["round"].update(displayed="many"),
    "impossible round": lambda export: first_event(export, 2)["round"].update(displayed=9),
    "unknown player": lambda export: first_event(export, 1)["team_of"].update(nobody="a"),
    "out of order": lambda export: [event[1].update(chapter=7) for event in export["log"][1]["events"]],
    "not in UTC": lambda export: export["log"][1].update(at="yesterday"),
    "holds a device": lambda export: export["log"][1].update(facts=[["HostChanged", {"device": "mine"}]]),
    "no move to redo": lambda export: export["log"][2].update(type="redo", events=[]),
    "no events of its own": lambda export: export["log"][2].update(type="undo"),
    "more secrets": lambda export: export.update(withheld=list("abcdefg")),
    "more than one move": lambda export: export["log"][2].update(events=export["log"][2]["events"] * 60),
    "answer to no question": lambda export: export["secrets"].append(
        {"scope": first_event(export, 1)["id"], "key": "x", "text": "x", "team": "z"}
    ),
    "used twice": lambda export: export["log"][0]["facts"][0][1]["players"][1].update(name="ANA"),
}


@pytest.mark.parametrize("cause", EDITS)
def test_a_broken_file_names_its_cause_and_changes_nothing_even_with_a_right_checksum(
    shared_app, client, cause
):
    table = unsolved(client)
    table.display(1)
    export, store = table.get("/export"), shared_app.extensions["tableside"].store
    EDITS[cause](export)
    before = store.sessions(None, 1)
    assert cause in import_refusal(client, export)
    assert store.sessions(None, 1) == before


def test_an_edited_newer_or_cut_file_is_named_as_such(client):
    export = unsolved(client).get("/export")
    edited = json.dumps(export).replace("Ana", "Eve").encode()
    assert (
        "edited" in client.send("POST", "/imports", content=edited).refused(422, "invalid_export")["detail"]
    )
    client.send("POST", "/imports", {**export, "format_version": FORMAT_VERSION + 1}).refused(
        422, "newer_format"
    )
    assert (
        "cut short"
        in client.send("POST", "/imports", content=edited[:200]).refused(400, "invalid_json")["detail"]
    )
