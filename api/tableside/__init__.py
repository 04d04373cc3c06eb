"""Tableside. `create_app` is the whole public Python surface; every other name may change."""

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(
    *,
    data: str | PathLike[str] | None = None,
    database: str | None = None,
    public_url: str | None = None,
    owner_key: str | None = None,
    private: bool | None = None,
    rate_limit: int | None = None,
    daily_storage: int | None = None,
) -> "Flask":
    """A plain Flask app for any WSGI server. What is left out comes from the TABLESIDE_* variables."""
    # Imported here, so that importing a game's rules does not import Flask.
    from tableside.app import build_app
    from tableside.settings import settings_from

    return build_app(settings_from(data, database, public_url, owner_key, private, rate_limit, daily_storage))
