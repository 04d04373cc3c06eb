"""Every catalogue is whole, fits the source, and suits the usual tools."""

import json
import shutil
import subprocess
import sys
import zipfile
from collections import defaultdict

import pytest
from babel import Locale

from tableside import translation
from tableside.core.messages import say, say_count
from tests.languages import catalogues, check, pseudo
from tests.languages.catalogues import files, forms, key, read, updated, uses
from tests.support.contract import ROOT

DREW = "{name} drew a card."
SWAPPED = "{name} swapped {count} card.", "{name} swapped {count} cards."
SINGULAR_AT_ZERO = {"de": False, "es": False, "fr": True, "pt": False}


def test_every_message_is_translated(file):
    found = check.faults(file)
    if found:
        whole = f"{len(found)} in all, which `python -m tests.languages.check {file.stem}` lists."
        pytest.fail("\n".join([*found[:20], whole]), pytrace=False)


def test_a_text_is_not_both_counted_and_plain():
    """A catalogue has one entry for it, so one of the uses would stay English."""
    shapes = defaultdict(set)
    for use, _ in uses():
        shapes[key(use)].add(tuple(forms(use)))
    assert [found for found in shapes.values() if len(found) > 1] == []


def test_the_check_names_each_kind_of_fault(pseudo_catalogues, tmp_path):
    whole = pseudo_catalogues / f"{pseudo.CODE}.po"
    assert check.faults(whole) == []
    catalogue = read(whole)
    catalogue.delete("The table gave up.")
    catalogue.add("A text of long ago.", "x")
    catalogue["The round goes on."].string = ""
    catalogue["{name} passed."].flags.add("fuzzy")
    catalogue[DREW].string = "{nom} {"
    catalogue[SWAPPED[0]].string = "{name} {count}", "{name}"
    catalogue["{english_values}"].string = "{english_values}"
    catalogue["Custom deck"].locations = [("spa/gone.js", None)]
    with (broken := tmp_path / whole.name).open("wb") as file:
        catalogues.write_po(file, catalogue)
    update = "run `python -m tests.languages.catalogues el`"
    assert {fault.removeprefix("el.po: ") for fault in check.faults(broken)} == {
        f"“The table gave up.” is not in the catalogue: {update}, and translate it.",
        f"“A text of long ago.” is stale, since the source no longer has it: {update}.",
        f"“Custom deck” is stale, since the source has changed: {update}.",
        "“The round goes on.” has no translation.",
        "“{name} passed.” is marked fuzzy: check it, and remove the mark.",
        f"“{DREW}” has a brace that belongs to no {{placeholder}}.",
        f"“{DREW}” cannot use {{nom}}.",
        f"“{DREW}” lacks {{name}}.",
        f"“{SWAPPED[0]}” lacks {{count}}.",
        "“{english_values}” cannot use {english_values}.",
        "“{english_values}” lacks {values}.",
    }


def test_plural_forms_are_the_languages_own(file, tmp_path, use_catalogues):
    catalogue, locale = read(file), Locale.parse(file.stem)
    counted = next(one for one in catalogue if one.pluralizable and one.locations[0][0].startswith("spa/"))
    counted.string = tuple(map(str, range(catalogue.num_plurals)))
    with (tmp_path / file.name).open("wb") as copy:
        catalogues.write_po(copy, catalogue)
    use_catalogues(tmp_path)
    code = translation.codes()[1]
    served = [translation.language(code).sentence(say_count(*counted.id, count)) for count in range(130)]
    in_the_page = json.loads(translation.page_messages(code))[counted.id[0]]
    assert served == [in_the_page.get(str(n)) or in_the_page[locale.plural_form(n)] for n in range(130)]
    if code in SINGULAR_AT_ZERO:
        assert served == ["0" if SINGULAR_AT_ZERO[code] else "1", "0", *["1"] * 128]


def test_adding_a_language_is_adding_its_file(tmp_path, monkeypatch, use_catalogues, speaking):
    monkeypatch.setattr(catalogues, "CATALOGUES", folder := tmp_path / "locales")
    folder.mkdir()
    catalogues.main("pl")
    catalogue = read(folder / "pl.po")
    catalogue["There is nothing at this address."].string = "Pod tym adresem nic nie ma."
    catalogue[SWAPPED[0]].string = "{count} karta", "{count} karty", "{count} kart"
    (folder / "pl.po").write_bytes(updated(catalogue))
    use_catalogues(folder)
    assert {code: translation.own_name(code) for code in translation.codes()} == {
        "en": "English",
        "pl": "Polski",
    }
    assert speaking("pl-PL").send("GET", "/decks/none").headers["Content-Language"] == "pl"
    polish = translation.language("pl")
    assert polish.sentence(say("There is nothing at this address.")) == "Pod tym adresem nic nie ma."
    assert [polish.sentence(say_count(*SWAPPED, n)) for n in (1, 22, 5)] == ["1 karta", "22 karty", "5 kart"]
    assert polish.sentence(say(DREW, name="Ana")) == "Ana drew a card."


def test_a_phone_gets_only_the_pages_messages(disguise):
    messages = json.loads(translation.page_messages(disguise.code))
    assert len(messages) > 100
    assert DREW not in messages


def test_msgfmt_accepts_it(file, tmp_path):
    if shutil.which("msgfmt") is None:
        pytest.skip("gettext's msgfmt is not on the PATH")
    done = subprocess.run(
        ["msgfmt", "--check", "-o", tmp_path / "out.mo", file], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_the_catalogues_are_in_the_wheel(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    assert {file.stem for file in files()} >= SINGULAR_AT_ZERO.keys()
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        for file in files():
            assert wheel.read(f"tableside/locales/{file.name}") == file.read_bytes()
