"""Notes, answers and rules reach the page only behind a cover, and leave it with the cover."""

from playwright.sync_api import expect

from tests.browser.pages import solver, unsolved
from tests.browser.pages.solver import Solver
from tests.browser.pages.unsolved import Unsolved

MARKER = "zanzibar"
NOTE = ("PUT", "/chapters/1/notes/a", {"text": MARKER})


def fetched(phone, ending):
    return [url.split("/chapters/1/")[-1] for url in phone.requests if ending in url and "/api/" in url]


def test_notes_are_fetched_only_once_the_cover_is_lifted(phone):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams").fast_forward(unsolved.START, NOTE)
    phone.tap("Team A’s clues")
    phone.sees("Only for Ana")
    assert fetched(phone, "/notes") == []
    phone.tap("Lift the cover")
    phone.sees(MARKER)


def test_the_cover_comes_back_when_the_phone_is_put_down(phone):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams").fast_forward(unsolved.START, NOTE)
    phone.tap("Team A’s clues")
    phone.tap("Lift the cover")
    phone.sees(MARKER)
    phone.sleep()
    phone.wake()
    phone.sees("Only for Ana")
    assert not phone.holds_anywhere(MARKER)


def test_a_cover_fetches_only_its_own_teams_answers(phone):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams")
    phone.fast_forward(unsolved.START, unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, MARKER))
    phone.tap("Team B: type answers")
    phone.tap("Lift the cover")
    Unsolved(phone).type_answer(1, "the miller")
    expect(phone.field("Answer 1 to question 1")).to_be_editable()
    assert set(fetched(phone, "/guesses")) == {"guesses?team=b", "guesses"}
    assert not phone.holds_anywhere(MARKER)


def test_the_rule_shows_only_while_a_key_is_held(phone):
    game = Solver(phone.begin("solver", ["Ana", "Ben"]))
    phone.fast_forward(solver.start(), solver.rule(MARKER))
    expect(game.peek_button).to_have_text("Ana only: hold to peek")
    assert fetched(phone, "/secret") == []
    game.peek_button.focus()
    phone.page.keyboard.down("Space")
    expect(game.glimpse).to_have_text(MARKER)
    phone.page.keyboard.up("Space")
    expect(game.glimpse).to_be_hidden()
    assert not phone.holds_anywhere(MARKER)


def test_the_last_master_has_no_way_to_the_next_rule(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", ["Ana", "Ben"]), "Ben")
    phone.fast_forward(solver.start())
    phone.tap("Write the rule down (optional)")
    ben.fast_forward(("PATCH", "/rounds/1", {"concede": True}), solver.start(), solver.rule(MARKER, round=2))
    expect(Solver(ben).peek_button).to_be_visible()
    phone.catch_up()
    expect(phone.sheet).to_be_hidden()
    expect(Solver(phone).peek_button).to_be_hidden()
    assert fetched(phone, "/secret") == []


def test_another_players_tap_ends_the_round_but_only_the_master_reveals(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", ["Ana", "Ben"]), "Ben")
    ben.fast_forward(solver.start(), solver.card("main"), solver.card("main"))
    phone.fast_forward(solver.rule(MARKER))
    Solver(ben).guess("Solver!")
    ben.sees("Ben solved it")
    assert not ben.holds_anywhere(MARKER)
    phone.is_prompted("Ben is due")
    phone.tap("Reveal the rule")
    phone.confirm("Reveal the rule")
    ben.sees(MARKER)


def test_two_team_mates_who_write_at_once_both_keep_their_notes(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"]), "Ben")
    phone.fast_forward(unsolved.START, ("PUT", "/chapters/1/notes/a", {"text": "a wet floor"}))
    for player in (phone, ben):
        Unsolved(player).open_notes()
        expect(player.field("Notes")).to_have_value("a wet floor\n")
    with ben.cut_off():
        ben.field("Notes").fill("a wet floor\ntwo cups ")
        phone.field("Notes").fill("a wet floor\na stopped clock")
        expect(phone.sheet.get_by_text("Saved", exact=True)).to_be_visible()
    for player in (ben, phone):
        player.field("Notes").blur()
        expect(player.field("Notes")).to_have_value("a wet floor\na stopped clock\ntwo cups \n")
