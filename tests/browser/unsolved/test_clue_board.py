"""Unsolved's clue board, from the first clue of a case to its printed file."""

import re

from playwright.sync_api import expect

from tests.browser.pages import unsolved
from tests.browser.pages.phone import SMALL
from tests.browser.pages.unsolved import Unsolved, clue

ROUND = ("POST", "/chapters/1/rounds", {"displayed": 2})


def stored(phone, *fields):
    return [tuple(item[name] for name in fields) for item in phone.api("GET", "/clues")["items"]]


def test_an_evening_of_two_teams_with_one_phone_each(new_phone):
    ana = new_phone(viewport=SMALL).begin("unsolved", ["Ana", "Ben", "Cleo", "Dev", "Eve"], mode="teams")
    ben, dev = new_phone(viewport=SMALL), new_phone(viewport=SMALL)
    _each_team_writes_on_its_own_phone(ana, ben)
    _dev_joins_and_writes_beside_ben(ana, ben, dev)
    _three_clues_become_answers(ana, ben)
    _a_month_later_eve_has_changed_team(ana, ben, dev)


def _each_team_writes_on_its_own_phone(ana, ben):
    ana.claim("Ana")
    with ben.scan(ana.api("GET", "/invitation")["join_url"]).counting_taps() as joining:
        ben.tap("Ben")
        ben.sees("You are Ben")
    ana.catch_up()
    ana.tap("Start chapter 1")
    ben.is_prompted("Round 1")
    for in_view in (ben.page.get_by_role("list", name="The questions"), ben.control("Write a clue")):
        expect(in_view).to_be_in_viewport(ratio=1)
    with ben.counting_taps() as plain:
        ben.tap("Write a clue")
        Unsolved(ben).add_clue("The beekeeper limps")
        expect(Unsolved(ben).clues("Round 1")).to_have_text(["The beekeeper limps"])
    with ana.counting_taps() as with_card:
        ana.tap("Write a clue")
        Unsolved(ana).add_clue("An open window", card="12")
        expect(ana.control(re.compile("^Change: An open window.*Card 12$"))).to_be_in_viewport()
    ana.tap("Put away")
    with ana.counting_taps() as a_round:
        Unsolved(ana).display(2)
        ana.is_prompted("Round 2")
    assert [taps.count for taps in (joining, plain, with_card, a_round)] == [1, 2, 3, 1]
    assert stored(ana, "text", "card") == [("An open window", "12")]
    assert stored(ben, "text", "card") == [("The beekeeper limps", None)]
    expect(ana.control(re.compile("^Team B"))).to_have_count(0)


def _dev_joins_and_writes_beside_ben(ana, ben, dev):
    dev.scan(ana.api("GET", "/invitation")["join_url"]).tap("Ask for Dev’s seat")
    ben.tap(re.compile("^Give it to"), ben.sheet)
    dev.tap("Write a clue")
    ben.field("Clue").click()
    ben.page.keyboard.insert_text("A ladder with")
    Unsolved(dev).add_clue("Her brother has a key", tags=["Culprit"])
    expect(Unsolved(ben).clues("Round 2")).to_have_text(["Her brother has a key"])
    dev.page.keyboard.insert_text("An unpaid")
    Unsolved(ben).add_clue(" a loose rung", card="12", tags=["Means"])
    expect(Unsolved(dev).clues("Round 2")).to_have_count(2)
    Unsolved(dev).add_clue(" bill", tags=["Motive"])
    for player in (ben, dev):
        expect(Unsolved(player).clues("Round 2")).to_have_text(
            ["An unpaid bill", "A ladder with a loose rung", "Her brother has a key"]
        )
        player.tap("Put away")


def _three_clues_become_answers(ana, ben):
    ana.fast_forward(unsolved.TO_THE_QUESTIONS)
    ben.tap("Team B’s clues")
    expect(Unsolved(ben).clues("By what means?")).to_have_text(["A ladder with a loose rung"])
    ben.tap("Put away")
    ben.tap("Team B: type answers")
    with ben.counting_taps() as taps:
        for question, text in enumerate(("Her brother", "A ladder", "An unpaid bill"), start=2):
            ben.tap(re.compile(f"^Answer with: {text}"))
            expect(ben.field(f"Answer 1 to question {question}")).to_be_editable()
    assert taps.count == 3
    ben.field("Answer 1 to question 2").fill("Her brother did it")
    ben.tap("Team B: lock answers")
    expect(ben.sheet).to_be_hidden()
    assert ana.api("GET", "/chapters/1/guesses")["items"] == []
    ana.fast_forward(unsolved.lock("a"))
    answers = ana.api("GET", "/chapters/1/guesses")["items"]
    assert [each["text"] for each in answers] == [
        "Her brother did it",
        "A ladder with a loose rung",
        "An unpaid bill",
    ]
    marks = [("PATCH", f"/chapters/1/guesses/{each['id']}", {"verdict": "right"}) for each in answers]
    ana.fast_forward(*marks, unsolved.FINISH)


def _a_month_later_eve_has_changed_team(ana, ben, dev):
    ana.tap("Set up chapter 2")
    ana.tap("Change the teams")
    ana.tap("Move Eve to Team B")
    expect(ana.control("Move Eve to Team A")).to_be_visible()
    ana.tap("Start chapter 2")
    ana.is_prompted("Round 1")
    eves_phone = dev  # She has none of her own, and shares one of her new team's.
    eves_phone.page.reload()
    eves_phone.tap("Team B’s clues")
    eves_phone.tap("Card")
    eves_phone.tap("Card 12")
    expect(Unsolved(eves_phone).clues("In chapter 1")).to_have_text(
        ["An open window", "A ladder with a loose rung"]
    )
    assert not eves_phone.holds_anywhere("Her brother did it")
    eves_phone.field("Clue").click()
    Unsolved(eves_phone).add_clue("The ladder is mended")
    expect(eves_phone.control(re.compile("^Change: The ladder is mended"))).to_be_visible()

    ana.tap("Team A’s clues")
    ana.field("Card number").fill("12")
    expect(Unsolved(ana).clues("Card 12")).to_have_text(["An open window", "A ladder with a loose rung"])
    assert ("The ladder is mended",) not in stored(ana, "text")


def test_the_board_groups_and_searches(phone):
    board = Unsolved(phone.begin("unsolved", ["Ana", "Ben"]))
    phone.fast_forward(
        unsolved.START,
        clue("a", "<b>Mud</b>", card="12", subject="Café", questions=[1, 5]),
        ROUND,
        clue("a", "Two cups", card="4", subject="cafe"),
        clue("a", "Bees", questions=[5]),
    )
    phone.tap("Our clues")
    groups = {
        "Question": {"Who is the victim?": ["<b>Mud</b>"], "What is the evidence?": ["<b>Mud</b>", "Bees"]}
        | {"By what means?": [], "No question yet": ["Two cups"]},
        "Subject": {"Café": ["<b>Mud</b>", "Two cups"], "No subject": ["Bees"]},
        "Card": {"Card 4": ["Two cups"], "Card 12": ["<b>Mud</b>"], "No card": ["Bees"]},
        "Round": {"Round 2": ["Bees", "Two cups"], "Round 1": ["<b>Mud</b>"]},
    }
    for grouping, headings in groups.items():
        phone.tap(grouping)
        for heading, texts in headings.items():
            expect(phone.sheet.get_by_role("region", name=heading, exact=True)).to_be_visible()
            expect(board.clues(heading)).to_have_text(texts)
    phone.tap("Search")
    for search, texts in {
        "CAFE cups": ["Two cups"],
        "card 04": ["Two cups"],
        "bee": ["Bees"],
        "wasp": [],
    }.items():
        phone.field("Search the clues").fill(search)
        expect(board.clues()).to_have_text(texts)
    phone.sees("No clue has those words")


def test_eighty_clues_are_all_there_and_fit_a_small_phone(new_phone):
    phone = new_phone(viewport=SMALL).begin("unsolved", ["Ana"])
    phone.fast_forward(unsolved.START, *unsolved.invented_clues(80))
    phone.tap("Our clues")
    for grouping in ("Subject", "Card", "Round"):
        phone.tap(grouping)
        expect(Unsolved(phone).clues()).to_have_count(80)
        expect(Unsolved(phone).clues().nth(4)).to_be_in_viewport()
        assert phone.page.locator(".sheet-body").evaluate("body => body.scrollWidth - body.clientWidth") == 0
    Unsolved(phone).clues().last.scroll_into_view_if_needed()
    for in_view in (phone.sheet.get_by_role("heading", name="Round 1"), phone.field("Clue")):
        expect(in_view).to_be_in_viewport(ratio=0.99)
    assert phone.broken_words() == []


def test_a_subject_is_offered_again_and_brings_back_earlier_chapters(phone):
    board = Unsolved(phone.begin("unsolved", ["Ana"]))
    notes = ("PUT", "/chapters/1/notes/a", {"text": "Ask about the shed"})
    phone.fast_forward(
        *(
            unsolved.START,
            clue("a", "Limps", subject="Baker"),
            clue("a", "The baker’s van"),
            clue("a", "Bees"),
        ),
        *(notes, unsolved.TO_THE_QUESTIONS, unsolved.lock("a"), unsolved.FINISH),
        ("POST", "/chapters", {"number": 2}),
    )
    board.open_notes()
    phone.sees("Ask about the shed")
    phone.field("Clue").click()
    phone.tap("Baker")
    expect(board.clues("In chapter 1")).to_have_text(["Limps", "The baker’s van"])
    board.add_clue("Walks well", card="6")
    board.add_clue("Has flour on his cuff", tags=["Card 6 again"])
    expect(phone.control(re.compile("^Change: "))).to_have_count(2)
    assert stored(phone, "text", "subject", "card")[3:] == [
        ("Walks well", "Baker", "6"),
        ("Has flour on his cuff", None, "6"),
    ]


def test_clues_written_offline_show_at_once_keep_their_round_and_count_once(phone, new_phone):
    ben = new_phone().join(phone.begin("unsolved", ["Ana", "Ben"]), "Ben")
    phone.fast_forward(unsolved.START, clue("a", "Bees"))
    board = Unsolved(phone)
    phone.tap("Write a clue")
    expect(board.clues()).to_have_text(["Bees"])
    phone.tap("Put away")
    with phone.cut_off():
        phone.tap("Write a clue")
        board.add_clue("Mud", card="4")
        expect(board.clues()).to_have_text(["Mud", "Bees"])
        phone.sees("Not saved yet")
        phone.page.keyboard.insert_text("Two cu")
        ben.fast_forward(ROUND)

        def lose_the_answer(route):
            route.fetch(url=route.request.url.replace(phone.origin, phone.server.url))
            route.abort()

        with phone.page.expect_event("requestfailed", lambda request: request.method == "POST"):
            phone.page.route("**/chapters/1/clues", lose_the_answer, times=1)
    phone.page.reload()
    phone.tap("Write a clue")
    expect(phone.field("Clue")).to_have_value("Two cu")
    expect(phone.control(re.compile("^Change: Mud"))).to_be_visible()
    assert stored(phone, "text", "card", "round") == [("Bees", None, 1), ("Mud", "4", 1)]


def test_a_clue_is_changed_or_removed_and_a_card_of_another_chapter_is_refused_at_once(phone):
    board = Unsolved(phone.begin("unsolved", ["Ana"]))
    phone.fast_forward(unsolved.START, clue("a", "Mud", card="4"), clue("a", "Bees"))
    mud, _ = (f"/chapters/1/clues/{id}" for (id,) in stored(phone, "id"))
    phone.tap("Our clues")
    phone.tap(re.compile("^Change: Mud"))
    phone.field("Clue").fill("Red mud")
    phone.tap("Evidence")
    phone.fast_forward(("PATCH", mud, {"subject": "Stairs"}))
    phone.tap("Save")
    expect(board.clues("What is the evidence?")).to_have_text(["Red mud"])
    phone.tap("Change: Bees")
    phone.tap("Remove the clue")
    board.agree()
    expect(board.clues()).to_have_text(["Red mud"])

    phone.field("Clue").click()
    with phone.cut_off():
        board.add_clue("A key", card="2", tags=["Motive"])
        expect(phone.notices).to_contain_text("Card 2 is not in chapter 1")
    expect(phone.field("Clue")).to_have_value("A key")
    expect(phone.control("Motive")).to_have_attribute("aria-pressed", "true")
    assert stored(phone, "text", "card", "subject", "questions") == [("Red mud", "4", "Stairs", [5])]


def test_a_shared_phone_fetches_one_teams_clues_and_only_behind_the_cover(phone):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams")
    phone.fast_forward(unsolved.START, clue("a", "aardvark", subject="anteater"), clue("b", "bilberry"))
    with phone.counting_taps() as taps:
        phone.tap("Team B: write a clue")
        phone.sees("Only for Ben")
        assert [url for url in phone.requests if "/api/" in url and "/clues" in url] == []
        phone.tap("Lift the cover")
        Unsolved(phone).add_clue("bramble")
    expect(Unsolved(phone).clues()).to_have_text(["bramble", "bilberry"])
    assert taps.count == 3
    assert {url.partition("?")[2] for url in phone.requests if "/clues?" in url} == {"chapter=1&team=b"}
    phone.page.keyboard.insert_text("blackthorn")
    assert not any(map(phone.holds_anywhere, ["aardvark", "anteater"]))
    phone.close_sheet()
    phone.tap("Team A’s clues")
    phone.tap("Lift the cover")
    expect(Unsolved(phone).clues()).to_have_text(["aardvark"])
    assert not any(map(phone.holds_anywhere, ["bilberry", "bramble", "blackthorn"]))


def test_a_slot_takes_its_cards_number_which_leads_to_clues_and_evidence(phone, new_phone):
    board = Unsolved(phone.begin("unsolved", ["Ana", "Ben"]))
    phone.fast_forward(
        unsolved.START, ROUND, clue("a", "Mud", card="12"), clue("a", "Bees", card="7", questions=[5])
    )
    tv = new_phone(viewport={"width": 1280, "height": 720}).scan(phone.api("GET", "/invitation")["watch_url"])
    phone.tap("Slot 2: enter the card’s number")
    phone.tap("Card 12")
    expect(tv.page.locator(".slot.taken")).to_have_text(["", "12"])
    assert not tv.holds_anywhere("Mud")
    phone.tap("Slot 2: card 12")
    expect(board.clues()).to_have_text(["Mud"])
    phone.tap("Slot 2 holds another card")
    phone.tap("Card 15")
    expect(tv.page.locator(".slot.taken")).to_have_text(["", "15"])

    phone.fast_forward(unsolved.TO_THE_QUESTIONS)
    phone.tap("The team: type answers")
    expect(phone.page.get_by_role("group", name="Cards as evidence").get_by_role("button")).to_have_text(
        ["7", "15", "Other cards"]
    )
    phone.tap("Answer with card 15")
    phone.tap(re.compile("^Answer with: Bees"))
    phone.tap("Other clues (2)", phone.sheet.locator("section").first)
    phone.tap(re.compile("^Answer with: Mud"))
    expect(phone.field("Answer 1 to question 1")).to_be_editable()
    answers = phone.api("GET", "/chapters/1/guesses")["items"]
    assert [(each["question"], each["text"]) for each in answers] == [
        (5, "Card 15"),
        (5, "Card 7: Bees"),
        (1, "Mud"),
    ]


def test_the_case_file_has_the_clues_of_scored_chapters_only_on_request(phone):
    phone.begin("unsolved", ["Ana"]).fast_forward(
        *(unsolved.START, clue("a", "Mud"), unsolved.TO_THE_QUESTIONS, unsolved.lock("a"), unsolved.FINISH),
        *(("POST", "/chapters", {"number": 2}), clue("a", "Bilberry", chapter=2)),
    )
    phone.menu("Scores and history")
    phone.sees("Not played yet")
    assert not phone.holds_anywhere("Mud")
    phone.tap("Include the clues and notes (spoilers)")
    phone.page.emulate_media(media="print")
    phone.sees("Mud")
    assert not phone.holds_anywhere("Bilberry")


def test_a_subject_outlasts_a_reload_and_goes_into_the_answer(phone):
    phone.begin("unsolved", ["Ana"]).fast_forward(unsolved.START)
    phone.tap("Write a clue")
    phone.page.get_by_role("textbox", name="Subject").fill("Gardener")
    phone.page.reload()
    phone.tap("Write a clue")
    Unsolved(phone).add_clue("has the red key", tags=["Culprit"])
    phone.close_sheet()
    phone.fast_forward(unsolved.TO_THE_QUESTIONS)
    phone.tap("The team: type answers")
    phone.tap(re.compile("^Answer with: has the red key"))
    expect(phone.field("Answer 1 to question 2")).to_have_value("Gardener: has the red key")
