"""A session at one revision, and how a log entry leads to the next. Snapshots never change."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from tableside.core.deck import Deck
from tableside.core.game import Game
from tableside.core.log import REDO, ROSTER_EVENTS, SEATING_FACTS, SECRET_FACTS, UNDO, Entry, SessionOpened
from tableside.core.roster import Roster
from tableside.core.seating import Seating
from tableside.core.sides import Phones
from tableside.core.table import ANYONE, Right, Setup, Table
from tableside.core.vault import Guarded, Marked, Vault

ANNOUNCEMENTS_KEPT = 3
Announcements = tuple[tuple[int, str], ...]


@dataclass(frozen=True, slots=True)
class Position:
    """The game after one move. Positions chain back to the start, so undo is a step and not a replay."""

    roster: Roster
    play: Any
    announcements: Announcements = ()
    revision: int = 0
    at: str = ""
    text: str = ""
    right: Right = ANYONE
    left_a_mark: bool = False
    before: "Position | None" = None

    def back_to_start(self) -> Iterator["Position"]:
        position: Position | None = self
        while position:
            yield position
            position = position.before


@dataclass(frozen=True, slots=True)
class Undone:
    """A position that redo returns to, the ones beyond it, and the last of them all."""

    position: Position
    beyond: "Undone | None"
    furthest: Position


@dataclass(frozen=True, slots=True)
class Snapshot:
    game: Game[Any]
    setup: Setup
    deck: Deck | None
    first_player: str | None
    created_at: str
    updated_at: str
    position: Position
    vault: Vault
    seating: Seating
    undone: Undone | None = None
    announcements: Announcements = ()
    revision: int = 0
    last_move: int = 0

    @property
    def table(self) -> Table[Any]:
        return self.table_at(self.position)

    @property
    def furthest(self) -> Position:
        """Where redoing everything would lead."""
        return self.undone.furthest if self.undone else self.position

    @property
    def origin(self) -> str | None:
        """A random id that an export keeps, so a game and its imports share it."""
        return self.first_player or next(iter(self.game.scopes(self.position.play)), None)

    def table_at(self, position: Position) -> Table[Any]:
        return Table(self.setup, self.deck, position.roster, position.play, self.vault)

    def seats_of(self, device: str) -> frozenset[str]:
        return frozenset(p.id for p in self.position.roster.players if self.seating.holder(p.id) == device)

    def phones(self) -> Phones:
        return Phones(self.game.sides(self.table), self.seating)

    def guarded(self) -> Iterator[Guarded]:
        """Live secrets, with those that a redo would bring back."""
        yield from self.game.guarded(self.table)
        if self.undone:
            yield from self.game.guarded(self.table_at(self.furthest))

    def claimable(self) -> set[str]:
        """The seats that any device may take: nobody has claimed them, and they open no secret."""
        seats = {p.id for p in self.position.roster.active if self.seating.unclaimed(p.id)}
        return seats.difference(*(secret.seats for secret in self.guarded())) if seats else seats

    def latest_announcements(self) -> Announcements:
        return tuple(sorted(self.announcements + self.position.announcements))[-ANNOUNCEMENTS_KEPT:]

    def withdrawn_announcements(self) -> list[int]:
        return [revision for revision, _ in self.furthest.announcements if revision > self.position.revision]


def blank(game: Game[Any], opened: SessionOpened, deck: Deck | None, at: str) -> Snapshot:
    """The snapshot that a log's first entry is applied to."""
    start = Position(Roster(opened.players), game.before_play)
    first_player = opened.players[0].id if opened.players else None
    return Snapshot(game, opened.setup, deck, first_player, at, at, start, Vault(), Seating())


def advance(now: Snapshot, entry: Entry) -> Snapshot:
    """Apply one entry without judging it. Raises ValueError if it cannot follow."""
    if entry.revision != now.revision + 1:
        raise ValueError(f"revision {entry.revision} does not follow {now.revision}")
    position, undone = _travel(now, entry)
    vault, seating = now.vault, now.seating
    for fact in entry.facts:
        if isinstance(fact, SEATING_FACTS):
            seating = seating.evolve(fact)
        elif isinstance(fact, (*SECRET_FACTS, Marked)):
            vault = vault.evolve(fact)
    return replace(
        now,
        position=position,
        undone=undone,
        vault=vault,
        seating=seating,
        announcements=now.announcements if entry.events else _announce(now.announcements, entry),
        revision=entry.revision,
        updated_at=entry.at,
        last_move=now.last_move if position is now.position else entry.revision,
    )


def _travel(now: Snapshot, entry: Entry) -> tuple[Position, Undone | None]:
    if entry.type == UNDO:
        if now.position.before is None:
            raise ValueError("there is no move to undo")
        return now.position.before, Undone(now.position, now.undone, now.furthest)
    if entry.type == REDO:
        if now.undone is None:
            raise ValueError("there is no move to redo")
        return now.undone.position, now.undone.beyond
    if entry.events:
        return _position_after(now, entry), None
    return now.position, None if entry.ends_redo else now.undone


def evolved(now: Snapshot, events: Iterable[object]) -> tuple[Roster, Any]:
    """The roster and the play that these events would lead to."""
    roster, play = now.position.roster, now.position.play
    for event in events:
        if isinstance(event, ROSTER_EVENTS):
            roster = roster.evolve(event)
        else:
            play = now.game.evolve(play, event)
    return roster, play


def _position_after(now: Snapshot, entry: Entry) -> Position:
    return Position(
        *evolved(now, entry.events),
        _announce(now.position.announcements, entry),
        entry.revision,
        entry.at,
        entry.text or "",
        ANYONE if entry.right == ANYONE else entry.right,  # Most positions can share one object.
        any(isinstance(fact, Marked) for fact in entry.facts),
        now.position,
    )


def _announce(earlier: Announcements, entry: Entry) -> Announcements:
    if not (entry.announced and entry.text):
        return earlier
    return (*earlier, (entry.revision, entry.text))[-ANNOUNCEMENTS_KEPT:]
