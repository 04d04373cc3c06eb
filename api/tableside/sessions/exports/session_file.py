"""A whole session as one JSON file. docs/records.md describes the format."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeVar

import msgspec

from tableside.core.deck import Deck
from tableside.core.errors import Conflict, Malformed
from tableside.core.history import LogItem, items_after
from tableside.core.log import PUBLIC_FACTS, REDO, UNDO, Entry
from tableside.core.messages import Text, listed, say
from tableside.core.snapshot import Snapshot
from tableside.core.table import Json
from tableside.core.vault import WITHHELD, Guarded, Marked, Secret
from tableside.sessions.exports.log_format import entry_json

FORMAT = "tableside-session"
FORMAT_VERSION = 3
Part = TypeVar("Part")


@dataclass(frozen=True)
class SessionFile:
    format_version: int
    game: str
    deck: Json | None
    log: list[Json]
    secrets: list[Json]
    withheld: list[str]
    later_decks: list[Json] = field(default_factory=list)
    """`deck` is the one that the game was set up with."""


def write_session_file(now: Snapshot, log: Iterable[Entry], seats: frozenset[str]) -> Json:
    """The log loses its devices, codes and drafts. Secrets go in once, as they now stand."""
    kept = set(now.game.scopes(now.position.play))
    for secret in now.game.guarded(now.table):
        if secret.abandoned:
            kept.discard(secret.scope)
        elif seats.isdisjoint(secret.seats):
            raise Conflict("secrets_in_play", _whose(now, secret))
    withheld_before = {scope for scope, mark in now.vault.marks if mark == WITHHELD}
    items = {item.revision: item for item in items_after(now.latest_item, 0)}
    content = SessionFile(
        FORMAT_VERSION,
        now.setup.game,
        describe_deck(now.decks[now.setup.deck]) if now.setup.deck else None,
        [entry_json(_public(entry, items.get(entry.revision))) for entry in log],
        [
            msgspec.to_builtins(secret)
            for scope, within in now.vault.secrets.items()
            if scope in kept
            for secret in within.values()
        ],
        sorted(withheld_before | (now.vault.secrets.keys() - kept)),
        [describe_deck(deck) for id, deck in now.decks.items() if id != now.setup.deck],
    )
    document = {"format": FORMAT, **msgspec.to_builtins(content)}
    return {**document, "checksum": checksum(document)}


def read_session_file(document: object) -> SessionFile:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise broken(say("it is not a game exported from Tableside"))
    version = document.get("format_version")
    if type(version) is not int or version < 1:
        raise broken(say("its format_version is missing or wrong"))
    if version > FORMAT_VERSION:
        detail = say(
            "The file is in format {version}, from a newer Tableside. Upgrade to import it.", version=version
        )
        raise Malformed("newer_format", detail)
    content = _typed(document, SessionFile)
    if document.get("checksum") != checksum(document):
        raise broken(say("it was edited or damaged after the export, so its checksum does not match"))
    return content


def needs_its_data(entry: Entry) -> bool:
    """A move's log data follows from its events. That of other entries comes from facts that stay behind."""
    return not entry.events and entry.type not in (UNDO, REDO) and entry.revision > 1


def read_secrets(content: SessionFile) -> list[Secret]:
    return _typed(content.secrets, list[Secret])


def restored_facts(content: SessionFile) -> tuple[object, ...]:
    return (*read_secrets(content), *(Marked(scope, WITHHELD) for scope in content.withheld))


def describe_deck(deck: Deck) -> Json:
    described: Json = msgspec.to_builtins({one.name: getattr(deck, one.name) for one in fields(Deck)})
    return described


def checksum(document: dict[str, Any]) -> str:
    """Spacing and the order of keys do not count, so a file may pass through any JSON tool."""
    content = {key: value for key, value in document.items() if key != "checksum"}
    return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()


def broken(cause: Text) -> Malformed:
    return Malformed("invalid_export", say("The file cannot be imported: {cause}.", cause=cause))


def _typed(written: object, kind: type[Part]) -> Part:
    try:
        return msgspec.convert(written, kind)
    except msgspec.ValidationError as fault:
        raise broken(say("a part is missing or has the wrong type ({fault})", fault=fault)) from None


def _whose(now: Snapshot, secret: Guarded) -> Text:
    names = [player.name for player in now.position.roster.among(secret.seats)]
    return say(
        "The game still holds a secret of {names}: {secret}. "
        "It can be exported once that is revealed or scored.",
        names=listed(names) if names else say("the computer"),
        secret=now.context.secret_name(secret.about),
    )


def _public(entry: Entry, item: LogItem | None) -> Entry:
    """What an import put into the first entry goes back to `secrets` and `withheld`."""
    facts = tuple(
        fact
        for fact in entry.facts
        if isinstance(fact, PUBLIC_FACTS) and not (isinstance(fact, Marked) and fact.mark == WITHHELD)
    )
    data = item.data if item and needs_its_data(entry) else None
    return replace(entry, facts=facts, receipt=None, data=data)
