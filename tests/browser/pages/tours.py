"""Walks through every screen. A tour yields a screen's name while that screen is up."""

import re

from playwright.sync_api import expect

from tests.browser.pages import challenges, groups, solver, unsolved
from tests.browser.pages.solver import Solver
from tests.browser.pages.unsolved import Unsolved

SHORT_NAMES = ["Ana", "Ben", "Cai", "Dee"]
LONG_NAMES = [
    "Maximiliane Wolfeschlegelsteinhausenbergerdorff",
    "عبد الرحمن بن محمد الأندلسي",
    "長谷川 さくらんぼ太郎左衛門",
    "Александра Константинопольская",
    "Ελευθέριος Παπαδόπουλος",
    "प्रियदर्शिनी चट्टोपाध्याय",
    "יהונתן בן־אברהם",
    "สมชาย รักการเล่นเกมกระดาน",
    "남궁민수",
    "Nguyễn Thị Phương Thảo",
    "W" * 60,
    "Oluwadamilola Adébáyọ̀",
]


def _sheet(phone, name, opener, shows):
    opener()
    phone.sees(shows, phone.sheet)
    yield name
    phone.close_sheet()


def outside_a_game(phone, names):
    for path, shows in (
        ("", "Start a game"),
        ("history", "No games yet"),
        ("join", "The host finds it"),
        ("tv", "The host finds the code"),
        ("cards", "In every chapter"),
        ("owner", "For whoever runs"),
        ("play/unknown", "not in that game"),
        ("deck", "Tap or type what is on your cards"),
    ):
        phone.open(path).sees(shows)
        yield path.split("/")[0] or "home"
    phone.field("Attribute 1").fill("colour")
    phone.field("Values of attribute 1").fill("red, light blue, aquamarine")
    phone.field("Attribute 2").fill("animal")
    phone.field("Values of attribute 2").fill("owl, hippopotamus")
    phone.tap("Show the cards")
    phone.sees("Do they match")
    yield "deck preview"

    phone.open("score")
    Unsolved(phone).mark_paper("right", 1, 2, 2)
    Unsolved(phone).mark_paper("wrong", 2)
    phone.sees("= 5")
    yield "just score"
    phone.tap("Compare with the solution")
    Unsolved(phone).count_solution(1, 3)
    yield "just score, compared"
    phone.set_up("Unsolved", names[:6], mode="Two teams")
    yield "unsolved setup"
    Unsolved(phone).type_box("Box 2", "1 2 3 4 5 6", "7 8 9 10 11 12", "13 14 15 16 17 18")
    yield "another box"
    phone.set_up("SOLVER", names, mode="Competitive")
    yield "solver setup"
    phone.page.get_by_text("Title and house rules").click()
    yield "house rules"
    phone.tap("Start the game")
    phone.sees("Before round 1")
    yield "before round 1"
    phone.open().sees("Carry on")
    yield "home with a game"
    yield from _sheet(phone, "languages", lambda: phone.tap("Language"), "Deutsch")
    phone.open(f"owner/{phone.server.owner_key}").sees("Resume as host")
    yield "owner's list"


def a_case(phone, names):
    case = Unsolved(phone.begin("unsolved", names[:5], mode="teams"))
    phone.sees("Leave out")
    yield "before chapter 1"
    phone.fast_forward(unsolved.START, *[("POST", "/chapters/1/rounds", {"displayed": 3})] * 3)
    yield "investigation"
    yield from _sheet(phone, "change the lead", lambda: phone.menu("Change the lead"), "leads")
    yield from _sheet(phone, "how to play", lambda: phone.tap("How to play"), "House rules in force")
    yield from _sheet(phone, "undo", lambda: phone.tap("Undo"), "Undo: ")
    yield from _sheet(phone, "menu", lambda: phone.tap("Menu"), "Rounds so far")
    phone.menu("Rounds so far")
    yield from _sheet(phone, "rounds", lambda: phone.tap("Correct round 2"), "Cards displayed")
    phone.tap("Slot 1: enter the card’s number")
    yield "slot"
    phone.tap("Card 12")
    phone.fast_forward(*unsolved.invented_clues(7))
    phone.tap("Team A’s clues")
    yield "cover"
    phone.tap("Lift the cover")
    phone.tap(re.compile("^Change: Torn glove"))
    yield "clue board"
    phone.tap("Cancel", phone.sheet)
    phone.fast_forward(unsolved.clue("a", "Kitchen, Orchard", subject="Beekeeper"))
    phone.tap("Cast")
    phone.sheet.locator(".cast-member .chip").first.click()
    yield "cast"
    phone.field("Card number").fill("12")
    yield "a card's clues"
    phone.tap("No card")
    phone.sheet.locator("summary").click()
    phone.field("Notes").fill("Mud on the stairs\nTwo cups, one saucer")
    phone.sees("Saved")
    yield "notes"
    phone.tap("Put away")

    phone.fast_forward(unsolved.TO_THE_QUESTIONS, unsolved.answer("a", 1, "The beekeeper"))
    phone.fast_forward(unsolved.answer("a", 3, "Гоша с Аней"))
    yield "answering"
    phone.tap("Team A: type answers")
    phone.tap("Lift the cover")
    case.type_answer(2, "Her brother, with help from the lodger")
    yield "answer sheet"
    phone.tap("Team A: lock answers")
    phone.tap("Team B: answered on paper")
    yield "confirmation"
    case.agree()
    case.judge("The beekeeper", "Right")
    case.judge("Her brother", "Wrong")
    case.judge("Гоша с Аней", "Void")
    case.mark_paper("right", 1, 2, team="Team B")
    phone.sees("= 4")
    yield "marking"
    phone.tap("Cut…", phone.page.get_by_role("group", name="Гоша с Аней"))
    phone.page.locator(".cutter .chip").nth(1).click()
    yield "cutting an answer"
    phone.tap("Finish marking")
    phone.sees("Take these out")
    yield "chapter scored"
    phone.tap("Compare with the solution")
    case.count_solution(2, 3)
    yield "the solution's counts"
    phone.tap("Save")
    phone.sees("of a possible 16")
    yield "chapter scored, compared"
    yield from _sheet(phone, "next chapter", lambda: phone.tap("Set up chapter 2"), "Leave out")
    phone.fast_forward(*unsolved.scored_chapter(2, a=["right"] * 3, b=["wrong"]))
    watch_url = phone.api("GET", "/invitation")["watch_url"]
    phone.menu("Scores and history")
    phone.sees("Not played yet")
    yield "case file"
    yield from _sheet(
        phone, "old answers", phone.control("Show the answers (spoilers)").first.click, "Mud on"
    )
    phone.scan(watch_url).sees("Chapter 2")
    yield "unsolved table view"


def a_match(phone, names):
    game = Solver(phone.begin("solver", names, mode="competitive", house_rules={"points": "manual"}))
    invitation = phone.api("GET", "/invitation")
    yield from _sheet(phone, "naming the host", lambda: phone.tap("Invite phones"), "Who are you?")
    phone.claim(names[0])
    yield from _sheet(phone, "invitation", lambda: phone.tap("Invite phones"), "Scan it")
    phone.menu("Players and phones")
    yield from _sheet(phone, "players", lambda: phone.tap(f"Change {names[1]}"), "Phone 1")
    phone.fast_forward(solver.start())
    yield "opening"
    phone.fast_forward(solver.rule("only cards with a round shape"), solver.card("main"), *solver.turns(7))
    phone.fast_forward(solver.card("error", label="blue star"), solver.guess("one", text="anything but blue"))
    yield "play"
    with phone.cut_off():
        phone.tap("Main track")
        phone.sees("Not saved")
        yield "not saved"
    phone.is_prompted("guess, draw or swap")
    yield "action"
    game.peek_button.focus()
    phone.page.keyboard.down("Space")
    phone.sees("round shape")
    yield "peek"
    phone.page.keyboard.up("Space")
    yield from _sheet(phone, "guess", lambda: phone.tap("Guess"), "What does the Master answer?")
    yield from _sheet(phone, "card", lambda: game.open_card(2), "Played by")
    yield from _sheet(phone, "guess correction", lambda: phone.tap("Change guess 1"), "Feedback")
    phone.fast_forward(solver.guess("solver"), ("PATCH", "/rounds/1/cards/2", {"track": "error"}))
    yield "round over"
    yield from _sheet(phone, "points", lambda: phone.tap("Enter points"), "Points for round 1")
    players = [player["id"] for player in phone.api("GET")["players"]]
    points = [("PATCH", f"/rounds/{n}", {"points": {players[n]: 9 * n, players[0]: 4}}) for n in (1, 2)]
    phone.fast_forward(*solver.solved_round(2), *points)
    phone.menu("Scores and history")
    phone.sees("Running total")
    yield "match history"
    yield from _sheet(phone, "replay", lambda: phone.tap_row("Round 1"), "card by card")
    phone.open("history").sees("Make a group")
    yield "past games"
    phone.page.evaluate("localStorage.clear()")
    phone.scan(invitation["join_url"]).sees("Who are you?")
    yield "who are you"
    phone.control(re.compile("^Ask for ")).first.click()
    phone.sees("Stop asking")
    yield "asking for a seat"
    phone.tap("Just watch")
    yield "watching"


def a_refereed_round(phone, names):
    game = Solver(phone.begin("solver", names, deck="shapes"))
    phone.tap("The app")
    yield "choosing the referee"
    phone.tap("Start round 1, judged by the app")
    phone.tap("Choose the rule")
    phone.tap("Lift the cover")
    phone.tap("if …, then …")
    phone.sees("Start again")
    yield "composer"
    phone.tap("Start again")
    game.type_rule("The rule", "or sqare")  # An offer quotes these words, so they count as typed.
    game.type_rule("The rule", "red or sqare")
    expect(phone.sheet.locator(".offer").first).to_be_visible()
    yield "offered readings"
    game.type_rule("The rule", "xyzzy")
    expect(phone.sheet.locator(".read-back .warning")).to_be_visible()
    yield "rule not understood"
    phone.tap("Suggest one")
    yield "suggested rules"
    phone.tap("Type or build it")
    game.type_rule("The rule", "higher than the last card or red")
    phone.tap("Save and cover")
    expect(phone.sheet).to_be_hidden()
    cards = [
        "green-star-2",
        "blue-circle-4",
        "yellow-square-1",
        "red-triangle-1",
        "green-circle-3",
        "blue-star-2",
    ]
    turns = [move for card in cards[1:] for move in (solver.card(card=card), solver.action("draw"))]
    phone.fast_forward(solver.card(card=cards[0]), *turns)
    game.name_card("yellow", "star")
    yield "naming a card"
    game.name_card("5")
    phone.tap("Play yellow star 5")
    phone.tap("Ideas")
    yield "whose ideas"
    round = phone.api("GET")["round"]
    seats = [one["player"] for one in round["investigators"]]
    phone.sheet.locator(".buttons").get_by_role("button").nth(seats.index(round["turn"])).click()
    game.compose("Colour", "red")
    phone.tap("Another idea")
    game.compose("Number", "even", "not …")
    phone.sees("It fails on", game.verdict)
    yield "ideas"
    phone.close_sheet()
    phone.tap("Guess")
    game.type_rule("The guess", "higher than the last card")
    phone.sees("Read as:")
    yield "typed guess"
    phone.tap("Guess the rule")
    expect(phone.sheet).to_be_hidden()
    phone.fast_forward(solver.card(card="red-star-4"), solver.guess())
    yield "the Master's call"
    watch_url, game_url = phone.api("GET", "/invitation")["watch_url"], phone.page.url
    for name, url in (("solver table view", watch_url), ("overlay", f"{watch_url}/overlay")):
        phone.scan(url).sees("Main track")
        yield name
    phone.scan(game_url).menu("Give up")
    phone.confirm("Give up")
    yield from _sheet(phone, "recap", lambda: phone.tap("See the recap"), "ruled it out")
    phone.begin("solver", names[:1], deck="standard-52").fast_forward(solver.start(referee="computer"))
    phone.fast_forward(solver.card(card="QH"), solver.card(card="10S"), solver.action("draw"))
    yield "playing cards"
    phone.open().tap_row("Practise")
    phone.tap("Hint")
    yield from _sheet(phone, "hints", lambda: phone.tap("Take a hint"), "stronger")
    yield "dealt hand"


def a_group(phone, names):
    phone.open("group").sees("nobody needs an account")
    yield "new group"
    group = groups.past_season(phone.server, names[:9])
    phone.begin("solver", [names[0], names[9]], mode="competitive")
    phone.fast_forward(*solver.solved_round(1), *solver.solved_round(2))
    yield "rematch"
    yield from _sheet(phone, "title", lambda: phone.menu("Change the title"), "keep spoilers out")
    phone.menu("Players and phones")
    phone.tap("Change the seat order")
    yield from _sheet(phone, "seat order", lambda: phone.tap(names[9]), "clockwise")
    group.solver(*names[:4], mode="competitive", title="By the window").solve_at(3)
    phone.open(group.path).sees("Chapter 3 is next")
    yield "tonight"
    yield from _sheet(phone, "group's link", lambda: phone.tap("Share the group’s link"), "Scan it")
    yield from _sheet(phone, "group's menu", lambda: phone.tap("Menu"), "Delete this group")
    phone.tap("Standings")
    phone.tap("Dates")
    phone.sees("Wins so far")
    yield "standings"
    phone.tap(names[0])
    phone.page.get_by_text("Rename or merge").click()
    phone.sees("Latest games")
    yield "a member's record"
    phone.tap("Back to the group")
    yield "members"
    phone.tap("Decks")
    phone.sees("Orchard")
    yield "shelf"
    phone.tap("Games")
    phone.sees("The orchard")
    yield "group's games"
    yield from _sheet(phone, "an old game", lambda: phone.tap_row("The orchard"), "Open the game")
    phone.tap("Add an earlier game")
    pick = phone.control(re.compile("^SOLVER"), phone.sheet).click
    yield from _sheet(phone, "who is who", pick, "Say which member")
    phone.open(f"{group.path}/new/unsolved")
    for name in (names[3], names[0], names[6]):
        phone.tap(name)
    phone.field("Someone else").fill(names[10])
    yield "who is here"
    phone.open(f"owner/{phone.server.owner_key}").sees("Last move")
    yield "owner's list with a group"


def a_challenge(phone, names):
    phone.open("challenges").field("Title (optional)").fill(names[0])
    yield "setting a challenge"
    phone.tap("I do")
    phone.field("The rule").fill("hearts")
    phone.tap("Show the code")
    code = phone.page.locator(".join-code").text_content()
    move, *_ = [challenges.enter_by_api(phone, code, name) for name in names[1:4]]
    hand = move("GET", "", None)["round"]["hand"]
    for each in (solver.card(card=hand[0]), solver.guess(text="hearts")):
        move(*each)
    phone.open(f"challenge/{code}").field("Your name on the board").fill(names[10])
    yield "entering a challenge"
    phone.tap("Enter the challenge")
    phone.menu("Give up")
    phone.confirm("Give up")
    expect(challenges.rows(phone)).to_have_count(4)
    yield "waiting for the close"
    yield from _sheet(phone, "a challenge's code", lambda: phone.menu("Enter a challenge"), "Code")
    phone.open(f"board/{code}").sees("Scan it")
    yield "challenge board"
    phone.tap("Close the challenge")
    phone.confirm("Close the challenge")
    expect(phone.page.locator(".secret-rule")).to_be_visible()
    yield "closed challenge"
    phone.open("puzzle").menu("Give up")
    phone.confirm("Give up")
    phone.tap("Share your result")
    yield "puzzle's result"


TOURS = [outside_a_game, a_case, a_match, a_refereed_round, a_group, a_challenge]
