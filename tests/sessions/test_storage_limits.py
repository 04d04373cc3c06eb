"""What a stranger can make the server keep, on its disk and in its memory."""

import gc

from tableside import create_app
from tableside.core.deck import Deck
from tableside.sessions.services import cache
from tests.support.client import Client
from tests.support.tables import solver

OWNER_KEY = "the-owner-key-of-these-tests"


def wordy_deck(letters, name="Wordy"):
    """256 cards, each of which is stored with all eight of its words."""
    attributes = [
        {"name": f"trait {n}", "values": [f"{n}{x}" + x * letters for x in "ab"]} for n in "stuvwxyz"
    ]
    return {"name": name, "attributes": attributes, "copies": 2}


def test_a_deck_that_is_too_large_to_store_is_refused_and_the_cap_is_named(quick_client):
    assert (
        "500 kB"
        in quick_client.send("POST", "/decks", wordy_deck(188)).refused(422, "invalid_request")["detail"]
    )
    assert len(quick_client.post("/decks", wordy_deck(30))["cards"]) == 512


def test_decks_count_toward_the_cache_of_sessions(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_CACHED_LOG_BYTES", 500_000)
    monkeypatch.setattr("tableside.sessions.services.decks._DECKS_KEPT", 1)
    client = Client(create_app(data=tmp_path))
    for number in range(8):
        solver(client, deck=client.post("/decks", wordy_deck(30, f"Kept {number}"))["id"], start=False)
    gc.collect()
    assert len([one for one in gc.get_objects() if type(one) is Deck and one.name.startswith("Kept")]) <= 3


def test_an_address_that_has_stored_its_share_plays_on_and_holds_up_nobody_else(tmp_path, monkeypatch):
    monkeypatch.setattr("tableside.limits.STORED_MEGABYTES_A_DAY", 1)
    browser = create_app(data=tmp_path, owner_key=OWNER_KEY).test_client()

    def post(path, body, address="192.0.2.1", token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return browser.post(
            f"/api/v1{path}", json=body, headers=headers, environ_base={"REMOTE_ADDR": address}
        )

    game = post("/sessions", {"game": "solver", "players": [{"name": "Ana"}, {"name": "Ben"}]}).json
    decks = [post("/decks", wordy_deck(60, f"Deck {number}")) for number in range(4)]
    assert [reply.status_code for reply in decks] == [201, 201, 429, 429]
    assert "1 MB a day" in decks[-1].json["detail"]
    assert post(f"/sessions/{game['session']['id']}/rounds", {}, token=game["token"]).status_code == 201
    for others in ({"address": "192.0.2.2"}, {"address": "127.0.0.1"}, {"token": OWNER_KEY}):
        assert post("/decks", wordy_deck(60), **others).status_code == 201


def test_what_is_written_in_games_has_a_daily_cap_of_its_own(tmp_path):
    table = solver(Client(create_app(data=tmp_path, daily_storage=1)))
    statuses = [
        table.send("PUT", "/rounds/1/secret", {"rule": "§" * 9000 + str(n)}).status for n in range(70)
    ]
    assert (set(statuses[:40]), statuses[-1]) == ({200}, 429)
