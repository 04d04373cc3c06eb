"""`python -m tests.frozen.freeze NAME` adds a frozen database and exports. Never change an old one."""

import json
import sys
from pathlib import Path

from tableside import create_app
from tests.games.solver.practice import against, numbers_deck, play_first
from tests.support.client import Client
from tests.support.groups import Group
from tests.support.tables import solver, unsolved

REPEATED = {
    "method": "POST",
    "path": "/rounds/1/cards",
    "body": {"card": "red-2"},
    "headers": {"Idempotency-Key": "1"},
}


def a_case(client):
    table = unsolved(client, "aba", title="Zoë's case")
    table.patch("/chapters/1", lead=table.player("Ben"))
    table.post("/chapters/1/rounds", cards=["1", "4"])
    table.post("/players", name="明", team="b")
    table.put("/chapters/1/notes/a", text="an open window")
    table.put("/displays/1/slots/1", card=None)
    table.post("/chapters/1/clues", team="a", text="wet boots", card="4", subject="Zoë", questions=[2, 5])
    table.post("/chapters/1/clues", team="b", text="a lamp")
    table.skip_to_answers()
    kept, erased = table.answer("a", 1, "the lighthouse keeper"), table.answer("a", 2, "nobody")
    table.send("DELETE", f"/chapters/1/guesses/{erased}").ok()
    table.lock("a")
    table.send("DELETE", "/chapters/1/locks/a").ok()
    table.lock("a", "b", on_paper=True)
    for part in table.post(f"/chapters/1/guesses/{kept}/parts", texts=["lighthouse", "keeper"])["items"]:
        table.patch(f"/chapters/1/guesses/{part['id']}", verdict="right")
    table.patch("/chapters/1", right_answers=[2, 1, 1, 1, 3])
    table.send("DELETE", f"/chapters/1/guesses/{table.mark('b', right=1, wrong=4)[-1]}").ok()
    table.finish()
    table.change("Cai", team="b")
    table.post("/chapters", number=3)
    table.put("/chapters/3/notes/b", text="still secret")
    table.display(2, 1)
    table.undo()
    return table, [
        "/chapters/1/guesses",
        "/chapters/1/notes/a",
        "/chapters/3/notes/b",
        "/chapters/1/rounds",
        "/clues",
    ]


def a_match(client):
    table = solver(client, mode="competitive", rule="whatever sparkles", guess_cost="discard")
    other = table.join("Ben")
    table.put("/host", device=other.device)
    other.put("/host", device=table.device)
    table.send("DELETE", f"/devices/{other.device}").ok()
    table.put(f"/players/{table.player('Ana')}/device", device=table.join().device)  # Opens her rule.
    for name in ("Ana", "Ben"):
        table.put(f"/players/{table.player(name)}/device")
    table.post("/invitation")
    table.play("error main swap main 1 error draw")
    table.patch("/rounds/1/cards/2", track="error", label="a shiny one")
    table.solve_at(9)
    table.undo()
    table.redo()
    for call in ("void", "concede"):
        table.next_round()
        table.write_rule(f"a rule to {call}")
        table.patch(table.at, **{call: True})
    table.next_round()
    table.solve_at(25)
    return table, ["/rounds/1", "/rounds/3", "/rounds/1/secret"]


def a_refereed_round(client):
    attributes = [
        {"name": "colour", "values": ["red", "light blue"]},
        {"name": "dots", "values": list(range(1, 21))},
    ]
    deck = client.post("/decks", {"name": "Dots", "attributes": attributes})["id"]
    table = solver(
        client, referee="assisted", deck=deck, rule="if the last card is red play even, otherwise odd"
    )
    table.play("red-1")
    table.send(**REPEATED).ok()
    table.guess("even")
    return table, []


def a_practice(client):
    table = solver(client, 1, start=False, guess_cost="discard")
    table.patch("", deck=numbers_deck(client, 30), title="Practice")
    against(table, "even and at least 10", dealt=True)
    for _ in range(3):
        table.post("/rounds/1/hints")
    table.undo()
    for action in ("swap", "draw"):
        play_first(table)
        table.play(action)
    table.undo()
    table.guess("even")
    table.patch("/rounds/1", concede=True)
    table.patch("", deck="shapes")
    return table, ["/rounds/1", "/rounds/1/secret"]


def a_dealt_round(client):
    """It is in play, so it cannot be exported."""
    table = against(solver(client, 1, start=False, deck=numbers_deck(client, 30)), "even", dealt=True)
    return {"id": table.id, "token": table.client.token, "next_hand": next_hand(table)}


def next_hand(table):
    """After a play that is then taken back. The pile is stored as a seed, so its order must not change."""
    play_first(table)
    hand = table.play("swap")["hand"]
    table.undo()
    table.undo()
    return hand


def a_group_game(group):
    table = group.solver("Ana", "Anna", "Ben", "Guest")
    table.solve_at(3)
    table.put("/seat-order", players=[table.player(name) for name in ("Ben", "Ana", "Guest", "Anna")])
    table.join("Ben")
    table.join().post("/seat-requests", player=table.player("Ben"))
    table.post("/rematch")
    return table, []


def a_season(group):
    earlier = solver(group.client.using(None))
    earlier.solve_at(2)
    group.add(earlier)
    group.send("PATCH", f"/members/{group.member('Anna')}", {"same_as": group.member("Ana")}).ok()
    group.send("POST", "/decks", {"deck": "shapes"}).ok()
    reads = {path: group.get(path) for path in ("", "/standings?game=solver", "/decks")}
    return {"id": group.id, "key": group.client.token, "reads": reads}


def a_second_box(client):
    chapters = [[*range(first, first + 6)] for first in (1, 11, 21)]
    box = client.post("/decks", {"game": "unsolved", "name": "Another box", "chapters": chapters})
    table = unsolved(client, deck=box["id"])
    table.post("/chapters/1/rounds", cards=["3"])
    return table, []


def a_challenge(client):
    """It is still open, so its table cannot be exported."""
    made = client.post("/challenges", {"deck": "standard-52", "rule": "red", "title": "Year 8"})
    code, table = made["challenge"]["code"], solver(client, 2, start=False)
    table.next_round(challenge=code)
    table.play("2H 3S")
    table.post("/rounds/1/cards", card="4D", draw_first=True)
    table.undo()
    results = client.get(f"/challenges/{code}/results")
    return {"id": table.id, "token": table.client.token, "code": code, "key": made["key"], "results": results}


def freeze(folder):
    folder.mkdir()
    app = create_app(data=folder, owner_key="not-kept-in-the-folder")
    group = Group(Client(app), "Ana", "Anna", "Ben")
    plays = (a_case, a_match, a_refereed_round, a_practice, a_second_box)
    tables = {play.__name__: play(Client(app)) for play in plays} | {"a_group_game": a_group_game(group)}
    extras = {"group": a_season(group), "dealt": a_dealt_round(Client(app))}
    extras["challenge"] = a_challenge(Client(app))
    expected = {}
    for name, (table, paths) in tables.items():
        (folder / f"{name}.json").write_bytes(table.send("GET", "/export").content)
        reads = {path: table.get(path) for path in ("", "/log", "/scores", *paths)}
        expected[name] = {"id": table.id, "token": table.client.token, "reads": reads}
    (folder / "extras.json").write_text(json.dumps(extras) + "\n")
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")
    services = app.extensions["tableside"]
    services.store.connection.run("VACUUM")
    services.close()


if __name__ == "__main__":
    freeze(Path(__file__).parent / sys.argv[1])
