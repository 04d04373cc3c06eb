import pytest

from tests.games.solver.practice import play_first, practice
from tests.support.exports import first, refused_import
from tests.support.tables import solver

HINT = "POST /rounds/1/hints"


def hint(table):
    return table.post("/rounds/1/hints")["round"]


def test_h20_the_computer_gives_three_public_hints_and_the_result_counts_them(client):
    table = practice(client)
    assert [table.round["hints_left"], *(hint(table)["hints_left"] for _ in range(3))] == [3, 2, 1, 0]
    table.refuses(HINT, None, "limit_reached", "H20")
    watched = table.through(client).join().round["hints"]
    texts = [one["text"] for one in watched]
    assert (
        "only at the card that is played" in texts[0]
        and "rank and suit" in texts[1]
        and "2 parts" in texts[2]
    )
    assert table.log()[2:5] == [f"Hint {number} of 3: {text}" for number, text in enumerate(texts, start=1)]
    play_first(table)
    round = table.guess("even and red")
    assert (round["outcome"]["hints"], round["hints"]) == (3, watched)
    assert table.session["prompt"]["text"].startswith("You solved round 1 after 2 cards. 3 hints were taken.")
    assert table.imported().round == round


def test_an_undone_hint_still_counts_and_asking_again_shows_nothing_new(client):
    table = practice(client, "red")
    given = [hint(table) for _ in range(3)][-1]["hints"]
    for _ in range(2):
        round = table.undo()["round"]
    assert (round["hints"], round["hints_seen"]) == (given[:1], 3)
    assert "has been seen" in table.last_announcement()
    assert hint(table)["hints"] == given[:2]
    assert table.patch("/rounds/1", concede=True)["round"]["outcome"]["hints"] == 3


def test_there_are_no_hints_from_a_person_with_aids_off_or_after_the_round(client):
    over = practice(client)
    over.patch("/rounds/1", concede=True)
    for table in (solver(client, referee="assisted", rule="red"), practice(client, aids=False), over):
        assert table.round["hints_left"] == 0
        table.refuses(HINT, None, "wrong_phase")


@pytest.mark.parametrize(("mode", "aids"), [("casual", True), ("cooperative", True), ("competitive", False)])
def test_aids_are_on_by_default_but_in_competitive(client, mode, aids):
    assert solver(client, mode=mode).session["house_rules"]["aids"] is aids
    assert solver(client, mode=mode, aids=not aids).session["house_rules"]["aids"] is not aids


@pytest.mark.parametrize(
    "forged",
    [
        {"kind": "looks_at", "places": ["the moon"]},
        {"kind": "part", "formula": {"rule": 7}},
        {"kind": "part"},
        {"kind": "examples", "after": ["joker"]},
        {"kind": "attributes", "names": 7},
    ],
)
def test_an_import_with_a_hint_that_cannot_be_said_is_refused(client, forged):
    table = practice(client)
    hint(table)
    table.patch("/rounds/1", concede=True)
    assert "entry 3" in refused_import(table, lambda _, log: first(log, "HintGiven").update(hint=forged))
