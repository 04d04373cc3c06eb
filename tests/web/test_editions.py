"""How the page's files are joined, and kept apart from those of another version."""

import graphlib
import gzip
import json
import re
import subprocess

import pytest

from tableside import create_app, translation
from tableside.web import bundles
from tableside.web.edition import Editions
from tests.benchmarks.release import COMMIT
from tests.support.contract import ROOT

SMALL_PAGE = {
    "index.html": '<meta name="version" content="{{ version }}">',
    "sw.js": "{{ files }}",
    "loader.js": "// the loader\n",
    "main.js": 'import("./app.js");\n',
    "app.js": 'import { shared } from "./lib/shared.js";\nconst open = () => import("./screens/a.js");\n',
    "lib/shared.js": "export const shared = 1;\n",
    "lib/own.js": 'import { shared } from "./shared.js";\nexport const own = shared;\n',
    "lib/unused.js": "export const unused = 1;\n",
    "screens/a.js": '/** @type {import("../lib/unused.js").T} */\nimport { own } from "../lib/own.js";\n',
    "styles/page.css": '@import "../a.css";\n@import "page.css";\np {}\n',
    "a.css": "a {}\n",
}


@pytest.fixture
def editions(tmp_path):
    for name, text in SMALL_PAGE.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return Editions(tmp_path)


@pytest.fixture
def browser(tmp_path):
    return create_app(data=tmp_path).test_client()


def text_of(edition, name):
    return gzip.decompress(edition.packed(name)).decode()


def modules_in(edition, name):
    return re.findall(r'^defineModule\("(.*?)"', text_of(edition, name), re.MULTILINE)


def test_a_script_holds_what_its_screen_imports_but_not_what_came_first(editions):
    edition = editions.latest()
    assert modules_in(edition, "main.js") == ["app.js", "lib/shared.js", "main.js"]
    assert modules_in(edition, "screens/a.js") == ["lib/own.js", "screens/a.js"]


def test_a_sheet_holds_those_that_it_imports_in_their_place(editions):
    assert text_of(editions.latest(), "styles/page.css") == 'a {}\n\n@import "page.css";\np {}\n'


def test_the_service_worker_is_told_of_every_screen(editions):
    files = text_of(editions.latest(), "sw.js").split()
    assert [name for name in files if name.endswith(".js")] == ["main.js", "screens/a.js", "too-old.js"]


def test_the_source_map_finds_each_module_at_its_line(editions):
    edition = editions.latest()
    lines = text_of(edition, "screens/a.js").splitlines()
    last = json.loads(text_of(edition, "screens/a.js.map"))["sections"][-1]
    assert last["map"]["sources"] == ["../../../screens/a.js"]
    assert lines[last["offset"]["line"] + 1] == 'const { own } = $require("lib/own.js");'


@pytest.mark.parametrize("name", ["lib/own.js", "a.css", "lib/new.js"])
def test_any_change_makes_a_new_version_and_retires_the_old_one(editions, tmp_path, name):
    old = editions.latest()
    assert editions.latest() is old
    (tmp_path / name).write_text("/* changed */\n")
    assert "changed" not in text_of(editions.of_version(old.version), "screens/a.js")

    new = editions.latest()
    assert new.version != old.version
    assert new.version in text_of(new, "index.html")
    assert editions.of_version(old.version) is None
    assert Editions(tmp_path).of_version(new.version).files == new.files


@pytest.mark.parametrize(
    "line",
    [
        'import * as all from "./a.js";',
        'import "./a.js";',
        'import { h } from "preact";',
        'export * from "./a.js";',
        'export { a } from "./a.js";',
        "export const { a, b } = pair;",
        "const screen = import(`./${name}.js`);",
        "const here = import.meta.url;",
    ],
)
def test_a_form_that_is_not_known_is_named(line):
    definition = bundles.wrapped("lib/x.js", f"/**\n */\n{line}\n").definition
    assert 'throw new SyntaxError("lib/x.js, line 3: resources/bundles.py does not know' in definition


def test_the_real_page_has_only_known_forms_and_no_circular_imports():
    files = Editions(ROOT / "spa").latest().files
    modules = {name: bundles.wrapped(name, files[name].decode()) for name in files if name.endswith(".js")}
    assert [
        each.definition for each in modules.values() if "does not know this form" in each.definition
    ] == []
    assert {name for each in modules.values() for name in each.imports + each.lazy_imports} <= modules.keys()
    graphlib.TopologicalSorter({name: each.imports for name, each in modules.items()}).prepare()


def test_only_addresses_with_the_version_are_cached_for_good(browser):
    page = browser.get("/")
    addresses = re.findall(r'"(v/\w+/[^"]+)"', page.text)
    assert len(addresses) >= 4
    for address in addresses:
        assert browser.get(address).headers["Cache-Control"] == "public, max-age=31536000, immutable"
    for address in ("/", "/index.html", "/sw.js", "/main.js"):
        assert browser.get(address).headers["Cache-Control"] == "no-cache"
        assert "{{ " not in browser.get(address).text
    for address in ("/v/0123456789ab/main.js", f"{addresses[0]}x", f"{addresses[0]}/../../../README.md"):
        refused = browser.get(address)
        assert (refused.status_code, "immutable" in str(refused.headers)) == (404, False)


def test_each_language_but_english_has_a_catalogue(browser):
    version = re.search(r'name="version" content="(\w+)"', browser.get("/").text)[1]
    for code in translation.codes()[1:]:
        assert browser.get(f"/v/{version}/locales/{code}.json").data == translation.page_messages(code)
    for code in ("en", "xx", "../translation"):
        assert browser.get(f"/v/{version}/locales/{code}.json").status_code == 404


def test_every_file_of_the_release_still_answers(browser):
    """A module that is deleted belongs in _GONE_SINCE_THAT_RELEASE, in resources/pages.py."""
    try:
        listing = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", f"{COMMIT}:spa"], cwd=ROOT)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("This needs git, and the project's history.")
    names = listing.decode().split()
    assert len(names) > 100
    assert [name for name in names if browser.get(f"/{name}").status_code != 200] == []
