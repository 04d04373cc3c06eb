"""One person's phone: a browser context of its own, and the things that a thumb can do."""

import re
import time
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
from playwright.sync_api import expect

from tests.support.contract import ROOT

HOST = "tableside.test"
PATIENCE_MS = 30_000
SMALL = {"width": 360, "height": 640}

# Chromium logs every refused or dropped request, and tests cause those on purpose.
_NETWORK_NOISE = re.compile(r"Failed to load resource")
_COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"
# Playwright would wait for this too, but in steps of half a second.
# A key press tells the page that the next tap is no double tap, which saves waiting that out.
_BUTTONS_READY = """async (patience) => {
    dispatchEvent(new KeyboardEvent('keydown', {key: 'Shift'}));
    const until = performance.now() + patience;
    while (document.querySelector('.move[aria-disabled=true]:not(.off)') && performance.now() < until)
        await new Promise((resolve) => setTimeout(resolve, 10));
}"""
_BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    while (texts.nextNode()) {
        if (texts.currentNode.parentElement.closest('.unseen')) continue;
        for (const {0: word, index} of texts.currentNode.data.matchAll(/\p{L}+|\d+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
        }
    }
    return broken;
}"""
_SAVE_ADMISSION = """({session, token, device, device_name: deviceName}) => {
    const {id, revision: announced} = session, language = document.documentElement.lang;
    const saved = {id, token, device, deviceName, session, language, announced, openedAt: Date.now()};
    localStorage[`tableside:session:${id}`] = JSON.stringify(saved);
}"""
_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""


@contextmanager
def phones_from(make):
    """Gives a function that makes phones. At the end they are closed, and must have had no errors."""
    phones = []

    def new_phone(*arguments, **options):
        phones.append(make(*arguments, **options))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.close()
    errors = [error for phone in phones for error in phone.errors]
    assert errors == [], errors


class Phone:
    def __init__(self, browser, server, host=HOST, **options):
        self.server = server
        self.origin = f"http://{host}:{server.port}"
        self.errors = []
        self.requests = []
        self.phrasebook = None
        defaults = {"viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce", "locale": "en-GB"}
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_COUNT_TAPS)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._hear_console)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("response", self._hear_response)
        # It speaks plain http, and loading certificates for each phone is slow.
        self._http = httpx.Client(
            base_url=f"{server.url}/api/v1", trust_env=False, verify=False, timeout=PATIENCE_MS / 1000
        )

    def _hear_console(self, message):
        if message.type == "error" and not _NETWORK_NOISE.match(message.text):
            self.errors.append(message.text)

    def _hear_response(self, response):
        if response.status == 500 or (response.status >= 400 and "/api/" not in response.url):
            self.errors.append(f"{response.status} from {response.url}")

    def close(self):
        self.context.close()
        self._http.close()

    # What is on the screen

    @property
    def language(self):
        return self.page.evaluate("document.documentElement.lang")

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    @property
    def sheet(self):
        return self.page.get_by_role("dialog").last

    @property
    def notices(self):
        return self.page.locator(".notice")

    def control(self, name, within=None):
        """A button, link or option, by its whole name or a pattern."""
        scope = within or self.page
        button, link, radio = (
            scope.get_by_role(role, name=name, exact=True) for role in ("button", "link", "radio")
        )
        return button.or_(link).or_(radio)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def sees(self, text, within=None):
        expect((within or self.page).get_by_text(text).filter(visible=True).first).to_be_visible()

    def is_prompted(self, text):
        expect(self.prompt).to_contain_text(self.phrasebook.pattern(text) if self.phrasebook else text)

    def shows_scores(self, title, points):
        """`points` maps names to points, best first."""
        rows = self.page.get_by_role("region", name=title, exact=True).get_by_role("listitem")
        expect(rows.locator("b")).to_have_text(list(points))
        expect(rows.locator(".points")).to_have_text([str(value) for value in points.values()])

    def holds_anywhere(self, text):
        """Whether the document has this text at all: shown, hidden or in a field."""
        values = self.page.locator("input, textarea").evaluate_all(
            "fields => fields.map(field => field.value)"
        )
        return text in self.page.content() + self.page.title() + "".join(values)

    def broken_words(self):
        """The words and numbers that are split over two lines."""
        return self.page.evaluate(_BROKEN_WORDS)

    # What a person does

    def open(self, path=""):
        self.page.goto(f"{self.origin}/#/{path}")
        return self

    def scan(self, url):
        return self.open(url.split("/#/")[1])

    def tap(self, name, within=None):
        self.wait_for_buttons()
        self.control(name, within).click()

    def double_tap(self, name, within=None, gap_ms=280, drift=(3, -2)):
        """Two taps on one spot. The second is stamped `gap_ms` after the first, however late it is sent."""
        self.wait_for_buttons()
        control = self.control(name, within)
        control.click(trial=True)
        box = control.bounding_box()
        x, y, start = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, time.time()
        self.tap_at(x, y, start)
        self.page.wait_for_timeout(gap_ms)
        self.tap_at(x + drift[0], y + drift[1], start + gap_ms / 1000)

    def tap_at(self, x, y, when):
        """A tap with a time of its own, so that a slow machine does not stretch the gap between two."""
        devtools = self.context.new_cdp_session(self.page)
        for kind in ("mousePressed", "mouseReleased"):
            tap = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": when}
            devtools.send("Input.dispatchMouseEvent", tap)
        devtools.detach()

    def wait_for_buttons(self):
        self.page.evaluate(_BUTTONS_READY, PATIENCE_MS)

    def tap_row(self, title):
        self.tap(re.compile(f"^{re.escape(title)}"))

    def menu(self, title):
        self.tap("Menu")
        self.tap(re.compile(f"^{re.escape(title)}"), self.sheet)

    def close_sheet(self):
        self.tap("Close", self.sheet)

    def confirm(self, name):
        self.tap(name, self.page.get_by_role("dialog", name="Are you sure?"))

    def undo(self):
        self.tap("Undo")
        self.tap(re.compile("^Undo: "))

    def set_up(self, game, names, mode=None):
        """Fills in a new game from the first screen. Typing takes no taps."""
        self.open()
        self.tap_row(game)
        expect(self.field("Player 1")).to_be_focused()
        for name in names:
            self.page.keyboard.insert_text(name)
            self.page.keyboard.press("Enter")
        if mode:
            self.tap(mode)

    def download(self, tap):
        with self.page.expect_download() as started:
            tap()
        return started.value

    def sleep(self):
        self.page.evaluate(_SET_HIDDEN, True)

    def wake(self):
        self.page.evaluate(_SET_HIDDEN, False)

    def stop_the_clock(self):
        """What follows happens in the same instant, however slow this machine is."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    @contextmanager
    def cut_off(self):
        """The Wi-Fi is gone."""
        self.context.set_offline(True)
        yield
        self.context.set_offline(False)

    @contextmanager
    def counting_taps(self):
        taps, before = SimpleNamespace(count=None), self.page.evaluate("window.taps")
        yield taps
        taps.count = self.page.evaluate("window.taps") - before

    # Short cuts to a position, through the API

    def begin(self, game, names, **settings):
        """Opens a new session that this phone hosts."""
        teams = settings.get("mode") == "teams"
        players = [
            {"name": name} | ({"team": "ab"[seat % 2]} if teams else {}) for seat, name in enumerate(names)
        ]
        self.open().page.locator("#app > *").first.wait_for()  # By now the page knows its language.
        admission = self.call("POST", "/sessions", {"game": game, "players": players, **settings})
        self.page.evaluate(_SAVE_ADMISSION, admission)
        self.open(f"play/{admission['session']['id']}")
        expect(self.prompt).to_be_visible()
        return self

    def with_module(self, name, function, argument=None):
        """Calls `function(module, argument)` on one of the page's source files, which no server sends."""

        def send(route):
            route.fulfill(path=ROOT / "spa" / route.request.url.partition("/source/")[2])

        self.context.route("**/source/**", send)
        call = f"async (it) => ({function})(await import('/source/{name}'), it)"
        return self.page.evaluate(call, argument)

    def claim(self, name):
        player = next(player for player in self.api("GET")["players"] if player["name"] == name)
        self.fast_forward(("PUT", f"/players/{player['id']}/device", {}))
        return self

    def join(self, host, name):
        """A host who invites has said who they are: here, the first player."""
        first = host.api("GET")["players"][0]
        if first["name"] != name and not first["claimed"]:
            host.claim(first["name"])
        self.scan(host.api("GET", "/invitation")["join_url"])
        self.tap(name)
        self.sees(f"You are {name}")
        return self

    def call(self, method, path, body=None, token=None):
        headers = {"Accept-Language": self.language} | ({"Authorization": f"Bearer {token}"} if token else {})
        response = self._http.request(method, path, json=body, headers=headers)
        assert response.is_success, response.text
        return response.json() if response.content else None

    @property
    def saved(self):
        """This phone's record of the session that it has open."""
        session = self.page.url.split("/#/play/")[1].split("/")[0]
        return self.page.evaluate("(key) => JSON.parse(localStorage[key])", f"tableside:session:{session}")

    def api(self, method, path="", body=None):
        saved = self.saved
        return self.call(method, f"/sessions/{saved['id']}{path}", body, saved["token"])

    def fast_forward(self, *moves):
        """Makes moves, each (method, path, body), through the API, and waits for the page to catch up."""
        saved = self.saved
        for method, path, body in moves:
            self.call(method, f"/sessions/{saved['id']}{path}", body, saved["token"])
        self.catch_up()

    def catch_up(self):
        session = self.api("GET")
        self.page.wait_for_function(
            "([key, revision]) => JSON.parse(localStorage[key]).session.revision >= revision",
            arg=[f"tableside:session:{session['id']}", session["revision"]],
        )
        if session["prompt"]["code"] in ("chapter_scored", "case_closed", "match_over"):  # Shown as a panel.
            expect(self.page.locator(".dock [aria-live] .unseen")).to_have_text(session["prompt"]["text"])
            return
        # Between SOLVER's rounds the page shows the result apart, and prompts with the rest.
        prompts = [session["prompt"], *(session.get("next_round") or {}).get("prompts", [])]
        ends = [each["text"] for each in prompts if session["prompt"]["text"].endswith(each["text"])]
        expect(self.prompt).to_have_text(re.compile(f"^(?:{'|'.join(map(re.escape, ends))})$"))
