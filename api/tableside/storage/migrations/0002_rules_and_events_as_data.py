"""Format 2 changes no table. Its entries hold formulas and no sentences, so older versions must refuse it."""

from typing import Any

from peewee import Database


def up(migrator: Any, db: Database) -> None:
    """Entries of format 1 stay as they are, and are read beside the new ones."""
