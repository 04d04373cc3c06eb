"""What a game gives the rest of Tableside, so that shared code never asks which game it is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from tableside.core.deck import Deck
from tableside.core.errors import Refusal
from tableside.core.guide import Guide
from tableside.core.history import Change, LogData
from tableside.core.immutable import immutable
from tableside.core.messages import Text, say
from tableside.core.old_log import OldLog
from tableside.core.roster import Roster
from tableside.core.seating import Seating
from tableside.core.table import Actor, Json, Play, Setup, Table, Wording
from tableside.core.table_log import TABLE_LOG
from tableside.core.vault import About, Guarded


@dataclass(slots=True)
class Offer:
    """A move of this phase. `reason` disables it; `inputs` names the stand-in values of `body`."""

    kind: str
    label: Text
    operation: str
    where: Mapping[str, object] = field(default_factory=dict)
    body: Json | None = None
    reason: Refusal | None = None
    confirm: "Confirmation | None" = None
    seats: Sequence[str] | None = None
    inputs: Sequence[str] = ()


@immutable
class Confirmation:
    """What to ask before a move. With `seats`, only a phone that holds one of them needs to be asked."""

    text: Text
    label: Text
    seats: Sequence[str] | None = None


@immutable
class Side:
    """Players who share their secrets, and keep them from the other sides."""

    id: str
    name: Text = field(compare=False)
    players: tuple[str, ...]


@immutable
class Progress:
    """The chapter or round that is in play, or else the one that comes next. None if none does."""

    number: int | None = None
    in_play: bool = False


@dataclass(frozen=True)
class Game(Generic[Play]):
    guide: Guide
    events: tuple[type, ...]
    """Their class and field names are the stored format: add, but never rename."""
    before_play: Play
    evolve: Callable[[Play, Any], Play]
    """Applies an event without checking it, so that a later fix to a rule cannot break a stored game."""
    team_for: Callable[[Setup, Roster, str | None], str | None]
    check_players: Callable[[Setup, Roster], None]
    after_roster_change: Callable[[Table[Play], Roster, Actor], tuple[object, ...]]
    """Refuses the new roster, or gives the events that follow from it."""
    log: Mapping[str, type[LogData]]
    """The data of each type of entry that the log lists."""
    view: Callable[[Table[Play]], Json]
    """The game's members of the Session, built from permitted fields alone."""
    prompt: Callable[[Table[Play]], tuple[str, Text]]
    offers: Callable[[Table[Play]], Iterable[Offer]]
    scores: Callable[[Table[Play]], Json]
    breakdown: Callable[[Table[Play]], list[Json]]
    results: Callable[[Table[Play]], Iterable["Result"]]
    scopes: Callable[[Play], Iterable[str]]
    """The ids of the rounds or chapters, under which the vault keeps their secrets."""
    guarded: Callable[[Table[Play]], Iterable[Guarded]]
    """The secrets that are still kept, and which seats may read each."""
    audit: Callable[[Table[Play], Play], Iterable[str]]
    """What is impossible about a state, given one already checked. An imported log is not judged again."""
    progress: Callable[[Table[Play]], Progress] = lambda table: Progress()
    sides: Callable[[Table[Play]], Sequence[Side]] = lambda table: ()
    """The teams that play against each other. A player who is in none is a side alone."""
    secret_name: Callable[[Setup, About], Text] = lambda setup, about: say("a secret")
    """For the middle of a sentence, such as "the rule of round 2"."""
    leaving_warnings: Callable[[Table[Play]], Mapping[str, Text]] = lambda table: {}
    """By player, what their leaving would end for everyone."""
    effect_of_roster_change: Callable[[Change[Play]], LogData | None] = lambda change: None
    wording: Wording = lambda deck, data: ""
    """Puts a stored hint or formula into words. It is given here because rules cannot import a referee."""
    build_deck: Callable[[Json], Deck] | None = None
    """Checks a deck that a request or an export describes. None if the game has only built-in decks."""
    read_deck_file: Callable[[bytes, Json], tuple[Deck, int]] | None = None
    """Makes a deck of a spreadsheet and the request's choices, and says which row was its header."""
    upgrade: Callable[[OldLog], None] = lambda old: None
    """Rewrites what is the game's own in a log of an earlier format."""

    def holders(self, table: Table[Play], seating: Seating) -> Mapping[str, str]:
        """By player, the device that acts for them. A player whom no device acts for is left out."""
        players = [player.id for player in table.roster.players]
        return seating.holders(players, [side.players for side in self.sides(table)])

    def log_data(self, entry_type: str) -> type[LogData] | None:
        return self.log.get(entry_type) or TABLE_LOG.get(entry_type)


@immutable
class Result:
    """How one player, or a nameless team, did in one chapter or round. `points` is None until scored."""

    number: int
    scope: str
    player: str
    name: Text
    role: Text
    status: str
    points: int | None
    rank: int | None
    winner: bool
    started: bool
    finished: bool = True
    contested: bool = True
    """False for a team that plays alone, and so beats nobody."""
    rule_was_shown: bool = False
    """It was won with a secret that the table had already seen."""
    best_score: int | None = None
    """The most points that were possible, if that is known."""


def objection(check: Callable[..., object], *arguments: object) -> Refusal | None:
    """Why a rule would refuse, so that a disabled button and a refused move give one reason."""
    try:
        check(*arguments)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    return None
