"""What the table is told, what it is asked first, and what the phone remembers for it."""

import re

from playwright.sync_api import expect

from tests.browser.pages import solver, unsolved

NAMES = ["Ana", "Ben", "Cai"]


def test_an_undo_is_announced_and_the_undone_notice_withdrawn(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", NAMES), "Ben")
    phone.fast_forward(solver.start(), solver.card("main"), *solver.turns(2))
    phone.fast_forward(("PATCH", "/rounds/1/cards/2", {"track": "error"}))
    correction = ben.notices.get_by_text(phone.api("GET")["announcements"][-1]["text"], exact=True)
    expect(correction).to_be_visible()
    phone.undo()
    expect(ben.notices.last).to_contain_text("Took back: Round 1: Card 2 moved")
    expect(correction).to_be_hidden()


def test_a_leaver_who_would_void_the_round_is_asked_about_first(phone):
    phone.begin("solver", NAMES).fast_forward(solver.start(), solver.card("main"))
    question = phone.api("GET")["players"][0]["leaving_confirm"]
    phone.menu("Players and phones")
    phone.tap("Change Ana")
    phone.tap("Ana leaves the game")
    phone.sees(question)
    phone.confirm("Cancel")
    assert phone.api("GET")["round"]["outcome"] is None
    phone.tap("Ana leaves the game")
    phone.confirm("Ana leaves the game")
    phone.sees("Has left")


def test_a_confirm_button_says_what_it_does_and_only_the_master_is_asked(phone, new_phone):
    ben = new_phone().join(phone.begin("solver", NAMES), "Ben")
    phone.fast_forward(solver.start(), solver.rule("only stars"), solver.card("main"), *solver.turns(23))
    phone.fast_forward(solver.card("main"))
    while not (asking := [a for a in phone.api("GET")["actions"] if a["confirm"] and a["label"] == "0"]):
        phone.fast_forward(solver.action("pass" if "pass" in str(phone.api("GET")["actions"]) else "draw"))
    phone.tap("Guess")
    phone.tap(re.compile("^0 "), phone.sheet)
    expect(phone.sheet.locator(".primary")).to_have_text(asking[0]["confirm_label"])
    assert len(asking[0]["confirm_label"].split()) > 1
    ben.catch_up()
    solver.Solver(ben).guess("0")
    ben.page.wait_for_selector(".outcome")


def test_again_keeps_the_mode_and_the_teams(phone):
    teams = [{"name": name, "team": team} for name, team in zip([*NAMES, "Dev"], "aabb", strict=True)]
    phone.begin("unsolved", [], mode="teams", players=teams).begin("solver", [*NAMES, "Dev"])
    phone.open("new/unsolved").tap("Again: Ana, Ben, Cai and Dev")
    phone.tap("Start the game")
    expect(phone.prompt).to_be_visible()
    session = phone.api("GET")
    assert (session["mode"], [player["team"] for player in session["players"]]) == ("teams", list("aabb"))


def test_an_imported_copy_is_marked_and_a_deleted_game_is_shown_as_gone(phone):
    phone.begin("unsolved", ["Ana", "Ben"], mode="teams", title="Old case")
    phone.fast_forward(*unsolved.scored_chapter(1, a=["right"]))
    old = phone.saved
    phone.begin("solver", NAMES, mode="competitive").fast_forward(*solver.solved_round(1))
    phone.menu("Scores and history")
    download = phone.download(lambda: phone.tap_row("Save the whole game"))
    phone.call("DELETE", f"/sessions/{old['id']}", token=old["token"])
    phone.open("history").field("Import a saved game").set_input_files(download.path())
    expect(phone.notices).to_contain_text("already had this game")
    phone.open("history")
    expect(phone.page.get_by_text("A copy of another game here")).to_have_count(1)
    expect(phone.page.get_by_role("link", name="Old case")).to_contain_text("Deleted from the server")


def test_names_are_not_broken_mid_word_on_a_narrow_phone(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568})
    phone.begin("solver", ["Bartholomew", "Christopher", "Maximiliane"], mode="competitive")
    phone.fast_forward(*solver.solved_round(1), *solver.solved_round(2))
    game, invitation = f"play/{phone.saved['id']}", phone.api("GET", "/invitation")["join_url"]
    for path, shows in ((f"{game}/history", "Running total"), ("history", "Christopher leads")):
        phone.open(path).sees(shows)
        assert phone.broken_words() == []
    phone.page.evaluate("localStorage.clear()")
    phone.scan(invitation).sees("Who are you?")
    assert phone.broken_words() == []
