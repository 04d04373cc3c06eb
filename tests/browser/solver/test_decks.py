"""Describing a deck, and naming its cards at the table."""

import re

from playwright.sync_api import expect

from tests.browser.pages.phone import SMALL
from tests.browser.pages.solver import Solver, start


def upload(phone, text, name="Sky.csv"):
    file = {"name": name, "mimeType": "application/vnd.ms-excel", "buffer": text.encode("utf-16")}
    phone.field("Choose a spreadsheet").set_input_files(file)


def begin_with(phone, cards):
    deck = phone.call("POST", "/decks", {"cards": [{"values": each} for each in cards]})
    phone.begin("solver", ["Ana", "Ben"], deck=deck["id"])
    phone.fast_forward(start())
    return Solver(phone)


def test_a_deck_made_in_the_form_is_played_with_its_copies(phone):
    phone.set_up("SOLVER", ["Ana", "Ben"])
    phone.tap("Describe your own deck")
    phone.field("Name of the deck").fill("Zoo")
    phone.tap("Back to the game")
    expect(phone.field("Player 2")).to_have_value("Ben")
    phone.tap("Describe your own deck")
    for number, (name, values) in enumerate([("animal", "owl, fox, eel"), ("size", "1-5")], start=1):
        phone.field(f"Attribute {number}").fill(name)
        phone.field(f"Values of attribute {number}").fill(values)
    phone.field("Copies of each card").fill("2")
    phone.tap("Show the cards")
    expect(phone.page.get_by_role("img", name="owl 3")).to_have_count(2)
    phone.tap("Use this deck")
    phone.tap("Start the game")
    phone.tap("Start round 1")
    for prompt in ("Ben: play card 2", "Ben: guess"):
        Solver(phone).name_card("fox", "2")
        phone.tap("Main track")
        phone.is_prompted(prompt)
    expect(Solver(phone).track("Main track").locator(".card")).to_have_text(["2fox", "2fox"])


def test_a_usual_deck_takes_taps_alone_and_an_action_among_its_numbers(new_phone):
    phone = new_phone(viewport=SMALL)
    phone.open("deck")
    for name in ("red", "blue", "1-5", "1-6", "star", "heart"):
        phone.tap(name)
    phone.tap("Show the cards")
    phone.sees("24 cards")
    phone.tap("Change")
    phone.field("Values of attribute 2").fill("0-9, draw 2")
    phone.tap("Show the cards")
    phone.sees("Outside the order of “number”: draw 2.")
    expect(phone.page.locator(".card")).to_have_count(44)
    for name in (re.compile("^number"), "draw 2", "Done"):
        phone.tap(name)
    phone.sees("8 < 9 < draw 2")
    phone.tap("Change")
    phone.tap("Show the cards")
    phone.sees("8 < 9 < draw 2")


def test_the_header_changes_with_one_tap_and_choices_outlast_back_and_a_reload(new_phone):
    phone = new_phone(viewport=SMALL)
    phone.open("new/solver")
    phone.tap("Describe your own deck")
    upload(phone, "fox,red\nowl,blue\nelk,green\n")
    phone.sees("Row 1 is read as the header: fox, red")
    phone.sees("2 cards")
    phone.tap("There is no header")
    phone.sees("3 cards")
    phone.page.go_back()
    phone.tap("Describe your own deck")
    phone.sees("3 cards")
    phone.page.reload()
    phone.sees("3 cards")
    phone.tap("Use this deck")
    expect(phone.field("Deck (optional)").locator(":checked")).to_contain_text("Sky (3 cards")


def test_no_two_cards_of_a_deck_differ_by_colour_alone(phone):
    phone.open("deck")
    for number, values in enumerate(["red, green, dark green", "star, moon"], start=1):
        phone.field(f"Attribute {number}").fill(("colour", "sign")[number - 1])
        phone.field(f"Values of attribute {number}").fill(values)
    phone.tap("Show the cards")
    cards = phone.page.locator(".card")
    expect(cards).to_have_count(6)
    faces = cards.evaluate_all(
        "all => all.map(card => card.innerText + card.querySelector('path').getAttribute('d'))"
    )
    assert len(set(faces)) == 6


def test_a_file_with_no_header_and_lettered_ranks_reaches_a_refereed_round(new_phone):
    phone = new_phone(viewport=SMALL)
    phone.set_up("SOLVER", ["Ana", "Ben"])
    phone.tap("Describe your own deck")
    upload(phone, "".join(f"{rank};{suit};1;x.png\n" for suit in ("hearts", "spades") for rank in "KA29JQ"))
    phone.sees("no header")
    phone.sees("A < 2 < 9 < J < Q < K")
    for number, name, use in (
        (1, "rank", None),
        (3, "", "Number of copies"),
        (4, "", "Left out"),
        (2, "suit", None),
    ):
        phone.tap(re.compile(f"^column {number}"))
        phone.field("Name").fill(name)
        phone.tap(use or "On the card")
        if name == "suit":
            phone.tap("Add a group")
            phone.field("Name of group 1").fill("red")
            phone.tap("hearts")
        phone.tap("Done")
    expect(phone.page.get_by_role("img", name="Q hearts", exact=True)).to_be_visible()
    phone.tap("Use this deck")
    phone.tap("Start the game")
    for name in ("The app", "Start round 1, judged by the app", "Choose the rule", "Lift the cover"):
        phone.tap(name)
    phone.field("The rule").fill("higher than the last card, or red")
    phone.sees("Read as:")
    phone.tap("Save and cover")
    game = Solver(phone)
    game.play_named("9", "spades")
    game.play_named("Q", "spades")
    expect(game.latest_answer).to_have_text("Q spades: main track")
    phone.tap("Draw")
    game.play_named("A", "spades")
    expect(game.latest_answer).to_have_text("A spades: error track")
    game.ask_referee("hearts, or a higher rank than the last card")
    phone.sees("Ben solved it")


def test_a_clean_file_takes_two_taps_and_a_person_can_reorder_it(phone):
    phone.open("deck")
    upload(phone, 'name\n"gold\n')
    expect(phone.notices).to_contain_text("Row 2 has a quotation mark")
    upload(phone, "metal;dots\ngold;1\nbronze;\nsilver;2\n")
    expect(phone.page.locator(".card")).to_have_text(["1gold", "bronze", "2silver"])
    phone.tap("Use this deck")
    expect(phone.field("Deck (optional)").locator(":checked")).to_have_text("Sky (3 cards: metal, dots)")

    phone.tap("Describe your own deck")
    upload(phone, "metal;dots\ngold;1\nbronze;\nsilver;2\n")
    for name in (re.compile("^metal"), "Low to high", "bronze", "silver", "Done"):
        phone.tap(name)
    phone.sees("bronze < silver < gold")
    phone.tap("Use this deck")
    twins = phone.field("Deck (optional)").get_by_role("option", name=re.compile(r"Sky #\w{4} "))
    expect(twins).to_have_count(2)
    phone.tap("Remove this deck from the list")
    expect(phone.field("Deck (optional)").get_by_role("option", name="Sky")).to_have_count(1)


def test_the_deck_of_any_game_on_the_phone_is_offered_until_it_is_removed(phone):
    begin_with(phone, [{"n": 1}, {"n": 2}])
    phone.open("new/solver")
    phone.field("Deck (optional)").select_option(label="Custom deck (2 cards: n)")
    phone.tap("Remove this deck from the list")
    phone.page.reload()
    expect(phone.field("Deck (optional)").get_by_role("option", name="Shapes")).to_have_count(1)
    expect(phone.field("Deck (optional)").get_by_role("option", name="Custom deck")).to_have_count(0)


def test_the_picker_stops_asking_once_one_card_is_left(new_phone):
    phone = new_phone(viewport=SMALL)
    animals = ["owl", "sea lion", "hippopotamus", "fox"]
    cards = [
        {"name": f"{kind} {animal}", "cost": number % 5, "power": number % 3 or None}
        for number, (kind, animal) in enumerate(
            (kind, animal)
            for kind in ("old", "young", "wild", "tame", "shy", "bold", "grey", "swift", "lazy", "royal")
            for animal in animals
        )
    ]
    game = begin_with(phone, cards)
    rows = phone.page.locator(".picker .key-label")
    expect(rows).to_have_text(["name", "cost", "power"])
    expect(phone.control("Main track")).to_be_in_viewport(ratio=1)
    game.name_card("young owl")
    expect(rows).to_have_text(["name"])
    phone.tap("Main track")
    game.name_card("No power", "3", "old fox")
    phone.tap("Main track")
    expect(game.track("Main track").locator(".card")).to_have_text(
        ["young owlcost 4power 1", "old foxcost 3"]
    )

    game = begin_with(phone, [{"number": number} for number in range(1, 51)])
    expect(phone.control("Main track")).to_be_in_viewport(ratio=1)
    game.name_card("50")
    phone.tap("Main track")
    expect(game.track("Main track").locator(".card")).to_have_text(["50"])
