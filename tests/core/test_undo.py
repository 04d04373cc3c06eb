import pytest

from tests.support.tables import game_state, solver, unsolved


def test_undo_and_redo_walk_a_whole_round_one_move_at_a_time(client):
    table = solver(client, mode="competitive", start=False)
    states = [table.session]
    table.next_round()
    for move in f"main main swap {'error draw ' * 22} main 1 Solver!".split():
        states.append(table.session)
        table.play(move)
    states.append(table.session)
    for earlier in reversed(states[:-1]):
        assert game_state(table.undo()) == game_state(earlier)
    table.refuses("POST /undo", None, "nothing_to_undo")
    for later in states[1:]:
        assert game_state(table.redo()) == game_state(later)
    table.refuses("POST /redo", None, "nothing_to_redo")
    assert table.session["revision"] == states[-1]["revision"] + 2 * (len(states) - 1)


def test_undo_reaches_back_across_the_end_of_a_chapter(client):
    table = unsolved(client)
    scored = table.finish(a=2)
    table.post("/chapters", number=2)
    assert game_state(table.undo()) == game_state(scored)
    assert table.undo()["chapter"]["phase"] == "marking"


def test_a_new_move_ends_redo_and_the_log_keeps_what_was_undone(client):
    table = unsolved(client, 3)
    table.display(3)
    assert table.undo()["redo"] == "Round 1: 3 cards went on display."
    table.display(1)
    table.refuses("POST /redo", None, "nothing_to_redo")
    log = [(item["type"], item["undone"]) for item in table.get("/log?since=2")["items"]]
    assert log == [("round_ended", True), ("undo", False), ("round_ended", False)]


def test_undo_skips_seats_notes_and_codes(client):
    ana = unsolved(client)
    ana.display(1)
    ben = ana.join("Ben")
    ana.put("/chapters/1/notes/a", text="a kettle")
    ana.post("/invitation")
    assert ben.undo()["chapter"]["round"] == 1
    assert ben.get("/chapters/1/notes/a")["text"] == "a kettle"


def test_only_the_host_undoes_a_change_of_players(client):
    ana = solver(client)
    ben = ana.join("Ben")
    ana.post("/players", name="Dee")
    ben.refuses("POST /undo", None, "host_only", status=403)
    assert len(ana.undo()["players"]) == 3


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ana", "ana "),
        ("Zoë", "Zoe\u0308"),
        ("Ana", "Ａｎａ"),
        ("Ana Bel", "ana   bel"),
        ("Strauß", "STRAUSS"),
        ("Ana", "A\u200bna"),
        ("Ana", "Ana\x00"),
        ("Ana ❤", "Ana ❤\ufe0f"),
    ],
)
def test_one_name_in_two_forms_is_refused(client, first, second):
    wish = {"game": "solver", "players": [{"name": first}, {"name": second}]}
    client.send("POST", "/sessions", wish).refused(409, "name_taken")
    table = solver(client)
    table.change("Ana", name=first)
    table.refuses("POST /players", {"name": second}, "name_taken")
    table.refuses(f"PATCH /players/{table.player('Ben')}", {"name": second}, "name_taken")


@pytest.mark.parametrize("name", [" ", "\u200b", "\u3164", "\ufe0f"])
def test_a_name_that_shows_as_nothing_is_refused(client, name):
    solver(client).refuses("POST /players", {"name": name}, "invalid_request", status=422)


def test_points_seats_and_secrets_follow_a_player_through_a_rename_and_a_departure(client):
    ana = solver(client, 4, mode="competitive")
    cai = ana.join("Cai")
    ana.solve_at(3)
    ana.change("Ben", active=False)
    ana.change("Cai", name="Caius")
    ana.next_round()
    assert cai.write_rule("odd")["rule"] == "odd"
    assert ana.points() == {"Caius": 23, "Ana": 3, "Ben": 0, "Dee": 0}


def test_the_session_does_not_grow_with_its_history(client):
    table, sizes = solver(client, start=False), []
    for _ in range(21):
        table.next_round()
        table.solve_at(2)
        sizes.append(len(table.send("GET").content))
    assert sizes[-1] - sizes[2] < 30  # Only its numbers get longer.
