"""One recorded game for each way that a game can end, on each kind of database."""

import pytest

from tests.support.client import Client
from tests.support.tables import solver, unsolved

TO_CARD_25 = "main" + " main draw error draw" * 11 + " error 1 main"
SOLVER_ROUNDS = {
    "solved in play": (
        "error main draw error swap main 1 main 2+ error draw main Solver!",
        None,
        "solved",
        "Cai",
    ),
    "solved by a final guess": (f"{TO_CARD_25} 2+ Solver!", None, "solved", "Cai"),
    "every final guess misses": (f"{TO_CARD_25} 0 pass", None, "unsolved", None),
    "the deck runs out": ("main" + " main pass error pass" * 8 + " 1 0", None, "unsolved", None),
    "conceded": ("main main draw error 0", {"concede": True}, "unsolved", None),
    "declared void": ("main main draw", {"void": True}, "void", None),
    "the Master leaves": ("main main draw", ["Ana"], "void", None),
    "every Investigator leaves": ("main main draw error", ["Cai", "Ben"], "void", None),
}
UNSOLVED_CHAPTERS = {
    "together": (4, [1, 2, 0, 1, 3, 0, 4, 1, 0], {"a": (5, 2)}, {"The team": 8}, ["a"]),
    "alone and below zero": (1, [0, 1, 0] * 12, {"a": (0, 5)}, {"The team": -5}, ["a"]),
    "one team wins": (
        "ababab",
        [6, 0, 3, 3, 0, 0],
        {"a": (3, 1), "b": (4, 0)},
        {"Team A": 5, "Team B": 8},
        ["b"],
    ),
    "a tie": (
        "ababa",
        [1, 4, 5, 2, 0, 0, 0, 0],
        {"a": (5, 0), "b": (6, 2)},
        {"Team A": 10, "Team B": 10},
        ["a", "b"],
    ),
}


@pytest.fixture
def client(shared_app):
    return Client(shared_app)


@pytest.mark.parametrize(("moves", "then", "result", "solved_by"), SOLVER_ROUNDS.values(), ids=SOLVER_ROUNDS)
def test_a_round_of_solver(client, moves, then, result, solved_by):
    table = solver(client, rule="after red play odd")
    table.play(moves)
    if isinstance(then, dict):
        table.patch("/rounds/1", **then)
    for leaver in then if isinstance(then, list) else ():
        table.change(leaver, active=False)
    outcome = table.round["outcome"]
    assert (outcome["result"], table.name(outcome["solver"])) == (result, solved_by)
    assert outcome["rule"] == (None if result == "void" else "after red play odd")


def test_a_competitive_match_that_ends_because_its_last_master_left(client):
    table = solver(client, 4, mode="competitive")
    table.solve_at(15)
    table.next_round()
    table.play_to(25)
    table.play("0 Solver!")
    table.next_round()
    table.play_to(10)
    table.play("draw")
    table.change("Dee", active=False)
    table.play("main draw " * 9 + "main draw")
    table.solve_at(21)
    assert table.session["prompt"]["code"] == "match_over"
    assert [part["result"] for part in table.get("/scores")["breakdown"]] == ["solved"] * 3
    assert table.points() == {"Cai": 16, "Ana": 16, "Ben": 1, "Dee": 1}


@pytest.mark.parametrize(
    ("seats", "rounds", "marks", "points", "winners"), UNSOLVED_CHAPTERS.values(), ids=UNSOLVED_CHAPTERS
)
def test_a_chapter_of_unsolved(client, seats, rounds, marks, points, winners):
    table = unsolved(client, seats)
    assert table.display(*rounds)["phase"] == "answering"
    verdicts = {
        table.answer(team, n % 5 + 1, f"answer {n}"): verdict
        for team, (right, wrong) in marks.items()
        for n, verdict in enumerate(["right"] * right + ["wrong"] * wrong)
    }
    table.lock(*marks)
    for id, verdict in verdicts.items():
        table.patch(f"/chapters/1/guesses/{id}", verdict=verdict)
    scores = table.patch("/chapters/1", phase="scored")["chapter"]["scores"]
    assert (table.points(), scores["winners"], scores["final"]) == (points, winners, True)


def test_a_whole_case_with_one_chapter_only_scored(client):
    table = unsolved(client, "abab")
    table.display(*[1] * 9)
    table.finish(a=3, b=1)
    table.post("/chapters", number=2, score_only=True)
    assert not table.finish(b=4)["scores"]["final"]
    table.post("/chapters", number=3)
    session = table.finish(a=1)
    assert (session["prompt"]["code"], session["actions"], session["scores"]["final"]) == (
        "case_closed",
        [],
        True,
    )
    assert table.points() == {"Team B": 10, "Team A": 8}
    assert [part["winners"] for part in table.get("/scores")["breakdown"]] == [["a"], ["b"], ["a"]]
