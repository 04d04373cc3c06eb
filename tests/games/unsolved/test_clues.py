import pytest

from tableside.games.unsolved.rules import clues as rules
from tableside_schemas.unsolved import clues as schemas
from tests.support.exports import import_refusal
from tests.support.tables import unsolved

CLUES = "/chapters/1/clues"


@pytest.fixture
def teams(client):
    """Ana's phone for team a, which has Cai too, and Ben's for team b."""
    ana = unsolved(client, "aba")
    return ana, ana.join("Ben")


def texts(phone, query=""):
    return [clue["text"] for clue in phone.get(f"/clues{query}")["items"]]


def finish(ana, ben):
    ana.skip_to_answers().lock("a")
    ben.lock("b")
    ana.patch(ana.at, phase="scored")


@pytest.mark.parametrize("kind", ["clues", "guesses"])
def test_a_rewording_does_not_replace_one_that_its_writer_never_saw(teams, kind):
    ana, ben = teams
    where = {"question": 1} if kind == "guesses" else {}
    if where:
        ana.skip_to_answers()
    path = f"/chapters/1/{kind}/{ana.post(f'/chapters/1/{kind}', team='a', text='Mud', **where)['id']}"
    ana.patch(path, text="Red mud", base="Mud")
    ana.refuses(f"PATCH {path}", {"text": "Wet mud", "base": "Mud"}, "reworded_meanwhile")
    ana.patch(path, text="red mud", base="Mud")  # Two phones that agree.
    right, wrong = (ben.send("PATCH", path, {"text": "x", "base": base}) for base in ("red mud", "Mud"))
    assert (right.status, right.body) == (403, wrong.body)  # A rival cannot test a guess at the text.
    assert ana.patch(path, text="Wet mud", base="red mud")["text"] == "Wet mud"


def test_a_clue_needs_only_its_text_and_its_tags_are_tidied(client):
    table = unsolved(client)
    bare = table.post(CLUES, team="a", text=" a kettle ")
    table.display(1)
    full = table.post(CLUES, team="a", text="mud", card="04", subject=" the  baker ", questions=[5, 2, 5])
    blank = table.post(CLUES, team="a", text="a key", card=" ", subject="", questions=None)
    same = {"chapter": 1, "team": "a", "mentions": []}
    nothing = {"card": None, "subject": None, "questions": []}
    tags = {"card": "4", "subject": "the baker", "questions": [2, 5]}
    assert table.get("/clues")["items"] == [
        {"id": bare["id"], **same, "round": 1, "text": "a kettle", **nothing},
        {"id": full["id"], **same, "round": 2, "text": "mud", **tags},
        {"id": blank["id"], **same, "round": 2, "text": "a key", **nothing},
    ]
    assert texts(table, "?card=04&chapter=1") == ["mud"]
    assert texts(table, "?chapter=2") == texts(table, "?card=99") == []


def test_a_queued_clue_keeps_its_round_and_counts_once(client):
    table = unsolved(client)
    table.display(0, 0)
    body, key = {"team": "a", "text": "mud", "round": 1}, {"Idempotency-Key": "the-queued-clue"}
    first, again = (table.send("POST", CLUES, body, headers=key).ok() for _ in range(2))
    assert (first["round"], again["id"], texts(table)) == (1, first["id"], ["mud"])
    assert table.post(CLUES, team="a", text="from an undone round", round=9)["round"] == 3


def test_team_mates_change_different_parts_of_a_clue_and_it_keeps_its_place(client):
    ana = unsolved(client)
    ben = ana.join("Ben")
    at = f"{CLUES}/{ana.post(CLUES, team='a', text='mud', card='4', subject='stairs')['id']}"
    ben.post(CLUES, team="a", text="a key")
    ana.display(0)
    ana.patch(at, text="red mud", team="a")
    changed = ben.patch(at, questions=[3], card=None)
    assert [changed[name] for name in ("text", "card", "subject", "questions", "round")] == [
        *("red mud", None, "stairs", [3], 1)
    ]
    assert texts(ana) == ["red mud", "a key"]
    ben.send("DELETE", at).ok()
    ana.refuses(f"PATCH {at}", {"text": "dry mud"}, "clue_not_found", status=404)
    assert texts(ana) == ["a key"]


def test_a_clue_is_no_move_no_answer_and_not_in_the_log(client):
    table = unsolved(client)
    seen, log = table.session["revision"], table.log()
    table.post(CLUES, team="a", text="mud", questions=[1])
    assert table.log() == log
    table.send("POST", "/chapters/1/rounds", {"displayed": 1}, headers={"Based-On-Revision": str(seen)}).ok()
    table.undo()
    assert texts(table) == ["mud"]
    assert table.skip_to_answers().get("/chapters/1/guesses")["items"] == []


def test_u8_clues_are_a_teams_own_until_the_chapter_is_scored(teams):
    ana, ben = teams
    at = f"{CLUES}/{ana.post(CLUES, team='a', text='mud', card='4')['id']}"
    ben.post(CLUES, team="b", text="a key")
    assert (texts(ben), texts(ben, "?team=a"), texts(ben, "?card=4")) == (["a key"], [], [])
    ben.refuses(f"POST {CLUES}", {"team": "a", "text": "planted"}, "not_your_seat", "U8", 403)
    ana.refuses(f"PATCH {at}", {"team": "b"}, "invalid_request", status=422)
    ben.send("GET", "/export").refused(409, "secrets_in_play")
    finish(ana, ben)
    assert texts(ben) == ["mud", "a key"]
    ben.refuses(f"PATCH {at}", {"text": "mine"}, "not_your_seat", "U8", 403)
    ben.refuses(f"DELETE {at}", None, "not_your_seat", "U8", 403)


def test_a_clue_guards_its_teams_seats_until_it_is_removed(client):
    ana = unsolved(client, "aba")
    clue = ana.post(CLUES, team="a", text="mud")
    assert [player["claimable"] for player in ana.session["players"]] == [False, True, False]
    ana.send("DELETE", f"{CLUES}/{clue['id']}").ok()
    assert [player["claimable"] for player in ana.session["players"]] == [True, True, True]


def test_a_player_who_changed_team_reads_all_of_the_last_chapter_and_only_the_new_team_in_this_one(teams):
    ana, ben = teams
    ana.put(f"/players/{ana.player('Ana')}/device")
    cai = ana.join("Cai")
    cai.post(CLUES, team="a", text="mud", card="12")
    ben.post(CLUES, team="b", text="a key", card="12")
    finish(ana, ben)
    ana.change("Cai", team="b")
    ana.post("/chapters", number=2)
    ana.post("/chapters/2/clues", team="a", text="dry mud", card="12")
    ben.post("/chapters/2/clues", team="b", text="a bent key", card="12")
    assert texts(ben, "?card=12") == ["mud", "a key", "a bent key"]
    assert texts(cai, "?card=12") == ["mud", "a key", "a bent key"]
    assert texts(ana, "?card=12") == ["mud", "a key", "dry mud"]


@pytest.mark.parametrize(
    "wrong",
    [{"text": " "}, {"text": "x" * 501}, {"subject": "x" * 61}, {"questions": [6]}, {"questions": 1}],
    ids=["blank", "long", "long subject", "no such question", "not a list"],
)
def test_a_clue_that_does_not_fit_is_refused_by_its_field(client, wrong):
    table = unsolved(client)
    problem = table.refuses(
        f"POST {CLUES}", {"team": "a", "text": "mud", **wrong}, "invalid_request", status=422
    )
    assert next(iter(wrong)) in str(problem["errors"])


def test_u2_a_clue_names_only_a_card_of_its_chapter(client):
    table = unsolved(client)
    for card in ("2", "49", "the first"):
        table.refuses(
            f"POST {CLUES}", {"team": "a", "text": "mud", "card": card}, "card_not_in_chapter", "U2"
        )


def test_each_team_has_its_own_limit(teams, monkeypatch):
    ana, ben = teams
    monkeypatch.setattr(rules, "MOST_CLUES", 2)
    first, _ = (ana.post(CLUES, team="a", text="x" * 500, subject="y" * 60) for _ in range(2))
    ana.refuses(f"POST {CLUES}", {"team": "a", "text": "mud"}, "limit_reached")
    ana.patch(f"{CLUES}/{first['id']}", text="mud")
    ben.post(CLUES, team="b", text="a key")
    assert (rules.LONGEST_CLUE, rules.LONGEST_SUBJECT) == (schemas.LONGEST_CLUE, schemas.LONGEST_SUBJECT)


def test_clues_and_named_slots_go_through_an_export_as_they_now_stand(client):
    table = unsolved(client, "ab")
    table.display(2)
    table.put("/displays/1/slots/2", card="12")
    clue = table.post(CLUES, team="a", text="overwritten", card="12", subject="Zoë", questions=[1, 5])
    table.patch(f"{CLUES}/{clue['id']}", text="mud")
    table.post(CLUES, team="b", text="a key")
    export = table.get("/export")
    assert "overwritten" not in str(export)
    assert "mud" not in table.get("/export?format=csv")
    copy = type(table)(client, client.post("/imports", export))
    assert copy.get("/clues") == table.get("/clues")
    assert copy.chapter["display"]["slots"] == [None, "12"]


EDITS = {
    "no tags": lambda clue: clue.update(data=None),
    "an unknown tag": lambda clue: clue["data"].update(text="other"),
    "an unknown team": lambda clue: clue.update(team="b"),
    "also an answer": lambda clue: clue.update(question=1),
    "no address": lambda clue: clue.update(key="clue/a/b"),
    "long": lambda clue: clue.update(text="x" * 501),
    "another chapter's card": lambda clue: clue["data"].update(card="2"),
    "a list for a card": lambda clue: clue["data"].update(card=["4"]),
    "a number for a subject": lambda clue: clue["data"].update(subject=4),
    "no such question": lambda clue: clue["data"].update(questions=[6]),
    "a flag for a question": lambda clue: clue["data"].update(questions=[True]),
    "no such round": lambda clue: clue["data"].update(round=37),
}


def test_an_impossible_clue_is_not_imported(client):
    table = unsolved(client)
    table.post(CLUES, team="a", text="mud")
    for name, edit in EDITS.items():
        export = table.get("/export")
        edit(export["secrets"][0])
        assert "chapter 1 has an" in import_refusal(client, export), name
    export = table.get("/export")
    export["secrets"] = [{**export["secrets"][0], "key": f"clue/{n}"} for n in range(rules.MOST_CLUES + 1)]
    assert "more than 300 clues" in import_refusal(client, export)


def test_a_vowel_sign_is_part_of_a_name(quick_client):
    table = unsolved(quick_client)
    table.post(CLUES, team="a", text="a hat", subject="राम")
    for text in ("रामू आया", "राम आया।"):
        table.post(CLUES, team="a", text=text)
    assert [clue["mentions"] for clue in table.get("/clues")["items"][1:]] == [[], ["राम"]]
