"""How long a phone takes from scanning the code to the names, and to reload."""

import asyncio
import statistics
import tempfile
import threading
from contextlib import ExitStack, closing, contextmanager, suppress

import click
import httpx
from playwright.sync_api import sync_playwright  # noqa: TID251

from tests.benchmarks import report
from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.pages.phone import HOST
from tests.support.server import Server

NAMES = ("Ana", "Ben", "Cho", "Dev")
# The page's own clock, which starts with the navigation, so that Playwright's delays are not counted.
NOTE_THE_NAMES = """new MutationObserver(() => {
    if (document.querySelector(".name-grid button")) window.namesAt ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""


class SlowLink:
    """A relay on loopback. It holds every byte back for half a round trip, and a new connection for one."""

    def __init__(self, port, round_trip):
        self.requests = self.bytes = 0
        self._target, self._round_trip = port, round_trip

    async def _carry(self, reader, writer, opening=0):
        loop, under_way = asyncio.get_running_loop(), asyncio.Queue()
        opened = loop.time() + opening

        async def deliver():
            with closing(writer):
                while True:
                    due, data = await under_way.get()
                    await asyncio.sleep(due - loop.time())
                    if not data:
                        return
                    writer.write(data)

        delivery = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                self.requests += data.count(b" HTTP/1.1\r\n")
                self.bytes += 0 if opening else len(data)
                under_way.put_nowait((max(opened, loop.time()) + self._round_trip / 2, data))
        under_way.put_nowait((0, b""))
        await delivery

    async def _relay(self, from_phone, to_phone):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
        await asyncio.gather(
            self._carry(from_phone, to_server, self._round_trip), self._carry(from_server, to_phone)
        )

    @contextmanager
    def running(self):
        loop = asyncio.new_event_loop()
        relay = loop.run_until_complete(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.port = relay.sockets[0].getsockname()[1]
        threading.Thread(target=loop.run_forever, daemon=True).start()
        yield self
        loop.call_soon_threadsafe(relay.close)


def visit(browser, server, link, game, language):
    """A new phone scans and then reloads. Gives the milliseconds, requests and kilobytes of each."""
    wish = {"game": game, "players": [{"name": name} for name in NAMES]}
    code = httpx.post(f"{server.url}/api/v1/sessions", json=wish, trust_env=False).json()["join_code"]
    with browser.new_context(viewport={"width": 360, "height": 740}, locale=language) as context:
        context.add_init_script(NOTE_THE_NAMES)
        page, figures = context.new_page(), []
        for load in (lambda: page.goto(f"http://{HOST}:{link.port}/#/join/{code}"), page.reload):
            link.requests = link.bytes = 0
            load()
            took = page.wait_for_function("() => window.namesAt").json_value()
            page.wait_for_timeout(1000)  # What follows the names is counted too.
            figures += [took, link.requests, link.bytes / 1000]
        assert page.evaluate("document.documentElement.lang") == language
    return figures


@click.command(help=__doc__)
@click.option("--runs", default=5, show_default=True, help="Each figure is the median of this many.")
@click.option("--round-trip", default=100, show_default=True, help="In milliseconds.")
@click.option("--language", default="de", show_default=True, help="Measured as well as English.")
@click.option("--game", default="solver", show_default=True, type=click.Choice(["solver", "unsolved"]))
def main(runs, round_trip, language, game):
    report.show_machine()
    with ExitStack() as stack:
        server = stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory())))
        link = stack.enter_context(SlowLink(server.port, round_trip / 1000).running())
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = stack.enter_context(chromium.launch(executable_path=chromium_path(), args=FLAGS))
        visits = {"en": [], language: []}
        for _ in range(1 + runs):  # The first round warms the server up.
            for code, each in visits.items():
                each.append(visit(browser, server, link, game, code))
    medians = {name: [*map(statistics.median, zip(*each[1:], strict=True))] for name, each in visits.items()}
    report.show_table(
        ("Language", "Scan to names, ms", "Requests", "KB", "Reload, ms", "Requests", "KB"),
        [(name, *(f"{figure:,.0f}" for figure in figures)) for name, figures in medians.items()],
    )
    scan, reload = (max(figures[place] for figures in medians.values()) / round_trip for place in (0, 3))
    report.show_targets(
        [
            report.at_most("Round trips from scan to names", scan, 5.5),
            report.at_most("Round trips for a reload", reload, 2),
        ]
    )


if __name__ == "__main__":
    main()
