"""What `tableside site` fetches and writes, and the referee under the Python that it ships."""

import re
import shutil

import pytest
from click.testing import CliRunner

from tableside.cli import main
from tableside.site import downloads
from tests.site import pins
from tests.support.contract import ROOT

PINNED = dict(re.findall(r"^(\S+)==(\S+) --hash=sha256:", downloads.WHEELS.read_text(), re.MULTILINE))


def test_the_pinned_wheels_meet_the_dependencies():
    wanted = pins.dependencies()
    unmet = [
        name for name, each in wanted.items() if name not in PINNED or PINNED[name] not in each.specifier
    ]
    assert unmet == [], "Run python -m tests.site.pins"


def test_every_library_keeps_its_licence(site):
    folders = [folder for folder in (site / "licences").iterdir() if folder.is_dir()]
    assert len(folders) == len(PINNED)
    assert [each.name for each in folders if not any(each.rglob("[LC][IO][CP][EY]*"))] == []
    assert "Mozilla Public License" in (site / "licences/pyodide.txt").read_text()


def test_a_folder_with_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    result = CliRunner().invoke(main, ["site", str(tmp_path)])
    assert (result.exit_code, (tmp_path / "index.html").read_text()) == (1, "Mine")
    assert "holds other files" in result.output


def test_a_download_with_another_hash_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "_PYODIDE_SHA512", "another")
    with pytest.raises(downloads.SiteError, match="wrong hash"):
        downloads.fetch_pyodide(tmp_path)
    monkeypatch.setattr(downloads, "WHEELS", tmp_path / "wheels.txt")
    downloads.WHEELS.write_text(f"blinker=={PINNED['blinker']} --hash=sha256:{'0' * 64}")
    with pytest.raises(downloads.SiteError, match="DO NOT MATCH THE HASHES"):
        downloads.gather_packages(tmp_path)


def test_the_referees_properties_hold_where_integers_have_32_bits(tmp_path):
    downloads.fetch_pyodide(tmp_path)
    downloads.gather_packages(tmp_path)
    for name in ("pytest", "_pytest", "pluggy", "iniconfig", "pygments"):
        shutil.copytree(__import__(name).__path__[0], tmp_path / "packages" / name)
    shutil.copy(__import__("py").__file__, tmp_path / "packages")
    shutil.copytree(ROOT / "tests/games/solver/referee", tmp_path / "packages/tests/games/solver/referee")
    file = "/work/packages/tests/games/solver/referee/test_properties.py"
    options = [
        "-q",
        "--capture=sys",
        "--import-mode=importlib",
        "-pno:faulthandler",
        "-pno:cacheprovider",
        file,
    ]
    code = f"import numpy, pytest; assert numpy.array(1).itemsize == 4; assert pytest.main({options}) == 0"
    print(downloads.run("node", downloads.HERE / "python.cjs", tmp_path, code))
