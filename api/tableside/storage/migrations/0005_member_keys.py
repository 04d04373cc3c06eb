"""A second key for a group's members, and who may delete each of its games."""

import json
from typing import Any

from peewee import Database


def up(migrator: Any, db: Database) -> None:
    db.execute_sql('ALTER TABLE "group" ADD COLUMN member_key_hash TEXT')
    db.execute_sql('CREATE UNIQUE INDEX group_member_key_hash ON "group" (member_key_hash)')
    db.execute_sql("ALTER TABLE groupsession ADD COLUMN keeper TEXT")
    db.execute_sql("ALTER TABLE groupsession ADD COLUMN link_renewed INTEGER NOT NULL DEFAULT 0")
    db.execute_sql("UPDATE groupsession SET revision = 0, results = '[]'")  # They are counted again.
    first_entries = (
        "SELECT session_id, body FROM groupsession JOIN entry USING (session_id) WHERE entry.revision = 1"
    )
    for session, body in db.execute_sql(first_entries).fetchall():
        try:
            device = next(
                fact["device"] for kind, fact in json.loads(body)["facts"] if kind == "DeviceJoined"
            )
        except (ValueError, LookupError, TypeError, StopIteration):
            continue  # One damaged game must not stop the upgrade.
        db.execute_sql(
            f"UPDATE groupsession SET keeper = {db.param} WHERE session_id = {db.param}", (device, session)
        )
