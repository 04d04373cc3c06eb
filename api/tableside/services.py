"""The services of one server, wired together."""

import time
from collections.abc import Callable
from contextlib import suppress

from tableside import limits
from tableside.core.errors import NotFound, Unavailable
from tableside.core.messages import say
from tableside.groups.services.groups import Groups
from tableside.rate_limit import RateLimit
from tableside.sessions.services.access import Gate
from tableside.sessions.services.admissions import Admissions
from tableside.sessions.services.cache import LiveSessions
from tableside.sessions.services.decks import Decks
from tableside.sessions.services.games import Games
from tableside.sessions.services.keys import Repeatable
from tableside.sessions.services.last_seen import LastSeen
from tableside.sessions.services.upgrades import upgrade_stored_logs
from tableside.sessions.services.watch_codes import WatchCodes
from tableside.sessions.services.writes import Writes
from tableside.settings import Settings
from tableside.storage.connection import Taken
from tableside.storage.opening import locate, migrate
from tableside.storage.store import Store


class Tableside:
    def __init__(self, settings: Settings, games: Games) -> None:
        self.games = games
        self.settings = settings
        settings.make_data_folder()
        self.store = Store(migrate(locate(settings.data, settings.database)))
        self.decks = Decks(self.store, games.decks)
        upgrade_stored_logs(self.store, self.decks, games)
        self.sessions = LiveSessions(self.store, self.decks, games)
        self.groups = Groups(self.store, self.decks)
        self.last_seen = LastSeen(self.store, time.time)
        self.gate = Gate(
            self.store,
            self.sessions,
            self.last_seen,
            self.groups,
            settings.owner_key or settings.stored_owner_key(),
        )
        self.writes = Writes(self.store, self.sessions)
        self.admissions = Admissions(self.store, self.sessions, self.writes, self.decks, self.groups, games)
        self.watch_codes = WatchCodes(self.store, self.sessions)
        self.open_requests = RateLimit(
            settings.rate_limit or limits.OPEN_REQUESTS_A_MINUTE, say("Too many requests.")
        )
        self.wrong_codes = RateLimit(limits.WRONG_CODES_A_MINUTE, say("Too many wrong codes."))
        megabytes = settings.daily_storage or limits.STORED_MEGABYTES_A_DAY
        too_much = say("One address may store {megabytes} MB a day here.", megabytes=megabytes)
        # Two allowances, so that one pupil's uploads cannot stop the games of a class at the same address.
        self.stored_anew = RateLimit(megabytes * 10**6, too_much, seconds=86_400)
        self.stored_in_games = RateLimit(megabytes * 10**6, too_much, seconds=86_400)

    def delete_session(self, id: str, repeatable: Repeatable | None) -> None:
        with suppress(Taken):  # The same request, arriving twice at once.
            self.store.delete_session(id, repeatable)
        self.sessions.forget(id)

    def follow_other_servers(self, watched: Callable[[], set[str]]) -> None:
        """Bring the sessions that have open streams up to date as soon as another server changes them."""

        def changed(id: str | None) -> None:
            for session in watched() if id is None else watched() & {id}:
                try:
                    self.sessions.get(session)
                except NotFound:
                    continue
                except Unavailable as fault:
                    if fault.code != "session_unreadable":
                        raise

        self.store.connection.listen(changed)

    def close(self) -> None:
        self.store.connection.close()
