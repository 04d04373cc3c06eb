"""A team's notes and answers, written on several phones at once and with the Wi-Fi coming and going."""

import re

from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.unsolved import Unsolved
from tests.support.server import eventually

CARET = "box => box.selectionStart"


def answers_of(phone):
    return sorted(
        (item["question"], item["text"]) for item in phone.api("GET", "/chapters/1/guesses")["items"]
    )


def team_mates(phone, new_phone, *moves):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"]), "Ben")
    phone.fast_forward(unsolved.START, *moves)
    ben.catch_up()
    return phone, ben


def test_team_mates_who_write_notes_with_pauses_keep_their_own_lines_and_carets(phone, new_phone):
    ana, ben = team_mates(phone, new_phone)
    for player in (ana, ben):
        Unsolved(player).open_notes()
    typed = {ana: "", ben: ""}
    for player, words in ((ana, "a wet"), (ben, "two cups"), (ana, " floor"), (ben, " of tea")):
        box = player.field("Notes")
        if not typed[player]:
            if player is ben:
                expect(box).to_have_value(re.compile("a wet"))
            box.click()
        before = box.input_value()
        player.page.keyboard.insert_text(words)
        typed[player] += words
        player.sees(re.compile("^Saved$"))
        expect(box).to_have_value(before + words)
        assert box.evaluate(CARET) == len(before + words)
    assert ana.api("GET", "/chapters/1/notes/a")["text"] == "a wet floor\ntwo cups of tea"
    ana.sees("two cups of tea", ana.page.get_by_role("region", name="Also in the notes"))
    ana.field("Notes").blur()
    expect(ana.field("Notes")).to_have_value("a wet floor\ntwo cups of tea\n")


def test_a_lock_counts_what_a_team_mate_has_in_a_box(phone, new_phone):
    ana, ben = team_mates(phone, new_phone, unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "the mill"))
    for player in (ana, ben):
        player.tap("The team: type answers")
    ben.field("Answer 1 to question 1").fill("the miller")
    expect(ana.field("Answer 1 to question 1")).to_have_value("the miller")
    Unsolved(ben).answer_box(2).fill("the gardener")
    Unsolved(ben).answer_box(3).fill("a spa")
    ana.sees("Being typed on another phone: the gardener")
    ana.sees("Being typed on another phone: a spa")
    with ben.cut_off():
        Unsolved(ben).answer_box(3).fill("a spade")
        ana.tap("The team: lock answers")
        ana.sees("It will count as it stands")
        Unsolved(ana).agree()
        ana.is_prompted("Open envelope 1")
    assert answers_of(ana) == [(1, "the miller"), (2, "the gardener"), (3, "a spa")]
    expect(ben.field("Answer 1 to question 2")).to_have_value("the gardener")
    expect(ben.sheet.get_by_text("Not counted")).to_have_text(re.compile(": a spade$"))


def test_a_team_mate_hears_of_the_first_letter_without_a_pause(phone, new_phone):
    ana, ben = team_mates(phone, new_phone, unsolved.TO_THE_QUESTIONS)
    for player in (ana, ben):
        player.tap("The team: type answers")
    box = Unsolved(ben).answer_box(2)
    box.focus()
    ben.page.evaluate("() => { window.setTimeout = () => 0; }")
    box.fill("P")
    ana.sees("Being typed on another phone: P")


def test_two_who_reword_one_answer_lose_neither_text(phone, new_phone):
    ana, ben = team_mates(phone, new_phone, unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "Paul"))
    for player in (ana, ben):
        player.tap("The team: type answers")
    anas, bens = (player.field("Answer 1 to question 1") for player in (ana, ben))
    anas.fill("Paula")
    expect(bens).to_have_value("Paula")
    bens.fill("Paula Lee")
    eventually(lambda: answers_of(ana) == [(1, "Paula Lee")])
    for text in ("Paula or", "Paula or Greta"):
        with ana.page.expect_response(lambda reply: reply.status == 409):
            anas.fill(text)
    ana.tap("1 entry was not saved")
    expect(ana.field("Question 1")).to_have_value("Paula or Greta")
    ana.tap("Send it again")
    ana.sees("Nothing is left to save")
    assert answers_of(ben) == [(1, "Paula Lee"), (1, "Paula or Greta")]


def test_an_emptied_answer_is_removed_once_unless_a_team_mate_has_reworded_it(phone, new_phone):
    ana, ben = team_mates(phone, new_phone, unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "Paul"))
    ana.tap("The team: type answers")
    box, removals = ana.field("Answer 1 to question 1"), []
    ana.page.on("request", lambda request: request.method == "DELETE" and removals.append(request.url))
    box.fill("")
    (paul,) = ben.api("GET", "/chapters/1/guesses")["items"]
    ben.api("PATCH", f"/chapters/1/guesses/{paul['id']}", {"text": "Paul Lee"})
    ben.api(*unsolved.answer("a", 2, "Greta"))
    expect(ana.field("Answer 1 to question 2")).to_have_value("Greta")
    box.press("Enter")
    expect(box).to_have_value("Paul Lee")
    box.fill("")
    box.press("Enter")
    Unsolved(ana).type_answer(3, "a spade")
    eventually(lambda: answers_of(ana) == [(2, "Greta"), (3, "a spade")])
    assert len(removals) == 1


def test_a_clue_that_a_team_mate_reworded_meanwhile_is_not_overwritten(phone, new_phone):
    ana, ben = team_mates(phone, new_phone, unsolved.clue("a", "Mud"))
    ana.tap("Write a clue")
    ana.tap(re.compile("^Change: Mud"))
    (mud,) = ben.api("GET", "/clues")["items"]
    ben.api("PATCH", f"/chapters/1/clues/{mud['id']}", {"text": "Red mud"})
    ana.field("Clue").fill("Wet mud")
    ana.field("Clue").press("Enter")
    ana.tap("1 entry was not saved")
    ana.tap("Send it again")
    ana.sees("Nothing is left to save")
    assert sorted(each["text"] for each in ben.api("GET", "/clues")["items"]) == ["Red mud", "Wet mud"]


def test_locking_on_paper_does_not_drop_text_that_is_in_a_box(phone):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams")
    draft = ("PUT", "/chapters/1/drafts/other", {"team": "a", "question": 1, "text": "the miller"})
    phone.fast_forward(unsolved.START, unsolved.TO_THE_QUESTIONS, draft)
    phone.tap("Team A: answered on paper")
    expect(phone.notices).to_contain_text("Look at it, then lock")
    phone.tap("Team A: type answers")
    phone.tap("Lift the cover")
    phone.tap("Leave out: the miller")
    phone.tap("Put away")
    phone.tap("Team A: answered on paper")
    phone.sees("Locked, on paper")


def test_a_reload_keeps_a_half_typed_answer_in_its_box(phone):
    case = Unsolved(phone.begin("unsolved", ["Ana"]))
    phone.fast_forward(unsolved.START, unsolved.TO_THE_QUESTIONS)
    phone.tap("The team: type answers")
    case.answer_box(2).fill("the gard")
    phone.sleep()
    phone.page.reload()
    phone.tap("The team: type answers")
    expect(case.answer_box(2)).to_have_value("the gard")
    assert answers_of(phone) == []


def test_offline_an_answer_shows_as_pending_and_notes_say_that_they_cannot_load(phone):
    case = Unsolved(phone.begin("unsolved", ["Ana"]))
    phone.fast_forward(
        unsolved.START, unsolved.TO_THE_QUESTIONS, ("PUT", "/chapters/1/notes/a", {"text": "mud"})
    )
    with phone.cut_off():
        phone.tap("The team: type answers")
        case.type_answer(1, "the miller")
        phone.tap("Put away")
        phone.tap("The team: type answers")
        expect(phone.field("Answer 1 to question 1")).to_have_value("the miller")
        phone.sees("Not saved yet")
        phone.sees("Can’t reach the server")
        phone.tap("Put away")
        case.open_notes()
        phone.sees("The saved notes can’t be loaded")
        phone.field("Notes").fill("two cups")
    phone.sees(re.compile("^Saved$"))
    assert phone.api("GET", "/chapters/1/notes/a")["text"] == "mud\ntwo cups"
    assert answers_of(phone) == [(1, "the miller")]
    assert phone.api("GET", "/chapters/1/drafts")["items"] == []


def test_the_last_lock_names_the_team_mates_whose_phones_may_be_offline(phone, new_phone):
    ana, _ = team_mates(phone, new_phone, unsolved.TO_THE_QUESTIONS)
    warning = "Ask Ben first: answers on a phone that is offline will not count."
    ana.tap(re.compile("answered on paper$"))
    ana.sees(warning, ana.sheet)
    ana.tap("Cancel")
    ana.tap(re.compile("type answers$"))
    ana.tap(re.compile("lock answers$"))
    ana.sees(warning, ana.sheet)
