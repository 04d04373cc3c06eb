"""What holds at every step of any game, whatever is played."""

import json
from typing import ClassVar

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tableside.core.history import items_after
from tableside.sessions.services.cache import LiveSessions
from tableside.translation import ENGLISH
from tests.support.client import Client
from tests.support.tables import NAMES, game_state

CHOICE = st.integers(0, 10_000)
LEAVING = ("concede", "void", "skip_to_answers")


def pick(items, choice):
    return items[choice % len(items)]


def without_marks(session):
    """The Session, less what undo rightly does not restore."""
    state = game_state(session)
    for part, mark in (("round", "rule_seen"), ("chapter", "frozen")):
        state[part] = state[part] and {**state[part], mark: None}
    return state


def after_undo(before, undone):
    """The Session before a move, with the two things that the move may have changed for good."""
    if before["redo"]:  # The move ended it, so a secret that it would bring back guards no seat now.
        for was, seat in zip(before["players"], undone["players"], strict=True):
            was["claimable"] |= seat["claimable"]
    if before["chapter"] and undone["chapter"]["frozen"] > before["chapter"]["frozen"]:
        assert "the answers are frozen" in undone["prompt"]["text"] or undone["prompt"] == before["prompt"]
        before["prompt"]["text"] = undone["prompt"]["text"]
    return before


def portable(phone):
    """A session's state, history and scores, less its own id and devices."""
    everything = json.dumps([phone.session, phone.get("/log?limit=1000"), phone.get("/scores")])
    return json.loads(everything.replace(phone.id, "SESSION").replace(phone.device, "DEVICE"))


class GameMachine(RuleBasedStateMachine):
    app = None
    seen: ClassVar[set]
    """The prompts that the runs reached, to show that they got everywhere."""

    def __init__(self):
        super().__init__()
        self.client = Client(self.app)
        self.table = None
        self.now = None

    def attempt(self, method, path, body=None):
        """Any write: if it is refused nothing changes, and if it is a move, undo cancels it."""
        before = self.now
        reply = self.table.send(method, path, body)
        assert reply.status < 500
        self.now = self.table.session
        self.seen.add(self.now["prompt"]["code"])
        if reply.status >= 400:
            assert self.now == before
        elif self.table.get(f"/log?since={before['revision']}")["items"] and not path.endswith(
            ("secret", "do")
        ):
            undone, after, self.now = self.table.undo(), self.now, self.table.redo()
            assert undone["announcements"][-1]["text"].startswith(f"Took back: {undone['redo']}")
            assert after["revision"] not in [told["revision"] for told in undone["announcements"]]
            assert self.now["announcements"][-1]["text"] == f"Brought back: {after['undo']}"
            after["announcements"] = self.now["announcements"]
            assert without_marks(undone) == without_marks(after_undo(before, undone))
            assert self.now == {**after, "revision": after["revision"] + 2}
        return reply

    def tap(self, action):
        return self.attempt(action["method"], action["path"].partition(self.table.id)[2], action["body"])

    def enabled(self):
        return [action for action in self.now["actions"] if action["enabled"]]

    @rule(choices=st.lists(CHOICE, min_size=1, max_size=6))
    def play_on(self, choices):
        for choice in choices:
            if onward := [action for action in self.enabled() if action["kind"] not in LEAVING]:
                self.tap(pick(onward, choice)).ok()

    @rule()
    def every_action_does_what_it_says(self):
        redo = self.now["redo"]
        for action in self.now["actions"]:
            reply = self.table.tap(action)
            if action["enabled"]:
                reply.ok()
                self.table.undo()
            else:
                assert reply.status >= 400
                assert reply.body.get("message", reply.body["detail"]) == action["reason"] or action["inputs"]
        self.now = self.table.session
        assert self.now["redo"] or not (redo or self.enabled())

    @rule(path=st.sampled_from(["/undo", "/redo"]), times=st.integers(1, 5))
    def travel(self, path, times):
        for _ in range(times):
            possible = self.now[path[1:]] is not None
            assert (self.attempt("POST", path).status == 200) == possible

    @rule(name=st.sampled_from(NAMES))
    def someone_joins(self, name):
        self.attempt("POST", "/players", {"name": name})

    @precondition(lambda self: self.now["players"])
    @rule(
        choice=CHOICE,
        change=st.sampled_from(
            [{"active": False}, {"active": True}, {"team": "a"}, {"team": "b"}, {"name": "Zoë"}]
        ),
    )
    def someone_changes(self, choice, change):
        self.attempt("PATCH", f"/players/{pick(self.now['players'], choice)['id']}", change)

    @invariant()
    def replay_equals_the_live_state(self):
        services = self.app.extensions["tableside"]
        replayed = LiveSessions(services.store, services.decks, services.games).get(self.table.id).latest
        live = services.sessions.get(self.table.id).latest.now
        assert replayed.now == live
        assert list(items_after(replayed.now.latest_item, 0)) == list(items_after(live.latest_item, 0))
        assert json.loads(replayed.json(ENGLISH)) == self.now

    @invariant()
    def the_game_is_not_stuck(self):
        if not (self.enabled() or self.now["scores"]["final"]):
            self.unblock()
            assert self.enabled()

    def teardown(self):
        if self.table is None:
            return
        export = self.table.send("GET", "/export")
        if export.status == 409:
            self.table.patch(self.table.at, concede=True)  # Nobody may read the computer's rule before that.
            export = self.table.send("GET", "/export")
        if not export.ok()["withheld"]:
            reordered = json.dumps(export.body, sort_keys=True).encode()
            copy = type(self.table)(self.client, self.client.post("/imports", content=reordered))
            assert portable(copy) == portable(self.table)
        else:
            assert (
                self.client.post("/imports", export.body)["session"]["scores"] == self.table.session["scores"]
            )
