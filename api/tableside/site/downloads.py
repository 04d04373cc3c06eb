"""Fetches Pyodide with npm and the wheels with pip. Both are pinned by their hashes."""

import base64
import hashlib
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import version
from pathlib import Path

import tableside_schemas

PYODIDE = "314.0.8"
_PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
PYTHON = "3.14"
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
"""The second is for a library such as MarkupSafe, which has no pure wheel but works without its C."""
HERE = Path(__file__).parent
WHEELS = HERE / "wheels.txt"


class SiteError(Exception):
    """The message is for whoever ran the command."""


def run(program: str, *arguments: object, cwd: Path | None = None) -> str:
    found = shutil.which(program)
    if found is None:
        raise SiteError(f"This needs Node 20 or later, with npm, and {program} is not on the PATH.")
    done = subprocess.run([found, *map(str, arguments)], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise SiteError(f"{Path(program).name} failed:\n{done.stdout}{done.stderr}".strip())
    return done.stdout


def fetch_pyodide(work: Path) -> None:
    run("npm", "pack", "--silent", f"pyodide@{PYODIDE}", cwd=work)
    file = work / f"pyodide-{PYODIDE}.tgz"
    if base64.b64encode(hashlib.sha512(file.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        raise SiteError(f"npm gave a Pyodide {PYODIDE} with the wrong hash, so nothing was written.")
    (work / "pyodide").mkdir()
    with tarfile.open(file) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (work / "pyodide" / Path(member.name).name).write_bytes(content.read())


def fetch_wheels(folder: Path, *wanted: object, platforms: tuple[str, ...] = PLATFORMS) -> list[Path]:
    target = [f"--python-version={PYTHON}", *(f"--platform={platform}" for platform in platforms)]
    run(
        sys.executable,
        "-m",
        "pip",
        "download",
        "--no-deps",
        "--only-binary=:all:",
        "-d",
        folder,
        *target,
        *wanted,
    )
    return sorted(folder.glob("*.whl"))


def gather_packages(work: Path) -> None:
    """Fills `packages` with the libraries and this Tableside, and `licences` with the libraries' licences."""
    packages = work / "packages"
    shutil.copytree(HERE / "licences", work / "licences")
    for wheel in fetch_wheels(work / "wheels", "--require-hashes", "-r", WHEELS):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(packages)
    for about in packages.glob("*.dist-info"):
        shutil.move(about, work / "licences" / about.stem)
        _note_version(packages, *about.stem.split("-"))
    _note_version(packages, "tableside", version("tableside"))
    unused = shutil.ignore_patterns("__pycache__", "spa", "server", "licences", "examples.json")
    for package in (HERE.parent, Path(tableside_schemas.__file__).parent):
        shutil.copytree(package, packages / package.name, ignore=unused)


def _note_version(packages: Path, name: str, release: str) -> None:
    """For importlib.metadata."""
    about = packages / f"{name}-{release}.dist-info"
    about.mkdir()
    (about / "METADATA").write_text(f"Name: {name}\nVersion: {release}\n")
