"""Ids, tokens, codes and their hashes."""

import hashlib
import hmac
import secrets
import time
import unicodedata
from typing import NamedTuple

from tableside.core.errors import Malformed
from tableside.core.messages import say
from tableside.core.seating import InvitationIssued

_CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # Nothing that looks like something else, and no words.
_CODE_LENGTH = 6


class Repeatable(NamedTuple):
    """Hashes of an Idempotency-Key, with its scope, and of the request that carried it."""

    key: str
    request: str

    def must_match(self, first_request: str) -> None:
        if self.request != first_request:
            raise Malformed(
                "idempotency_key_reused", say("That Idempotency-Key was already used for another request.")
            )


def new_id() -> str:
    return secrets.token_hex(6)


def new_long_id() -> str:
    return new_id() + new_id()


def derived_key(secret: str, purpose: str) -> str:
    """A key that only the holder of `secret` can work out, and that tells nothing about it."""
    return hmac.new(secret.encode(errors="replace"), purpose.encode(), "sha256").hexdigest()[:48]


def new_token() -> str:
    return secrets.token_hex(24)


def new_code(length: int = _CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def new_invitation(watch_key: str | None = None) -> InvitationIssued:
    return InvitationIssued(new_code(), watch_key or secrets.token_hex(16))


def typed_code(code: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKC", code).upper() if char.isalnum())


def digest(text: str | bytes) -> str:
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return hashlib.sha256(data).hexdigest()[:32]


def same_key(given: str, known: str) -> bool:
    return bool(known) and secrets.compare_digest(given.encode(errors="replace"), known.encode())


def timestamp() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
