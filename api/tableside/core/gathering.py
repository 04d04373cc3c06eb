"""Records a session's group, its members and its rematch. Exports and undo leave these out."""

from collections.abc import Mapping
from dataclasses import field, replace

from tableside.core.immutable import immutable


@immutable
class GroupJoined:
    """With None, the session was taken out of its group."""

    group: str | None


@immutable
class MemberSeated:
    """The player is this member of the group, or with None a guest."""

    player: str
    member: str | None


@immutable
class Rematched:
    session: str


GatheringFact = GroupJoined | MemberSeated | Rematched


@immutable
class Gathering:
    group: str | None = None
    members: Mapping[str, str] = field(default_factory=dict)
    """By player."""
    rematch: str | None = None

    def evolve(self, fact: GatheringFact) -> "Gathering":
        match fact:
            case GroupJoined(group):
                return replace(self, group=group, members={})
            case MemberSeated(player, member):
                others = {p: m for p, m in self.members.items() if p != player}
                return replace(self, members=others | ({player: member} if member else {}))
            case Rematched(session):
                return replace(self, rematch=session)
