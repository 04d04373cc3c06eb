"""A page that is open, or kept for offline use, while the server's files change."""

import shutil

import pytest

from tests.support.contract import ROOT
from tests.support.server import Server, clean_environment, eventually

VERSION = "document.querySelector('meta[name=version]')?.content"


@pytest.fixture
def checkout(chromium, tmp_path):
    """A server with a copy of the page that a test may edit."""
    for name in ("api", "spa/dist"):
        shutil.copytree(ROOT / name, tmp_path / name)
    environment = clean_environment(PYTHONPATH=f"{tmp_path / 'api'}:{ROOT / 'schemas'}")
    with Server(tmp_path / "data", env=environment) as server:
        yield server


def edit(server, name, old, new):
    file = server.data_dir.parent / "spa/dist" / name
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def upgrade(server):
    """Both scripts change."""
    edit(server, "first.js", "}</h1>", "}!</h1>")
    edit(server, "screens.js", "Sort a mixed box", "Sort a new box")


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


def test_a_script_that_is_broken_says_so(checkout, new_phone):
    edit(
        checkout, "screens.js", 'from"./first.js";', 'from"./first.js";throw new Error("Broken on purpose");'
    )
    phone = new_phone(checkout).open("tv")
    phone.sees("This screen went wrong")
    eventually(lambda: phone.page.evaluate("true") and phone.errors)  # Events arrive only during a call.
    assert "Broken on purpose" in phone.errors.pop()
    phone.open().sees("Start a game")
