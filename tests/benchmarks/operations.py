"""Every operation in openapi.yaml, at the usual size and ten times that, on a server and a phone alone."""

import random
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import click
import httpx
from playwright.sync_api import sync_playwright  # noqa: TID251

from tableside.site.writing import write_site
from tests.benchmarks import report
from tests.benchmarks.tour import Tour
from tests.site.hosting import AlonePhone, FileServer
from tests.support.client import Client
from tests.support.contract import operation_at, operations
from tests.support.server import Server

SIZES = (1, 10)
_IN_THE_PAGE = """async ([path, method, headers, body]) => {
    const start = performance.now();
    const response = await tablesideEngine.fetch(path, {method, headers, body: body || undefined});
    const text = await response.text();
    return [performance.now() - start, response.status, Object.fromEntries(response.headers), text];
}"""


class Stopwatch(httpx.BaseTransport):
    """`exchange` makes a request, and returns the milliseconds that it took and the response."""

    def __init__(self, exchange):
        self._exchange = exchange
        self.times = defaultdict(list)

    def handle_request(self, request):
        took, response = self._exchange(request)
        self.times[operation_at(request.method, request.url.path)].append(took)
        return response

    @contextmanager
    def paused(self):
        kept, self.times = self.times, defaultdict(list)
        yield
        self.times = kept


def over_http(transport):
    def exchange(request):
        start = time.perf_counter()
        with closing(transport.handle_request(request)) as response:
            # A stream counts until its first event.
            body = next(response.iter_bytes()) if request.url.path.endswith("/stream") else response.read()
        took = (time.perf_counter() - start) * 1000
        return took, httpx.Response(response.status_code, headers=response.headers, content=body)

    return exchange


def in_the_page(page):
    def exchange(request):
        asked = [
            request.url.raw_path.decode(),
            request.method,
            dict(request.headers),
            request.content.decode(),
        ]
        took, status, headers, text = page.evaluate(_IN_THE_PAGE, asked)
        if headers.get("content-type", "").startswith("text/plain"):  # An answer that came with the site.
            headers["content-type"] = "application/json"
        return took, httpx.Response(status, headers=headers, content=text.encode())

    return exchange


def medians(exchange, url, seeds, owner_key=None):
    """By operation, the milliseconds at each size. The first tour only loads the code."""

    def tours(size, seeds):
        stopwatch = Stopwatch(exchange)
        client = Client(httpx.Client(base_url=url, transport=stopwatch, timeout=60, trust_env=False))
        for seed in seeds:
            Tour(client, stopwatch, size, seed, owner_key).run()
        return {name: statistics.median(times) for name, times in stopwatch.times.items()}

    tours(1, [0])
    usual, large = (tours(size, seeds) for size in SIZES)
    return {name: (usual[name], large[name]) for name in usual}


def on_a_server(folder, seeds):
    with Server(folder) as server, httpx.HTTPTransport() as transport:
        return medians(over_http(transport), server.url, seeds, server.owner_key)


def on_a_phone(folder, seeds, site):
    with ExitStack() as stack:
        host, browsers = stack.enter_context(FileServer(site)), stack.enter_context(sync_playwright())
        phone = stack.enter_context(closing(AlonePhone(browsers.chromium, host, folder)))
        phone.page.goto(f"{host.url}/")
        return medians(in_the_page(phone.wait_for_engine().page), "http://localhost", seeds)


@click.command(help=__doc__)
@click.option("--seed", type=int, help="By default a new one, so that nothing can be tuned to the inputs.")
@click.option("--tours", default=3, type=click.IntRange(1, 20), show_default=True, help="At each size.")
@click.option("--phone/--no-phone", default=True, help="The phone needs Chromium, npm and the registries.")
@click.option(
    "--site",
    envvar="WRITTEN_SITE",
    type=click.Path(exists=True, path_type=Path),
    help="Saves writing the site anew.",
)
def main(seed, tours, phone, site):
    report.show_machine()
    seed = random.randrange(1, 10**6) if seed is None else seed
    seeds = range(seed, seed + tours)
    click.echo(f"The seed is {seed}.\n")
    with tempfile.TemporaryDirectory() as folder:
        places = {"Server": on_a_server(Path(folder, "data"), seeds)}
        if phone:
            if not site:
                write_site(site := Path(folder, "site"), lambda _: None)
            places["Phone"] = on_a_phone(Path(folder, "phone"), seeds, site.resolve())
    slowest_first = sorted(places["Server"], key=lambda name: -places["Server"][name][1])
    report.show_table(
        ("Operation", *(f"{place} at size {size}, ms" for place in places for size in SIZES)),
        [
            (
                name,
                *(f"{ms:.1f}" if ms else "" for times in places.values() for ms in times.get(name, (0, 0))),
            )
            for name in slowest_first
        ],
    )
    untimed = sorted(set(operations()) - set(slowest_first))
    targets = [report.at_most(f"Operations that were not timed {' '.join(untimed)}".strip(), len(untimed), 0)]
    for place, times in places.items():
        for size, ms in zip(SIZES, zip(*times.values(), strict=True), strict=True):
            slowest, name = max(zip(ms, times, strict=True))
            what = f"{place} at size {size}: the median operation and the slowest ({name}), ms"
            targets.append(report.figure(what, f"{statistics.median(ms):.1f}, {slowest:.0f}"))
        growth, name = max((large / usual, name) for name, (usual, large) in times.items())
        targets.append(report.at_most(f"{place}: the most growth at ten times the size ({name})", growth, 10))
    report.show_targets(targets)


if __name__ == "__main__":
    main()
