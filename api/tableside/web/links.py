"""Links to this server that a phone can open, and their QR codes."""

from urllib.parse import urlsplit

from flask import request

from tableside.core.errors import bad_field
from tableside.core.messages import say
from tableside.core.table import Json
from tableside.settings import Settings
from tableside.web.call import is_loopback


def for_phones(settings: Settings, address: str | None, route: str) -> tuple[str, Json]:
    """The server's address, and what a screen needs to show the link to this route of the page."""
    import segno  # Loaded when first needed, to save memory.

    asked_at = request.host_url.rstrip("/")
    reached = [] if is_loopback(urlsplit(asked_at).hostname or "") else [asked_at]
    addresses = [settings.public_url.rstrip("/")] if settings.public_url else [*reached, *settings.phone_urls]
    if address not in (None, *addresses):
        raise bad_field("address", say("That is not one of this server's addresses."))
    base = address or next(iter(addresses), asked_at)
    return base, {
        "reachable": not is_loopback(urlsplit(base).hostname or ""),
        "addresses": list(dict.fromkeys(addresses)),
        "qr": ["".join(map(str, row)) for row in segno.make_qr(base + route).matrix],
    }
