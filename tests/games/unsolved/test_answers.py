import pytest

from tableside.games.unsolved.rules.notes import merge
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
    ("right", "wrong", "void", "points", "working"),
    [(9, 0, 0, 18, "9 × 2"), (0, 5, 0, -5, "− 5 × 1"), (1, 2, 3, 0, "1 × 2 − 2 × 1"), (0, 0, 1, 0, "0")],
)
def test_h1_every_answer_scores_with_no_floor_and_no_cap(client, right, wrong, void, points, working):
    verdicts = ["right"] * right + ["wrong"] * wrong + ["void"] * void
    sheet = {"team": "a", "guesses": [{"question": 1, "verdict": verdict} for verdict in verdicts]}
    (standing,) = client.post("/scores", {"sheets": [sheet]})["standings"]
    assert (standing["points"], standing["working"]) == (points, working)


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


def written(phone, team):
    clues = phone.get(f"/clues?team={team}")["items"]
    return [clue["text"] for clue in clues], phone.get(f"/chapters/1/notes/{team}")["text"]


def test_a_chapter_that_is_undone_and_started_again_keeps_its_clues_and_notes(client):
    table = unsolved(client)
    table.put("/chapters/1/notes/a", text="the kettle")
    clue = table.post("/chapters/1/clues", team="a", text="mud", card="4", questions=[2])
    for _ in range(2):
        table.undo()
        table.post("/chapters", number=1)
        assert written(table, "a") == (["mud"], "the kettle")
    assert table.get("/clues")["items"] == [{name: clue[name] for name in clue if name != "revision"}]
    table.undo()
    table.post("/chapters", number=2)
    assert table.get("/clues")["items"] == []


def test_undoing_the_start_is_no_way_into_the_other_teams_clues(client):
    ana = unsolved(client, "abb")
    first, second, third = (f"/players/{player['id']}" for player in ana.get("")["players"])
    ana.put(f"{first}/device")
    ben = ana.join("Ben")
    ana.post("/chapters/1/clues", team="a", text="mud")
    ana.undo()
    ben.refuses(f"PATCH {second}", {"team": "a"}, "host_only", status=403)
    ana.refuses(f"PATCH {second}", {"team": "a", "open_secrets": False}, "opens_a_secret")
    ana.patch(third, team="a")
    ana.post("/chapters", number=1)
    assert written(ana, "a") == (["mud"], "")
    assert ben.get("/clues")["items"] == []


def test_marks_do_not_depend_on_a_revision(teams):
    ana, ben = teams
    ana.put("/chapters/1/locks/a", on_paper=True)
    seen = {"Based-On-Revision": str(ben.put("/chapters/1/locks/b", on_paper=True)["revision"])}
    for phone, team in [(ana, "a"), (ben, "b")] * 3:
        mark = {"team": team, "question": 1, "verdict": "right"}
        phone.send("POST", "/chapters/1/guesses", mark, headers=seen).ok()
    assert ana.points() == {"Team A": 6, "Team B": 6}


def test_a_teams_same_answer_to_a_question_lands_once(teams):
    ana, ben = teams
    first = ana.post("/chapters/1/guesses", team="a", question=1, text="The miller")
    assert ana.post("/chapters/1/guesses", team="a", question=1, text="the  Miller")["id"] == first["id"]
    ben.refuses(
        "POST /chapters/1/guesses",
        {"team": "a", "question": 1, "text": "The miller"},
        "not_your_seat",
        status=403,
    )
    ana.post("/chapters/1/guesses", team="a", question=2, text="The miller")
    reworded = ana.post("/chapters/1/guesses", team="a", question=1, text="The mill")
    ana.patch(f"/chapters/1/guesses/{reworded['id']}", text="The miller")
    for id, text in {"x": "the miller", "y": "Bees", "z": "bees"}.items():
        ana.put(f"/chapters/1/drafts/{id}", team="a", question=1, text=text)
    ana.put("/chapters/1/locks/a", drafts=["x", "y", "z"])
    assert texts(ana) == ["The miller", "The miller", "Bees"]


def test_what_misses_the_lock_is_refused_only_if_it_would_have_added_something(teams):
    ana, ben = teams
    given = ana.post("/chapters/1/guesses", team="a", question=1, text="The miller")
    ana.lock("a")
    ben.lock("b")
    same, other = ({"team": "a", "question": 1, "text": text} for text in ("the miller", "the baker"))
    ana.post("/chapters/1/guesses", **same)
    ana.patch(f"/chapters/1/guesses/{given['id']}", text="the miller")
    ana.put("/chapters/1/drafts/x", **same)
    ana.put("/chapters/1/drafts/x", **same | {"text": ""})
    ana.refuses("POST /chapters/1/guesses", other, "answers_locked")
    ana.refuses("PUT /chapters/1/drafts/x", other, "answers_locked")
    assert texts(ana) == ["The miller"]


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("a\nb", "a!\nb", "a\nb\nc", "a!\nb\nc"),
        ("a\nb", "b", "a\nb\nc", "b\nc"),
        ("a", "a x", "a y", "a y\na x"),
        ("a", "a\na", "a\nc", "a\nc\na"),
        ("a\n\nb", "a\n\nb\n\nc", "z\na\n\nb", "z\na\n\nb\n\nc"),
        ("", "mine", "theirs", "theirs\nmine"),
        ("a\nb", "a\nb\nc", "b", "b\nc"),
        # A line that passes through a team-mate's wording while it is typed must not take theirs along.
        ("", "bees", "bees", "bees\nbees"),
        ("bees", "bees sting", "bees\nbees", "bees\nbees sting"),
    ],
)
def test_notes_are_merged_by_whole_lines(base, mine, theirs, merged):
    assert merge(base, mine, theirs) == merged


def test_notes_with_a_base_keep_a_team_mates_lines_up_to_the_limit(client):
    table = unsolved(client)
    table.put("/chapters/1/notes/a", text="mud", base="")
    assert table.put("/chapters/1/notes/a", text="two cups", base="")["text"] == "mud\ntwo cups"
    table.refuses("PUT /chapters/1/notes/a", {"text": "x" * 10_000, "base": ""}, "limit_reached")


def test_a_cooperative_game_has_no_team_b(client):
    table = unsolved(client).skip_to_answers()
    table.refuses("PUT /chapters/1/locks/b", {}, "team_not_found", status=404)
    table.send("GET", "/chapters/1/notes/b").refused(404, "team_not_found")
