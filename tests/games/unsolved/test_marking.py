"""Splitting an answer, and comparing a score with the solution."""

import pytest

from tableside.games.unsolved.rules import words
from tests.support.groups import Group
from tests.support.tables import unsolved

COUNTS = [1, 2, 1, 1, 3]


def marking(client, text="Paul and Greta"):
    table = unsolved(client).skip_to_answers()
    path = f"/chapters/1/guesses/{table.answer('a', 2, text)}"
    table.lock("a")
    return table, path


def sheet(table):
    return [(one["text"], one["verdict"]) for one in table.get("/chapters/1/guesses")["items"]]


@pytest.mark.parametrize(
    "cut",
    [
        *(f"[Paul] {joint} [Greta]" for joint in ("and", "UND", "y", "e", "et", "&", "or")),
        "[Paul], [Greta], and [the vet]",
        "[o médico] e [o padre]",
        "[Sandra Anderson]",
        "[Paul E. Smith]",
        "[vitamin E] and [salt]",
        "[Mr Y in room E], [Greta]",
        "[PABLO] Y [GRETA]",
        "[il y a 1,000 euros]",
        "[明]、[さくら]",
    ],
)
def test_an_answer_falls_apart_at_its_commas_and_its_and(cut):
    text = cut.replace("[", "").replace("]", "")
    expected = [piece.partition("]")[0] for piece in cut.split("[")[1:]]
    assert [text[start:end] for start, end in words.pieces(text)] == expected
    assert words.place(expected, text) == words.pieces(text)


def test_h1_the_proposed_parts_get_a_verdict_each_and_undo_joins_them(client):
    table, path = marking(client)
    pieces = table.patch(path, verdict="wrong")["pieces"]
    for _ in range(2):  # Two phones tap it.
        parts = table.post(f"{path}/parts", texts=[piece["text"] for piece in pieces])["items"]
    assert [part["id"] for part in parts] == [piece["id"] for piece in pieces]
    assert sheet(table) == [("Paul", None), ("Greta", None)]
    table.refuses(f"POST {path}/parts", {"texts": ["Paul and", "Greta"]}, "answers_locked", "H5")
    table.refuses(f"PATCH {path}", {"verdict": "right"}, "guess_not_found", status=404)
    table.refuses(f"PATCH /chapters/1/guesses/{parts[0]['id']}", {"text": "Ida"}, "answers_locked", "H5")
    assert "Greta" not in str(table.get("/log"))
    table.undo()
    assert sheet(table) == [("Paul and Greta", "wrong")]
    table.redo()
    for part, verdict in zip(parts, ("right", "wrong"), strict=True):
        table.patch(f"/chapters/1/guesses/{part['id']}", verdict=verdict)
    assert table.patch("/chapters/1", phase="scored")["scores"]["standings"][0]["points"] == 1


@pytest.mark.parametrize(
    "texts", [["Paula", "Ida"], ["Paul", "Greta"], ["Paula and", "and Greta"], ["Greta", "Greta"], ["Greta"]]
)
def test_h5_a_split_adds_no_word(client, texts):
    table, path = marking(client, "Paula and Greta")
    table.refuses(f"POST {path}/parts", {"texts": texts}, "invalid_request", status=422)


def test_parts_come_in_any_order_and_can_be_split_again(client):
    table, path = marking(client, "Paul's wife with Paul")
    first, _ = table.post(f"{path}/parts", texts=["Paul", "Paul's wife with"])["items"]
    table.post(f"/chapters/1/guesses/{first['id']}/parts", texts=["Paul's", "wife"])
    assert [text for text, _ in sheet(table)] == ["Paul's", "wife", "Paul"]


def test_a_split_leaves_a_scored_chapter_its_score(client):
    table, path = marking(client)
    table.patch(path, verdict="right")
    table.patch("/chapters/1", phase="scored")
    table.post(f"{path}/parts", texts=["Paul", "Greta"])
    assert sheet(table) == [("Paul", "right"), ("Greta", "void")]


def test_u10_nothing_is_split_or_counted_before_the_last_lock(client):
    table = unsolved(client).skip_to_answers()
    path = f"/chapters/1/guesses/{table.answer('a', 2, 'Paul and Greta')}"
    table.refuses(f"POST {path}/parts", {"texts": ["Paul", "Greta"]}, "wrong_phase", "U10")
    table.refuses("PATCH /chapters/1", {"right_answers": COUNTS}, "wrong_phase", "U10")


def test_the_case_has_a_best_score_only_while_every_counted_chapter_has_one(client):
    table, path = marking(client)
    table.patch(path, verdict="right")
    table.refuses("PATCH /chapters/1", {"right_answers": [1, 2]}, "invalid_request", status=422)
    session = table.patch("/chapters/1", right_answers=COUNTS, phase="scored")
    assert (session["chapter"]["best_score"], session["scores"]["best_score"]) == (16, 16)
    table.post("/chapters", number=2, score_only=True)
    assert table.patch("/chapters/2", phase="scored")["scores"]["best_score"] is None
    assert table.patch("/chapters/2", right_answers=[1] * 5)["scores"]["best_score"] == 26
    assert table.patch("/chapters/2", right_answers=None)["chapter"]["best_score"] is None
    paper = {"sheets": [{"team": "a", "guesses": []}], "right_answers": COUNTS}
    assert client.post("/scores", paper)["best_score"] == 16


def test_only_a_seat_reads_the_counts(client):
    table, _ = marking(client)
    table.patch("/chapters/1", right_answers=COUNTS)
    assert table.get("/chapters/1")["right_answers"] == COUNTS
    watcher = client.using(table.get("/invitation")["watch_key"])
    for path in ("", "/chapters", "/chapters/1", "/log", "/scores"):
        assert "right_answers" not in str(watcher.get(f"/sessions/{table.id}{path}"))


def test_a_clue_mentions_its_teams_subjects_in_whole_words_of_any_case(client):
    table = unsolved(client)
    for subject in ("Paul", "Old Mill", "Zoë", "PAUL", "Ann"):
        table.post("/chapters/1/clues", team="a", text="seen", subject=subject)
    text = "ZOË met paul’s dog at the old  mill, with Anna and Ida"
    assert table.post("/chapters/1/clues", team="a", text=text)["mentions"] == ["Zoë", "Paul", "Old Mill"]
    table.post("/chapters/1/clues", team="a", text="tall", subject="Ida")
    assert table.get("/clues")["items"][-2]["mentions"] == ["Zoë", "Paul", "Old Mill", "Ida"]


def test_u8_an_old_clue_does_not_give_away_a_rivals_new_subject(client):
    ana = unsolved(client, "ab")
    ana.post("/chapters/1/clues", team="a", text="Greta met Paul")
    assert ana.post("/chapters/1/clues", team="b", text="tall", subject="Paul")["mentions"] == []
    ana.skip_to_answers().lock("a", "b", on_paper=True)
    ana.patch("/chapters/1", phase="scored")
    ben = ana.join("Ben")
    ana.post("/chapters", number=2)
    ana.post("/chapters/2/clues", team="a", text="lies", subject="Greta")
    mentions = [phone.get("/clues?chapter=1&team=a")["items"][0]["mentions"] for phone in (ana, ben)]
    assert mentions == [["Greta"], []]


def test_a_members_record_has_the_best_score_and_the_groups_list_does_not(client):
    group = Group(client, "Ana", "Ben")
    table = group.unsolved("Ana", "Ben")
    table.finish(a=3)
    table.patch("/chapters/1", right_answers=COUNTS)
    record = group.get(f"/members/{group.member('Ana')}/record")
    assert [(row["points"], row["best_score"]) for row in record["games"] + record["sessions"]] == [
        (6, 16)
    ] * 2
    assert "best_score" not in str(group.get("/sessions"))


def test_a_mark_does_not_replace_one_that_its_player_never_saw(quick_client):
    table, path = marking(quick_client)
    table.patch(path, verdict="wrong", old_verdict=None)
    table.refuses(f"PATCH {path}", {"verdict": "right", "old_verdict": None}, "marked_meanwhile")
    table.patch(path, verdict="wrong", old_verdict=None)  # Two phones that agree.
    table.patch(path, verdict="right", old_verdict="wrong")
    assert sheet(table) == [("Paul and Greta", "right")]
