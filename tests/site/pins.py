"""`python -m tests.site.pins` pins the newest wheels that Tableside's dependencies allow, for the browser."""

import hashlib
import tempfile
import tomllib
import zipfile
from email import message_from_bytes
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from tableside.site import downloads
from tests.support.contract import ROOT

ONLY_FOR_A_SERVER = {"flask-swagger-ui", "httptools", "ifaddr", "uvicorn", "uvloop"}
IN_A_BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "python_version": downloads.PYTHON,
    "python_full_version": f"{downloads.PYTHON}.0",
    "extra": "",
}


def in_a_browser(lines):
    """By name."""
    wanted = {canonicalize_name(each.name): each for each in map(Requirement, lines)}
    return {
        name: each
        for name, each in wanted.items()
        if name not in ONLY_FOR_A_SERVER and (not each.marker or each.marker.evaluate(IN_A_BROWSER))
    }


def dependencies():
    return in_a_browser(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])


def wheel_of(name, requirement, folder):
    wanted = f"{name}{requirement.specifier}"
    try:
        return downloads.fetch_wheels(folder / name, wanted, platforms=downloads.PLATFORMS[:1])[0]
    except downloads.SiteError:
        print(f"{name} has no wheel for the browser, so it has to work as pure Python.")
        return downloads.fetch_wheels(folder / name, wanted)[0]


def wheels_for(wanted, folder):
    """With all that they need."""
    wheels = {}
    while missing := sorted(wanted.keys() - wheels.keys()):
        for name in missing:
            wheels[name] = wheel_of(name, wanted[name], folder)
            with zipfile.ZipFile(wheels[name]) as archive:
                about = next(each for each in archive.namelist() if each.endswith(".dist-info/METADATA"))
                needs = message_from_bytes(archive.read(about)).get_all("Requires-Dist", [])
            wanted = in_a_browser(needs) | wanted
    return wheels


def main():
    with tempfile.TemporaryDirectory() as folder:
        lines = [
            f"{name}=={parse_wheel_filename(wheel.name)[1]} "
            f"--hash=sha256:{hashlib.sha256(wheel.read_bytes()).hexdigest()}\n"
            for name, wheel in sorted(wheels_for(dependencies(), Path(folder)).items())
        ]
    downloads.WHEELS.write_text("".join(["# Generated: python -m tests.site.pins\n", *lines]))


if __name__ == "__main__":
    main()
