"""Every screen, with twelve long and non-Latin names: axe-core in both themes, and the awkward sizes."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import solver
from tests.browser.pages.tours import LONG_NAMES, TOURS

AXE = Path(__file__).parents[2] / ".ci/js/node_modules/axe-core/axe.min.js"
# Width, height and text size: the narrowest phone, one on its side, and text at 200%.
SIZES = [(320, 568, "100%"), (740, 360, "100%"), (360, 740, "200%")]

VIOLATIONS = """async () => {
    const rules = {'target-size': {enabled: true}};
    const {violations} = await axe.run({rules, resultTypes: ['violations']});
    return violations.flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html}`));
}"""
SPILLS_SIDEWAYS = """() => [...document.querySelectorAll('html, main, .dock, dialog, .sheet-body, .button')]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className || box.tagName)"""
SMALL_TARGETS = """() => [...document.querySelectorAll('a, button, input, select, textarea, summary')]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""
# Long ids, rule numbers, snake_case, JSON, and what JavaScript prints for a missing value.
MACHINE_TEXT = re.compile(
    r'\b[0-9a-f]{12,}\b|\b[HSU]\d\d?\b|\b[a-z]+_[a-z]+\b|\{"|undefined|\bnull\b|\bfalse\b|NaN|\[object'
)


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists():
        pytest.skip("axe-core is missing. Install it with: npm ci --prefix .ci/js")
    return AXE.read_text()


def faults_in_both_themes(page, axe):
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe)
    faults = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        faults += page.evaluate(VIOLATIONS)
    return faults


def faults_at_awkward_sizes(page):
    faults = []
    for width, height, text in [*SIZES, (360, 740, "")]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
        faults += [f"{box} spills at {width} px, {text}" for box in page.evaluate(SPILLS_SIDEWAYS)]
    return faults + [f"under 44 px: {control}" for control in page.evaluate(SMALL_TARGETS)]


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_accessible(axe, own_server, phone, tour):
    page, faults = phone.page, {}
    for screen in tour(phone, LONG_NAMES):
        expect(page.locator(".loading")).to_have_count(0)
        found = faults_in_both_themes(page, axe) + faults_at_awkward_sizes(page)
        if found := found + MACHINE_TEXT.findall(page.locator("body").inner_text()):
            faults[screen] = found
    assert faults == {}


def test_turns_are_played_from_the_keyboard_and_announced(phone):
    phone.begin("solver", ["Ana", "Ben", "Cai"]).fast_forward(solver.start(), solver.card("main"))
    expect(phone.prompt).to_have_attribute("aria-live", "polite")
    phone.control("Main track").focus()
    for prompt in ("Ben: guess", "Cai: guess"):
        expect(phone.control("Main track")).to_be_focused()
        phone.wait_for_buttons()
        phone.page.keyboard.press("Enter")
        phone.is_prompted(prompt)
    phone.wait_for_buttons()
    phone.control("Swap hand").press("Enter")
    phone.is_prompted("Ben: play card 4")
    expect(phone.control("Main track")).to_be_focused()


def test_escape_closes_a_sheet_and_gives_the_focus_back(phone):
    phone.begin("solver", ["Ana", "Ben"]).control("Menu").press("Enter")
    expect(phone.control("Close")).to_be_focused()
    phone.page.keyboard.press("Escape")
    expect(phone.control("Menu")).to_be_focused()
