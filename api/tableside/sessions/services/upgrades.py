"""Upgrading the logs that an earlier release left in the database, before the server reads any."""

import logging

import msgspec

from tableside.core.errors import Unavailable
from tableside.core.old_log import OldLog
from tableside.sessions.exports.upgrade import upgrade_log
from tableside.sessions.services.decks import Decks
from tableside.sessions.services.games import Games
from tableside.storage.old_logs import outdated_sessions, rewrite_log
from tableside.storage.store import Store

log = logging.getLogger(__name__)


def upgrade_stored_logs(store: Store, decks: Decks, games: Games) -> None:
    """Each log is rewritten in one transaction, so a start that is cut off goes on at the next."""
    for id in outdated_sessions(store.connection):
        bodies = store.entries(id, 0, store.head(id) or 0)
        try:
            entries = [msgspec.json.decode(body) for body in bodies]
            game = games.rules[dict(entries[0]["facts"])["SessionOpened"]["setup"]["game"]]
            upgrade_log(OldLog(entries, [], decks.get), game)
        except Unavailable:
            raise
        except Exception as error:
            # One damaged game must not stop the others. The error's text could quote a secret.
            log.error("Session %s cannot be upgraded (%s).", id, type(error).__name__)
            continue
        written = (msgspec.json.encode(entry).decode() for entry in entries)
        pairs = enumerate(zip(bodies, written, strict=True), start=1)
        rewrite_log(store.connection, id, {revision: new for revision, (old, new) in pairs if new != old})
