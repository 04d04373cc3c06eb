"""The server in process, with the pseudo-language beside the real ones."""

import httpx
import pytest

from tableside import create_app, translation
from tests.contract.examples import OWNER_KEY
from tests.languages import pseudo
from tests.languages.catalogues import files
from tests.support.client import Client


@pytest.fixture(scope="session")
def pseudo_catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    pseudo.write_catalogues(folder)
    return folder


@pytest.fixture
def use_catalogues(monkeypatch):
    def forget():
        for cached in (translation.codes, translation.language, translation.page_messages):
            cached.cache_clear()

    def use(folder):
        monkeypatch.setattr(translation, "CATALOGUES", folder)
        forget()

    yield use
    forget()


@pytest.fixture
def disguise(use_catalogues, pseudo_catalogues):
    """The pseudo-language."""
    use_catalogues(pseudo_catalogues)
    return translation.language(pseudo.CODE)


@pytest.fixture
def app(tmp_path, disguise):
    app = create_app(data=tmp_path, owner_key=OWNER_KEY)
    yield app
    app.extensions["tableside"].close()


@pytest.fixture
def speaking(app):
    """Makes a client that asks for a language."""

    def client(code, observer=None):
        http = httpx.Client(
            base_url="http://localhost",
            transport=httpx.WSGITransport(app),
            headers={"Accept-Language": code},
            trust_env=False,
        )
        return Client(http, observer=observer)

    return client


@pytest.fixture(params=files(), ids=lambda file: file.stem)
def file(request):
    """Each real catalogue."""
    return request.param
