"""Checking an exported session before it becomes a new one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

import msgspec

from tableside import limits
from tableside.clock import cpu_seconds
from tableside.core.deck import Deck
from tableside.core.deck_choice import MOST_DECKS
from tableside.core.errors import Refusal
from tableside.core.game import Game
from tableside.core.log import PUBLIC_FACTS, REDO, ROSTER_EVENTS, UNDO, Entry, SessionOpened
from tableside.core.messages import Text, say
from tableside.core.old_log import OldLog
from tableside.core.roster import MOST_PLAYERS_EVER, name_key
from tableside.core.snapshot import Snapshot, advance, blank
from tableside.core.table import DeckChanged, Json
from tableside.sessions.exports.log_format import read_entry
from tableside.sessions.exports.session_file import (
    FORMAT_VERSION,
    SessionFile,
    broken,
    read_secrets,
    read_session_file,
    restored_facts,
)
from tableside.sessions.exports.upgrade import upgrade_log
from tableside.sessions.services.games import Games
from tableside.sessions.services.views import session_view
from tableside.translation import ENGLISH
from tableside_schemas.fields import LONGEST_NAME, LONGEST_TEXT

_DERIVED = (UNDO, REDO, "player_joined", "player_changed")
_FAULTS = (ValueError, Refusal, LookupError, StopIteration)
# Each is several times what the largest real session needs.
_MOST_SECRETS = 4_000
_MOST_IN_AN_ENTRY = 100
_LONGEST_SECONDS = 30


def checked_import(document: object, games: Games) -> tuple[list[Entry], Snapshot]:
    """Returns the log and its last state. Anyone can recompute a checksum, so every state is audited."""
    content = read_session_file(document)
    game = games.rules.get(content.game)
    if game is None or not 0 < len(content.log) <= limits.WRITES_A_SESSION + limits.SPARE_WRITES:
        raise broken(say("its game is unknown, or its log is empty or too long"))
    if len(content.secrets) > _MOST_SECRETS or len(content.withheld) > len(content.log):
        raise broken(say("it has more secrets than a game can"))
    if any(len(secret.text) > LONGEST_TEXT for secret in read_secrets(content)):
        raise broken(say("a secret is longer than {most} characters", most=LONGEST_TEXT))
    if len(content.later_decks) > MOST_DECKS:
        raise broken(say("it has more decks than a game can"))
    described = [one for one in (content.deck, *content.later_decks) if one is not None]
    # A deck's id comes from its content, so here it may get another than the file gives it.
    decks = {str(one.get("id")): _deck(one, game, games) for one in described}
    first_deck = None if content.deck is None else decks[str(content.deck.get("id"))]
    log: list[Entry] = []
    now: Snapshot | None = None
    deadline = cpu_seconds() + _LONGEST_SECONDS

    def check_time() -> None:
        if cpu_seconds() > deadline:
            raise broken(say("it takes far longer to check than any real game"))

    if content.format_version < FORMAT_VERSION:
        _upgrade(content, game, decks, check_time)
    restored = restored_facts(content)
    for number, written in enumerate(content.log, start=1):
        try:
            entry = _with_own_ids(_entry(game, written), decks)
            if now is None:
                entry, now = _opening(game, entry, first_deck, decks.values())
                # Undo never reaches a secret, so they may all be there from the start.
                entry = replace(entry, facts=entry.facts + restored)
            now = _audited(now, entry)
            if number == len(content.log):
                session_view("", now, games)
        except _FAULTS as fault:
            cause = _cause(fault) or say("it names nobody at the table")
            raise broken(
                say("entry {number} of its log is impossible ({cause})", number=number, cause=cause)
            ) from None
        check_time()
        log.append(entry)
    assert now is not None
    return log, now


def _upgrade(
    content: SessionFile, game: Game[Any], decks: Mapping[str, Deck], check_time: Callable[[], None]
) -> None:
    """The log has not been checked yet, so it may have any shape."""
    if _longest_text(content.log) > LONGEST_TEXT:
        raise broken(say("a text is longer than {most} characters", most=LONGEST_TEXT))
    try:
        upgrade_log(OldLog(content.log, content.secrets, decks.__getitem__, check_time), game)
    except (ValueError, LookupError, TypeError, AttributeError) as fault:
        raise broken(say("a part is missing or has the wrong type ({fault})", fault=str(fault))) from None


def _cause(fault: Exception) -> Text:
    """A fault that only an edited file can have is described for a programmer, in English."""
    return fault.detail if isinstance(fault, Refusal) else str(fault)


def _deck(described: Json, game: Game[Any], games: Games) -> Deck:
    try:
        deck = games.decks.get(described["id"]) or (game.build_deck and game.build_deck(described))
        if deck is None:
            raise ValueError("this game has no such deck")
    except (*_FAULTS, TypeError, AttributeError) as fault:
        raise broken(say("its deck cannot be read ({fault})", fault=_cause(fault))) from None
    if deck.game != game.guide.id:
        raise broken(say("it has a deck of the other game"))
    return deck


def _with_own_ids(entry: Entry, decks: Mapping[str, Deck]) -> Entry:
    def renamed(event: object) -> object:
        if not isinstance(event, DeckChanged) or event.deck is None:
            return event
        if event.deck not in decks:
            raise ValueError("its deck is missing")
        return DeckChanged(decks[event.deck].id)

    return replace(entry, events=tuple(map(renamed, entry.events)))


def _entry(game: Game[Any], written: Json) -> Entry:
    if "data" in written and (written.get("events") or written.get("type") in _DERIVED):
        raise ValueError("it holds data that only its events can give")
    entry = read_entry(written, game)
    if len(entry.events) + len(entry.facts) > _MOST_IN_AN_ENTRY:
        raise ValueError("it holds more than one move can")
    if entry.receipt or not all(isinstance(fact, PUBLIC_FACTS) for fact in entry.facts):
        raise ValueError("it holds a device, a key or a draft, which no export does")
    if not all(isinstance(event, (*ROSTER_EVENTS, *game.events)) for event in entry.events):
        raise ValueError("it holds a move that is no move")
    if not entry.at.endswith("Z") or "T" not in entry.at or not datetime.fromisoformat(entry.at):
        raise ValueError("its time is not in UTC")
    if len(msgspec.json.encode(written)) > LONGEST_TEXT and _longest_text(written) > LONGEST_TEXT:
        raise ValueError("a text is too long")
    return entry


def _opening(
    game: Game[Any], entry: Entry, deck: Deck | None, decks: Iterable[Deck]
) -> tuple[Entry, Snapshot]:
    opened = entry.facts[0] if entry.facts else None
    if not isinstance(opened, SessionOpened) or opened.setup.game != game.guide.id or entry.events:
        raise ValueError("it does not set up this game")
    setup = opened.setup
    if (deck is None) != (setup.deck is None):
        raise ValueError("its deck is missing")
    setup = replace(
        setup,
        mode=game.guide.mode(setup.mode).id,
        deck=deck.id if deck else None,
        house_rules=game.guide.house_rules(setup.mode, setup.house_rules),
    )
    opened = replace(opened, setup=setup)
    start = blank(game, opened, {one.id: one for one in decks}.__getitem__, entry.at)
    return replace(entry, facts=(opened, *entry.facts[1:])), start


def _audited(before: Snapshot, entry: Entry) -> Snapshot:
    now = advance(before, entry)
    players = now.position.roster.players
    if len(now.setup.title or "") > LONGEST_NAME:
        raise ValueError("the title is too long")
    if entry.revision == 1 or players is not before.position.roster.players:
        names = {name_key(player.name) for player in players if len(player.name) <= LONGEST_NAME} - {""}
        if not len(players) == len(names) == len({player.id for player in players}) <= MOST_PLAYERS_EVER:
            raise ValueError("a player's name or id is missing, too long or used twice")
    for seat in entry.right.seats or ():
        now.position.roster.get(seat)
    if entry.events or entry.facts:
        for fault in now.game.audit(now.table, before.position.play):
            raise ValueError(fault)
    if now.latest_item and now.latest_item is not before.latest_item:
        ENGLISH.sentence(now.latest_item.data.sentence(now.context))
    return now


def _longest_text(value: object) -> int:
    if isinstance(value, dict | list):
        return max(map(_longest_text, value.values() if isinstance(value, dict) else value), default=0)
    return len(value) if isinstance(value, str) else 0
