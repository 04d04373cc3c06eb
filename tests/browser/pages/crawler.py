"""Taps everything that a phone offers, depth first, and keeps all that the server sends it."""

import json
import re

_HELPERS = """() => {
    const top = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const name = (it) => it.ariaLabel ?? (it.querySelector('b') ?? it.labels?.[0] ?? it).textContent.trim();
    const kinds = 'button, a[href^="#/play/"], summary, [type=radio], option';
    const controls = () => [...top().querySelectorAll(kinds)]
        .filter((it) => !it.disabled && !it.checked && !it.selected && !it.closest('.notice'))
        .filter((it) => (it.closest('select') ?? it).checkVisibility());
    const row = (it) => it.closest('li')?.querySelector('b')?.textContent ?? '';
    const place = () => top().querySelector('h1, h2').textContent;
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const real = window.fetch;
    const crawl = window.crawl = {received: [], writes: [], busy: 0};
    // Writes are noted and refused, so that the game stays where it is and every path is still there to try.
    window.fetch = async (url, options) => {
        if (url.endsWith('/stream')) return real(url, options);
        if (options.method !== 'GET') {
            crawl.writes.push({method: options.method, url, body: JSON.parse(options.body ?? '{}')});
            const refusal = JSON.stringify({status: 409, code: 'held', detail: 'Held.'});
            const headers = {'Content-Type': 'application/problem+json'};
            return new Response(refusal, {status: 409, headers});
        }
        crawl.busy++;
        try {
            const response = await real(url, options);
            crawl.received.push(await response.clone().text());
            return response;
        } finally {
            crawl.busy--;
        }
    };
    crawl.stop = () => { window.fetch = real; };
    crawl.look = async () => {
        do await pause(15); while (crawl.busy || document.querySelector('.loading'));
        return controls().map((it) => [place(), row(it), name(it)]);
    };
    crawl.tap = async (wanted) => {
        const index = (await crawl.look()).findIndex((key) => String(key) === String(wanted));
        const control = controls()[index];
        if (!control) return false;
        dispatchEvent(new KeyboardEvent('keydown', {key: 'Shift'}));
        if (control.matches('option')) {
            control.selected = true;
            control.parentElement.dispatchEvent(new Event('change'));
        } else control.click();
        return true;
    };
    crawl.home = async (address) => {
        while (top() !== document.body) {
            top().dispatchEvent(new Event('cancel'));
            await pause(0);
        }
        location.hash = address;
    };
}"""
# These leave the game or the page, and lead to nothing in it.
_WAYS_OUT = {"Forget it", "Print the result sheet"}


class Crawler:
    def __init__(self, phone):
        self.phone = phone
        self.trail = []
        self.tapped = set()
        self.received = ""
        self.seats_asked_for = set()

    def every_tap(self, but=()):
        """Yields after each tap, once what it opened has loaded."""
        page, saved = self.phone.page, self.phone.saved
        self.phone.wait_for_buttons()
        page.evaluate(_HELPERS)
        seen, trails = set(), [[]]
        while trails:
            self.trail = trails.pop()
            page.evaluate("(address) => crawl.home(address)", f"#/play/{saved['id']}")
            for key in self.trail:
                assert page.evaluate("(key) => crawl.tap(key)", key), (key, self.trail)
                self.tapped.add(key[-1])
            offered = page.evaluate("crawl.look()")
            yield
            # A confirmation is the same sheet whatever it asks.
            asker = self.trail[-1][-1] if offered and offered[0][0] == "Are you sure?" else ""
            for key in offered:
                if (*key, asker) not in seen and key[-1] not in {*_WAYS_OUT, *but}:
                    seen.add((*key, asker))
                    trails.append([*self.trail, key])
        page.evaluate("(address) => crawl.home(address).then(crawl.stop)", f"#/play/{saved['id']}")
        self.received = json.dumps(page.evaluate("crawl.received"))
        self._note_seats(page.evaluate("crawl.writes"), saved)

    def _note_seats(self, writes, saved):
        """Whose seats the taps would have brought to this phone with no question."""
        names = {player["id"]: player["name"] for player in saved["session"]["players"]}
        for write in writes:
            seat = re.search(r"/players/([^/]+)/device$", write["url"])
            if (
                seat
                and write["method"] == "PUT"
                and write["body"]["open_secrets"]
                and write["body"].get("device", saved["device"]) == saved["device"]
            ):
                self.seats_asked_for.add(names[seat[1]])
            elif write["url"].endswith("/seat-requests"):
                self.seats_asked_for.add(names[write["body"]["player"]])
