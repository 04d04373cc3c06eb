"""Each list that keeps growing can be read a page at a time, with nothing lost or repeated."""

import pytest

from tests.contract.callers import OWNER_KEY
from tests.support.client import Client
from tests.support.contract import operations
from tests.support.groups import Group
from tests.support.tables import solver, unsolved


def growing_log(client):
    table = unsolved(client)

    def grow(n):
        table.put("/chapters/1/notes/a", text=f"Note {n}")  # It takes a revision, but is not listed.
        table.display(0)

    return table.client, f"/sessions/{table.id}/log", grow


def growing_rounds(client):
    table = solver(client, start=False)

    def grow(_):
        table.patch(f"/rounds/{table.next_round()['number']}", concede=True)

    return table.client, f"/sessions/{table.id}/rounds", grow


def growing_sessions(client):
    return client.using(OWNER_KEY), "/sessions", lambda _: solver(client, start=False)


def growing_decks(client):
    def grow(n):
        client.post("/decks", {"name": f"Deck {n}", "attributes": [{"name": "size", "values": [1, 2, 3, 4]}]})

    return client.using(OWNER_KEY), "/decks", grow


def growing_groups(client):
    return client.using(OWNER_KEY), "/groups", lambda _: Group(client)


def growing_season(client):
    group = Group(client)
    return group.client, f"/groups/{group.id}/sessions", lambda _: group.solver("Ana", "Ben")


LISTS = {
    "listGroups": growing_groups,
    "listGroupSessions": growing_season,
    "getLog": growing_log,
    "listRounds": growing_rounds,
    "listSessions": growing_sessions,
    "listDecks": growing_decks,
}


def pages(client, path, limit):
    cursor = ""
    while cursor is not None:
        page = client.get(f"{path}?limit={limit}{cursor}")
        assert 0 < len(page["items"]) <= limit
        yield page["items"]
        cursor = page["next"] and f"&cursor={page['next']}"


def test_these_are_the_lists_with_a_cursor():
    paged = {
        name
        for name, (_, _, operation) in operations().items()
        if any(parameter.get("name") == "cursor" for parameter in operation.get("parameters", ()))
    }
    assert paged == set(LISTS)


@pytest.mark.parametrize("name", LISTS)
def test_pages_add_up_to_the_list_even_while_it_grows(open_app, name):
    client, path, grow = LISTS[name](Client(open_app(owner_key=OWNER_KEY)))
    for n in range(6):
        grow(n)
    whole = client.get(path)
    assert (len(whole["items"]) >= 6, whole["next"]) == (True, None)
    for limit in (1, 4, len(whole["items"])):
        assert [item for page in pages(client, path, limit) for item in page] == whole["items"]

    reading = pages(client, path, 4)
    seen = next(reading)
    grow(6)
    seen += [item for page in reading for item in page]
    assert seen[: len(whole["items"])] == whole["items"]
    assert len(seen) <= len(whole["items"]) + 1

    for query in ("cursor=soon", "cursor=-1", "limit=0", "limit=1001"):
        problem = client.send("GET", f"{path}?{query}").refused(422, "invalid_request")
        assert list(problem["errors"]) == [query.partition("=")[0]]
