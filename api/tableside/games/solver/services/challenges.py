"""Keeps challenges, lets tables in, and reveals the rule to all of them at the close."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import msgspec

from tableside import limits
from tableside.core.deck import Deck
from tableside.core.deck_choice import use_deck
from tableside.core.errors import Conflict, Forbidden, NotFound, Unauthenticated, Unavailable, limit_reached
from tableside.core.messages import say
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json
from tableside.games.solver.rules import challenges as rules
from tableside.games.solver.rules.challenge_marks import knows_of_the_close
from tableside.games.solver.rules.challenges import Challenge
from tableside.games.solver.rules.match import Difficulty, WrittenRule
from tableside.games.solver.services import daily
from tableside.games.solver.services.refereeing import Referee
from tableside.services import Tableside
from tableside.sessions.services import keys
from tableside.sessions.services.access import Access, Caller
from tableside.sessions.services.cache import LiveSession
from tableside.sessions.services.writes import Write
from tableside.storage.challenge_store import ChallengeStore, StoredChallenge

_CODE_LENGTH = 7
"""One more than a join code has, so that one box can take either."""


class Challenges:
    """Serves one request, which came from `address`."""

    def __init__(self, services: Tableside, address: str) -> None:
        self._services = services
        self._address = address
        self._store = ChallengeStore(services.store.connection)

    def create(
        self,
        deck: Deck,
        rule: WrittenRule,
        difficulty: Difficulty | None,
        title: str | None,
        repeatable: keys.Repeatable | None,
    ) -> tuple[Challenge, str]:
        """The challenge and its key. The key follows from an Idempotency-Key, so a repeat finds the first."""
        key = keys.digest(f"challenge {repeatable.key}") if repeatable else keys.new_token()
        while (stored := self._store.with_key(keys.digest(key))) is None:
            new = Challenge(keys.new_code(_CODE_LENGTH), deck.id, rule, keys.new_token(), title, difficulty)
            request, body = repeatable.request if repeatable else "", msgspec.json.encode(new).decode()
            self._store.create(StoredChallenge(new.code, keys.digest(key), request, body, closed=False))
        if repeatable:
            repeatable.must_match(stored.request)
        return _read(stored), key

    def find(self, code: str) -> Challenge:
        code = keys.typed_code(code)
        if day := daily.day_of(code):
            return daily.puzzle(day)
        return _read(self._stored(code))

    def require_key(self, code: str, key: str | None) -> None:
        if key is None:
            raise Unauthenticated("token_needed", Access.CHALLENGE.value)
        if not keys.same_key(keys.digest(key), self._stored(keys.typed_code(code)).key_hash):
            raise Forbidden("not_allowed", Access.CHALLENGE.value)

    def enter(self, session: str, code: str, dealt: bool, now: Snapshot, actor: Actor) -> Decision:
        challenge = self.find(code)
        use_deck(now, challenge.deck)  # Refuses one deck too many.
        deck = self._services.decks.get(challenge.deck)
        decision = rules.enter(now.table, actor, Referee(), challenge, deck, dealt)
        # Listed before the move is saved. If that fails, the board passes over the session.
        if challenge.date or self._store.admit(challenge.code, session, limits.TABLES_A_CHALLENGE):
            return decision
        if self.find(code).closed:
            raise rules.closed_already()
        raise limit_reached(say("A challenge takes at most {most} tables.", most=limits.TABLES_A_CHALLENGE))

    def close(self, challenge: Challenge) -> Challenge:
        self._store.close(challenge.code)
        self.tell_the_tables(closed := replace(challenge, closed=True))
        return closed

    def tell_the_tables(self, challenge: Challenge) -> None:
        """Each table is told once. If a close is cut off, the next look at the board finishes it."""
        writes = self._services.writes

        def tell(live: LiveSession) -> None:
            with suppress(NotFound, Conflict):  # One deleted or full game must not hold up the others.
                writes.commit(Write(Caller(live), Access.KEEPER), partial(_closing, challenge.code))

        tables = self._tables(challenge) if challenge.closed else []
        untold = [one for one in tables if not knows_of_the_close(one.latest.now.table, challenge.code)]
        writes.commit_together([partial(tell, live) for live in untold])

    def board(self, challenge: Challenge) -> list[Json]:
        return rules.board((live.latest.now.table for live in self._tables(challenge)), challenge.code)

    def _tables(self, challenge: Challenge) -> list[LiveSession]:
        tables = []
        for id, head in self._store.sessions(challenge.code):
            try:
                tables.append(self._services.sessions.get(id, head))
            except (NotFound, Unavailable) as fault:
                if fault.code not in ("session_not_found", "session_unreadable"):
                    raise
        return tables

    def _stored(self, code: str) -> StoredChallenge:
        with self._services.wrong_codes.counting_misses(self._address):
            stored = self._store.with_code(code)
            if stored is None:
                raise NotFound("unknown_code", say("No challenge has that code."))
            return stored


def _closing(code: str, now: Snapshot, actor: Actor) -> Decision:
    return rules.close(now.table, actor, code)


def _read(stored: StoredChallenge) -> Challenge:
    return replace(msgspec.json.decode(stored.body, type=Challenge), closed=bool(stored.closed))
