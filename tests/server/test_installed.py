"""Installed outside the checkout, the package serves the page and plays a game."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx
import pytest

from tableside.web import edition
from tests.support.client import Client
from tests.support.server import Server, clean_environment
from tests.support.tables import solver

pytestmark = pytest.mark.long

ROOT = Path(__file__).parents[2]


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def from_a_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def from_git(folder):
    if shutil.which("git") is None:
        pytest.skip("git is not on the PATH")
    for name in ("api", "schemas", "spa", "pyproject.toml", "README.md", ".gitignore"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    for step in (
        "init",
        "add .",
        "-c user.name=test -c user.email=test@example.invalid commit --no-gpg-sign -m copy",
    ):
        run("git", *step.split(), cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_it_serves_the_page_and_plays_a_game(tmp_path, source):
    built, installed = tmp_path / "source", tmp_path / "installed"
    built.mkdir()
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        installed,
        source(built),
    )
    # Its dependencies come from this environment; -S skips the link from there back to the checkout.
    libraries = [str(installed), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    options = {"env": clean_environment(PYTHONPATH=os.pathsep.join(libraries)), "cwd": tmp_path}
    with Server(
        tmp_path / "data", command=(sys.executable, "-S", installed / "bin" / "tableside"), **options
    ) as server:
        with httpx.Client(base_url=server.url, trust_env=False) as browser:
            page = edition.latest()  # Its version is a hash of every file and catalogue.
            assert f"v/{page.version}/first.js" in browser.get("/").text
            for name in page.names:
                assert browser.get(f"/v/{page.version}/{name}").content == page.content(name)
            assert [browser.get(path).status_code for path in ("/", "/docs", "/api/v1/openapi.json")] == [
                200
            ] * 3
        table = solver(Client(server.url), mode="competitive", referee="assisted", rule="red")
        table.play("AS 2H")
        table.guess("hearts or diamonds")
        assert table.points() == {"Ben": 24, "Ana": 2, "Cai": 0}
