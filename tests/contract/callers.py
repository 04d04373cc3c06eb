"""A table of each game with every kind of caller around it, and a marker in each of its secrets."""

import json
import re
from urllib.parse import urlencode

from tests.support.contract import operations
from tests.support.tables import game_state, solver, unsolved

OWNER_KEY = "the-owner-key-of-these-tests"
CHALLENGE_RULE = "2, 6 or 9"

UNKNOWN = frozenset(
    {
        "nobody",
        "wrong token",
        "dropped device",
        "token in the query",
        "owner key in the query",
        "challenge key",
    }
)
WATCHERS = frozenset({"watch key", "watch key in the query"})
# Unsolved: Ana and Cai are team a, and Ben is team b. SOLVER: Ana is the Master, and the others investigate.
TEAM_A, TEAM_B, MASTER = frozenset({"Ana", "Cai"}), frozenset({"Ben"}), frozenset({"Ana"})
SEATED = TEAM_A | TEAM_B
HOST, OWNER = frozenset({"host"}), frozenset({"owner"})
TABLE = SEATED | HOST
DEVICES = TABLE | {"no seat"}
VIEWERS = DEVICES | WATCHERS | OWNER
ORGANISER = frozenset({"group key"})
GROUP = ORGANISER | {"member key"}
CHALLENGE = frozenset({"challenge key"})
EVERYONE = VIEWERS | UNKNOWN | GROUP | CHALLENGE | {"another session", "another group"}


class Table:
    """The host holds no seat. `readers` says who may see each marker at this moment."""

    def __init__(self, client, game, stranger):
        self.client, self.game = client, game
        self.host = (
            unsolved(client, "aba", start=None)
            if game == "unsolved"
            else solver(client, 3, start=False, deck="standard-52")
        )
        self.players = {player["name"]: player["id"] for player in self.host.admitted["session"]["players"]}
        self.ana, self.ben, self.cai, self.spare, dropped = (self.host.join() for _ in range(5))
        for name, phone in (("Ana", self.ana), ("Ben", self.ben), ("Cai", self.cai)):
            phone.put(f"/players/{self.players[name]}/device")
        self.host.send("DELETE", f"/devices/{dropped.device}").ok()
        self.join_code, watch_key = self.host.admitted["join_code"], self.host.admitted["watch_key"]
        group, other = (
            client.post("/groups", {"name": "Ours", "members": [{"name": "Ana"}]}) for _ in range(2)
        )
        self.group, group_key = group["group"], group["key"]
        self.earlier = {"token": self.host.client.token}
        client.using(group_key).send(
            "PUT", f"/groups/{self.group['id']}/sessions/{self.host.id}", self.earlier
        ).ok()
        set_here = client.post("/challenges", {"deck": "standard-52", "rule": CHALLENGE_RULE})
        self.bearers = {
            "challenge key": set_here["key"],
            "group key": group_key,
            "member key": group["member_key"],
            "another group": other["key"],
            "wrong token": "0" * 48,
            "another session": stranger,
            "dropped device": dropped.client.token,
            "watch key": watch_key,
            "no seat": self.spare.client.token,
            "Ana": self.ana.client.token,
            "Ben": self.ben.client.token,
            "Cai": self.cai.client.token,
            "host": self.host.client.token,
            "owner": OWNER_KEY,
        }
        self.query_keys = {
            "watch key in the query": watch_key,
            "token in the query": self.ana.client.token,
            "owner key in the query": OWNER_KEY,
        }
        self.parameters = {
            "session_id": self.host.id,
            "number": 1,
            "round_number": 1,
            "position": 1,
            "team": "a",
        }
        self.parameters |= {"player_id": self.players["Cai"], "device_id": self.spare.device}
        self.parameters |= {"game": game, "deck_id": "shapes", "guess_id": "none", "draft_id": "one"}
        self.parameters |= {
            "group_id": self.group["id"],
            "member_id": self.group["members"][0]["id"],
            "session": self.host.id,
        }
        self.parameters |= {"code": set_here["challenge"]["code"], "clue_id": "none", "slot": 1}
        # Credentials are secrets too. Nobody is ever told a device's token again.
        self.readers = dict.fromkeys(
            [phone.client.token for phone in (self.host, self.ana, self.ben)], frozenset()
        )
        self.readers |= {OWNER_KEY: frozenset(), watch_key: HOST | OWNER, f'"{self.join_code}"': HOST | OWNER}
        self.readers |= {group_key: ORGANISER, group["member_key"]: GROUP}
        self.readers |= {set_here["key"]: frozenset(), CHALLENGE_RULE: frozenset()}

    def secret(self, text, readers):
        self.readers[text] = frozenset(readers)
        return text

    def address(self, caller, name, query=None, **parameters):
        path = operations()[name][1].format_map(self.parameters | parameters)
        query = (query or {}) | ({"key": self.query_keys[caller]} if caller in self.query_keys else {})
        return f"{path}?{urlencode(query)}" if query else path

    def call(self, caller, name, body=None, headers=None, **where):
        """One operation as one kind of caller. Whatever the answer, it holds no marker that is not theirs."""
        client = self.client.using(self.bearers.get(caller))
        reply = client.send(operations()[name][0], self.address(caller, name, **where), body, headers=headers)
        assert self.leaks(caller, everything_in(reply)) == [], f"{name} as {caller}"
        return reply

    def took_back(self, caller, name, before):
        """Undoing a move is much quicker than setting a new table. False if that cannot restore this one."""
        if name in ("undo", "redo") or "BasedOnRevision" not in str(operations()[name][2].get("parameters")):
            return False
        reply = self.call(caller, "undo")
        return reply.status == 200 and game_state(reply.body) == game_state(before)

    def leaks(self, caller, text):
        return [
            marker for marker, readers in self.readers.items() if caller not in readers and marker in text
        ]


def everything_in(reply):
    """The headers and the body, also with JSON's and an address's escapes undone."""
    text = f"{dict(reply.headers)} {reply.content.decode()} {json.dumps(reply.body, ensure_ascii=False)}"
    return re.sub(r"%20|\+", " ", text)
