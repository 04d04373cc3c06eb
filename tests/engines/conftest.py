"""WebKit, the engine of iPhones, and Firefox, through Selenium. docs/hosting.md says how to run these."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver

from tests.engines.phone import Phone
from tests.support.server import Server

os.environ["SE_OFFLINE"] = "true"  # Selenium would otherwise download browsers and report its use.


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on the PATH.")


def webkit():
    options = webdriver.WebKitGTKOptions()
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@pytest.fixture(scope="session", params=[webkit, firefox])
def driver(request):
    with request.param() as browser:
        browser.set_window_size(500, 900)
        yield browser


@pytest.fixture
def phone(driver, tmp_path):
    """Each test has a server of its own, and so an origin with empty storage."""
    with Server(tmp_path) as server:
        phone = Phone(driver, server)
        yield phone
        errors = phone.errors()
        driver.get("about:blank")
    assert errors == []
