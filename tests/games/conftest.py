import pytest


@pytest.fixture
def client(quick_client):
    """The rules do not depend on the database, and the whole games and state machines run on both."""
    return quick_client
