import pytest

from tests.support.tables import unsolved


@pytest.fixture
def teams(client):
    """Ana's phone for team a and Ben's for team b, at the questions."""
    ana = unsolved(client, "ab").skip_to_answers()
    return ana, ana.join("Ben")


def texts(phone, query=""):
    return [answer["text"] for answer in phone.get(f"/chapters/1/guesses{query}")["items"]]


def test_u8_notes_are_a_teams_own_until_the_chapter_is_scored(teams):
    ana, ben = teams
    assert ana.put("/chapters/1/notes/a", text="the kettle")["version"] == 1
    ben.send("GET", "/chapters/1/notes/a").refused(403, "not_your_seat", "U8")
    ana.lock("a")
    ben.lock("b")
    ben.send("GET", "/chapters/1/notes/a").refused(403, "not_your_seat")
    ana.patch("/chapters/1", phase="scored")
    assert ben.get("/chapters/1/notes/a")["text"] == "the kettle"
    ben.refuses("PUT /chapters/1/notes/a", {"text": "mine"}, "not_your_seat", status=403)


def test_team_mates_cannot_overwrite_each_others_notes_unawares(client):
    ana = unsolved(client, 2)
    ben = ana.join("Ben")
    ana.put("/chapters/1/notes/a", text="a clock", version=0)
    ben.refuses("PUT /chapters/1/notes/a", {"text": "a boat", "version": 0}, "stale_notes")
    assert ben.put("/chapters/1/notes/a", text="a clock, a boat", version=1)["version"] == 2


def test_u9_five_questions_are_answered_after_the_last_round_and_each_takes_several_answers(client):
    table = unsolved(client)
    answer = {"team": "a", "question": 5, "text": "a glove"}
    table.refuses("POST /chapters/1/guesses", answer, "wrong_phase", "U9")
    table.refuses("PUT /chapters/1/locks/a", {}, "wrong_phase", "U9")
    table.skip_to_answers()
    table.refuses("POST /chapters/1/guesses", {**answer, "question": 6}, "invalid_request", status=422)
    glove, boot = table.answer("a", 5, "a glove"), table.answer("a", 5, "a boot")
    table.patch(f"/chapters/1/guesses/{glove}", text="a mitten")
    assert texts(table) == ["a mitten", "a boot"]
    table.send("DELETE", f"/chapters/1/guesses/{boot}").ok()
    assert texts(table) == ["a mitten"]


def test_u10_nothing_is_shown_or_marked_until_every_team_has_answered(teams):
    ana, ben = teams
    answer = ana.answer("a", 1, "the baker")
    ana.lock("a")
    assert texts(ben) == []
    ben.send("GET", "/chapters/1/guesses?team=a").refused(403, "not_your_seat")
    ben.refuses(f"PATCH /chapters/1/guesses/{answer}", {"verdict": "right"}, "wrong_phase", "U10")
    ben.lock("b")
    assert texts(ben) == ["the baker"]
    assert ben.session["prompt"]["text"].startswith("Open envelope 1")


def test_u10_right_is_two_wrong_is_minus_one_and_more_points_win(client):
    table = unsolved(client, "ab").skip_to_answers()
    table.lock("a", "b", on_paper=True)
    table.mark("a", right=4, wrong=3)
    table.mark("b", right=3)
    scores = table.patch("/chapters/1", phase="scored")["chapter"]["scores"]
    assert [(row["id"], row["points"], row["rank"]) for row in scores["standings"]] == [
        ("b", 6, 1),
        ("a", 5, 2),
    ]
    assert (scores["winners"], scores["final"]) == (["b"], True)


@pytest.mark.parametrize(
    ("right", "wrong", "void", "points"), [(9, 0, 0, 18), (0, 5, 0, -5), (1, 2, 3, 0), (6, 2, 0, 10)]
)
def test_h1_every_answer_scores_with_no_floor_and_no_cap(client, right, wrong, void, points):
    verdicts = ["right"] * right + ["wrong"] * wrong + ["void"] * void
    sheet = {"team": "a", "guesses": [{"question": 1, "verdict": verdict} for verdict in verdicts]}
    (standing,) = client.post("/scores", {"sheets": [sheet]})["standings"]
    assert (standing["points"], standing["working"]) == (points, f"{right} × 2 − {wrong} × 1")


def test_h1_marking_ends_only_when_every_answer_has_a_verdict(client):
    table = unsolved(client).skip_to_answers()
    answer = table.answer("a", 1, "the baker")
    table.lock("a")
    table.refuses("PATCH /chapters/1", {"phase": "scored"}, "unmarked_answers", "H1")
    table.patch(f"/chapters/1/guesses/{answer}", verdict="void")
    assert table.patch("/chapters/1", phase="scored")["chapter"]["phase"] == "scored"


def test_zero_points_differs_from_unscored(client):
    table = unsolved(client, "ab")
    assert (table.session["scores"]["counted"], table.session["scores"]["winners"]) == (0, [])
    assert table.finish()["scores"]["counted"] == 1


def test_h2_ties_share_the_win_and_a_cases_total_is_unofficial(client):
    session = unsolved(client, "ab").finish(a=2, b=2)
    assert [row["rank"] for row in session["scores"]["standings"]] == [1, 1]
    assert session["scores"]["winners"] == ["a", "b"]
    assert (session["scores"]["unofficial"], session["chapter"]["scores"]["unofficial"]) == (True, False)


def test_h5_only_a_team_locks_or_unlocks_its_answers_also_by_undo(teams):
    ana, ben = teams
    ana.refuses("PUT /chapters/1/locks/b", {}, "not_your_seat", "H5", status=403)
    ben.lock("b")
    ana.refuses("DELETE /chapters/1/locks/b", None, "not_your_seat", status=403)
    ana.refuses("POST /undo", None, "not_your_seat", status=403)
    ben.refuses("POST /chapters/1/guesses", {"team": "b", "question": 1, "text": "x"}, "answers_locked", "H5")
    ben.undo()
    ana.refuses("POST /redo", None, "not_your_seat", status=403)
    ben.redo()
    assert ben.send("DELETE", "/chapters/1/locks/b").ok()["chapter"]["locked"] == []


def test_h5_the_last_lock_freezes_the_texts_for_good(teams):
    ana, ben = teams
    answer = f"/chapters/1/guesses/{ben.answer('b', 1, 'the baker')}"
    ana.lock("a")
    assert all(action["confirm"] for action in ben.actions("lock"))
    ben.lock("b")
    ben.refuses("DELETE /chapters/1/locks/b", None, "answers_locked", "H5")
    chapter = ben.undo()["chapter"]
    assert (chapter["phase"], chapter["frozen"]) == ("answering", True)
    ben.refuses(f"PATCH {answer}", {"text": "the butler"}, "answers_locked", "H5")
    ben.refuses(f"DELETE {answer}", None, "answers_locked", "H5")


def test_h5_verdicts_stay_correctable_in_an_earlier_chapter(client):
    table = unsolved(client)
    table.finish(a=2)
    table.post("/chapters", number=2)
    mark = table.get("/chapters/1/guesses")["items"][0]["id"]
    assert table.patch(f"/chapters/1/guesses/{mark}", verdict="wrong")["verdict"] == "wrong"
    assert table.points() == {"The team": 1}


def test_only_a_paper_team_gets_marks_without_a_text(teams):
    ana, ben = teams
    ana.lock("a")
    ben.lock("b", on_paper=True)
    ana.refuses(
        "POST /chapters/1/guesses", {"team": "a", "question": 1, "verdict": "right"}, "answers_locked"
    )
    *_, wrong = ana.mark("b", right=6, wrong=2)
    ana.send("DELETE", f"/chapters/1/guesses/{wrong}").ok()
    assert ana.points()["Team B"] == 11


def test_a_chapter_that_is_undone_and_started_again_begins_empty(client):
    table = unsolved(client)
    table.put("/chapters/1/notes/a", text="the kettle")
    table.undo()
    table.redo()
    assert table.get("/chapters/1/notes/a")["text"] == "the kettle"
    table.undo()
    table.post("/chapters", number=1)
    assert table.get("/chapters/1/notes/a")["text"] == ""


def test_a_cooperative_game_has_no_team_b(client):
    table = unsolved(client).skip_to_answers()
    table.refuses("PUT /chapters/1/locks/b", {}, "team_not_found", status=404)
    table.send("GET", "/chapters/1/notes/b").refused(404, "team_not_found")
