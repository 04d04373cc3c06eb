"""The routes for a group's keys, its members and its shelf of decks."""

from typing import Any

from flask import Response

from tableside.core.errors import Forbidden
from tableside.core.messages import say
from tableside.core.table import Json
from tableside.groups.services.groups import member_key
from tableside.sessions.services import keys
from tableside.sessions.services.access import Access
from tableside.storage.group_store import StoredMember
from tableside.web.call import Call
from tableside.web.deck_view import deck_view
from tableside.web.links import for_phones
from tableside.web.paging import page
from tableside.web.routing import Blueprint, access, reads_headers, refusals
from tableside_schemas import decks
from tableside_schemas import groups as schemas
from tableside_schemas.devices import InvitationQuery
from tableside_schemas.lists import PageQuery

GROUP = "/groups/<group_id>"
PARAMETERS = {
    "group_id": {"description": "The group's `id`."},
    "member_id": {"description": "An `id` from the group's `members`."},
    "deck_id": {"description": "An `id` from `listShelf`."},
    "session": {"description": "The Session's `id`."},
}
blueprint = Blueprint(
    "groups", "The same people, week after week. A group's key opens no secret.", path_parameters=PARAMETERS
)


@blueprint.post("/groups", endpoint="createGroup")
@access(Access.CREATOR)
@refusals("name_taken")
@reads_headers("RandomIdempotencyKey")
@blueprint.arguments(schemas.NewGroup)
@blueprint.response(201, schemas.KeyedGroup)
def create_group(call: Call, name: str, members: list[Json] | None = None) -> Json:
    """Create a group"""
    names = [member["name"] for member in members or ()]
    return _keyed(call, *call.services.groups.create(name, names, call.open_repeatable()))


@blueprint.get("/groups", endpoint="listGroups")
@access(Access.OWNER)
@blueprint.arguments(PageQuery, location="query")
@blueprint.response(200, schemas.GroupList)
def list_groups(call: Call, limit: int, cursor: str = "0") -> Json:
    """List this server's groups"""
    groups = call.services.groups
    ids = groups.store.groups(int(cursor), limit + 1)
    return page(map(groups.view, ids[:limit]), int(cursor) + limit if len(ids) > limit else None)


@blueprint.get(GROUP, endpoint="getGroup")
@access(Access.GROUP)
@blueprint.response(200, schemas.Group)
def get_group(call: Call, group_id: str) -> Json:
    """Read a group"""
    key = call.services.groups.with_key(call.bearer)
    return call.services.groups.view(
        group_id, key.organiser if key else call.services.gate.is_owner(call.bearer)
    )


@blueprint.patch(GROUP, endpoint="updateGroup")
@access(Access.ORGANISER)
@blueprint.arguments(schemas.Name)
@blueprint.response(200, schemas.Group)
def update_group(call: Call, group_id: str, name: str) -> Json:
    """Rename a group"""
    call.services.groups.rename(group_id, name)
    return call.services.groups.view(group_id)


@blueprint.delete(GROUP, endpoint="deleteGroup")
@access(Access.ORGANISER)
@blueprint.response(204)
def delete_group(call: Call, group_id: str) -> Response:
    """Delete a group for good

    Its sessions and decks stay.
    """
    call.services.groups.store.delete(group_id)
    return Response(status=204)


@blueprint.post(f"{GROUP}/key", endpoint="renewGroupKey")
@access(Access.ORGANISER, checked_by_view=True)
@reads_headers("RandomIdempotencyKey")
@blueprint.response(200, schemas.KeyedGroup)
def renew_group_key(call: Call, group_id: str) -> Json:
    """Renew both of a group's keys

    The old keys and links stop working. Devices that have joined a session stay in it, but its rematch
    needs a new key to stay in the group.
    """
    groups, key, bearer = call.services.groups, keys.new_token(), call.bearer
    if bearer and not call.services.gate.is_owner(bearer) and (repeatable := call.open_repeatable()):
        # An organiser whose reply was lost has only the old key, so a repeat has to lead to the new one.
        key = keys.derived_key(bearer, repeatable.key)
    if groups.with_key(key) != (group_id, True):
        call.admit(None, None)
        groups.renew(group_id, key)
    return _keyed(call, group_id, key)


@blueprint.get(f"{GROUP}/invitation", endpoint="getGroupInvitation")
@access(Access.GROUP)
@blueprint.arguments(InvitationQuery, location="query")
@blueprint.response(200, schemas.GroupInvitation)
@blueprint.doc(security=[{"groupKey": []}])
def get_group_invitation(call: Call, group_id: str, address: str | None = None) -> Json:
    """Read the members' link and its QR code

    The server keeps only hashes of the keys, so its owner has to renew them first.
    """
    if call.services.gate.is_owner(call.bearer):
        raise Forbidden("not_allowed", say("The link holds the group's key, which the server does not keep."))
    route = f"/#/group/{group_id}/{call.services.groups.key_to_share(call.bearer or '')}"
    base, shown = for_phones(call.services.settings, address, route)
    return {"url": base + route, **shown}


@blueprint.post(f"{GROUP}/members", endpoint="addMember")
@access(Access.GROUP)
@refusals("name_taken", "limit_reached")
@blueprint.arguments(schemas.Name)
@blueprint.response(201, schemas.Member)
def add_member(call: Call, group_id: str, name: str) -> Json:
    """Add a member"""
    return _shown(call.services.groups.add_member(group_id, name))


@blueprint.patch(f"{GROUP}/members/<member_id>", endpoint="updateMember")
@access(Access.ORGANISER)
@refusals("name_taken")
@blueprint.arguments(schemas.MemberChange)
@blueprint.response(200, schemas.Member)
def update_member(call: Call, group_id: str, member_id: str, **change: Any) -> Json:
    """Rename a member, or merge them into another

    The reply is the member that remains. A merged id goes on standing for that member.
    """
    groups = call.services.groups
    if "same_as" in change:
        return _shown(groups.merge_members(group_id, member_id, change["same_as"]))
    return _shown(groups.rename_member(group_id, member_id, change["name"]))


@blueprint.get(f"{GROUP}/decks", endpoint="listShelf")
@access(Access.GROUP)
@blueprint.response(200, decks.DeckList)
def list_shelf(call: Call, group_id: str) -> Json:
    """List the decks on the group's shelf"""
    return page(deck_view(deck, call.language) for deck in call.services.groups.shelf(group_id))


@blueprint.post(f"{GROUP}/decks", endpoint="shelveDeck")
@access(Access.GROUP)
@refusals("deck_not_found", "limit_reached")
@blueprint.arguments(schemas.DeckChoice)
@blueprint.response(201, decks.Deck)
def shelve_deck(call: Call, group_id: str, deck: str) -> Json:
    """Put a deck on the group's shelf"""
    return deck_view(call.services.groups.shelve(group_id, deck), call.language)


@blueprint.delete(f"{GROUP}/decks/<deck_id>", endpoint="unshelveDeck")
@access(Access.ORGANISER)
@blueprint.response(204)
def unshelve_deck(call: Call, group_id: str, deck_id: str) -> Response:
    """Take a deck off the group's shelf

    Sessions that use it keep it.
    """
    if deck_id in call.services.groups.store.shelf(group_id):
        call.services.groups.store.unshelve(group_id, deck_id)
    return Response(status=204)


def _keyed(call: Call, id: str, key: str) -> Json:
    return {"group": call.services.groups.view(id), "key": key, "member_key": member_key(key)}


def _shown(member: StoredMember) -> Json:
    return {"id": member.id, "name": member.name}
