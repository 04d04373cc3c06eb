"""The entries of a session's log. Nothing is rewritten: undo and corrections append."""

from typing import get_args

from tableside.core.gathering import GatheringFact
from tableside.core.history import LogData
from tableside.core.immutable import immutable
from tableside.core.roster import Player, PlayerChanged, PlayerJoined, SeatsReordered
from tableside.core.seating import SeatingFact
from tableside.core.table import ANYONE, Json, Right, Setup
from tableside.core.vault import Marked, Secret, SecretErased

UNDO = "undo"
REDO = "redo"


@immutable
class SessionOpened:
    setup: Setup
    players: tuple[Player, ...]


@immutable
class Retitled:
    title: str | None


@immutable
class Receipt:
    """Hashes of an Idempotency-Key and its request, and the reply if that was not the Session."""

    key: str
    request: str
    reply: Json | None = None


@immutable
class Entry:
    """A Decision as it was stored.

    Only an export stores `data`, in place of the facts that it leaves out.
    """

    revision: int
    at: str
    type: str
    events: tuple[object, ...] = ()
    facts: tuple[object, ...] = ()
    right: Right = ANYONE
    announced: bool = False
    ends_redo: bool = False
    receipt: Receipt | None = None
    data: LogData | None = None


ROSTER_EVENTS = (PlayerJoined, PlayerChanged, SeatsReordered)
PUBLIC_FACTS = (SessionOpened, Retitled, Marked)
SECRET_FACTS = (Secret, SecretErased)
SEATING_FACTS = get_args(SeatingFact)
GATHERING_FACTS = get_args(GatheringFact)
