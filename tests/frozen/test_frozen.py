"""What users stored with an earlier release opens, whole, in this one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tableside.core import log
from tableside.exchange.session_file import FORMAT_VERSION
from tableside.services.games import GAMES
from tableside.storage.backups import restore
from tableside.storage.opening import locate
from tests.frozen.freeze import REPEATED
from tests.support.client import Client
from tests.support.tables import SolverPhone

FORMATS = sorted(Path(__file__).parent.glob("format-*"))
WORDING = {"actions", "prompt", "setup", "warnings", "reading", "working"}
"""Made afresh by each release, which may improve them."""
OWN_TO_A_SERVER = {"id", "host", "device", "claimable", "deck"}
each_format = pytest.mark.parametrize("frozen", FORMATS, ids=lambda folder: folder.name)


def assert_holds(found, expected, ignored):
    """A later release may add fields, but keeps every old one."""
    if isinstance(expected, dict):
        for key in expected.keys() - ignored:
            assert_holds(found[key], expected[key], ignored)
    elif isinstance(expected, list):
        for one, other in zip(found, expected, strict=True):
            assert_holds(one, other, ignored)
    else:
        assert found == expected


def check(phones, expected, ignored):
    for name, phone in phones.items():
        for path, read in expected[name]["reads"].items():
            assert_holds(phone.get(path), read, ignored)
    assert phones["a_case"].redo()["chapter"]["display"]["count"] == 3
    assert phones["a_match"].points() == {"Cai": 18, "Ana": 10, "Ben": 0}
    assert phones["a_refereed_round"].play("light-blue-3")["cards"][-1]["track"] == "error"


@each_format
def test_a_frozen_database_opens(frozen, open_app, tmp_path, database):
    if database:
        with closing(locate(tmp_path, database)) as target:
            restore(frozen / "tableside.db", target, overwrite=False)
    else:
        shutil.copy(frozen / "tableside.db", tmp_path)
    client, expected = Client(open_app()), json.loads((frozen / "expected.json").read_text())
    phones = {
        name: SolverPhone(client, {"token": kept["token"], "session": kept, "device": None})
        for name, kept in expected.items()
    }
    phones["a_refereed_round"].send(**REPEATED).ok()
    check(phones, expected, WORDING)


@each_format
def test_frozen_exports_import(frozen, client):
    expected = json.loads((frozen / "expected.json").read_text())
    phones = {
        name: SolverPhone(client, client.post("/imports", content=(frozen / f"{name}.json").read_bytes()))
        for name in expected
    }
    check(phones, expected, WORDING | OWN_TO_A_SERVER)


def test_the_current_format_and_every_kind_of_event_is_frozen(tmp_path):
    assert f"format-{FORMAT_VERSION}" in [folder.name for folder in FORMATS]
    stored = ""
    for folder in FORMATS:
        with closing(sqlite3.connect(shutil.copy(folder / "tableside.db", tmp_path))) as db:
            stored += str(db.execute("SELECT body FROM entry").fetchall())
    kinds = [*log.ROSTER_EVENTS, *log.PUBLIC_FACTS, *log.SECRET_FACTS, *log.SEATING_FACTS]
    kinds += [event for game in GAMES.values() for event in game.events]
    assert [kind.__name__ for kind in kinds if f'"{kind.__name__}"' not in stored] == []
