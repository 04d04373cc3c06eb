"""The page in other languages. Labels are in English here, and found through each phone's catalogue."""

import json
import re
from functools import cache

import httpx
import pytest
from playwright.sync_api import expect

from tableside.translation import CATALOGUES
from tests.browser.pages import groups, solver, unsolved
from tests.browser.pages.phrasebook import Phrasebook, interpret
from tests.browser.pages.solver import Solver
from tests.browser.pages.tours import SHORT_NAMES, TOURS
from tests.browser.pages.unsolved import Unsolved
from tests.languages import catalogues, pseudo

NAMES = [*groups.NINE, "Jo", "Kim"]
NAMES_WITH_NO_ENGLISH = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Женя", "Зоя", "Иван", "Катя", "Лев", "Мила"]
NEVER_TRANSLATED = ["Tableside", "Unsolved", "SOLVER"]
TYPED_FIELDS = {"label", "name", "rule", "subject", "text", "title"}
NARROWEST = {"width": 320, "height": 568}

# Hidden text counts too: a screen reader says it, or it is printed.
EVERY_TEXT = """() => {
    const exempt = 'body > :not(#app), [lang]:not(html), .join-code, .tv-code, textarea';
    const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [document.title];
    while (nodes.nextNode())
        if (!nodes.currentNode.parentElement.closest(exempt)) texts.push(nodes.currentNode.data);
    for (const element of document.querySelectorAll('#app *')) {
        for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
            texts.push(element.getAttribute(name));
        for (const part of ['::before', '::after'])
            texts.push(getComputedStyle(element, part).content.match(/"(.*)"/)?.[1]);
    }
    return texts.filter(Boolean);
}"""
NOTE_TYPING = """window.typed = [];
    addEventListener('input', ({target}) =>
        target.matches('[type=text], textarea') && typed.push(target.value))"""
# Only a line that says it is cut short, with an ellipsis, may be.
CUT_OFF = """() => [...document.querySelectorAll(
        'html, main, .dock, dialog, .sheet-body, .panel, .row, button, a, summary, h1, h2, h3, .option span')]
    .filter((box) => box.checkVisibility() && box.clientWidth > 1 && !box.closest('.unseen'))
    .filter((box) => box.scrollWidth > box.clientWidth + 1
        || (box.matches('.button, .chip') && box.scrollHeight > box.clientHeight + 1))
    .map((box) => `${box.className || box.tagName}: ${box.textContent.slice(0, 40)}`)"""


@cache
def phrasebook(code):
    return Phrasebook(catalogues.read(CATALOGUES / f"{code}.po"))


@pytest.fixture
def speaker_of(new_phone, monkeypatch):
    phones = []
    interpret(monkeypatch, phones)

    def make(locale, server=None, book=None, **options):
        phone = new_phone(server, locale=locale, **options)
        phone.phrasebook = book or phrasebook(locale[:2])
        phones.append(phone)
        return phone

    return make


def note_what_people_write(phone, monkeypatch):
    """Gives a function that lists all that was typed on the phone or sent for it. That is not translated."""
    written, send = set(), httpx.Client.send

    def note(value, field=None):
        if isinstance(value, str) and field in TYPED_FIELDS:
            written.update([value, *re.split(r",? " if field == "label" else r", |\n", value)])
        elif isinstance(value, dict | list):
            for key, each in value.items() if isinstance(value, dict) else enumerate(value):
                note(each, key)

    def noting_send(client, request, **options):
        note(json.loads(request.content or "null"))
        return send(client, request, **options)

    def so_far():
        note([{"text": text} for text in phone.page.evaluate("typed")])
        return sorted(filter(None, written), key=len, reverse=True)

    monkeypatch.setattr(httpx.Client, "send", noting_send)
    phone.context.add_init_script(NOTE_TYPING)
    return so_far


def untranslated(page, written):
    own = "|".join(rf"\b{re.escape(text)}(?!\w)" for text in [*written, *NEVER_TRANSLATED])
    exempt = re.compile(rf"{own}|\S+:\d+\S*", re.IGNORECASE)
    return [text for text in page.evaluate(EVERY_TEXT) if pseudo.english_in(exempt.sub(" ", text))]


def faults_on(tour, phone, names, find):
    faults = {}
    for screen in tour(phone, names):
        expect(phone.page.locator(".loading")).to_have_count(0)
        if found := find():
            faults[screen] = found
        if re.search(r"/play/.*/history", phone.page.url):
            phone.page.emulate_media(media="print")
            if found := find():
                faults[f"{screen}, printed"] = found
            phone.page.emulate_media(media="screen")
    return faults


@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_has_untranslated_text(speaker_of, tmp_path, monkeypatch, tour):
    pseudo.write_catalogues(tmp_path / "locales")
    book = Phrasebook(catalogues.read(tmp_path / "locales" / f"{pseudo.CODE}.po"))
    with pseudo.server(tmp_path / "data") as server:
        phone = speaker_of(pseudo.CODE, server, book)
        written = note_what_people_write(phone, monkeypatch)
        faults = faults_on(tour, phone, NAMES_WITH_NO_ENGLISH, lambda: untranslated(phone.page, written()))
    assert faults == {}


@pytest.mark.parametrize("tour", TOURS)
def test_german_fits_the_narrowest_phone(own_server, speaker_of, tour):
    phone = speaker_of("de-DE", viewport=NARROWEST)

    def misfits():
        assert phone.language == "de"
        return phone.page.evaluate(CUT_OFF) + phone.broken_words()

    assert faults_on(tour, phone, NAMES, misfits) == {}


def change_language(phone, code, name):
    """From the open list of languages."""
    with phone.page.expect_event("load"):
        phone.tap(name)
    expect(phone.page.locator("html")).to_have_attribute("lang", code)
    phone.phrasebook = phrasebook(code)


def catalogues_fetched(phone):
    return {found[1] for url in phone.requests if (found := re.search(r"locales/([\w-]+)", url))}


@pytest.mark.parametrize(("locale", "language"), [("de-AT", "de"), ("pt-BR", "pt"), ("ja-JP", "en")])
def test_a_phone_follows_its_browser_and_downloads_only_its_own_catalogue(new_phone, locale, language):
    phone = new_phone(locale=locale).begin("solver", ["Ana", "Ben"])
    assert phone.language == language
    assert catalogues_fetched(phone) == {language} - {"en"}
    expect(phone.prompt).to_have_text(phone.api("GET")["prompt"]["text"])


def test_a_change_of_language_keeps_typed_text_and_unsent_moves(speaker_of):
    phone = speaker_of("de-DE").begin("solver", ["Ana", "Ben"])
    phone.fast_forward(solver.start(), solver.card("main"))
    phone.menu("Players and phones")
    phone.field("New player").fill("Cai")
    phone.close_sheet()
    phone.page.route("**/cards", lambda route: route.abort())
    phone.tap("Error track")
    phone.sees("Not saved, retrying…")
    phone.menu("Language")
    change_language(phone, "fr", "Français")
    phone.sees("Not saved, retrying…")
    phone.page.unroute("**/cards")
    expect(phone.control("Draw")).to_be_visible()
    assert [play["track"] for play in phone.api("GET")["round"]["cards"]] == ["main", "error"]
    phone.menu("Players and phones")
    expect(phone.field("New player")).to_have_value("Cai")


def test_what_the_phone_has_stored_follows_a_change_of_language(speaker_of):
    phone = speaker_of("de-DE").begin("solver", ["Ana", "Ben"])
    saved, german = phone.saved, phone.prompt.inner_text()
    phone.open("join").field("Code").fill("AB")
    phone.tap("Language")
    change_language(phone, "es", "Español")
    expect(phone.field("Code")).to_have_value("AB")
    spanish = phone.call("GET", f"/sessions/{saved['id']}", token=saved["token"])["prompt"]["text"]
    assert spanish != german
    expect(phone.open().page.locator(".session-link")).to_contain_text(spanish)

    german_help = phone.call("GET", "/games/solver?lang=de")["how_to_play"][0]
    phone.page.route("**/api/v1/games/*", lambda route: route.abort())
    phone.open(f"play/{saved['id']}").sees("Still trying.")
    phone.tap("How to play")
    assert not phone.holds_anywhere(german_help)


def test_the_language_stays_while_the_page_could_not_be_loaded_again(speaker_of):
    phone = speaker_of("de-DE").begin("solver", ["Ana", "Ben"])
    phone.menu("Language")
    with phone.cut_off():
        phone.tap("Français")
        phone.sees("Can’t reach the server. Check the Wi-Fi.", phone.sheet)
    phone.page.reload()
    expect(phone.page.locator("html")).to_have_attribute("lang", "de")


def test_the_language_stays_where_loading_again_would_lose_the_seat(phone):
    phone.begin("solver", ["Ana", "Ben"])
    phone.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    phone.menu("Language")
    phone.tap("Deutsch")
    phone.sees("can’t store the choice", phone.sheet)
    assert phone.language == "en"


def test_a_tv_takes_its_language_from_the_address_or_the_chooser(phone, speaker_of):
    phone.begin("solver", ["Ana", "Ben"])
    tv, path = speaker_of("de-DE"), phone.api("GET", "/invitation")["watch_url"].split("/#/")[1]
    tv.page.goto(f"{tv.origin}/?lang=fr#/{path}")
    expect(tv.prompt).to_have_text(phone.api("GET", "?lang=fr")["prompt"]["text"])
    tv.phrasebook = phrasebook("fr")
    tv.tap("Language")
    change_language(tv, "es", "Español")
    expect(tv.prompt).to_have_text(phone.api("GET", "?lang=es")["prompt"]["text"])


def assert_each_has_its_own_prompt(*phones):
    for phone in phones:
        phone.catch_up()
    assert len({phone.prompt.inner_text() for phone in phones}) == len(phones)


def test_two_languages_play_solver_together(speaker_of):
    ana = speaker_of("de-DE").begin("solver", ["Ana", "Ben"])
    ben = speaker_of("fr-FR").join(ana, "Ben")
    ana.tap(re.compile("^Start round 1"))
    ana.tap("Main track")
    Solver(ben).turn("Error track", then="Draw")
    assert_each_has_its_own_prompt(ana, ben)
    ben.tap("Main track")
    Solver(ben).guess("Solver!")
    for phone in (ana, ben):
        phone.sees("Ben solved it at card 3")


def test_two_languages_play_unsolved_together(speaker_of):
    ana = speaker_of("de-DE").begin("unsolved", SHORT_NAMES, mode="teams").claim("Ana")
    ben = speaker_of("es-ES")
    ben.scan(ana.api("GET", "/invitation")["join_url"]).tap("Ben")
    ana.tap("Start chapter 1")
    Unsolved(ana).display(3)
    Unsolved(ben).display(2)
    assert_each_has_its_own_prompt(ana, ben)
    ana.fast_forward(unsolved.TO_THE_QUESTIONS)
    for phone, team, text in ((ana, "Team A", "Der Imker"), (ben, "Team B", "Su hermano")):
        phone.tap(f"{team}: type answers")
        Unsolved(phone).type_answer(1, text)
        phone.tap(f"{team}: lock answers")
    Unsolved(ben).agree()
    Unsolved(ben).judge("Der Imker", "Right")
    Unsolved(ana).judge("Su hermano", "Wrong")
    ana.tap("Finish marking")
    for phone in (ana, ben):
        phone.sees("Team A wins")


def test_a_refereed_round_is_won_in_german_by_tapping_alone(speaker_of):
    ana = speaker_of("de-DE").begin("solver", ["Ana", "Ben"], deck="shapes")
    ben = speaker_of("de-DE").join(ana, "Ben")
    master, investigator = Solver(ana), Solver(ben)
    ana.tap("The app")
    ana.tap("Start round 1, judged by the app")
    ana.tap("Choose the rule")
    master.compose("Colour", "red", "… or …", "Number", "even")
    ana.sees("Read as:")
    ana.tap("Save and cover")
    master.play_named("red", "star", "1")
    investigator.play_named("blue", "circle", "3")
    ben.tap("Draw")
    investigator.play_named("green", "square", "2")
    ben.tap("Guess")
    investigator.compose("Number", "even", "… or …", "Colour", "red")
    ben.sees("Read as:")
    ben.tap("Guess the rule")
    for phone in (ana, ben):
        phone.sees("Ben solved it at card 3")
    assert [play["track"] for play in ana.api("GET")["round"]["cards"]] == ["main", "error", "main"]


def test_a_doubtful_guess_in_german_is_picked_from_offers_that_say_how_many_cards_they_fit(speaker_of):
    phone = speaker_of("de-DE").begin("solver", ["Ana", "Ben"], deck="standard-52")
    phone.fast_forward(solver.start(referee="assisted"), solver.rule("same suit"))
    phone.fast_forward(solver.card(card="7H"), solver.card(card="2D"))
    phone.tap("Guess")
    phone.field("The guess").fill("gleiche Farbe oder so")
    offers = phone.sheet.locator(".offer")
    expect(offers).to_have_count(2)
    expect(offers.first).to_contain_text("1 von 2")
    expect(offers.last).to_contain_text("2 von 2")
    expect(offers.last).to_contain_text("oder so")
    offers.last.click()
    phone.tap("Guess the rule")
    expect(phone.page.locator(".outcome.solved")).to_be_visible()
