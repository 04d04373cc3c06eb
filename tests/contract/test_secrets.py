"""Whole games on a real server. At each step every caller reads all it can, and tries to write blind."""

import json
from contextlib import ExitStack

import httpx
import pytest

from tableside.core.vault import Secret
from tableside.games.solver.rules import dealing
from tableside.games.solver.rules.decks import STANDARD_52
from tests.contract import stages
from tests.contract.callers import (
    EVERYONE,
    HOST,
    MASTER,
    OWNER,
    SEATED,
    TEAM_A,
    TEAM_B,
    VIEWERS,
    Table,
    everything_in,
)
from tests.support.client import Client
from tests.support.contract import operations
from tests.support.tables import solver

VARIANTS = {
    "exportSession": [{}, {"query": {"format": "csv"}}],
    "getNotes": [{"team": "a"}, {"team": "b"}],
    "listClues": [{}, {"query": {"team": "a"}}, {"query": {"team": "b", "chapter": 1, "card": "4"}}],
    "listAnswers": [{}, {"query": {"team": "a"}}, {"query": {"team": "b"}}],
}


class Audience:
    """Every kind of caller, with a stream open for each that may have one."""

    def __init__(self, table, http, stack):
        self.table = table
        self.heard = dict.fromkeys(EVERYONE, "")
        self._streams = {}
        for caller in VIEWERS:
            token = table.bearers.get(caller)
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            response = stack.enter_context(
                http.stream("GET", table.address(caller, "streamSession"), headers=headers)
            )
            assert response.headers["Stream-Mode"] == "live"
            self._streams[caller] = (response.iter_lines(), 0)
        other_game = "solver" if table.game == "unsolved" else "unsolved"
        self._reads = [
            (name, where)
            for name, (method, path, operation) in operations().items()
            if method == "GET" and "{session_id}" in path and name != "streamSession"
            if operation["tags"] != [other_game]
            for where in VARIANTS.get(name, [{}])
        ] + [("listSessions", {})]

    def look(self, *, sees=(), callers=VIEWERS):
        """No marker reaches the wrong caller, and those in `sees` do reach all their readers."""
        for caller in callers:
            text = "".join(
                everything_in(self.table.call(caller, name, **where)) for name, where in self._reads
            )
            if caller in self._streams:
                text += self._catch_up(caller)
            assert self.table.leaks(caller, text) == [], caller
            for marker in sees:
                assert (marker in text) == (caller in self.table.readers[marker]), (caller, marker)
            self.heard[caller] += text

    def provoke(self, name, body=None, **where):
        """A write that fails for everyone, in the hope of an error that says too much."""
        for caller in VIEWERS:
            reply = self.table.call(caller, name, body, **where)
            assert reply.status >= 400, caller
            self.heard[caller] += everything_in(reply)

    def _catch_up(self, caller):
        (lines, revision), text = self._streams[caller], ""
        latest = self.table.host.session["revision"]
        while revision < latest:
            line = next(lines)
            text += line
            if line.startswith("data:"):
                revision = json.loads(line.removeprefix("data:"))["revision"]
        self._streams[caller] = (lines, revision)
        return text


@pytest.fixture
def gather(server):
    """Afterwards, what the server printed since must hold no marker, token or key."""
    tables, banner = [], len(server.output())
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http, ExitStack() as stack:

        def at_a_table(game):
            tables.append(Table(Client(http), game, solver(Client(http)).client.token))
            return tables[-1], Audience(tables[-1], http, stack)

        yield at_a_table
    output = server.output()[banner:]
    assert [marker for table in tables for marker in table.readers if marker in output] == []


def test_notes_clues_and_answers(gather):
    table, audience = gather("unsolved")
    table.host.post("/chapters", number=1)
    table.ana.put("/chapters/1/notes/a", text=table.secret("notes-of-an-undone-chapter", TEAM_A))
    table.ana.post("/chapters/1/clues", team="a", text=table.secret("line-of-an-undone-chapter", TEAM_A))
    undone = ["notes-of-an-undone-chapter", "line-of-an-undone-chapter"]
    audience.look(sees=undone)
    table.host.undo()
    audience.look()

    table.host.post("/chapters", number=1)
    audience.look(sees=undone)
    table.host.patch("/chapters/1", phase="answering")
    table.ana.put("/chapters/1/notes/a", text=table.secret("overwritten-notes", ()))
    table.cai.put("/chapters/1/notes/a", text=table.secret("notes-of-a", TEAM_A))
    table.ben.put("/chapters/1/notes/b", text=table.secret("notes-of-b", TEAM_B))
    removed = table.ben.answer("b", 2, table.secret("removed-answer", ()))
    table.ben.send("DELETE", f"/chapters/1/guesses/{removed}").ok()
    answer = table.ana.answer("a", 1, table.secret("overwritten-answer", ()))
    table.cai.patch(f"/chapters/1/guesses/{answer}", text=table.secret("answer-of-a", TEAM_A))
    table.ben.answer("b", 1, table.secret("answer-of-b", TEAM_B))
    gone = table.ben.post("/chapters/1/clues", team="b", text=table.secret("removed-clue", ()))
    table.ben.send("DELETE", f"/chapters/1/clues/{gone['id']}").ok()
    clue = stages.write_clue(table, table.ana, "a", TEAM_A)
    stages.write_clue(table, table.ben, "b", TEAM_B)
    table.ana.lock("a")
    audience.provoke("updateClue", {"card": "2"}, clue_id=clue)
    notes, answers = ["notes-of-a", "notes-of-b", *stages.CLUES], ["answer-of-a", "answer-of-b"]
    audience.provoke("writeNotes", {"text": "", "version": 0})
    audience.provoke("updateAnswer", {"verdict": "right"}, guess_id=answer)
    audience.provoke("removeAnswer", guess_id=answer)
    audience.look(sees=notes + answers, callers=EVERYONE)

    table.ben.lock("b")
    stages.publish(table, answers, SEATED)
    audience.provoke("updateChapter", {"phase": "scored"})
    for item in table.ben.get("/chapters/1/guesses")["items"]:
        table.call("host", "updateAnswer", {"verdict": "right"}, guess_id=item["id"]).ok()
    audience.look(sees=notes + answers)

    table.host.patch("/chapters/1", phase="scored")
    stages.publish(table, notes + undone, SEATED)
    audience.look(sees=notes + answers)
    assert "answer-of-a" in everything_in(table.call("Ben", "exportSession"))


@pytest.mark.parametrize(
    ("referee", "undone", "draft", "rule"),
    [
        ("master", "an-undone-rule", "an-overwritten-rule", "a-rule-that-only-a-person-can-read"),
        ("assisted", "the rank is 2, 5 or 13", "the rank is 4, 6 or 9", stages.RULE),
    ],
    ids=["master", "assisted"],
)
def test_a_written_rule(gather, referee, undone, draft, rule):
    table, audience = gather("solver")
    table.host.post("/rounds", referee=referee)
    stages.publish(table, stages.write_rule(table, undone), ())
    table.host.undo()
    table.host.post("/rounds", referee=referee)
    stages.publish(table, stages.write_rule(table, draft), ())
    by_hand = referee == "master"
    table.ben.post("/rounds/1/cards", card="7H", **({"track": "main"} if by_hand else {}))
    markers = stages.write_rule(table, rule)
    assert len(markers) == (1 if by_hand else 2)
    if not by_hand:
        audience.provoke("playCard", {"card": "2S", "track": "main"})
    table.ben.post("/rounds/1/cards", card="2S", **({"track": "error"} if by_hand else {}))
    table.ben.guess("the suit is not spades", **({"feedback": "one"} if by_hand else {}))
    audience.provoke("updateRound", {"reveal": True})
    audience.look(sees=markers, callers=EVERYONE)

    table.call("Ben", "updateRound", {"concede": True}).ok()
    table.host.post("/rounds")
    audience.look(sees=markers)
    assert rule in everything_in(table.call("Ana", "exportSession"))

    table.ana.patch("/rounds/1", reveal=True)
    stages.publish(table, markers)
    audience.look(sees=markers)


def test_the_rule_of_a_void_round_stays_with_its_master(gather):
    table, audience = gather("solver")
    stages.playing(table)
    table.call("Ana", "updateRound", {"void": True}).ok()
    audience.look(sees=table.rule)
    assert table.readers[stages.RULE] == MASTER
    assert table.call("Ben", "exportSession").ok()["secrets"] == []


def test_the_computers_rule(gather):
    """Nobody can know the marker in advance, so all that was heard is searched after the reveal."""
    table, audience = gather("solver")
    table.host.post("/rounds", referee="computer", difficulty="hard")
    table.host.play("7H")
    audience.provoke("playCard", {"card": "2S", "track": "main"})
    audience.provoke("writeSecretRule", {"rule": "any card"})
    table.host.play("2S")
    audience.provoke("makeGuess", {"text": "something about the weather"})
    table.host.guess("any card")
    audience.provoke("updateRound", {"reveal": True})
    audience.look(callers=EVERYONE)
    heard = dict(audience.heard)

    table.ben.patch("/rounds/1", concede=True)
    secret = table.spare.get("/rounds/1/secret")
    markers = [secret["rule"], secret["reading"]]
    assert [(caller, marker) for caller in heard for marker in markers if marker in heard[caller]] == []
    stages.publish(table, markers)
    audience.look(sees=markers)


def test_the_order_of_a_dealt_pile(gather):
    """The cards still to be drawn, and the seed that orders them, are known only afterwards."""
    table, audience = gather("solver")
    for name in ("Ben", "Cai"):
        table.host.change(name, active=False)
    hand = table.host.next_round(dealt=True, difficulty="easy")["hand"]
    table.host.play_card(hand[0])
    table.host.play("draw")
    table.host.play_card(hand[1])
    table.host.post("/rounds/1/hints")
    audience.provoke("takeAction", {"type": "pass"})
    audience.provoke("exportSession")
    audience.look(callers=EVERYONE)
    heard = "".join(audience.heard.values())

    table.host.patch("/rounds/1", concede=True)
    seed = next(Secret(**one) for one in table.ana.get("/export")["secrets"] if one["key"] == dealing.PILE)
    order = dealing.shuffled(STANDARD_52, seed)
    assert order[:8] == hand
    assert seed.text not in heard
    shown = {card for card in order if f'"{card}"' in heard}
    assert shown == set(order[:10])


def test_a_tv_code_is_as_secret_as_the_watch_key(gather):
    table, audience = gather("solver")
    code = table.secret(json.dumps(table.host.get("/invitation")["tv_code"]), HOST | OWNER)
    audience.look(sees=[code])


def test_a_secret_goes_with_its_seat(gather):
    table, audience = gather("solver")
    table.host.post("/rounds", referee="assisted")
    key, body = {"Idempotency-Key": "the-first-write"}, {"rule": stages.RULE}
    markers = stages.write_rule(table, stages.RULE)
    table.call("Ana", "writeSecretRule", body, key).ok()
    seat = table.players["Ana"]
    table.call("no seat", "moveSeat", player_id=seat).refused(403, "host_only")
    table.call("host", "moveSeat", {"device": table.spare.device}, player_id=seat).ok()
    assert "Ana's seat moved" in table.ben.last_announcement()

    stages.publish(table, markers, {"no seat"})
    table.call("Ana", "writeSecretRule", body, key)  # A repeat must not read the rule for its old holder.
    audience.look(sees=markers)


def test_a_host_who_adds_a_seat_to_read_a_secret_cannot_hide_it_by_undo(gather):
    table, _ = gather("unsolved")
    stages.investigating(table)
    dee = table.host.post("/players", name="Dee", team="b")["players"][-1]
    assert dee["device"] is None
    table.call("host", "getNotes", team="b").refused(403, "not_allowed")
    table.host.put(f"/players/{dee['id']}/device")
    assert table.host.get("/chapters/1/notes/b")["text"] == "notes-of-b"
    table.host.undo()
    assert "Dee joined" in table.ben.last_announcement()
    assert (
        "This opened the clues, notes and answers of Team B."
        in table.ben.session["announcements"][-2]["text"]
    )
    table.call("host", "getNotes", team="b").refused(403, "not_allowed")
