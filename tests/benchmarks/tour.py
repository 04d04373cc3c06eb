"""Calls every operation on games, decks and groups of a given size. A seed draws the words, rules and cards.

At size 1 a game has 100 moves, a deck 48 cards, a chapter 25 clues, a challenge 10 results, and a group
8 members and 20 games.
"""

import base64
import random
from itertools import product
from string import ascii_lowercase

from tests.support.tables import solver, unsolved

COLOURS = ("red", "green", "blue", "yellow")
SHAPES = ("circle", "square", "star")


class Tour:
    """`stopwatch.paused()` leaves out the calls that only bring things to their size."""

    def __init__(self, client, stopwatch, size, seed, owner_key=None):
        self.client, self.size, self.random = client, size, random.Random(seed)
        self.building = stopwatch.paused
        self.owner = owner_key and client.using(owner_key)

    def words(self, count):
        lengths = (self.random.randint(3, 8) for _ in range(count))
        return " ".join("".join(self.random.choices(ascii_lowercase, k=length)) for length in lengths)

    def run(self):
        self.decks()
        self.rules()
        table = self.solver_game()
        self.records(table)
        self.group(table)
        self.devices(table)
        self.practice()
        self.challenge()
        self.unsolved_game()
        for path in ("/games", "/games/solver", "/decks/unsolved/chapters/1", "/health"):
            self.client.get(path)

    def decks(self):
        first = self.random.randint(1, 500)  # A deck that no cache has seen.
        rows = product(COLOURS, SHAPES, range(first, first + 4 * self.size))
        file = "\n".join(["colour,shape,number", *(",".join(map(str, row)) for row in rows)]).encode()
        self.client.post("/decks/previews", {"file": base64.b64encode(file).decode()})
        self.deck = self.client.post("/decks", content=file, headers={"Content-Type": "text/csv"})["id"]
        self.cards = [card["id"] for card in self.client.get(f"/decks/{self.deck}")["cards"]]
        self.client.get("/decks")

    def rules(self):
        client, deck = self.client, self.deck
        drawn = client.get(f"/rules/suggestions?deck={deck}&seed={self.random.getrandbits(32)}")["items"]
        self.texts = self.random.choices([one["rule"] for one in drawn], k=20)
        rule = {"deck": deck, "rule": self.texts[0]}
        formula = client.post("/rules/readings", rule)["formula"]
        track = self.random.sample(self.cards, 20 * self.size)
        plays = [{"card": card, "track": self.random.choice(("main", "error"))} for card in track]
        client.post("/rules/verdicts", {**rule, "main_track": track})
        client.post("/rules/comparisons", {**rule, "guess": self.texts[1]})
        client.post("/rules/trials", {**rule, "plays": plays})
        ideas = [{"rule": text} for text in self.texts[:4]]
        client.post("/rules/trial-batches", {"deck": deck, "plays": plays[:20], "ideas": ideas})
        client.post("/rules/outlines", {"deck": deck, "draft": formula})
        client.get(f"/rules/composer?deck={deck}")
        client.get("/rules/ideas")

    def solver_game(self):
        with self.building():
            table = solver(self.client, 4, start=False, deck=self.deck)
            for _ in range(4 * self.size):
                table.next_round()
                table.play("main " + "main draw error draw " * 5 + "main 1 main Solver!")
        table.patch("", title=self.words(2))
        table.next_round(referee="assisted")
        at, cards = table.at, iter(self.random.sample(self.cards, 10))
        table.write_rule(self.texts[0])
        table.get(f"{at}/secret")
        table.play_card(next(cards))
        for _ in range(6):
            table.play_card(next(cards))
            table.play("draw")
        table.post(f"{at}/secret/previews", rule=self.texts[1])
        table.patch(f"{at}/cards/2", card=next(cards))
        table.play_card(next(cards))
        other, another = [text for text in dict.fromkeys(self.texts) if text != self.texts[0]][:2]
        guess = table.guess(other)["guesses"][0]["id"]
        table.patch(f"{at}/guesses/{guess}", text=another)
        table.undo()
        table.redo()
        table.patch(at, concede=True)
        for path in ("/rounds", at, f"{at}/guesses", f"{at}/recap"):
            table.get(path)
        return table

    def practice(self):
        table = solver(self.client, 1, start=False, deck=self.deck)
        table.next_round(dealt=True)
        table.post("/rounds/1/hints")

    def challenge(self):
        made = self.client.post("/challenges", {"deck": self.deck, "rule": self.texts[0]})
        code = made["challenge"]["code"]
        with self.building():
            for _ in range(10 * self.size):
                table = solver(self.client, 1, start=False)
                table.next_round(challenge=code)
                table.patch("/rounds/1", concede=True)
        for path in ("", "/invitation", "/results"):
            self.client.get(f"/challenges/{code}{path}")
        self.client.using(made["key"]).send("PATCH", f"/challenges/{code}", {"closed": True}).ok()
        self.client.get(
            f"/challenges/daily?date=2026-{self.random.randint(1, 12):02}-{self.random.randint(1, 28):02}"
        )

    def records(self, table):
        for path in ("/stream", "/log", "/scores", "/bgstats"):
            table.get(path)
        self.client.post("/imports", table.get("/export"))

    def devices(self, table):
        table.put("/seat-order", players=[player["id"] for player in table.session["players"]][::-1])
        table.post("/players", name="Zed")
        table.change("Zed", name="Zoe")
        guest, seat = table.join("Zoe"), f"/players/{table.player('Zoe')}/device"
        guest.post("/seat-requests", player=table.player("Ana"))
        table.send("DELETE", f"/seat-requests/{guest.device}").ok()
        guest.send("DELETE", seat).ok()
        guest.put(seat)
        table.get("/devices")
        self.client.post("/watches", {"code": table.get("/invitation")["tv_code"]})
        table.post("/invitation", watch_key=True)
        table.post("/rematch")
        table.put("/host", device=guest.device)
        guest.send("DELETE", f"/devices/{table.device}").ok()
        if self.owner:  # A phone alone has no owner, and carries no OpenAPI document.
            self.owner.post(f"/sessions/{table.id}/devices")
            self.owner.get("/sessions")
            self.owner.get("/groups")
            self.client.get("/openapi.json")

    def group(self, long_game):
        members = [{"name": self.words(2)} for _ in range(8 * self.size)]
        made = self.client.post("/groups", {"name": self.words(2), "members": members})
        key, at, members = (
            self.client.using(made["key"]),
            f"/groups/{made['group']['id']}",
            made["group"]["members"],
        )
        with self.building():
            for _ in range(20 * self.size):
                players = [
                    {"name": one["name"], "member": one["id"]} for one in self.random.sample(members, 4)
                ]
                wish = {
                    "game": "solver",
                    "mode": "competitive",
                    "group": made["group"]["id"],
                    "players": players,
                }
                table = type(long_game)(key, key.post("/sessions", wish))
                table.post("/rounds")
                table.play("main main Solver!")
        key.send("PATCH", at, {"name": self.words(2)}).ok()
        new = key.post(f"{at}/members", {"name": self.words(2)})["id"]
        key.send("PATCH", f"{at}/members/{new}", {"same_as": members[0]["id"]}).ok()
        key.send("PUT", f"{at}/sessions/{long_game.id}", {"token": long_game.client.token}).ok()
        key.post(f"{at}/decks", {"deck": self.deck})
        for path in (
            "",
            "/invitation",
            "/decks",
            "/standings",
            "/sessions",
            f"/members/{members[0]['id']}/record",
        ):
            key.get(at + path)
        key.send("DELETE", f"{at}/decks/{self.deck}").ok()
        key.send("DELETE", f"{at}/sessions/{long_game.id}").ok()
        self.client.using(key.post(f"{at}/key")["key"]).send("DELETE", at).ok()

    def clue(self, table):
        tags = {"subject": self.words(1), "questions": [self.random.randint(1, 5)]}
        return table.post("/chapters/1/clues", team="a", text=self.words(10), **tags)["id"]

    def unsolved_game(self):
        table, at = unsolved(self.client, "abab"), "/chapters/1"
        with self.building():
            for _ in range(25 * self.size):
                self.clue(table)
        table.display(2, 1, 1)
        table.patch(f"{at}/rounds/1", cards=["7"])
        table.put(f"{at}/notes/a", text=self.words(100 * self.size), version=0)
        table.put("/displays/1/slots/1", card="12")
        clue = self.clue(table)
        table.patch(f"{at}/clues/{clue}", text=self.words(10))
        table.get("/clues")
        table.send("DELETE", f"{at}/clues/{clue}").ok()
        table.skip_to_answers()
        with self.building():
            for question in range(5 * self.size):
                answer = table.answer("a", question % 5 + 1, self.words(5))
        table.send("DELETE", f"{at}/guesses/{table.answer('a', 2, self.words(5))}").ok()
        both = table.answer("a", 3, names := self.words(2))
        table.put(f"{at}/drafts/one", team="a", question=1, text=self.words(5))
        table.get(f"{at}/drafts")
        table.lock("a")
        table.send("DELETE", f"{at}/locks/a").ok()
        table.lock("a")
        table.lock("b", on_paper=True)
        table.patch(f"{at}/guesses/{answer}", verdict="right")
        table.post(f"{at}/guesses/{both}/parts", texts=names.split())
        for path in (
            "/chapters",
            at,
            f"{at}/rounds",
            f"{at}/guesses",
            f"{at}/notes/a",
            "/displays",
            "/displays/1",
        ):
            table.get(path)
        marks = [{"question": number % 5 + 1, "verdict": "right"} for number in range(5 * self.size)]
        self.client.post("/scores", {"sheets": [{"team": "a", "guesses": marks}]})
        table.send("DELETE").ok()
