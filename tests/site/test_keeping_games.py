"""No answered move is lost, whatever happens to the browser, its storage or the site."""

import json
import os
import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tableside.site.writing import publish
from tableside.web import edition
from tests.browser.pages.solver import Solver
from tests.site.hosting import FileServer
from tests.support.contract import ROOT
from tests.support.server import eventually

KILLS = int(os.environ.get("KILLS", "2"))
FROZEN = ROOT / "tests/frozen/format-2"
# Taps as fast as the page lets it, and says each revision that was answered.
KEEP_PLAYING = """() => {
    tablesideEngine.addEventListener('written', ({detail}) =>
        console.log(`answered ${JSON.parse(new TextDecoder().decode(detail)).revision}`));
    setInterval(() => {
        dispatchEvent(new KeyboardEvent('keydown', {key: 'Shift'}));
        [...document.querySelectorAll('.dock button:not([aria-disabled=true])')]
            .find((one) => /^(Main track|Start round)/.test(one.textContent.trim()))?.click();
    }, 5);
}"""
COUNT_FILES = """window.files = 0;
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => (window.files++, address(blob));"""
LOSE_THE_NEXT_ANSWER = """() => {
    const run = tablesideEngine.run.bind(tablesideEngine);
    tablesideEngine.run = (job, given) =>
        run(job, given).then((reply) => (given.method === 'GET' ? reply : new Promise(() => {})));
}"""
STORE_DATABASE = """async (bytes) => {
    await tablesideEngine.started;
    await tablesideEngine.store.write(({blocks}) => {
        blocks.clear();
        for (let at = 0; at < bytes.length; at += 4096)
            blocks.put(new Uint8Array(bytes.slice(at, at + 4096)), at / 4096);
    }, 'strict');
}"""


def in_play(phone):
    phone.start_game("SOLVER").tap("Start round 1")
    phone.tap("Main track")
    phone.is_prompted("Ben: play card 2")
    return phone


def rows(file, query):
    with closing(sqlite3.connect(file)) as db:
        return db.execute(query).fetchall()


@pytest.mark.timeout(60 + 30 * KILLS)
def test_no_answered_move_is_lost_when_the_browser_is_killed(new_phone):
    """Each kill comes a moment after a new game's first few moves, when its token is newest too."""
    dice, phone, answered = random.Random(1), new_phone(service_workers="block"), {}
    for _ in range(KILLS):
        game = phone.start_game("SOLVER").saved["id"]
        heard = answered[game] = []
        phone.page.on(
            "console", lambda said, heard=heard: heard.extend(map(int, said.text.split("answered ")[1:]))
        )
        phone.page.evaluate(KEEP_PLAYING)
        moves = dice.randint(1, 8)
        while len(heard) < moves:
            phone.page.wait_for_timeout(2)
        phone.page.wait_for_timeout(dice.uniform(0, 30))
        phone.kill()
        phone.switch_on().open(f"play/{game}").wait_for_engine()
        assert phone.api("GET")["revision"] >= max(heard)
    for game, heard in answered.items():
        assert phone.open(f"play/{game}").api("GET")["revision"] >= max(heard)
    backup = phone.download(lambda: phone.open("backups").tap("Save a backup")).path()
    assert rows(backup, "PRAGMA integrity_check") == [("ok",)]


def test_only_the_tab_that_opened_last_writes_even_if_the_first_was_never_told(new_phone):
    phone = new_phone(service_workers="block")
    phone.page.add_init_script("BroadcastChannel = class { postMessage() {} }")  # As if it had been frozen.
    first, second = in_play(phone).page, phone.context.new_page()
    second.goto(first.url)
    phone.page = second
    phone.tap("Error track")
    phone.is_prompted("Ben: guess")

    phone.page = first
    phone.tap("Main track")
    phone.sees("Tableside is open in another tab")
    phone.tap("Play here instead")
    phone.is_prompted("Ben: guess")
    assert [card["track"] for card in phone.api("GET")["round"]["cards"]] == ["main", "error"]

    third = phone.context.new_page()
    third.goto(first.url)
    expect(second.get_by_text("Tableside is open in another tab")).to_be_visible()


def test_a_full_store_refuses_a_move_and_takes_it_once_there_is_room(new_phone, host):
    phone = in_play(new_phone(service_workers="block"))
    devtools = phone.context.new_cdp_session(phone.page)
    origin = {"origin": f"http://127.0.0.1:{host.port}"}
    before = phone.api("GET")["revision"]
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    phone.page.evaluate(
        """async () => {
            for (let size = 1 << 22, key = 0; size >= 1; key++) {
                const fill = ({other}) => other.put(new Uint8Array(size), key);
                await tablesideEngine.store.write(fill, 'relaxed').catch(() => (size >>= 2));
            }
        }"""
    )
    phone.tap("Error track")
    phone.sees("This phone’s storage is full, so that was not saved")
    assert phone.api("GET")["revision"] == before
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    phone.is_prompted("Ben: guess")
    assert phone.api("GET")["revision"] == before + 1


def test_older_data_is_upgraded_with_a_copy_kept_and_newer_data_is_left_alone(new_phone, tmp_path):
    phone = new_phone(service_workers="block").open()
    phone.wait_for_engine().page.evaluate(STORE_DATABASE, list((FROZEN / "tableside.db").read_bytes()))
    phone.page.reload()
    match = json.loads((FROZEN / "expected.json").read_text())["a_match"]
    scores = phone.wait_for_engine().call("GET", f"/sessions/{match['id']}/scores", token=match["token"])
    assert {row["name"]: row["points"] for row in scores["standings"]} == {"Cai": 18, "Ana": 10, "Ben": 0}
    earlier = phone.download(lambda: phone.open("backups").tap_row("Save the earlier games")).path()
    assert earlier.read_bytes().startswith((FROZEN / "tableside.db").read_bytes())

    newer = tmp_path / "newer.db"
    phone.download(lambda: phone.tap("Save a backup")).save_as(newer)
    with closing(sqlite3.connect(newer)) as db, db:
        db.execute("UPDATE schema_migration SET name = '9999_later' WHERE rowid = 1")
    phone.page.evaluate(STORE_DATABASE, list(newer.read_bytes()))
    phone.page.reload()
    phone.sees("The games cannot be opened")
    assert (
        phone.download(lambda: phone.tap("Save a backup")).path().read_bytes().startswith(newer.read_bytes())
    )
    phone.field("Restore a backup").set_input_files(earlier)
    phone.confirm("Restore it")
    phone.sees("The backup is restored.")
    assert (
        phone.wait_for_engine().call("GET", f"/sessions/{match['id']}/scores", token=match["token"]) == scores
    )


def test_a_bad_backup_changes_nothing_and_a_browser_that_cannot_run_python_still_saves_one(new_phone):
    phone = in_play(new_phone(service_workers="block"))
    game = phone.saved["id"]
    whole = phone.download(lambda: phone.open("backups").tap("Save a backup")).path().read_bytes()
    for content, message in (
        (b"{}", "not a whole Tableside backup"),
        (whole[:4096] + bytes(8192) + whole[12288:], "That backup is damaged"),
        (whole[:20_000], "not a whole Tableside backup"),
        ((FROZEN / "tableside.db").read_bytes(), "That is a server’s backup"),
    ):
        phone.field("Restore a backup").set_input_files(
            {"name": "a.db", "mimeType": "text/plain", "buffer": content}
        )
        if "damaged" in message:  # The others are seen to be no phone's backup before anything is asked.
            phone.confirm("Restore it")
        phone.sees(message)
        phone.tap("Dismiss")
    phone.open(f"play/{game}").tap("Error track")
    phone.is_prompted("Ben: guess")
    revision = phone.api("GET")["revision"]

    def with_no_webassembly(route):
        route.fulfill(body=f"delete self.WebAssembly;{route.fetch().text()}", content_type="text/javascript")

    phone.context.route("**/worker.js", with_no_webassembly)
    phone.page.reload()
    phone.sees("This browser cannot run Tableside")
    phone.sees("WebAssembly is not defined")
    saved = phone.download(lambda: phone.tap("Save a backup")).path()
    phone.errors[:] = [error for error in phone.errors if "WebAssembly is not defined" not in error]
    assert rows(saved, "SELECT session_id, max(revision) FROM entry") == [(game, revision)]


def test_a_new_version_takes_over_whole_at_the_next_start(new_phone, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "host" / "games")
    (old,) = folder.glob("v/*")
    files = {
        name: each.replace(old.name.encode(), b"{{ version }}")
        for name, each in edition.files_in(old).items()
    }
    files = {name: each for name, each in files.items() if not name.startswith("locales/")}
    files["screens.js"] = files["screens.js"].replace(b'"Menu"', b'"New menu"')
    with FileServer(folder) as host:
        phone = in_play(new_phone(at=host)).wait_until_kept()
        publish(edition.Edition(files), folder)
        os.utime(folder / "sw.js", (2**31, 2**31))  # This file server compares times to the second.
        phone.page.evaluate("navigator.serviceWorker.getRegistration().then((it) => void it.update())")
        eventually(
            lambda: phone.page.evaluate(
                "navigator.serviceWorker.getRegistration().then((it) => !!it.waiting)"
            )
        )
    # The open page still gets its own version's referee, which the host no longer has.
    assert phone.call("POST", "/rules/readings", {"deck": "standard-52", "rule": "red"})["formula"]
    expect(phone.control("Menu")).to_be_visible()

    phone.page.reload()
    expect(phone.control("New menu")).to_be_visible()
    phone.tap("Error track")
    phone.is_prompted("Ben: guess")
    assert [old.name in name for name in phone.page.evaluate("caches.keys()")] == [False]


def counting_files(phone):
    phone.context.add_init_script(COUNT_FILES)
    return phone


def files_saved(phone):
    """By the open page, once its moves are in. The store works in order, so no backup is still under way."""
    phone.page.wait_for_function(
        "() => !Object.keys(tablesideEngine.records).some((key) => /outbox:/.test(key))"
    )
    return phone.page.evaluate("tablesideEngine.backup().then(() => window.files)")


def due_to_guess(phone):
    in_play(phone).tap("Error track")
    phone.is_prompted("Ben: guess")
    return Solver(phone)


def test_the_move_that_saved_a_backup_saves_no_other_when_the_backup_is_restored(new_phone):
    """The file is made while that move is still listed as unsent, so restoring it sends the move again."""
    game = due_to_guess(new_phone(service_workers="block"))
    backup = game.phone.download(lambda: game.guess("Solver!")).path()
    other = counting_files(new_phone(service_workers="block")).open("backups")
    other.field("Restore a backup").set_input_files(backup)
    other.sees("The backup is restored.")
    assert files_saved(other) == 0
    other.tap(re.compile("^SOLVER.*Ana"))
    other.sees("Ben solved it at card 2")


def test_a_round_that_ended_just_before_the_page_was_closed_is_backed_up_at_the_next_start(new_phone):
    phone = counting_files(new_phone(service_workers="block"))
    game = due_to_guess(phone)
    phone.page.evaluate(LOSE_THE_NEXT_ANSWER)
    game.guess("Solver!")
    phone.sees("Ben solved it at card 2")  # The page has asked for the state since.
    assert phone.page.evaluate("tablesideEngine.records.saved().then(() => window.files)") == 0
    phone.page.reload()
    phone.wait_for_engine()
    assert files_saved(phone) == 1


def test_an_undo_that_goes_back_to_the_end_of_a_round_saves_no_backup(new_phone):
    phone = counting_files(new_phone(service_workers="block"))
    game = due_to_guess(phone)
    phone.download(lambda: game.guess("Solver!"))
    phone.tap("Start round 2")
    phone.is_prompted("Ben:")
    phone.page.reload()
    phone.undo()
    phone.sees("Ben solved it at card 2")
    assert files_saved(phone) == 0


def test_with_lasting_storage_there_is_no_advice_and_no_file(new_phone, host):
    phone = new_phone(service_workers="block")
    phone.context.add_init_script("navigator.storage.persist = async () => true")
    downloads = []
    phone.page.on("download", downloads.append)
    phone.open().tap_row("Just score")
    phone.tap("Question 1: add a right answer")
    phone.tap("Keep the result")
    phone.shows_scores("Chapter 1", {"The team": 2})
    phone.open().tap_row("Backups")
    phone.sees("This browser has promised to keep them")
    assert (downloads, phone.open().holds_anywhere("Home Screen")) == ([], False)
