"""The players in seat order, and the events that change them."""

import re
import unicodedata
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cached_property

from tableside.core.errors import Conflict, NotFound, bad_field, limit_reached
from tableside.core.immutable import immutable
from tableside.core.messages import say, sentences

MOST_PLAYERS_EVER = 64
# What shows as nothing, beyond Unicode's format characters: control codes, fillers and variation selectors.
_UNSEEN = re.compile(
    r"(?!\s)[\x00-\x1f\x7f-\x9f\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


@immutable
class Player:
    id: str
    name: str
    team: str | None
    active: bool


@immutable
class PlayerJoined:
    player: Player


@immutable
class PlayerChanged:
    player: Player


@immutable
class SeatsReordered:
    """Players who are not listed keep their order, after the others."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class Roster:
    """Clockwise. A player who leaves keeps their place and id, so nothing of theirs shifts."""

    players: tuple[Player, ...] = ()

    @cached_property
    def active(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.active)

    @cached_property
    def active_ids(self) -> frozenset[str]:
        return frozenset(player.id for player in self.active)

    def get(self, player_id: str) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise NotFound("player_not_found", say("This game has no such player."))

    def name(self, player_id: str) -> str:
        return self.get(player_id).name

    def among(self, ids: Container[str | None]) -> list[Player]:
        """In seat order. A stored mapping's own order means nothing, since JSON tools may sort its keys."""
        return [player for player in self.players if player.id in ids]

    def left_of(self, player_id: str | None) -> list[Player]:
        """The active players clockwise, ending with this one; from the first seat if there is none."""
        ids = [player.id for player in self.players]
        start = 0 if player_id is None else ids.index(self.get(player_id).id) + 1
        return [player for player in self.players[start:] + self.players[:start] if player.active]

    def next_after(self, player_id: str | None, fits: Callable[[str], bool]) -> str | None:
        for player in self.left_of(player_id):
            if fits(player.id):
                return player.id
        return None

    def evolve(self, event: PlayerJoined | PlayerChanged | SeatsReordered) -> "Roster":
        if isinstance(event, SeatsReordered):
            rest = (player for player in self.players if player.id not in event.players)
            return Roster((*map(self.get, event.players), *rest))
        if isinstance(event, PlayerJoined):
            return Roster((*self.players, event.player))
        return Roster(tuple(event.player if old.id == event.player.id else old for old in self.players))

    def check_place_for(self, player: Player) -> None:
        if not name_key(player.name):
            raise bad_field("name", say("A name needs at least one visible character."))
        others = [other for other in self.players if other.id != player.id]
        if len(others) >= MOST_PLAYERS_EVER:
            raise limit_reached(say("A game holds at most {most} names.", most=MOST_PLAYERS_EVER))
        for other in others:
            if name_key(other.name) == name_key(player.name):
                taken = say("There is already a player called {name}.", name=other.name)
                advice = (
                    say("Choose another name.")
                    if other.active
                    else say("They left, and can be brought back.")
                )
                raise Conflict("name_taken", sentences(taken, advice))


def name_key(name: str) -> str:
    """Names that look alike at the table, whatever their case, spacing or Unicode form, share a key."""
    visible = "".join(char for char in _UNSEEN.sub("", name) if unicodedata.category(char) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())
