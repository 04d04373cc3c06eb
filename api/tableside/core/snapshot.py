"""A session at one revision, and how a log entry leads to the next. Snapshots never change."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from tableside.core.deck import Deck
from tableside.core.game import Game
from tableside.core.gathering import Gathering, GatheringFact
from tableside.core.history import Change, Context, LogData, LogItem
from tableside.core.immutable import immutable
from tableside.core.log import REDO, ROSTER_EVENTS, SECRET_FACTS, UNDO, Entry, Retitled, SessionOpened
from tableside.core.messages import Text
from tableside.core.roster import Roster
from tableside.core.seating import Seating, SeatingFact, SecretOpened
from tableside.core.table import ANYONE, DeckChanged, Right, Setup, Table
from tableside.core.table_log import PlayerChanged, PlayerJoined
from tableside.core.vault import About, Marked, Vault

ANNOUNCEMENTS_KEPT = 3
Announcements = tuple[LogItem, ...]


@immutable
class Position:
    """The game after one move. Positions chain back to the start, so undo is a step and not a replay."""

    roster: Roster
    play: Any
    deck: str | None
    move: LogItem | None = None
    right: Right = ANYONE
    announcements: Announcements = ()
    before: "Position | None" = None

    def moves(self) -> Iterator[tuple[LogItem, "Position"]]:
        """The moves that stand, latest first, each with the position that it led to."""
        position = self
        while position.move and position.before:
            yield position.move, position
            position = position.before


@immutable
class Undone:
    """The moves that redo can bring back: the next one's position, the rest, and the last one's position."""

    position: Position
    beyond: "Undone | None"
    furthest: Position


@immutable
class LiveSecret:
    """A secret that is still kept, the seats that may read it, and the devices that hold one of those."""

    about: About
    seats: frozenset[str]
    readers: frozenset[str]


@dataclass(frozen=True)
class Snapshot:
    game: Game[Any]
    setup: Setup
    decks: Mapping[str, Deck]
    """Every deck that the log mentions, by id."""
    find_deck: Callable[[str], Deck]
    first_player: str | None
    created_at: str
    updated_at: str
    position: Position
    vault: Vault
    seating: Seating
    names: Mapping[str, str]
    """The name of every player that the log mentions, by id."""
    gathering: Gathering = field(default_factory=Gathering)
    latest_item: LogItem | None = None
    undone: Undone | None = None
    announcements: Announcements = ()
    revision: int = 0
    last_move: int = 0

    @cached_property
    def table(self) -> Table[Any]:
        return self.table_at(self.position)

    @property
    def deck(self) -> Deck | None:
        return self.table.deck

    @cached_property
    def context(self) -> Context:
        secret_name = partial(self.game.secret_name, self.setup)
        return Context(self.setup, self.names, self.decks, self.game.wording, secret_name)

    @property
    def furthest(self) -> Position:
        """Where redoing everything would lead."""
        return self.undone.furthest if self.undone else self.position

    @property
    def origin(self) -> str | None:
        """A random id that an export keeps, so a game and its imports share it."""
        return self.first_player or next(iter(self.game.scopes(self.position.play)), None)

    def table_at(self, position: Position) -> Table[Any]:
        deck = self.decks.get(position.deck or "")
        return Table(
            self.setup, deck, position.roster, position.play, self.vault, self.decks, self.game.wording
        )

    def sentence(self, item: LogItem) -> Text:
        return item.sentence(self.context)

    @cached_property
    def holders(self) -> Mapping[str, str]:
        return self.game.holders(self.table, self.seating)

    def seats_of(self, device: str) -> frozenset[str]:
        return frozenset([player for player, holder in self.holders.items() if holder == device])

    @cached_property
    def secrets(self) -> Mapping[tuple[str, About], LiveSecret]:
        """By scope and subject, with those that a redo would bring back."""
        found: dict[tuple[str, About], LiveSecret] = {}
        for table in (self.table, self.table_at(self.furthest)) if self.undone else (self.table,):
            for one in self.game.guarded(table):
                holders = self.holders if table is self.table else self.game.holders(table, self.seating)
                readers = frozenset(holders[seat] for seat in one.seats if seat in holders)
                found.setdefault((one.scope, one.about), LiveSecret(one.about, frozenset(one.seats), readers))
        return found

    def latest_announcements(self) -> list[LogItem]:
        both = self.announcements + self.position.announcements
        return sorted(both, key=lambda item: item.revision)[-ANNOUNCEMENTS_KEPT:]

    def withdrawn_announcements(self) -> list[int]:
        stands = self.position.move.revision if self.position.move else 0
        return [item.revision for item in self.furthest.announcements if item.revision > stands]


def blank(game: Game[Any], opened: SessionOpened, find_deck: Callable[[str], Deck], at: str) -> Snapshot:
    """The snapshot that a log's first entry is applied to. A setting newer than the log gets its default."""
    setup = opened.setup
    setup = replace(setup, house_rules={**game.guide.defaults(setup.mode), **setup.house_rules})
    decks = {setup.deck: find_deck(setup.deck)} if setup.deck else {}
    start = Position(Roster(opened.players), game.before_play, setup.deck)
    names = {player.id: player.name for player in opened.players}
    return Snapshot(
        game, setup, decks, find_deck, next(iter(names), None), at, at, start, Vault(), Seating(), names
    )


def advance(now: Snapshot, entry: Entry) -> Snapshot:
    """Apply one entry without judging it. Raises ValueError if it cannot follow."""
    if entry.revision != now.revision + 1:
        raise ValueError(f"revision {entry.revision} does not follow {now.revision}")
    position, undone, stepped = _step(now, entry)
    roster, play = evolved(now, entry.events) if entry.events else (position.roster, position.play)
    setup, vault, seating, gathering = now.setup, now.vault, now.seating, now.gathering
    for fact in entry.facts:
        if isinstance(fact, SeatingFact):
            seating = seating.evolve(fact)
        elif isinstance(fact, (*SECRET_FACTS, Marked)):
            vault = vault.evolve(fact)
        elif isinstance(fact, GatheringFact):
            gathering = gathering.evolve(fact)
        elif isinstance(fact, Retitled):
            setup = replace(setup, title=fact.title)
    deck, decks = position.deck, now.decks
    for event in entry.events:
        if isinstance(event, DeckChanged):
            deck = event.deck
            if deck is not None and deck not in decks:
                decks = {**decks, deck: now.find_deck(deck)}
    after = Table(setup, decks.get(deck or ""), roster, play, vault, decks, now.game.wording)
    happened = (*entry.events, *entry.facts)
    item = _item(
        now, entry, Change(happened, now.table, after, now.seating, seating, now.game.holders, stepped)
    )
    announcements = now.announcements
    if entry.events:
        if item is None:
            raise ValueError(f"“{entry.type}” is no move of this game")
        right = ANYONE if entry.right == ANYONE else entry.right  # Most positions can share one object.
        position = Position(
            roster, play, deck, item, right, _announce(position.announcements, entry, item), position
        )
    elif item:
        announcements = _announce(announcements, entry, item)
    same_players = roster is now.position.roster
    return Snapshot(
        game=now.game,
        find_deck=now.find_deck,
        first_player=now.first_player,
        created_at=now.created_at,
        setup=setup,
        decks=decks,
        gathering=gathering,
        position=position,
        undone=undone,
        vault=vault,
        seating=seating,
        names=now.names if same_players else {**now.names, **{p.id: p.name for p in roster.players}},
        latest_item=item or now.latest_item,
        announcements=announcements,
        revision=entry.revision,
        updated_at=entry.at,
        last_move=now.last_move if position is now.position else entry.revision,
    )


def evolved(now: Snapshot, events: Iterable[object]) -> tuple[Roster, Any]:
    """The roster and the play that these events would lead to."""
    roster, play = now.position.roster, now.position.play
    for event in events:
        if isinstance(event, ROSTER_EVENTS):
            roster = roster.evolve(event)
        else:
            play = now.game.evolve(play, event)
    return roster, play


def _step(now: Snapshot, entry: Entry) -> tuple[Position, Undone | None, LogItem | None]:
    """Where an undo or a redo leads, and the move that it steps over."""
    if entry.type in (UNDO, REDO) and entry.events:
        raise ValueError("an undo or a redo has no events of its own")
    if entry.type == UNDO:
        if now.position.before is None:
            raise ValueError("there is no move to undo")
        return now.position.before, Undone(now.position, now.undone, now.furthest), now.position.move
    if entry.type == REDO:
        if now.undone is None:
            raise ValueError("there is no move to redo")
        return now.undone.position, now.undone.beyond, now.undone.position.move
    return now.position, None if entry.events or entry.ends_redo else now.undone, None


def _item(now: Snapshot, entry: Entry, change: Change[Any]) -> LogItem | None:
    """None for a write that the log does not list, such as a note."""
    kind = now.game.log_data(entry.type)
    data: LogData | None = entry.data or (kind.of(change) if kind else None)
    if data is None:
        return None
    if isinstance(data, PlayerJoined | PlayerChanged):
        data = replace(data, effect=now.game.effect_of_roster_change(change))
    marked = any(isinstance(fact, Marked | SecretOpened) for fact in entry.facts)
    return LogItem(
        entry.revision,
        entry.at,
        entry.type,
        data,
        bool(entry.events),
        marked,
        change.move,
        now.latest_item,
    )


def _announce(earlier: Announcements, entry: Entry, item: LogItem) -> Announcements:
    return (*earlier, item)[-ANNOUNCEMENTS_KEPT:] if entry.announced else earlier
