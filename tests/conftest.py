"""Fixtures for the whole suite."""

import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support", "tests.games.machine")

from tableside import create_app  # noqa: E402
from tests.support import postgres  # noqa: E402
from tests.support.chance import seeded_secrets  # noqa: E402
from tests.support.client import Client  # noqa: E402
from tests.support.server import Server  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

for variable in [name for name in os.environ if name.startswith("TABLESIDE_")]:
    del os.environ[variable]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI installs all that the tests need, so a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def seeded_chance(request, monkeypatch):
    """In process, a test gets the same deals and rules in every run, so a failure can be repeated."""
    source = seeded_secrets(request.node.nodeid)
    for module in ("sessions.services.keys", "games.solver.services.refereeing"):
        monkeypatch.setattr(f"tableside.{module}.secrets", source)


@pytest.fixture(scope="session")
def cluster():
    if postgres.programs() is None:
        pytest.skip("PostgreSQL's initdb was not found")
    with postgres.Cluster() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def database_kind(request):
    return request.param


@pytest.fixture
def database(request, database_kind):
    """The address of an empty database: None for SQLite in the data folder."""
    return request.getfixturevalue("cluster").new_database() if database_kind == "postgresql" else None


@pytest.fixture
def open_app(tmp_path, database):
    """Each call is a restart of one server, or another server on the same database."""
    apps = []

    def open_one(**options):
        apps.append(create_app(data=tmp_path, database=database, **options))
        return apps[-1]

    yield open_one
    for app in apps:
        app.extensions["tableside"].close()


@pytest.fixture(scope="session")
def shared_app(request, tmp_path_factory, database_kind):
    url = request.getfixturevalue("cluster").new_database() if database_kind == "postgresql" else None
    app = create_app(data=tmp_path_factory.mktemp("data"), database=url)
    yield app
    app.extensions["tableside"].close()


@pytest.fixture
def client(shared_app):
    """The API in process, on each kind of database. Tests share it, and each makes its own sessions."""
    return Client(shared_app)


@pytest.fixture(scope="session")
def quick_client(tmp_path_factory):
    """On SQLite alone, for tests of the rules, which do not depend on the database."""
    return Client(create_app(data=tmp_path_factory.mktemp("data")))


@pytest.fixture
def running(tmp_path):
    with Server(tmp_path / "data") as started:
        yield started
