"""A page that is open, or kept for offline use, while the server's files change."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.benchmarks.release import released_server
from tests.support.contract import ROOT
from tests.support.server import Server, clean_environment, eventually

VERSION = "document.querySelector('meta[name=version]')?.content"


@pytest.fixture
def checkout(chromium, tmp_path):
    """A server with a copy of the page that a test may edit."""
    for name in ("api", "spa"):
        shutil.copytree(ROOT / name, tmp_path / name)
    environment = clean_environment(PYTHONPATH=f"{tmp_path / 'api'}:{ROOT / 'schemas'}")
    with Server(tmp_path / "data", env=environment) as server:
        yield server


def edit(server, name, old, new):
    file = server.data_dir.parent / "spa" / name
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def upgrade(server):
    """One module of the first screen changes, and one that is loaded later."""
    edit(server, "components/screen.js", "${title}</h1>", "${title}!</h1>")
    edit(server, "games/unsolved/deck-helper.js", "Sort a mixed box", "Sort a new box")


def test_an_open_page_reloads_rather_than_load_a_screen_of_another_version(checkout, new_phone):
    phone = new_phone(checkout).open()
    phone.sees("Start a game")
    old = phone.page.evaluate(VERSION)
    checkout.stop()
    upgrade(checkout)
    checkout.start()
    phone.tap_row("Sort the cards")
    phone.sees("Sort a new box")
    phone.sees("Sort the cards!")
    assert phone.errors  # The old version's files were asked for, and refused.
    phone.errors[:] = [error for error in phone.errors if f"/v/{old}/" not in error]


def test_the_offline_copy_is_replaced_whole(checkout, new_phone):
    phone = new_phone(checkout, host="127.0.0.1").open("cards")
    phone.sees("Sort a mixed box")
    eventually(lambda: phone.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    upgrade(checkout)
    phone.page.reload()
    phone.sees("Sort a new box")
    only_the_new = [f"tableside {phone.origin}/ {phone.page.evaluate(VERSION)}"]
    eventually(lambda: phone.page.evaluate("caches.keys()") == only_the_new)

    checkout.stop()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.page.reload()
    phone.sees("Sort a new box")
    phone.sees("Sort the cards!")


def test_a_module_that_is_broken_spoils_only_its_own_screen_and_is_named(checkout, new_phone):
    edit(checkout, "screens/tv.js", "../lib/html.js", "../lib/missing.js")
    phone = new_phone(checkout).open("tv")
    phone.sees("This screen went wrong")
    assert "screens/tv.js imports lib/missing.js, which does not exist" in phone.errors.pop()
    phone.open("cards").sees("Sort a mixed box")


@pytest.mark.parametrize("row", ["Sort the cards", "Past games", "SOLVER"])
def test_the_releases_page_runs_no_screen_of_todays(new_phone, tmp_path, row):
    with ExitStack() as stack:
        release = released_server(stack)
        phone = new_phone(release).open()
        phone.sees("Start a game")
        phone.page.wait_for_load_state("networkidle")
        release.stop()
        today = Server(tmp_path)
        today.port = release.port
        stack.enter_context(today)
        phone.tap_row(row)
        # It reloads by itself, unless the browser has already refused to link old modules with new.
        todays, stuck = phone.page.locator("meta[name=version]"), phone.control("Try again")
        expect(todays.or_(stuck)).to_be_attached()
        if not todays.count():
            phone.page.reload()
        expect(todays).to_be_attached()
        expect(phone.page.get_by_role("heading", level=1)).not_to_have_text("Tableside")
