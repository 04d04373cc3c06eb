import pytest

from tableside import limits
from tableside.games.solver.referee import suggest
from tableside.games.solver.services.refereeing import Referee
from tests.games.solver.practice import practice
from tests.games.solver.referee.odd_decks import PAIR
from tests.support.tables import solver

CARD, GUESS = "POST /rounds/1/cards", "POST /rounds/1/guesses"


def tracks(round):
    return " ".join(card["track"] for card in round["cards"])


@pytest.fixture
def assisted(client):
    """Ana's phone, with her rule, and Ben's."""
    ana = solver(client, referee="assisted", rule="alternate colours")
    return ana, ana.join("Ben", "Cai")


def test_the_referee_needs_a_deck_and_a_rule_that_it_can_read(client):
    solver(client, start=False).refuses("POST /rounds", {"referee": "assisted"}, "deck_needed")
    table = solver(client, referee="assisted")
    assert table.session["prompt"]["code"] == "write_rule"
    table.refuses(CARD, {"card": "AS"}, "rule_needed")
    problem = table.refuses("PUT /rounds/1/secret", {"rule": "rde cards"}, "rule_not_understood", status=422)
    assert (problem["column"], problem["suggestions"]) == (1, ["A red card."])


def test_h18_the_previous_card_is_the_last_on_the_main_track(assisted):
    assert tracks(assisted[1].play("AS 2S draw 3H draw 4H draw 5C")) == "main error main error main"


def test_h19_an_equivalent_guess_wins_and_others_get_their_parts(client):
    table = solver(client, referee="assisted", rule="red and even")
    table.play("AS")
    for card, text in (("2S", "spades"), ("3S", "even"), ("4S", "red or even"), ("5S", "even and not black")):
        table.play(card)
        round = table.guess(text)
    assert [guess["feedback"] for guess in round["guesses"]] == ["none", "one", "two_plus", "solver"]


@pytest.mark.parametrize(("equivalence", "wins"), [("always", False), ("from_here", True)])
def test_h19_from_here_accepts_a_guess_that_no_play_could_refute(client, equivalence, wins):
    table = solver(client, referee="assisted", rule="same suit as the last card", equivalence=equivalence)
    table.play("AS 2S")
    assert (table.guess("spades")["phase"] == "over") == wins


def test_only_the_master_overrules_and_is_warned_first(assisted):
    ana, ben = assisted
    ana.play("AS")
    for track in ("main", "error"):
        ben.refuses(CARD, {"card": "2S", "track": track, "overrule": True}, "not_your_seat", status=403)
    ana.refuses(CARD, {"card": "2S", "track": "main"}, "differs_from_referee")
    assert tracks(ana.post("/rounds/1/cards", card="2S", track="main", overrule=True)["round"]) == "main main"
    assert "overrul" not in str(ben.session) + str(ben.log())
    ben.refuses(GUESS, {"text": "red", "feedback": "solver"}, "not_your_seat", status=403)
    ana.refuses(GUESS, {"text": "spades", "feedback": "solver"}, "differs_from_referee")
    assert ana.guess("spades", feedback="solver", overrule=True)["phase"] == "over"


def test_correcting_a_card_judges_the_later_ones_again_and_says_what_moved(assisted):
    _, ben = assisted
    assert tracks(ben.play("AS 2H draw 3H draw 4S")) == "main main error main"
    assert tracks(ben.patch("/rounds/1/cards/2", card="2S")["round"]) == "main error main main"
    assert (
        ben.last_announcement() == "Round 1: Card 2 moved to the error track. Card 3 moved to the main track."
    )


def test_h17_a_guess_keeps_its_feedback_when_a_card_is_corrected_and_can_be_made_again(client):
    table = solver(client, referee="assisted", rule="same suit as the last card", equivalence="from_here")
    table.play("AH 2S")
    table.guess("spades")
    assert table.patch("/rounds/1/cards/1", card="AS")["round"]["guesses"][0]["feedback"] == "none"
    table.play("3S")
    assert table.guess("spades")["phase"] == "over"


def test_a_card_that_the_master_overruled_stays_where_it_is(assisted):
    ana, ben = assisted
    ana.play("AS")
    ana.post("/rounds/1/cards", card="2S", track="main", overrule=True)
    assert tracks(ana.patch("/rounds/1/cards/1", card="AC")["round"]) == "main main"
    assert tracks(ben.patch("/rounds/1/cards/2", card="3S")["round"]) == "main main"


def test_rewording_an_answered_guess_is_the_masters_call_and_never_a_free_guess(assisted, client):
    ana, ben = assisted
    alone = solver(client, 1, referee="computer")
    for table, code, status in ((ben, "not_your_seat", 403), (alone, "computer_decides", 409)):
        table.play("AS 2H")
        at = f"/rounds/1/guesses/{table.guess('any card')['guesses'][0]['id']}"
        table.refuses(f"PATCH {at}", {"text": "colours alternate"}, code, status=status)
    at = f"/rounds/1/guesses/{ana.round['guesses'][0]['id']}"
    assert ana.patch(at, text="colours alternate")["round"]["phase"] == "over"


def test_a_guess_that_cannot_be_read_waits_for_the_master(assisted):
    ana, ben = assisted
    ben.play("AS 2H")
    round = ben.guess("the pretty ones")
    assert (round["phase"], round["guesses"][0]["feedback"]) == ("awaiting_master", None)
    ben.refuses(CARD, {"card": "3S"}, "wrong_phase", "S5")
    one = ana.actions("give_feedback")[1]
    ben.tap(one).refused(403, "not_your_seat")
    ana.tap(one).ok()
    assert (ana.round["phase"], ana.turn) == ("playing", "Cai")


def test_past_the_search_cap_the_master_decides_and_the_computer_refuses(client, monkeypatch):
    rule, same = "at least as high as the last card", "at least as high as each of the last three cards"
    monkeypatch.setattr(Referee, "pick_rule", lambda self, deck, *_: self.read_text(deck, rule))
    tables = solver(client, referee="assisted", rule=rule), solver(client, referee="computer")
    for table in tables:
        table.play("AS 2H")
    monkeypatch.setattr(limits, "REFEREE_SECONDS", 0)
    assert tables[0].guess(same)["phase"] == "awaiting_master"
    tables[1].refuses(GUESS, {"text": same}, "rule_too_complex", status=422)


def test_the_master_is_warned_of_a_bad_rule_and_of_cards_against_an_edited_one(client):
    table = solver(client, referee="assisted")
    assert table.write_rule("higher than the last card")["warnings"]
    assert table.write_rule("red")["warnings"] == []
    table.play("AS")
    assert table.write_rule("black")["warnings"] == ["This rule contradicts card 1, as it lies."]


def test_a_table_is_warned_when_its_deck_is_too_small_to_deal(client):
    assert solver(client, 7, deck="standard-52").session["warnings"] == []
    assert "needs 57" in solver(client, 8, deck="standard-52").session["warnings"][0]


def test_h16_with_the_computer_everyone_investigates_and_the_first_seat_starts(client):
    table = solver(client, 2, referee="computer")
    table.play("AS")
    assert (list(table.hands()), table.turn) == (["Ana", "Ben"], "Ana")


def test_nobody_reads_or_overrules_the_computer_and_an_unread_guess_is_free(client):
    table = solver(client, 1, referee="computer")
    table.send("GET", "/rounds/1/secret").refused(403, "not_your_seat")
    table.refuses("PUT /rounds/1/secret", {"rule": "red"}, "not_your_seat", status=403)
    table.refuses(CARD, {"card": "AS", "track": "main"}, "computer_decides")
    table.play("AS 2H")
    table.refuses(GUESS, {"text": "red", "feedback": "solver"}, "computer_decides")
    table.refuses(GUESS, {"text": "the pretty ones"}, "rule_not_understood", status=422)


@pytest.mark.parametrize("deck", ["standard-52", "shapes"])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_the_computer_plays_by_the_rule_that_it_reveals(client, deck, difficulty):
    table = solver(client, 1, deck=deck, start=False)
    table.next_round(referee="computer", difficulty=difficulty)
    first, *others = [card["id"] for card in client.get(f"/decks/{deck}")["cards"][::7]]
    table.play(f"{first} {' draw '.join(others)}")
    rule = table.patch("/rounds/1", concede=True)["round"]["outcome"]["rule"]
    assert table.get("/rounds/1/recap")["misplaced"] == []
    table.undo()
    assert table.guess(rule)["outcome"]["result"] == "solved"


def test_the_computer_repeats_no_rule_while_another_is_left(client):
    deck = client.post("/decks", {"attributes": [{"name": "side", "values": ["heads", "tails"]}]})["id"]
    table, rules = solver(client, 1, deck=deck, start=False), []
    for number in range(1, 20):
        table.next_round(referee="computer", difficulty="easy")
        rules.append(table.patch(f"/rounds/{number}", concede=True)["round"]["outcome"]["rule"])
    first_repeat = next(place for place, rule in enumerate(rules) if rule in rules[:place])
    assert first_repeat >= len(suggest(PAIR, "easy", 0, 100)) > 5


def test_a_dealt_round_has_a_par_if_its_rule_is_one_of_the_computers(client):
    def par(rule, **round):
        table = practice(client, rule, **round)
        table.patch("/rounds/1", concede=True)
        return table.get("/rounds/1/recap")["par"]

    assert 3 < par("red and even") <= 25
    assert par("never repeat a rank") is par("red and even", dealt=False) is None


def test_the_recap_shows_misplaced_cards_and_wrong_guesses(client):
    table = solver(client, deck="standard-52", rule="red")
    for card, track in (("AH", "main"), ("2S", "main")):
        table.post("/rounds/1/cards", card=card, track=track)
    table.guess("hearts", feedback="none")
    table.send("GET", "/rounds/1/recap").refused(409, "wrong_phase", "H18")
    table.patch("/rounds/1", concede=True)
    recap = table.get("/rounds/1/recap")
    example = recap["guesses"][0]["counterexample"]
    assert (recap["misplaced"], example["card"][-1], example["rule_accepts"]) == ([2], "D", True)


@pytest.mark.parametrize(
    ("deck", "rule", "why"),
    [(None, "red", "no deck"), ("shapes", "pretty", "cannot read"), ("shapes", "red", "not named")],
)
def test_a_recap_says_why_it_cannot_check_the_cards(client, deck, rule, why):
    table = solver(client, deck=deck, rule=rule)
    table.solve_at(2)
    assert why in table.get("/rounds/1/recap")["note"]
