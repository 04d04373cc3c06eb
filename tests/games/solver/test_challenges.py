"""H22: one hidden rule for many tables, and the daily puzzle."""

import csv
import io
import json
from datetime import date, timedelta

import pytest

from tableside import limits
from tableside.games.solver.services import challenges as service
from tableside.sessions.services.writes import Writes
from tableside.storage.connection import unavailable
from tests.support.client import Client
from tests.support.tables import solver

RULE = "hearts or spades"


def set_challenge(client, **wish):
    made = client.post("/challenges", {"deck": "standard-52", **(wish or {"rule": RULE})})
    return made["challenge"]["code"], client.using(made["key"])


def enter(client, code, title=None, players=1, dealt=False, **house_rules):
    table = solver(client, players, start=False, **house_rules)
    if title:
        table.patch("", title=title)
    table.next_round(challenge=code, dealt=dealt)
    return table


def close(organiser, code):
    return organiser.send("PATCH", f"/challenges/{code}", {"closed": True}).ok()


def board(client, code, *columns):
    items = client.get(f"/challenges/{code}/results")["items"]
    return [tuple(item[column] for column in columns) for item in items]


def test_solvers_rank_by_cards_then_hints_then_guesses_and_ties_share_a_rank(client):
    code, _ = set_challenge(client)
    tables = {
        name: enter(client, code, name)
        for name in ["gave up", "playing", "slow", "hinted", "missed", "a", "b"]
    }
    for table in tables.values():
        table.play("2H 3C")
    tables["gave up"].patch("/rounds/1", concede=True)
    tables["hinted"].post("/rounds/1/hints")
    tables["missed"].guess("red")
    tables["missed"].play("4C")
    tables["hinted"].play("draw 4C")
    tables["slow"].play("draw 4C draw 5C")
    for name in ("slow", "hinted", "missed", "a", "b"):
        tables[name].guess(RULE)
    assert board(client, code, "rank", "title", "solved", "finished", "cards", "hints", "guesses") == [
        (1, "a", True, True, 2, 0, 1),
        (1, "b", True, True, 2, 0, 1),
        (3, "missed", True, True, 3, 0, 2),
        (4, "hinted", True, True, 3, 1, 1),
        (5, "slow", True, True, 4, 0, 1),
        (None, "playing", False, False, 2, 0, 0),
        (None, "gave up", False, True, 2, 0, 0),
    ]


def test_undone_cards_guesses_and_hints_count_and_so_does_a_card_tried_by_correcting(quick_client):
    code, _ = set_challenge(quick_client)
    table = enter(quick_client, code)
    table.play("2H 3C")
    table.guess("red")
    table.post("/rounds/1/hints")
    for _ in range(3):
        table.undo()
    table.play("3C")  # The same card in the same place tells nothing new.
    table.patch("/rounds/1/cards/2", card="9S")
    assert table.guess(RULE)["outcome"]["cards"] == 2
    assert board(quick_client, code, "cards", "guesses", "hints") == [(3, 2, 1)]


@pytest.mark.parametrize(("ending", "solved"), [("solve", True), ("concede", False), ("void", False)])
def test_the_first_ending_is_final(quick_client, ending, solved):
    code, _ = set_challenge(quick_client)
    table = enter(quick_client, code)
    table.play("2H 3C draw 4S")
    table.guess(RULE) if ending == "solve" else table.patch("/rounds/1", **{ending: True})
    first = board(quick_client, code, "solved", "cards", "guesses")
    for _ in range(3):
        table.undo()
    table.guess(RULE)
    assert board(quick_client, code, "solved", "cards", "guesses") == first == [(solved, 3, int(solved))]


def test_a_session_enters_once_even_if_it_undoes_the_start(quick_client):
    code, _ = set_challenge(quick_client)
    table = enter(quick_client, code)
    table.undo()
    table.refuses("POST /rounds", {"challenge": code}, "already_entered", "H22")
    table.redo()
    table.patch("/rounds/1", concede=True)
    table.refuses("POST /rounds", {"challenge": code.lower()}, "already_entered", "H22")


def run_out(table):
    round = table.round
    while not round["outcome"]:
        round = table.play_card(round["hand"][0]) if round["phase"] == "playing" else table.guess("black")
        while round["phase"] == "acting":
            round = table.play("draw")


ENDINGS = {
    "gives up": lambda table: table.patch("/rounds/1", concede=True),
    "voids": lambda table: table.patch("/rounds/1", void=True),
    "runs out": run_out,
    "undoes the start": lambda table: table.undo(),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_no_route_shows_the_rule_before_the_close_and_every_table_sees_it_after(quick_client, ending):
    planted, seen = "2, 6 or 9", []
    client = Client(quick_client._http, observer=lambda *call: seen.append(call[-1]))
    code, organiser = set_challenge(client, rule=planted)
    formula = json.dumps(
        quick_client.post("/rules/readings", {"deck": "standard-52", "rule": planted})["formula"]
    )
    table = enter(client, code, dealt=True)
    ENDINGS[ending](table)
    table.send("PATCH", "/rounds/1", {"reveal": True})
    for path in (
        "",
        "/log",
        "/rounds",
        "/rounds/1/secret",
        "/rounds/1/recap",
        "/export",
        "/export?format=csv",
    ):
        table.send("GET", path)
    for path in ("", "/results", "/results?format=csv"):
        organiser.get(f"/challenges/{code}{path}")
    assert "reveal" not in [action["kind"] for action in table.session["actions"]]
    assert planted not in json.dumps(seen) and formula not in json.dumps(seen)

    assert close(organiser, code)["rule"] == planted
    if ending == "undoes the start":
        table.redo()
        table.patch("/rounds/1", concede=True)
    assert table.round["outcome"]["rule"] == planted
    copy = table.imported()
    assert copy.round["outcome"]["rule"] == planted
    assert len(board(client, code, "title")) == 1


def test_the_close_ends_rounds_in_play_reaches_earlier_ones_and_lets_nobody_in(client):
    code, organiser = set_challenge(client)
    playing, moved_on, deleted = (enter(client, code, players=2) for _ in range(3))
    moved_on.patch("/rounds/1", concede=True)
    moved_on.next_round()
    deleted.send("DELETE").ok()
    close(organiser, code)
    assert (playing.round["outcome"]["result"], playing.round["outcome"]["rule"]) == ("unsolved", RULE)
    assert playing.last_announcement().startswith("The challenge was closed")
    assert (moved_on.get("/rounds/1")["outcome"]["rule"], moved_on.round["outcome"]) == (RULE, None)
    revision = playing.session["revision"]
    close(organiser, code)
    assert playing.session["revision"] == revision

    playing.undo()
    playing.play("2H 3C")
    playing.guess(RULE)
    assert board(client, code, "title", "solved") == [("Ana and Ben", False)] * 2
    solver(client, start=False).refuses("POST /rounds", {"challenge": code}, "challenge_closed", "H22")


def test_a_close_that_was_cut_off_is_finished_by_the_board(quick_client, monkeypatch):
    code, organiser = set_challenge(quick_client)
    table = enter(quick_client, code)
    with monkeypatch.context() as patch:
        patch.setattr(service.Challenges, "tell_the_tables", lambda *_: None)
        close(organiser, code)
    assert table.round["outcome"] is None
    assert board(quick_client, code, "finished") == [(True,)]
    assert table.round["outcome"]["rule"] == RULE


def test_a_close_tells_its_tables_together_and_can_be_repeated_after_a_failed_commit(
    quick_client, monkeypatch
):
    code, organiser = set_challenge(quick_client)
    tables = [enter(quick_client, code) for _ in range(4)]
    batches, save = [], Writes.save_held

    def failing_once(writes, moves):
        batches.append(len(moves))
        if len(batches) == 1:
            raise unavailable("disk is full")
        return save(writes, moves)

    monkeypatch.setattr(Writes, "save_held", failing_once)
    organiser.send("PATCH", f"/challenges/{code}", {"closed": True}).refused(503, "storage_full")
    assert [table.round["outcome"] for table in tables] == [None] * 4
    close(organiser, code)
    assert [table.round["outcome"]["rule"] for table in tables] == [RULE] * 4
    assert batches == [4, 4]


def test_dealt_tables_get_the_same_pile_and_the_challenges_deck(quick_client):
    code, _ = set_challenge(quick_client, difficulty="easy")
    rounds = [enter(quick_client, code, dealt=True, deck=deck).round for deck in (None, "shapes")]
    first, second = ((one["deck"], one["hand"], one["cards"][0]["card"]) for one in rounds)
    assert first == second and first[0] == "standard-52"
    assert enter(quick_client, set_challenge(quick_client)[0], dealt=True).round["hand"] != first[1]


def test_a_tables_own_setting_does_not_make_a_guess_easier(quick_client):
    code, _ = set_challenge(quick_client, rule="same suit as the last card")
    table = enter(quick_client, code, equivalence="from_here")
    table.play("2H 3H")
    assert table.guess("hearts")["guesses"][0]["feedback"] != "solver"


def test_tables_of_one_name_know_their_rows_by_their_rounds(quick_client):
    code, _ = set_challenge(quick_client)
    first, second = (enter(quick_client, code, "Table") for _ in range(2))
    ids = [(table.round["id"],) for table in (first, second)]
    assert board(quick_client, code, "round") == ids
    second.post("/undo")
    assert board(quick_client, code, "round") == [ids[0], (None,)]


def test_the_board_as_csv_keeps_a_title_as_text(quick_client):
    code, _ = set_challenge(quick_client)
    enter(quick_client, code, "=1+1").play("2H")
    sheet = quick_client.send("GET", f"/challenges/{code}/results?format=csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(sheet))) == [
        ["rank", "title", "solved", "finished", "cards", "hints", "guesses"],
        ["", "'=1+1", "no", "no", "1", "0", "0"],
    ]


def test_a_repeated_request_sets_one_challenge(client):
    headers, wish = {"Idempotency-Key": "a-random-key-0123456789"}, {"deck": "shapes", "difficulty": "easy"}
    first, again = (client.post("/challenges", wish, headers=headers) for _ in range(2))
    assert first == again
    other = client.send("POST", "/challenges", {**wish, "title": "Other"}, headers=headers)
    other.refused(422, "idempotency_key_reused")


@pytest.mark.parametrize("wish", [{}, {"rule": "red", "difficulty": "easy"}])
def test_a_challenge_takes_exactly_one_way_to_its_rule(quick_client, wish):
    quick_client.send("POST", "/challenges", {"deck": "shapes", **wish}).refused(422, "invalid_request")


def test_a_full_challenge_says_its_limit(quick_client, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_CHALLENGE", 1)
    code, _ = set_challenge(quick_client)
    enter(quick_client, code)
    solver(quick_client, start=False).refuses("POST /rounds", {"challenge": code}, "limit_reached")


def test_wrong_codes_share_the_limit_of_wrong_join_codes_on_every_route(open_app):
    client = Client(open_app())
    table = solver(client, start=False)
    tries = [
        lambda: table.send("POST", "/rounds", {"challenge": "BBBBBBB"}),
        lambda: client.using("0" * 48).send("PATCH", "/challenges/BBBBBBB", {"closed": True}),
        lambda: client.send("GET", "/challenges/BBBBBBB"),
        lambda: client.send("GET", "/challenges/BBBBBBB/results"),
        lambda: client.send("POST", "/joins", {"code": "BBBBBB"}),
    ]
    for attempt in tries * (limits.WRONG_CODES_A_MINUTE // len(tries)):
        attempt().refused(404, "unknown_code")
    for attempt in tries:
        attempt().refused(429, "too_many_requests")


def test_the_daily_puzzle_follows_from_its_date_and_shows_its_rule_when_the_round_ends(quick_client, client):
    monday = date(2027, 1, 4)
    week = [client.get(f"/challenges/daily?date={monday + timedelta(days)}") for days in range(7)]
    assert [day["difficulty"] for day in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert {day["rule"] for day in week} == {None}
    rounds = []
    for server in (client, quick_client):
        table = enter(server, week[0]["code"], dealt=True)
        rounds.append(table.patch("/rounds/1", concede=True)["round"])
    assert rounds[0]["outcome"]["rule"] and rounds[0]["challenge"]["date"] == "2027-01-04"
    assert len({(str(one["hand"]), one["outcome"]["rule"], one["deck"]) for one in rounds}) == 1
    client.send("GET", f"/challenges/{week[0]['code']}/results").refused(404, "unknown_code")


@pytest.mark.parametrize("undone", [False, True])
def test_a_winning_guess_is_hidden_like_the_rule_until_the_close(quick_client, undone):
    """A TV shows the game to the room, and every member of a group can open its games."""
    code, organiser = set_challenge(quick_client, rule="2, 6 or 9")
    table, winning = enter(quick_client, code), "9, 2 or 6"
    table.play("2H 3C")
    table.guess("red")
    table.play("4C")
    wrong, right = table.guess(winning)["guesses"]
    assert (wrong["text"], right["feedback"], right["formula"]) == ("red", "solver", None)
    if undone:
        table.undo()
    assert winning not in json.dumps([table.get(path) for path in ("", "/log", "/rounds/1/guesses")])
    if undone:
        table.redo()

    close(organiser, code)
    for shown in (table, table.imported()):
        right = shown.round["guesses"][1]
        assert right["text"] == winning and right["formula"]
