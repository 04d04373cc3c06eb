"""Groups: the same people, week after week, behind two keys.

The organiser's key can do everything. The members' key, which the shared link holds, reads, plays and adds.
It is derived from the organiser's, so the organiser can always get the link though only hashes are stored.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from tableside import limits
from tableside.core.deck import Deck
from tableside.core.errors import Conflict, Forbidden, Malformed, NotFound, bad_field, limit_reached
from tableside.core.gathering import GroupJoined, MemberSeated
from tableside.core.messages import say
from tableside.core.roster import PlayerJoined, name_key
from tableside.core.snapshot import Snapshot
from tableside.core.table import Decision, Json
from tableside.sessions.services import keys
from tableside.sessions.services.decks import Decks
from tableside.storage.connection import Taken
from tableside.storage.group_store import GroupKey, GroupStore, StoredMember
from tableside.storage.store import Store


class Groups:
    def __init__(self, store: Store, decks: Decks) -> None:
        self.store = GroupStore(store.connection)
        self._receipt = store.receipt
        self._decks = decks

    def create(self, name: str, names: Sequence[str], repeatable: keys.Repeatable | None) -> tuple[str, str]:
        """Its id and the organiser's key. A repeat gets the same two, unless the key was renewed since."""
        _check_storable(name)
        members = [StoredMember(keys.new_id(), one) for one in names]
        namesakes: dict[str, list[StoredMember]] = {}
        for member in members:
            earlier = namesakes.setdefault(name_key(member.name), [])
            _check_name(earlier, member)
            earlier.append(member)
        id, key, receipt = keys.new_long_id(), keys.new_token(), None
        if repeatable:
            # The key follows from the Idempotency-Key's hash, so only a hash of that hash is stored.
            receipt = repeatable._replace(key=keys.digest(repeatable.key))
            id, key = receipt.key[:24], keys.derived_key(repeatable.key, "group")
        try:
            self.store.create(id, name, _hashes(key), members, receipt)
        except Taken:
            if receipt and (first := self._receipt(receipt.key)):
                receipt.must_match(first[0])
            if self.with_key(key) != (id, True):
                raise Forbidden(
                    "not_allowed", say("That group was already made, and its key has changed since.")
                ) from None
        return id, key

    def rename(self, id: str, name: str) -> None:
        _check_storable(name)
        self.store.update(id, name=name)

    def renew(self, id: str, key: str) -> None:
        self.store.renew(id, _hashes(key))

    def with_key(self, key: str | None) -> GroupKey | None:
        return self.store.with_key(keys.digest(key)) if key else None

    def key_to_share(self, key: str) -> str:
        """The members' key, given either. A group stored in format 2 has none, and gets it here."""
        found = self.with_key(key)
        if not (found and found.organiser):
            return key
        if not self.with_key(member_key(key)):
            self.store.add_member_key(*_hashes(key))
        return member_key(key)

    def of_session(self, session: str) -> str | None:
        """Its log cannot say, since it goes on naming a group that was deleted."""
        belonging = self.store.belonging(session)
        return belonging.group if belonging else None

    def organises(self, key: str | None, session: str) -> bool:
        return self.with_key(key) == (self.of_session(session), True)

    def require_keeper(self, session: str, device: str) -> None:
        """The members' key can make a phone the host of an idle game, so hosting is not enough here."""
        belonging = self.store.belonging(session)
        if belonging and belonging.keeper != device:
            raise Forbidden(
                "not_allowed",
                say("Only the group's organiser, or the phone that brought this game to it, can do that."),
            )

    def for_rematch(self, session: str, key: str | None) -> str | None:
        """The group that the session's rematch belongs to. Call it in the transaction that stores that."""
        if (id := self.of_session(session)) is None:
            return None
        with self.store.locked(id):
            belonging, shown = self.store.belonging(session), self.with_key(key)
        if belonging and (not belonging.link_renewed or (shown and shown.group == belonging.group)):
            return belonging.group
        return None

    def name(self, id: str) -> str:
        name = self.store.name(id)
        if name is None:
            raise NotFound("group_not_found", say("There is no such group. It may have been deleted."))
        return name

    def view(self, id: str, organiser: bool = True) -> Json:
        members = self.store.members(id)
        return {
            "id": id,
            "name": self.name(id),
            "members": [{"id": m.id, "name": m.name} for m in members if not m.same_as],
            "merged": [{"id": m.id, "name": m.name, "same_as": m.same_as} for m in members if m.same_as],
            "organiser": organiser,
        }

    def lasting(self, id: str | None) -> dict[str, StoredMember]:
        """For each member's id, also one that was merged away, the member that it stands for."""
        members = {member.id: member for member in self.store.members(id)} if id else {}
        return {member.id: members[member.same_as or member.id] for member in members.values()}

    def member(self, id: str, member_id: str) -> StoredMember:
        return _member(self.lasting(id), member_id)

    def add_member(self, id: str, name: str) -> StoredMember:
        member = StoredMember(keys.new_id(), name)
        with self.store.locked(id):
            self.name(id)
            members = self.store.members(id)
            if len(members) >= limits.MEMBERS_A_GROUP:
                raise limit_reached(say("A group holds at most {most} names.", most=limits.MEMBERS_A_GROUP))
            _check_name(members, member)
            self.store.put_member(id, member)
        return member

    def rename_member(self, id: str, member_id: str, name: str) -> StoredMember:
        with self.store.locked(id):
            member = self.member(id, member_id)._replace(name=name)
            _check_name(self.store.members(id), member)
            self.store.put_member(id, member)
        return member

    def merge_members(self, id: str, member_id: str, same_as: str) -> StoredMember:
        """Games keep the ids that they were played under, so a merge rewrites no log."""
        if member_id == same_as:
            raise bad_field("same_as", say("Choose another member to merge this one with."))
        with self.store.locked(id):
            lasting = self.lasting(id)
            merged, kept = _member(lasting, member_id), _member(lasting, same_as)
            for member in self.store.members(id) if merged != kept else ():
                if lasting[member.id] == merged:
                    self.store.put_member(id, member._replace(same_as=kept.id))
        return kept

    def seated(self, id: str | None, members: Mapping[str, str | None]) -> list[MemberSeated]:
        """The facts that say which member each of these players is."""
        asked = {player: member for player, member in members.items() if member is not None}
        if asked and id is None:
            raise bad_field("member", say("This game belongs to no group, so it has no members."))
        lasting = self.lasting(id) if asked else {}
        found = {player: _member(lasting, member).id for player, member in asked.items()}
        if len(set(found.values())) < len(found):
            raise _two_seats()
        return [MemberSeated(player, found.get(player)) for player in members]

    def with_newcomer(self, now: Snapshot, decision: Decision, member: str) -> Decision:
        """The decision that adds a player, with the member who they are."""
        joined = next(event for event in decision.events if isinstance(event, PlayerJoined))
        group, members = now.gathering.group, now.gathering.members
        (seated,) = self.seated(group, {joined.player.id: member})
        if any(
            self.member(group or "", members[p.id]).id == seated.member
            for p in now.position.roster.among(members)
        ):
            raise _two_seats()
        return replace(decision, facts=(*decision.facts, seated))

    def joining(self, id: str, members: Mapping[str, str | None]) -> list[object]:
        """The facts that put a session in the group. `take_in` has to be stored with them."""
        self.name(id)
        if self.store.session_count(id) >= limits.SESSIONS_A_GROUP:
            raise limit_reached(say("A group holds at most {most} games.", most=limits.SESSIONS_A_GROUP))
        return [GroupJoined(id), *self.seated(id, members)]

    def take_in(self, session: str, now: Snapshot) -> None:
        """Lists a session in the group that it has just joined, and shelves its deck if there is room."""
        if (id := now.gathering.group) is None:
            return
        self.store.put_session(id, session, now.seating.host)
        if now.deck and not self._decks.is_built_in(now.deck.id):
            with suppress(Conflict):
                self.shelve(id, now.deck.id)

    def members_by_name(
        self, id: str, now: Snapshot, given: Mapping[str, str | None], known: Mapping[str, str]
    ) -> dict[str, str | None]:
        """For each player, the member that is given or known, or else one who has or had that name."""
        for player in given:
            now.position.roster.get(player)
        lasting = self.lasting(id)
        members = sorted(self.store.members(id), key=lambda member: not member.same_as)
        by_name = {name_key(member.name): lasting[member.id].id for member in members}
        found = dict(given)
        for player, known_as in known.items():
            if known_as in lasting and lasting[known_as].id not in found.values():
                found.setdefault(player, lasting[known_as].id)
        for one in now.position.roster.players:
            member = by_name.get(name_key(one.name))
            found.setdefault(one.id, None if member in found.values() else member)
        return found

    def shelf(self, id: str) -> list[Deck]:
        return [self._decks.get(deck) for deck in self.store.shelf(id)]

    def shelve(self, id: str, deck_id: str) -> Deck:
        deck = self._decks.get(deck_id)
        with self.store.locked(id):
            self.name(id)
            if len({*self.store.shelf(id), deck.id}) > limits.DECKS_A_GROUP:
                raise limit_reached(say("A shelf holds at most {most} decks.", most=limits.DECKS_A_GROUP))
            self.store.shelve(id, deck.id)
        return deck


def member_key(key: str) -> str:
    return keys.derived_key(key, "members")


def _hashes(key: str) -> tuple[str, str]:
    return keys.digest(key), keys.digest(member_key(key))


def _two_seats() -> Malformed:
    return bad_field("member", say("A member can take only one seat."))


def _member(lasting: Mapping[str, StoredMember], id: str) -> StoredMember:
    if id not in lasting:
        raise NotFound("member_not_found", say("This group has no such member."))
    return lasting[id]


def _check_storable(name: str) -> None:
    """PostgreSQL takes no NUL, and a backup made on SQLite may be restored there."""
    if "\0" in name:
        raise bad_field("name", say("A name cannot hold a NUL character."))


def _check_name(members: Iterable[StoredMember], member: StoredMember) -> None:
    _check_storable(member.name)
    key = name_key(member.name)
    if not key:
        raise bad_field("name", say("A name needs at least one visible character."))
    for other in members:
        if other.id != member.id and not other.same_as and name_key(other.name) == key:
            raise Conflict("name_taken", say("There is already a member called {name}.", name=other.name))
