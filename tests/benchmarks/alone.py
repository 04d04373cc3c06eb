"""A phone alone in Chromium: what it downloads, how fast it starts and moves, and its memory."""

import gzip
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

import click
from playwright.sync_api import sync_playwright  # noqa: TID251

from tableside.site.writing import write_site
from tests.benchmarks import report
from tests.site.hosting import AlonePhone, FileServer
from tests.support.contract import ROOT
from tests.support.server import Server

STARTED = "tablesideEngine.started.then(() => performance.now())"
# Gives the milliseconds of each card of a new game. Alone, each stores a record first, as the outbox does.
PLAY = """async (cards) => {
    const engine = window.tablesideEngine;
    async function post(path, body, token) {
        const key = crypto.randomUUID();
        engine?.records.setItem('unsent', key);
        const headers = {'Content-Type': 'application/json', 'Accept-Language': 'en', 'Idempotency-Key': key};
        if (token) headers.Authorization = `Bearer ${token}`;
        const request = {method: 'POST', headers, body: JSON.stringify(body)};
        const response = await (engine ?? window).fetch(`/api/v1${path}`, request);
        if (!response.ok) throw new Error(await response.text());
        return response.json();
    }
    const made = await post('/sessions', {game: 'solver', players: [{name: 'Ana'}, {name: 'Ben'}]});
    engine?.records.setItem(made.session.id, JSON.stringify(made));
    const rounds = `/sessions/${made.session.id}/rounds`, times = [];
    await post(rounds, {}, made.token);
    for (let card = 0; card < cards; card++) {
        const began = performance.now();
        await post(`${rounds}/1/cards`, {track: 'main', draw_first: card > 1}, made.token);
        times.push(performance.now() - began);
    }
    return times;
}"""


def warm_start(phone):
    phone.page.reload()
    phone.page.wait_for_function("() => window.tablesideEngine")
    return phone.page.evaluate(STARTED)


def heap_megabytes(phone, site):
    """WebAssembly's memory and the unpacked files, once the referee and the workbook reader have run."""
    phone.call("POST", "/rules/readings", {"deck": "standard-52", "rule": "higher than the last card"})
    workbook = ROOT / "tests/games/solver/decks/files/plain.xlsx"
    phone.open("deck").page.locator("input[type=file]").set_input_files(workbook)
    phone.sees(" cards")
    packs = (pack for pack in site.glob("v/*/engine/*.pack") if pack.stem != "runtime")
    files = sum(len(gzip.decompress(pack.read_bytes())) for pack in packs)
    return (phone.page.evaluate("tablesideEngine.run('heap')") + files) / 1e6


@click.command(help=__doc__)
@click.option("--runs", default=7, show_default=True, help="Each figure is the median of this many.")
def main(runs):
    report.show_machine()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        chromium = stack.enter_context(sync_playwright()).chromium
        hosts = {}
        for name in ("bytecode", "source"):
            write_site(folder / name, lambda _: None, bytecode=name == "bytecode")
            hosts[name] = stack.enter_context(FileServer(folder / name))

        def phone(name, host, **options):
            made = AlonePhone(chromium, host, folder / f"{name} phone", **options)
            made.context.set_default_timeout(300_000)
            return stack.enter_context(closing(made))

        # With no service worker, nothing is fetched that the first move does not need.
        first = phone("first", hosts["bytecode"], service_workers="block").start_game("SOLVER")
        for label in ("Start round 1", "Main track"):
            first.tap(label)
        first.is_prompted("Ben: play card 2")
        download = sum(hosts["bytecode"].sent.values()) / 1e6
        first.close()

        empty, source = (phone(name, host).open().wait_until_kept() for name, host in hosts.items())
        starts = [[warm_start(each) for each in (empty, source)] for _ in range(runs)]
        start, start_from_source = map(median, zip(*starts, strict=True))
        source.close()

        full = phone("full", hosts["bytecode"]).open().wait_until_kept()
        for _ in range(200):
            full.page.evaluate(PLAY, 20)
        start_when_full = median(warm_start(full) for _ in range(runs))
        served = phone("served", stack.enter_context(Server(folder / "data"))).open()
        games = [
            [median(each.page.evaluate(PLAY, 20)) for each in (served, empty, full)] for _ in range(3 * runs)
        ]
        on_a_server, alone, among_200 = map(median, zip(*games[runs:], strict=True))
        heap = heap_megabytes(full, folder / "bytecode")
    times = {
        "A warm start": start,
        "A warm start from source": start_from_source,
        "A warm start with 200 games": start_when_full,
        "A move on a loopback server": on_a_server,
        "A move alone, with its flush": alone,
        "The same with 200 games": among_200,
    }
    report.show_table(("What", "ms"), [(what, f"{took:,.1f}") for what, took in times.items()])
    report.show_targets(
        [
            report.at_most("MB before the first move", download, 9),
            report.at_most("A warm start, over one from source", start / start_from_source, 0.5),
            report.at_most("A move, over one on a loopback server", alone / on_a_server, 5),
            report.at_most("A move with 200 games, over one with few", among_200 / alone, 1.3),
            report.at_most("Heap and files, MB", heap, 150),
        ]
    )


if __name__ == "__main__":
    main()
