"""A real Chromium and a real server. Any error in a phone's console fails the test that caused it."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright  # noqa: TID251

from tests.browser.pages.phone import HOST, PATIENCE_MS, Phone, phones_from
from tests.support.server import Server

FLAGS = [
    # A made-up name is not a secure context, just like a laptop's address on the Wi-Fi.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # Every new context would otherwise start extra processes, for an address bar that nobody sees.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,HttpsUpgrades",
]

# A first look at the page. The other files here are long.
QUICK = {"test_decks", "test_secrets", "test_table", "test_tap_counts", "test_thinking"}

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    if item.path.stem not in QUICK:
        item.add_marker("long")


def chromium_path():
    """The headless shell is the same engine, and spends no time on a window for each phone."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def chromium():
    path = chromium_path()
    if path is None:
        pytest.skip("Browser tests need chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def own_server(chromium, tmp_path):
    """For a test that stops its server, or needs to know everything on it."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def new_phone(chromium, request):
    usual = "own_server" if "own_server" in request.fixturenames else "shared_server"

    def make(server=None, **options):
        return Phone(chromium, server or request.getfixturevalue(usual), **options)

    with phones_from(make) as new:
        yield new


@pytest.fixture
def phone(new_phone):
    return new_phone()
