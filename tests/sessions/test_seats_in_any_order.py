"""Phones join, claim, ask, decline, change team, leave, die and rematch in a seeded order, in both games.

The test keeps its own record of claims and of who may read each secret, and holds the server to it.
"""

import random
from collections import Counter

import pytest

from tests.support.client import Client
from tests.support.tables import solver, unsolved

STEPS = 60
MOST_PHONES = 6


class Evening:
    def __init__(self, app, game, seed):
        self.chance, self.game, self.done = random.Random(seed), game, Counter()
        self.last_seen = app.extensions["tableside"].last_seen
        client = Client(app)
        self.first = unsolved(client, "ababa") if game == "unsolved" else solver(client, 4)
        self.code = self.first.admitted["join_code"]
        self.phones = [self.first]
        self.claims = {}  # By player's name, a device.
        self.allowed = {}  # By secret's text, the devices that may read it.
        self.places = {}  # By secret's text, its path and what a question has to call it.
        self.now = self.first.session
        if seed % 2:  # Otherwise most claims are made before there is a secret.
            self.write_a_secret()
            self.now = self.first.session

    def pick(self, items):
        return self.chance.choice(list(items))

    @property
    def host(self):
        return next((phone for phone in self.phones if phone.device == self.now["host"]), None)

    def holder(self, players):
        devices = {player["device"] for player in self.now["players"] if player["id"] in players}
        return next((phone for phone in self.phones if phone.device in devices), None)

    def agree(self, question, device):
        self.done["yes"] += 1
        named = [text for text, (_, name) in self.places.items() if name in question]
        for text in named:
            self.allowed[text].add(device)

    def asking_first(self, phone, method, path, body, device):
        """As the page does it. The person says yes to two questions in three."""
        reply = phone.send(method, path, {**body, "open_secrets": False})
        if reply.body.get("code") == "opens_a_secret" and self.chance.random() < 2 / 3:
            question, reply = reply.body["detail"], phone.send(method, path, {**body, "open_secrets": True})
            told = reply.ok()["announcements"][-1]["text"]
            assert ("seat moved" if "both teams" in question else "This opened") in told
            self.agree(question, device)
        return reply.status == 200

    def give(self, phone, player, device):
        given = self.asking_first(phone, "PUT", f"/players/{player['id']}/device", {"device": device}, device)
        if given:
            self.claims[player["name"]] = device
        return given

    # The steps

    def join(self):
        if len(self.phones) < MOST_PHONES:
            admitted = self.first.client.using(None).post("/joins", {"code": self.code})
            assert admitted["session"]["id"] == self.now["id"]
            self.phones.append(type(self.first)(self.first.client, admitted))

    def claim(self):
        phone = self.pick(self.phones[1:] * 3 + self.phones[:1])
        self.give(phone, self.pick(self.now["players"]), phone.device)

    def ask(self):
        self.pick(self.phones).post("/seat-requests", player=self.pick(self.now["players"])["id"])

    def answer(self):
        """Any phone tries, and only those that the request names succeed."""
        for request in self.now["seat_requests"][:1]:
            phone = self.pick(self.phones)
            if phone.device == request["device"]:
                return
            if self.chance.random() < 0.3:
                reply = phone.send("DELETE", f"/seat-requests/{request['device']}")
                assert (reply.status == 200) == (phone.device in request["approvers"])
                assert reply.status != 200 or request["device"] in str(reply.body["declined_requests"])
                return
            player = next(one for one in self.now["players"] if one["id"] == request["player"])
            may = {self.now["host"]} | self.side_devices(player)
            assert not self.give(phone, player, request["device"]) or phone.device in may

    def side_devices(self, player):
        mates = next((side["players"] for side in self.now["sides"] if player["id"] in side["players"]), [])
        return {
            one["device"]
            for one in self.now["players"]
            if one["id"] in (player["id"], *mates) or (player["team"] and one["team"] == player["team"])
        }

    def give_back(self):
        players = self.now["players"]
        player = self.pick([one for one in players if one["claimed"]] or players)
        if phone := self.holder([player["id"]]):
            phone.send("DELETE", f"/players/{player['id']}/device").ok()
            self.claims.pop(player["name"], None)

    def change_player(self):
        player = self.pick(self.now["players"])
        changes = [{"active": not player["active"]}, {"team": self.pick("ab")}][: 1 + bool(player["team"])]
        if self.host:
            path = f"/players/{player['id']}"
            self.asking_first(self.host, "PATCH", path, self.pick(changes), self.claims.get(player["name"]))

    def lose_a_phone(self):
        if len(self.phones) > 1:
            lost = self.phones.pop(self.chance.randrange(len(self.phones)))
            if self.host and self.chance.random() < 0.5:
                self.host.send("DELETE", f"/devices/{lost.device}").ok()
                self.claims = {name: device for name, device in self.claims.items() if device != lost.device}

    def write_a_secret(self):
        if chapter := self.now["chapter"]:
            team = self.pick(chapter["teams"])
            seats, body = team["players"], "text"
            place = f"/chapters/{chapter['number']}/notes/{team['id']}", team["name"]
        elif round := self.now["round"]:
            seats, body = [round["master"]], "rule"
            place = f"/rounds/{round['number']}/secret", f"the rule of round {round['number']}"
        else:
            return
        text, phone = f"secret {self.now['revision']}.", self.holder(seats)
        if (
            phone
            and not (chapter and chapter["phase"] == "scored")
            and phone.send("PUT", place[0], {body: text}).status == 200
        ):
            names = [player["name"] for player in self.now["players"] if player["id"] in seats]
            claimed = {self.claims[name] for name in names if name in self.claims}
            assert not claimed or phone.device in claimed
            self.allowed[text], self.places[text] = claimed or {phone.device}, place

    def play_on(self):
        """Ends the chapter or round, or starts the next."""
        phone, chapter, round = self.pick(self.phones), self.now["chapter"], self.now["round"]
        if not self.now["in_play"]:
            start = ("/chapters", {"number": chapter["number"] + 1 if chapter else 1})
            phone.send("POST", *(start if self.game == "unsolved" else ("/rounds", {})))
        elif round:
            phone.send("PATCH", f"/rounds/{round['number']}", {"void": True})
        else:
            at = f"/chapters/{chapter['number']}"
            phone.send("PATCH", at, {"phase": "answering"})
            for team in chapter["teams"]:
                (self.holder(team["players"]) or phone).send(
                    "PUT", f"{at}/locks/{team['id']}", {"on_paper": True}
                )
            if phone.send("PATCH", at, {"phase": "scored"}).status == 200:  # Now everyone may read them.
                self.places = {text: place for text, place in self.places.items() if at not in place[0]}

    def undo(self):
        (self.host or self.pick(self.phones)).send("POST", self.pick(["/undo", "/undo", "/redo"]), {})

    def rematch(self):
        if self.pick(self.phones).send("POST", "/rematch", {}).status == 201:
            active = {player["name"] for player in self.now["players"] if player["active"]}
            self.claims = {name: device for name, device in self.claims.items() if name in active}
            self.phones = [type(one)(one.client, one.post("/rematch", follow=True)) for one in self.phones]
            self.places = {}

    def find_a_way_in(self):
        """A new phone gets any seat, whichever phones are left, by the steps that its screen offers."""
        self.phones = self.phones[: MOST_PHONES - 1]
        self.join()
        new, player = self.phones[-1], self.pick(one for one in self.now["players"] if one["active"])
        helper = new
        if not player["claimable"]:
            asked = new.post("/seat-requests", player=player["id"])["seat_requests"][-1]
            helper = next((phone for phone in self.phones if phone.device in asked["approvers"]), None)
            if asked["opens_a_secret"]:
                self.agree(asked["text"], new.device)
        if helper is None:
            later = self.last_seen.clock() + 130
            self.last_seen.clock = lambda: later
            helper = self.holder([one["id"] for one in self.now["players"]]) or new
            helper.put("/host")
            self.done["taken over"] += 1
        helper.put(f"/players/{player['id']}/device", device=new.device)
        self.claims[player["name"]] = new.device

    def step(self):
        usual = [self.join, self.claim, self.ask, self.answer, self.change_player, self.write_a_secret]
        rare = [self.lose_a_phone, self.find_a_way_in, self.play_on, self.undo]
        self.pick([*usual * 3, *[self.give_back, self.write_a_secret] * 3, *rare * 2, self.rematch])()
        self.now = self.phones[0].session
        players = self.now["players"]
        assert {player["name"]: player["device"] for player in players if player["claimed"]} == self.claims
        for path in {path for path, _ in self.places.values()}:
            for phone in self.phones:
                reply = phone.send("GET", path)
                for text in self.places:
                    read = text.encode() in reply.content
                    self.done["read" if read else "kept"] += 1
                    assert not read or phone.device in self.allowed[text], (path, text)


@pytest.mark.parametrize("database", [None])
@pytest.mark.parametrize("seeds", [range(1, 4, 2), pytest.param(range(4, 14), marks=pytest.mark.long)])
@pytest.mark.parametrize("game", ["unsolved", "solver"])
def test_no_order_of_events_leaks_a_secret_moves_a_claim_or_shuts_a_phone_out(
    open_app, database, game, seeds
):
    app, done = open_app(), Counter()
    for seed in seeds:
        evening = Evening(app, game, seed)
        for _ in range(STEPS):
            evening.step()
        done += evening.done
    assert done["read"] and done["kept"] and done["yes"]
    assert done["taken over"] or len(seeds) < 10
