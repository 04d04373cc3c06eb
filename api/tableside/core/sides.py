"""A phone often stands for a whole team, so rivals' seats belong on different phones."""

from collections.abc import Iterator, Mapping, Sequence

from tableside.core.game import Side
from tableside.core.seating import SeatGiven, Seating


class Phones:
    """Which sides each phone holds a seat of."""

    def __init__(self, sides: Sequence[Side], seating: Seating) -> None:
        self._seating = seating
        self.side_of: Mapping[str, str] = {player: side.id for side in sides for player in side.players}
        self._held: dict[str, set[str]] = {}
        for player, side in self.side_of.items():
            if device := seating.holder(player):
                self._held.setdefault(device, set()).add(side)

    def mixed(self) -> list[str]:
        """The phones that hold rivals. One phone for the whole table is no fault, so it is not among them."""
        return [device for device in self._held if self.holds_rivals(device)] if len(self._held) > 1 else []

    def holds_rivals(self, device: str | None) -> bool:
        return len(self._held.get(device or "", ())) > 1

    def of_side(self, side: str | None) -> list[str]:
        """The phones that hold seats of this side and of no other."""
        return [device for device, held in self._held.items() if held == {side}]

    def team_mates(self, player: str) -> list[str]:
        side = self.side_of.get(player)
        return [other for other, theirs in self.side_of.items() if theirs == side and other != player]

    def misplaced(self, device: str) -> Iterator[tuple[list[str], str]]:
        """For each side on a mixed phone that has a phone of its own: its seats here, and that phone."""
        for side in sorted(self._held[device]):
            seats = [
                p for p, its in self.side_of.items() if its == side and self._seating.holder(p) == device
            ]
            for home in self.of_side(side)[:1]:
                yield seats, home


def seats_that_follow(before: Sequence[Side], after: Sequence[Side], seating: Seating) -> list[SeatGiven]:
    """Whoever joins a side goes to its phone, unless they have a phone of their own.

    A newcomer's seat starts on the host's phone, which is not their own even if it holds no other seat.
    """
    if before == after:
        return []
    was, phones = Phones(before, seating).side_of, Phones(after, seating)
    stayed = [Side(s.id, s.name, tuple(p for p in s.players if was.get(p) == s.id)) for s in after]
    homes = Phones(stayed, seating)
    return [
        SeatGiven(player, home, waiting=True)
        for player, side in phones.side_of.items()
        if was.get(player) != side
        and (phones.holds_rivals(seating.holder(player)) or (player not in was and seating.unclaimed(player)))
        and seating.holder(player) not in homes.of_side(side)
        for home in homes.of_side(side)[:1]
    ]
