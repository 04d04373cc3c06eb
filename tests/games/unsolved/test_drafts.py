"""A lock cannot drop what a team-mate is still typing, and a forgotten answer can still be scored."""

from tests.support.tables import unsolved


def texts(table, path):
    return [item["text"] for item in table.get(f"/chapters/1/{path}")["items"]]


def test_a_lock_counts_the_drafts_that_it_lists_and_is_refused_over_any_other(quick_client):
    table = unsolved(quick_client, "ab").skip_to_answers()
    table.put("/chapters/1/drafts/one", team="a", question=2, text="the ferryman")
    assert (texts(table, "drafts"), texts(table, "guesses")) == (["the ferryman"], [])
    table.refuses("PUT /chapters/1/locks/a", {"drafts": []}, "unseen_drafts")
    table.put("/chapters/1/locks/a", drafts=["one"])
    assert (texts(table, "drafts"), texts(table, "guesses")) == ([], ["the ferryman"])
    table.refuses("PUT /chapters/1/drafts/two", {"team": "a", "question": 1, "text": "x"}, "answers_locked")


def test_an_answer_replaces_its_draft_and_empty_text_erases_one(quick_client):
    table = unsolved(quick_client).skip_to_answers()
    for id in ("one", "two"):
        table.put(f"/chapters/1/drafts/{id}", team="a", question=1, text="the bee")
    table.post("/chapters/1/guesses", team="a", question=1, text="the beekeeper", draft="one")
    table.put("/chapters/1/drafts/two", team="a", question=1, text=" ")
    assert (texts(table, "drafts"), texts(table, "guesses")) == ([], ["the beekeeper"])


def test_a_forgotten_paper_answer_is_added_after_the_score_and_announced(quick_client):
    table = unsolved(quick_client)
    table.finish(a=1)
    table.mark("a", right=1)
    assert table.points() == {"The team": 4}
    assert table.last_announcement() == "The team, question 1: an answer was marked right."
