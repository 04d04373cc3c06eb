import csv
import json
import re
from urllib.parse import unquote

import pytest

from tableside.sessions.services import keys
from tests.support.tables import solver, unsolved


def sheet(table, *columns):
    rows = csv.DictReader(
        table.send("GET", "/export?format=csv").content.decode("utf-8-sig").splitlines(True)
    )
    return [tuple(row[column] for column in columns) for row in rows]


def plays(table):
    prefix = "https://app.bgstatsapp.com/createPlay.html?data="
    return [json.loads(unquote(link["url"].removeprefix(prefix))) for link in table.get("/bgstats")["items"]]


def test_the_sheet_has_a_row_for_each_player_and_chapter_and_no_spoiler(client):
    table = unsolved(client, "ab").skip_to_answers()
    answer = table.answer("a", 1, "the baker")
    table.lock("a", "b", on_paper=True)
    table.patch(f"/chapters/1/guesses/{answer}", verdict="wrong")
    table.finish()
    table.post("/chapters", number=2)
    assert sheet(table, "number", "player", "points", "winner") == [
        ("1", "Ana", "-1", "no"),
        ("1", "Ben", "0", "yes"),
        ("2", "Ana", "", "no"),
        ("2", "Ben", "", "no"),
    ]
    assert "baker" not in table.get("/export?format=csv") + str(plays(table))


def test_the_sheet_of_a_match_in_play_needs_no_secret(client):
    ana = solver(client, 2, mode="competitive")
    ben = ana.join("Ben")
    ana.solve_at(10)
    ana.next_round()
    ben.write_rule("odd")
    assert sheet(ana, "player", "role", "status", "points") == [
        ("Ana", "Master", "solved", "10"),
        ("Ben", "Investigator", "solved", "16"),
        ("Ana", "Investigator", "in play", ""),
        ("Ben", "Master", "in play", ""),
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", '=A1,"x"\nnext'])
def test_text_that_a_spreadsheet_would_run_stays_text(client, text):
    table = unsolved(client, 1, title=f"\t{text}")
    table.change("Ana", name=text)
    assert sheet(table, "title", "player") == [(f"'\t'{text}", f"'{text}")]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("name", ["a;=1+1;", "a\t@A1\tb", 'a;"=1+1";', "a; ＋1;-2;", "a\n=1+1;", "a,=1+1,"])
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_on(quick_client, name, separator):
    table = unsolved(quick_client, 1)
    table.change("Ana", name=name)
    lines = table.get("/export?format=csv").splitlines(True)
    cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+＋-@"))] == []
    assert sheet(table, "player")[0][0].replace("'", "") == name


def test_each_scored_chapter_is_a_play_with_an_id_that_lasts(client):
    table = unsolved(client, "ab")
    assert plays(table) == []
    table.finish(a=2)
    (first,) = plays(table)
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", first["playDate"])
    assert [(p["name"], p["score"], p["rank"], p["winner"], p["startPlayer"]) for p in first["players"]][
        1
    ] == ("Ben", 0, 2, False, False)
    table.post("/chapters", number=2)
    table.finish()
    copy = table.imported()
    assert plays(copy)[0] == first
    assert plays(copy)[1]["sourcePlayId"] != first["sourcePlayId"]


def test_a_play_is_dated_by_its_last_move_and_has_the_members_that_others_send(quick_client, monkeypatch):
    def at(time):
        monkeypatch.setattr(keys, "timestamp", lambda: time)

    at("2030-01-01T23:40:00Z")
    table = unsolved(quick_client, "ab")
    at("2030-01-02T00:10:00Z")
    table.finish(a=2)
    at("2030-01-09T20:00:00Z")
    table.post("/chapters", number=2)
    (play,) = plays(table)
    assert (play["playDate"], play["durationMin"]) == ("2030-01-02 00:10:00", 30)
    assert (play["location"], play["game"]["bggId"]) == ("", 0)


def test_a_win_after_reading_the_computers_rule_is_marked_in_both(quick_client):
    table = solver(quick_client, 1, deck="standard-52", referee="computer")
    table.play("AS")
    table.patch("/rounds/1", concede=True)
    rule = table.get("/rounds/1/secret")["rule"]
    table.undo()
    assert sheet(table, "rule_was_shown") == [("no",)]
    table.play("2H")
    table.guess(rule)
    assert sheet(table, "player", "winner", "rule_was_shown") == [("Ana", "yes", "yes")]
    assert plays(table)[0]["comments"] == "Round 1 was won after its rule had been shown."


def test_a_solver_session_is_one_play(client):
    table = solver(client, 2, mode="competitive")
    table.solve_at(10)
    (early,) = plays(table)
    table.next_round()
    table.solve_at(20)
    (play,) = plays(table)
    assert play["sourcePlayId"] == early["sourcePlayId"]
    assert [(p["name"], p["score"], p["winner"], p["startPlayer"]) for p in play["players"]] == [
        ("Ben", 22, True, False),
        ("Ana", 16, False, True),
    ]
