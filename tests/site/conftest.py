"""Tests of the static site. They need Node, npm and the package registries, so only CI runs them by default.

Writing the site takes half a minute. Set WRITTEN_SITE to a folder that `tableside site` wrote, to skip that.
"""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from tests.browser.conftest import chromium, phone  # noqa: F401
from tests.browser.pages.phone import phones_from
from tests.site.hosting import AlonePhone, FileServer


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if written := os.environ.get("WRITTEN_SITE"):
        return Path(written)
    folder = tmp_path_factory.mktemp("host") / "games"
    subprocess.run([sys.executable, "-m", "tableside", "site", folder], check=True)
    return folder


@pytest.fixture
def host(site):
    with FileServer(site) as running:
        yield running


@pytest.fixture
def new_phone(chromium, host, tmp_path):  # noqa: F811
    numbers = count()

    def make(at=host, **options):
        return AlonePhone(chromium.browser_type, at, tmp_path / f"phone-{next(numbers)}", **options)

    with phones_from(make) as new:
        yield new
