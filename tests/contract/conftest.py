"""One real server for the tests of the contract. Each test makes its own sessions."""

import pytest

from tests.contract.callers import OWNER_KEY
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("contract"), "--owner-key", OWNER_KEY) as running:
        yield running
