"""`python -m tests.contract.examples` plays real calls, then rewrites examples.json and openapi.yaml."""

import json
import tempfile
from pathlib import Path
from unittest import mock

from tableside import create_app, document, limits
from tableside.games.solver.rules.decks import STANDARD_52
from tableside.games.solver.services import refereeing
from tableside.rate_limit import RateLimit
from tableside.sessions.services import keys
from tableside.web import openapi
from tests.support.chance import seeded_secrets
from tests.support.client import Client
from tests.support.contract import ROOT, operation_at
from tests.support.tables import solver, unsolved

EXAMPLES = Path(openapi.__file__).with_name("examples.json")
JSON = "application/json"
OWNER_KEY = "an-owner-key-for-examples"
DECK_CSV = "colour,number\nred,1\nred,2\nblue,1\nblue,2\n"
RULE = "the card is red"
_MOST_ITEMS = 3


class Recorder:
    """Keeps the last success of each operation, and the last refusal of each status."""

    def __init__(self):
        self.examples = {}

    def __call__(self, method, path, body, status, media_type, parsed):
        name = operation_at(method, path.partition("?")[0])
        if status >= 400:
            self.examples[f"Error{status}"] = parsed
        elif not (name == "getSession" and name in self.examples):  # The test tables read it all the time.
            example = self.examples.setdefault(name, {})
            if body is not None:
                example["request"] = {JSON: body}
            if parsed is not None:
                # An export stays whole, or its checksum would be wrong.
                shown = parsed if name == "exportSession" else _shortened(parsed)
                example.setdefault("response", {})[media_type] = shown


def _shortened(value):
    if isinstance(value, dict):
        return {key: _shortened(item) for key, item in value.items()}
    return [_shortened(item) for item in value[:_MOST_ITEMS]] if isinstance(value, list) else value


def _play_unsolved(client):
    table = unsolved(client, "ab")
    table.post("/chapters/1/rounds", displayed=2)
    table.patch("/chapters/1/rounds/1", cards=["7"])
    table.put("/chapters/1/notes/a", text="Why is the clock slow?", version=0)
    table.put("/displays/1/slots/1", card="12")
    tags = {"card": "12", "subject": "Kitchen", "questions": [3, 5]}
    clue = table.post("/chapters/1/clues", team="a", text="Two cups", **tags)["id"]
    table.patch(f"/chapters/1/clues/{clue}", text="Two cups, one saucer")
    table.get("/clues")
    table.send("DELETE", f"/chapters/1/clues/{clue}").ok()
    table.refuses("POST /chapters/1/rounds", {"displayed": 3}, "more_than_dealt")
    table.skip_to_answers()
    table.send("DELETE", f"/chapters/1/guesses/{table.answer('a', 2, 'The ferryman')}").ok()
    table.put("/chapters/1/drafts/k3-1", team="a", question=1, text="The bee")
    table.get("/chapters/1/drafts")
    answer = table.answer("a", 1, "The beekeeper")
    both = table.answer("a", 2, "Paul and Greta")
    table.lock("a")
    table.send("DELETE", "/chapters/1/locks/a").ok()
    table.lock("a")
    table.lock("b", on_paper=True)
    table.patch(f"/chapters/1/guesses/{answer}", verdict="right")
    for part in table.post(f"/chapters/1/guesses/{both}/parts", texts=["Paul", "Greta"])["items"]:
        table.patch(f"/chapters/1/guesses/{part['id']}", verdict="wrong")
    table.patch("/chapters/1", right_answers=[1, 2, 1, 1, 3])
    table.patch("/chapters/1", phase="scored")
    for path in ("", "/1", "/1/rounds", "/1/guesses", "/1/notes/a"):
        table.get(f"/chapters{path}")
    for path in ("/displays", "/displays/1", "/scores", "/log", "/bgstats", "/export?format=csv"):
        table.get(path)
    marks = [{"question": 1, "verdict": "right"}, {"question": 2, "verdict": "wrong"}]
    client.post("/scores", {"sheets": [{"team": "a", "guesses": marks}]})


def _play_solver(client):
    table = solver(client, 2, referee="assisted", rule=RULE, mode="competitive")
    table.get("/rounds/1/secret")
    table.play("7H 4S")
    table.post("/rounds/1/secret/previews", rule="the rank is even")
    table.patch("/rounds/1/cards/2", card="4C")
    guess = table.guess("the rank is odd")["guesses"][0]["id"]
    table.patch(f"/rounds/1/guesses/{guess}", text="the suit is hearts")
    table.play("QD draw")
    table.undo()
    table.redo()
    table.patch("/rounds/1", concede=True)
    for path in ("", "/1", "/1/guesses", "/1/recap"):
        table.get(f"/rounds{path}")


def _practise(client):
    table = solver(client, 1, start=False)
    table.patch("", title="Practice", deck="standard-52")
    rule = refereeing.Referee().read_text(STANDARD_52, RULE)
    with mock.patch.object(refereeing.Referee, "pick_rule", return_value=rule):
        table.next_round(dealt=True)
    table.post("/rounds/1/hints")


def _set_a_challenge(client):
    made = client.post("/challenges", {"deck": "standard-52", "rule": RULE, "title": "Year 8"})
    at, table = f"/challenges/{made['challenge']['code']}", solver(client, 1, start=False)
    table.next_round(challenge=made["challenge"]["code"])
    table.play("7H 4S")
    table.guess("red")
    for path in ("", "/invitation", "/results", "/results?format=csv"):
        client.get(at + path)
    client.using(made["key"]).send("PATCH", at, {"closed": True}).ok()
    client.get("/challenges/daily?date=2026-03-06")


def _manage_a_table(client):
    owner = client.using(OWNER_KEY)
    players = [{"name": "Ana"}, {"name": "Ben"}]
    table = solver(client, 2, start=False)
    client.post("/imports", table.get("/export"))
    table.get("/stream")
    table.post("/players", name="Cai")
    table.change("Cai", name="Cal")
    guest = table.join("Ben")
    guest.send("POST", "/players", {"name": "Dee"}).refused(403, "host_only")
    guest.post("/seat-requests", player=table.player("Ana"))
    table.send("DELETE", f"/seat-requests/{guest.device}").ok()
    guest.send("DELETE", f"/players/{table.player('Ben')}/device").ok()
    guest.put(f"/players/{table.player('Ben')}/device")
    table.get("/devices")
    client.post("/watches", {"code": table.get("/invitation")["tv_code"]})
    table.post("/invitation", watch_key=True)
    table.put("/host", device=guest.device)
    guest.send("DELETE", f"/devices/{table.device}").ok()
    owner.post(f"/sessions/{table.id}/devices")
    owner.get("/sessions?limit=2")
    owner.send("DELETE", f"/sessions/{table.id}").ok()
    client.post("/sessions", {"game": "solver", "title": "Friday night", "players": players})


def _keep_a_group(client):
    made = client.post("/groups", {"name": "Thursdays", "members": [{"name": "Ana"}, {"name": "Anna"}]})
    key, at = client.using(made["key"]), f"/groups/{made['group']['id']}"
    ana, anna = (member["id"] for member in made["group"]["members"])
    key.send("PATCH", at, {"name": "The Thursday group"}).ok()
    key.post(f"{at}/members", {"name": "Ben"})
    table = solver(client, 2, mode="competitive")
    table.solve_at(4)
    table.put("/seat-order", players=[table.player("Ben"), table.player("Ana")])
    key.send("PUT", f"{at}/sessions/{table.id}", {"token": table.client.token}).ok()
    key.send("PATCH", f"{at}/members/{ana}", {"same_as": anna}).ok()
    key.post(f"{at}/decks", {"deck": "shapes"})
    for path in (
        "",
        "/invitation",
        "/sessions",
        "/decks",
        "/standings",
        "/standings?format=csv",
        f"/members/{anna}/record",
    ):
        key.get(at + path)
    table.post("/rematch")
    key.send("DELETE", f"{at}/decks/shapes").ok()
    key.send("DELETE", f"{at}/sessions/{table.id}").ok()
    client.using(OWNER_KEY).get("/groups")
    client.using(key.post(f"{at}/key")["key"]).send("DELETE", at).ok()


def _ask_without_a_session(client):
    for path in ("/games", "/games/solver", "/decks?limit=1", "/decks/shapes", "/decks/unsolved/chapters/1"):
        client.get(path)
    attributes = [{"name": "colour", "values": ["red", "blue"]}, {"name": "number", "values": [1, 2]}]
    client.post("/decks", content=DECK_CSV.encode(), headers={"Content-Type": "text/csv"})
    client.post("/decks", {"name": "Tiny", "attributes": attributes})
    client.post("/decks/previews", {"form": {"attributes": [{"name": "size", "values": "large, small"}]}})
    rule = {"deck": "standard-52", "rule": "red and higher than the last card"}
    client.post("/rules/readings", rule)
    client.post("/rules/verdicts", {**rule, "main_track": ["QH"]})
    client.post("/rules/comparisons", {**rule, "guess": "red"})
    client.get("/rules/suggestions?deck=standard-52&difficulty=easy&seed=1")
    plays = [{"card": "4H", "track": "main"}, {"card": "9S", "track": "main"}]
    client.post("/rules/trials", {**rule, "plays": plays})
    client.post("/rules/trial-batches", {"deck": "standard-52", "plays": plays, "ideas": [{"rule": "even"}]})
    client.get("/rules/composer?deck=standard-52")
    client.post("/rules/outlines", {"deck": "standard-52", "draft": {"rule": {"not": None}}})
    client.get("/rules/ideas")
    client.get("/health")
    client.get("/openapi.json")


def _be_refused(client):
    client.send("POST", "/sessions", content=b'{"game": ').refused(400, "invalid_json")
    client.send("GET", "/sessions/0/log").refused(401, "token_needed")
    client.send("PUT", "/sessions").refused(405, "method_not_allowed")
    client.send("POST", "/sessions", content=bytes(limits.BODY_BYTES + 1)).refused(413, "body_too_large")
    client.send("POST", "/joins", {}, headers={"Content-Type": "text/plain"}).refused(
        415, "unsupported_media_type"
    )
    client.send("POST", "/sessions", {"game": "chess"}).refused(422, "invalid_request")
    for _ in range(limits.WRONG_CODES_A_MINUTE):
        client.send("POST", "/joins", {"code": "AAAAAA"}).refused(404, "unknown_code")
    client.send("POST", "/joins", {"code": "AAAAAA"}).refused(429, "too_many_requests")


TOURS = (
    _set_a_challenge,
    _play_unsolved,
    _practise,
    _play_solver,
    _keep_a_group,
    _manage_a_table,
    _ask_without_a_session,
    _be_refused,
)


def record():
    """Ids, tokens and times are fixed at their source, so that even an export's checksum is real."""
    recorder = Recorder()
    with (
        tempfile.TemporaryDirectory() as data,
        mock.patch.multiple(keys, secrets=seeded_secrets(1), timestamp=lambda: "2026-03-06T19:30:00Z"),
    ):
        app = create_app(data=data, owner_key=OWNER_KEY, public_url="https://games.example.org")
        services = app.extensions["tableside"]
        services.wrong_codes = RateLimit(
            limits.WRONG_CODES_A_MINUTE, "Too many wrong codes.", clock=lambda: 0
        )
        try:
            for calls in TOURS:
                calls(Client(app, observer=recorder))
        finally:
            services.close()
    examples = recorder.examples
    for operation in ("createDeck", "previewDeck"):
        examples[operation]["request"]["application/octet-stream"] = DECK_CSV
    examples["getOpenApi"]["response"][JSON] = {
        "openapi": examples["getOpenApi"]["response"][JSON]["openapi"]
    }
    return dict(sorted(examples.items()))


def main():
    spec = ROOT / "openapi.yaml"
    spec.write_bytes(document.openapi_yaml().encode())  # First, since the calls are held to it.
    lines = (f"{json.dumps(name)}: {json.dumps(one, ensure_ascii=False)}" for name, one in record().items())
    EXAMPLES.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
    spec.write_bytes(document.openapi_yaml().encode())


if __name__ == "__main__":
    main()
