"""The Dockerfile and the systemd unit. Their commands are run here, with no container and no systemd."""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile

import pytest

from tests.support.contract import ROOT
from tests.support.server import Server, clean_environment

UNIT = (ROOT / "deploy" / "tableside.service").read_text()


def instructions(name):
    lines = (ROOT / "Dockerfile").read_text().splitlines()
    return [line.removeprefix(f"{name} ") for line in lines if line.startswith(f"{name} ")]


def test_what_the_image_copies_is_let_in_and_makes_the_whole_package(tmp_path):
    let_in = {line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")}
    for *names, target in map(str.split, instructions("COPY")):
        folder = tmp_path / target.lstrip("/")
        folder.mkdir(parents=True)
        for name in names:
            assert name in let_in
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, folder, dirs_exist_ok=True)
            else:
                shutil.copy(ROOT / name, folder)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=tmp_path / "source", check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        needed = {"tableside/cli.py", "tableside/spa/index.html", "tableside_schemas/__init__.py"}
        assert needed <= set(wheel.namelist())


def test_the_health_check_passes_only_while_it_serves_and_sigterm_stops_it_cleanly(tmp_path):
    _, *check = json.loads(instructions("HEALTHCHECK")[0].partition(" CMD ")[2])
    with Server(tmp_path) as server:
        environment = clean_environment(TABLESIDE_PORT=str(server.port))
        assert subprocess.run([sys.executable, *check], env=environment).returncode == 0
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(20) == 0
        assert subprocess.run([sys.executable, *check], env=environment, capture_output=True).returncode == 1


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd-analyze is not on the PATH")
    unit = tmp_path / "tableside.service"
    unit.write_text(UNIT.replace("/opt/tableside/bin/tableside", sys.executable))  # It has to exist.
    done = subprocess.run(["systemd-analyze", "verify", os.fspath(unit)], capture_output=True, text=True)
    assert (done.returncode, [line for line in done.stderr.splitlines() if "tableside" in line]) == (0, [])
